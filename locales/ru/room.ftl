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
clock-about-relaxed = 60 секунд на ход, потом он делается за вас.
clock-about-strict = 30 секунд на ход, иначе вы выбываете.
clock-about-off = Думайте сколько хотите.

after_match-stay = Комната остаётся
after_match-close = Комната закрывается

closed-left = Вы вышли из комнаты.
closed-kicked = Ведущий удалил вас из комнаты.
closed-room_closed = Комната закрыта.
closed-watching_forbidden = Ведущий закрыл комнату для зрителей.
closed-logged_out = Вы вышли из аккаунта.

event-joined = { $name } садится за стол.
event-left = { $name } уходит.
event-kicked = { $name } покидает комнату по решению ведущего.
event-unseated = { $name } теперь в зрителях.
event-host_changed = { $name } теперь ведёт игру.
event-start_requested = { $name } предлагает начинать.
event-start_declined = { $name } просит немного подождать.
event-said = { $name }: { $text }
event-said-secret = { $name } (по секрету): { $text }
event-match_started = Партия начинается.
event-match_abandoned = Играть было некому, и партия остановлена.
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
