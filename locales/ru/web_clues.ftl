web-clues-team = { $team ->
        [red] ♥ Красные
       *[blue] ♦ Синие
    }
web-clues-teams = Команды и намёки
web-clues-teamless = Пока без команды
web-clues-captain = капитан
web-clues-left = Осталось слов
web-clues-guesses = Попыток: { $count }
web-clues-uncover = Открыть
web-clues-pass-warning = Ход перейдёт к другой команде.
# Why the viewer cannot talk.
web-clues-silence = Капитан говорит только намёками.
