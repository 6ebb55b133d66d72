clues-name = Намёки
clues-summary = Две команды наперегонки ищут свои слова по намёкам капитанов.
# One rule a line.
clues-rules =
    Две команды, у каждой свой капитан. На столе 25 слов { $words ->
        [ru] на русском
        [en] на английском
       *[host] на языке ведущего
    }, и только капитаны видят, где чьё.
    У команды, которая начинает, 9 слов, у другой — 8. Ещё семь ничьи, а одно роковое: кто его откроет, сразу проиграет.
    Капитан называет одно слово и сколько своих слов оно объединяет: «океан 2». Намёк не должен совпадать с закрытым словом, начинаться с него или быть его началом. Больше капитан ничего не говорит.
    Остальные указывают на слово и открывают его. Пока попадаются свои, можно продолжать — на одну попытку больше названного числа — или остановиться.
    Побеждает команда, все слова которой открыты, неважно кем. Шесть ходов подряд без открытых слов — ничья.
clues-typing =
    красные или синие — выбрать команду; капитан красных — возглавить её.
    Капитан вводит слово и число: океан 2.
    Остальные вводят слово со стола, а затем открыть (u). пас (p) — хватит.

clues-clock = На намёк и на отгадывание — втрое больше, чем на ход, а без часов — по 3 минуты.

clues-option-words = Слова
clues-option-words-host = На языке ведущего
clues-option-words-ru = Русские
clues-option-words-en = Английские

clues-secret = Ключ капитана
clues-secret-own = Ваши: { $words }.
clues-secret-trap = Роковое: { $words }.
clues-secret-theirs = Чужие: { $words }.

clues-title-teams = Делимся на команды
clues-title-clue = Ход { $team ->
        [red] красных ♥
       *[blue] синих ♦
    }
clues-title-guess = { $team ->
        [red] ♥ Красные
       *[blue] ♦ Синие
    }: { $clue }
clues-title-won = Победили { $team ->
        [red] красные ♥
       *[blue] синие ♦
    }
clues-title-draw = Ничья
clues-headline-teams = Игроки выбирают команды
clues-headline-clue = Капитан { $name } придумывает намёк: одно слово и число
clues-headline-guess = Отгадывают { $team ->
        [red] красные
       *[blue] синие
    }
clues-prompt-teams = Выберите команду или вызовитесь капитаном: он даёт намёки.
clues-prompt-picked = Ждём остальных. Если команды выйдут неравными, решит жребий.
clues-prompt-clue = Вы капитан { $team ->
        [red] красных ♥
       *[blue] синих ♦
    }. Дайте намёк: одно слово и сколько ваших слов к нему подходит.
clues-prompt-guess = { $team ->
        [red] Красные
       *[blue] Синие
    }, укажите на подходящее слово и откройте его. { $count ->
        [one] Осталась { $count } попытка.
        [few] Осталось { $count } попытки.
       *[other] Осталось { $count } попыток.
    }
clues-prompt-uncover = Вы указываете на слово «{ $word }». Откройте его или выберите другое.
clues-prompt-waits = Вы за { $team ->
        [red] красных ♥
       *[blue] синих ♦
    }. { $now }.
clues-prompt-captain_waits = Вы капитан { $team ->
        [red] красных ♥
       *[blue] синих ♦
    }, не подсказывайте. { $now }.

clues-clue = «{ $word }» { $number }
clues-words = Слова
clues-left = Осталось слов: у красных ♥ { $red }, у синих ♦ { $blue }.
clues-join = { $team ->
        [red] ♥ За красных
       *[blue] ♦ За синих
    }
clues-lead = { $team ->
        [red] ♥ Капитан красных
       *[blue] ♦ Капитан синих
    }
clues-by_lot = Мне всё равно
clues-your_clue = слово и число (океан 2)
clues-pass = Пропустить ход
clues-stop = Закончить ход
clues-uncover = Открыть «{ $word }»
clues-uncover-mine = Открыть выбранное
clues-tag-captain = { $team ->
        [red] ♥
       *[blue] ♦
    } капитан
clues-tag-member = { $team ->
        [red] ♥ красные
       *[blue] ♦ синие
    }
clues-tag-pointing = { $team ->
        [red] ♥
       *[blue] ♦
    } { $word }?
clues-verdict-captain = { $team ->
        [red] капитан красных
       *[blue] капитан синих
    }
clues-tag-by_lot = по жребию
clues-side-red = слово красных
clues-side-blue = слово синих
clues-side-nobody = ничьё слово
clues-side-trap = роковое слово

clues-outcome-all_found = Победили { $team ->
        [red] красные
       *[blue] синие
    }: все их слова открыты.
clues-outcome-trap = Победили { $team ->
        [red] красные: синие
       *[blue] синие: красные
    } открыли роковое слово.
clues-outcome-deserted = Победили { $team ->
        [red] красные: у синих
       *[blue] синие: у красных
    } не осталось команды.
clues-outcome-draw = Ничья: за шесть ходов не открыли ни одного слова.
clues-story-turn = { $team ->
        [red] Красные
       *[blue] Синие
    }, { $clue }: { $words }.
clues-story-nothing = без ответа

clues-typed-word = слово со стола
clues-typed-not_your_clue = Намёк даёт только капитан, в начале хода своей команды.

clues-event-joined = { $name } играет за { $team ->
        [red] красных
       *[blue] синих
    }.
clues-event-offered = { $name } хочет быть капитаном { $team ->
        [red] красных
       *[blue] синих
    }.
clues-event-dealt = Команды собраны. Капитаны: { $names }.
clues-event-turn = Ход { $team ->
        [red] красных
       *[blue] синих
    }.
clues-event-clue = { $name } намекает: { $clue }.
clues-event-uncovered = { $name } открывает «{ $word }» — это { $side }.
clues-event-passed = { $name } заканчивает ход.
clues-event-time_up = Время вышло.
clues-event-removed = { $name } выбывает.
clues-event-promoted = { $name } становится капитаном.

clues-refusal-teams_are_made = Команды уже собраны.
clues-refusal-teams_first = Сначала выберите команду.
clues-refusal-not_your_teams_turn = Сейчас ход другой команды.
clues-refusal-not_the_captain = Намёки даёт только капитан.
clues-refusal-captain_cannot_guess = Капитан намекает, а отгадывают остальные.
clues-refusal-captain_cannot_talk = Капитан говорит только намёками.
clues-refusal-wait_for_clue = Дождитесь намёка капитана.
clues-refusal-clue_is_given = В этом ходу вы уже дали намёк.
clues-refusal-clue_needs_number = Добавьте, сколько слов объединяет намёк: океан 2.
clues-refusal-clue_number_range = Число в намёке должно быть от 1 до 9.
clues-refusal-clue_is_one_word = Намёк — это одно слово и одно число: океан 2.
clues-refusal-clue_is_on_table = Намёк не должен совпадать с закрытым словом, начинаться с него или быть его началом.
clues-refusal-no_such_word = Такого слова на столе нет.
clues-refusal-already_uncovered = Это слово уже открыто.
clues-refusal-point_first = Сначала укажите на слово.
clues-refusal-phase_over = Этот ход уже закончился.
