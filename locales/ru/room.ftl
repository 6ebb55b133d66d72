# Events are told in the present tense, which has no gender, and names stay in the nominative.

bot-random = Бот Авось
bot-greedy = Бот Жадина
bot-expert = Бот Знаток
bot-about-random = Ходит как придётся.
bot-about-greedy = Выбирает то, что выгоднее прямо сейчас.
bot-about-expert = Помнит все ходы и считает наперёд. Не подглядывает.
deleted-user = Удалённый игрок

channel-web = браузер
channel-telegram = Telegram
channel-console = терминал

clock-relaxed = Спокойные
clock-strict = Строгие
clock-off = Без часов
clock-about-relaxed = { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    } на ход, потом он делается за вас.
clock-about-strict = { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    } на ход, иначе вы выбываете.
clock-about-off = Думайте сколько хотите.

after_match-stay = Комната остаётся
after_match-close = Комната закрывается

rotate-on = Проигравшие уступают место очереди
rotate-off = Игроки остаются на местах
locked-on = Вход для новых закрыт
locked-off = Вход открыт всем, кто знает код

genre-board = На поле
genre-cards = Карты
genre-bluff = Блеф
genre-words = Слова
genre-roles = Тайные роли
game-players = { $min }–{ $max } { $max ->
        [few] игрока
       *[many] игроков
    }
game-minutes = { $min }–{ $max } мин
fit-with_bots = нужно ещё { $count }, можно ботов
fit-in_turns = по очереди: { $count } без места
fit-too_few = нужно ещё { $count }

evening-title = Счёт вечера
evening-empty = Сегодня ещё никто не выигрывал.
evening-wins = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
evening-fools = { $count ->
        [few] { $count } раза в дураках
       *[other] { $count } раз в дураках
    }

closed-left = Вы вышли из комнаты.
closed-kicked = Ведущий удалил вас из комнаты.
closed-room_closed = Комната закрыта.
closed-watching_forbidden = Ведущий закрыл комнату для зрителей.
closed-banned = Владелец этого сервера вас заблокировал.
closed-logged_out = Вы вышли из аккаунта.

event-joined = { $name } садится за стол.
event-left = { $name } уходит.
event-kicked = { $name } покидает комнату по решению ведущего.
event-unseated = { $name } теперь в зрителях.
event-host_changed = { $name } теперь ведёт игру.
event-start_requested = { $name } предлагает начинать.
event-start_declined = { $name } просит немного подождать.
event-host_answered = { $name } здесь и скоро начнёт.
event-queued = { $name } встаёт в очередь.
event-left_queue = { $name } выходит из очереди.
event-gave_way = { $name } уступает место и встаёт в очередь.
event-readmitted = { $name } снова может войти.
event-locked = Вход для новых участников закрыт.
event-unlocked = Вход снова открыт.
event-paused = { $name } ставит партию на паузу.
event-resumed = { $name } снимает паузу.
event-stop_requested = { $name } предлагает прервать партию без результата.
event-stop_agreed = { $name } не против прервать партию.
event-stop_declined = { $name } хочет доиграть.
event-stop_lapsed = Согласились не все, поэтому партия продолжается.
event-restart_announced = Через { $minutes } мин. сервер перезапустится. Ничего не пропадёт.
event-match_stopped = Партия прервана без результата.
event-said = { $name }: { $text }
event-said-secret = { $name } (по секрету): { $text }
event-match_started = Партия начинается.
event-match_abandoned = Игроков осталось слишком мало, и партия остановлена.
event-clock_warning = { $name }, на ход { $seconds ->
        [one] осталась { $seconds } секунда
        [few] осталось { $seconds } секунды
       *[many] осталось { $seconds } секунд
    }.
event-timed_out = { $name } не успевает, и ход делается автоматически.
event-timed_out-outage = { $name }: нет связи с Telegram, поэтому ход сделан автоматически.
event-stand_in_began = { $name } отдыхает, пока играет бот.
event-stand_in_ended = { $name } снова в игре.
event-connection_lost = { $name } теряет связь. Ждём { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }.
event-connection_restored = { $name } снова на связи.
event-excluded-idle = { $name } не ходит вовремя и выбывает из партии.
event-excluded-disconnected = { $name } не возвращается вовремя и выбывает из партии.
event-excluded-no_show = { $name } не приходит за стол и получает поражение.
event-excluded-removed_rival = { $name } обрывает партию, убрав соперника, и получает поражение.
event-round_began = Начинается { $round }-й тур.
event-final_began = Начинается финал.

list-and = { $others } и { $last }
list-or = { $others } или { $last }
