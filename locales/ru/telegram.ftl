telegram-command-new = Создать комнату
telegram-command-join = Войти в комнату по коду
telegram-command-board = Показать стол заново
telegram-command-say = Написать всем за столом
telegram-command-leave = Выйти из комнаты
telegram-command-queue = Встать в очередь
telegram-command-score = Счёт вечера
telegram-command-pause = Поставить партию на паузу
telegram-command-resume = Снять паузу
telegram-command-stop = Прервать партию без результата
telegram-command-watch = Смотреть игру или турнирный стол
telegram-command-tournament = Устроить турнир
telegram-command-standings = Турнирная таблица
telegram-command-withdraw = Сняться с турнира
telegram-command-ratings = Рейтинг игроков
telegram-command-rules = Правила игры
telegram-command-history = Ваши партии
telegram-command-web = Продолжить в браузере
telegram-command-lang = Язык
telegram-command-help = Что умеет бот
telegram-command-start = Начать

telegram-welcome = { $games } с друзьями — здесь или в браузере. Пришлите код комнаты или создайте свою.
telegram-welcome-group = { $games } за одним столом на весь чат. Создайте комнату, и пусть все нажмут «Играть».
telegram-ask-code = Какой код у комнаты? Пришлите в ответ код или ссылку-приглашение.
telegram-ask-lang = На каком языке говорим?
telegram-lang-name = Русский
telegram-lang-set = Говорим по-русски.
telegram-nameless = Игрок
telegram-unknown = Не понимаю. Пришлите код комнаты или загляните в /help.
telegram-no-table = Здесь пока нет стола. Создайте комнату: /new, или войдите по коду: /join.
telegram-other-game = Это ход из игры «{ $game }», а за этим столом другая.
telegram-not-your-table = Здесь идёт партия. Убрать её могут только участники комнаты.
telegram-table-busy = Здесь идёт партия или турнир: посмотреть — /board. Другая комната займёт их место в этом чате.
telegram-table-taken = В комнате этого чата уже есть игроки: посмотреть — /board. Сменить игру может ведущий. Другая комната займёт её место.
telegram-clear-table-first = В комнате этого чата уже есть игроки. Чтобы устроить вместо неё турнир, отправьте сначала /new, а потом /tournament.
telegram-too-many-guesses = Слишком много неверных кодов. Подождите минуту и повторите.
telegram-anonymous = Вы пишете анонимно, и я не вижу, кто вы. Кнопки при этом работают.
telegram-late = Это сообщение дошло с опозданием, поэтому я его пропускаю. Если ещё нужно, повторите.
telegram-forwarded = Пересланные сообщения я не выполняю. Напишите команду или код комнаты сами.
telegram-via-bot = Сообщения, отправленные через другого бота, я не выполняю. Напишите команду сами.
telegram-quoted = Цитаты и моноширинный текст я не выполняю. Пришлите то же самое без оформления.
telegram-private-only = Это работает только в личном чате со мной.
telegram-open-private = Вы в комнате. Играть будем в личном чате со мной: откройте его и нажмите «Старт».
telegram-stale = Эта кнопка устарела. Свежий стол покажет /board.
telegram-seated = Вы за столом.
telegram-queued = Вы в очереди, ваш номер — { $place }.
telegram-withdrawn = Вы снялись с турнира.
telegram-not-your-question = Этот вопрос не вам.
telegram-share = Давай сыграем!

telegram-web-login =
    Откройте ссылку, чтобы продолжить в браузере на своём месте:
    { $url }

    Она одноразовая и действует { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }. Никому её не пересылайте: кто откроет, тот войдёт под вашим именем.
telegram-confirm-login = Привязать этот Telegram к профилю «{ $name }»? Ваши партии и места за столом перейдут туда, а владелец профиля сможет играть за вас. Соглашайтесь, только если вы сами только что запросили эту ссылку.
telegram-history-more = Повторы партий — на сайте: /web. Чтобы увидеть одну игру, назовите её: /history дурак.
telegram-logged-in = Теперь вы здесь — { $name }.

telegram-code = Код комнаты:
telegram-web = В браузере: { $url }
telegram-away = не на связи
telegram-entrants = Участников: { $count }
telegram-advice-alone = { $count ->
        [one] Нужен ещё { $count } игрок
        [few] Нужно ещё { $count } игрока
       *[other] Нужно ещё { $count } игроков
    }. Позовите друзей{ $bots ->
        [0] .
       *[other] {" "}или добавьте бота.
    }
telegram-advice-host = Начинайте, когда все соберутся.
telegram-advice-again = Сыграйте ещё партию или выберите другую игру.
telegram-advice-guest = Партию начнёт ведущий.
telegram-advice-group = Нажмите «Играть», чтобы сесть за стол. Партию начнёт ведущий.
telegram-advice-full = Все места заняты, но можно встать в очередь. Партию начнёт ведущий.
telegram-unreachable = Пока без личного чата со мной: { $names }.
telegram-unreachable-how = Нажмите «{ $button }», а там — «Старт».
telegram-start-without = Не увидят игру, пока не откроют личный чат со мной: { $names }. Подождите или начните без них — они станут зрителями.
telegram-elsewhere-web = Сейчас вы играете в браузере. Сделайте ход здесь, чтобы переключиться.
telegram-elsewhere-console = Сейчас вы играете в терминале. Сделайте ход здесь, чтобы переключиться.
telegram-watching = Вы зритель.
telegram-your-move = Ваш ход.
telegram-moves = Ходит
telegram-seconds = { $seconds } с
telegram-minutes = { $minutes } мин
telegram-result = Партия окончена
telegram-draw = Ничья
telegram-clock = Часы
telegram-after-match = После партии
telegram-capacity = Мест
telegram-newcomers = Новые участники
telegram-rotation = Смена игроков
telegram-queue = В очереди: { $names }
telegram-paused = Пауза: { $name }.
telegram-paused-how = Ведущий может продолжить в любой момент, а остальные игроки — через пять минут.
telegram-stop-awaits = Ведущий предлагает прервать партию без результата. Ждём ответа:
telegram-asked-to-start = вас просят начать. Нажмите любую кнопку за { $seconds } с, иначе ведущим станет другой игрок.

telegram-button-new = ✨ Новая комната
telegram-button-replace = Показать другую комнату
telegram-button-login = Да, я { $name }
telegram-button-older = Раньше
telegram-button-join = 🙋 Играть
telegram-button-start = ▶️ Начать
telegram-button-rematch = 🔁 Ещё партию
telegram-button-start-without = ▶️ Начать без них
telegram-button-not-yet = ⏳ Ещё рано
telegram-button-ask-start = 🔔 Пора начинать
telegram-button-ready = ✅ Я на месте
telegram-button-not-ready = ⏳ Подождите меня
telegram-button-game = 🎲 Игра: { $game }
telegram-button-add-bot = 🤖 Добавить бота
telegram-button-settings = ⚙️ Настройки
telegram-button-players = 👥 Игроки
telegram-button-invite = 📨 Пригласить
telegram-button-to-group = 💬 В группу
telegram-reply = напишите свой ход ответом на это сообщение.
telegram-which-rules = Чтобы прочитать правила, добавьте к команде название игры: /rules мафия
telegram-no-secret = Для вас здесь сейчас ничего нет.
telegram-secret-move = Это тайна, а здесь читает вся группа. Нажмите кнопку под столом или напишите мне в личный чат.
telegram-button-private = 🔒 Личный чат
telegram-button-hand = 🃏 Мои карты
telegram-button-app = 📱 Живой стол
telegram-button-rules = 📖 Правила
telegram-button-watch = 👀 Смотреть
telegram-button-leave = 🚪 Выйти
telegram-button-withdraw = 🏳️ Сняться
telegram-button-to-hall = 🏆 К турниру
telegram-button-my-table = 🪑 Мой стол
telegram-button-here = 📲 Играть здесь
telegram-button-back-in = 🙋 Я снова здесь
telegram-button-back = ‹ Назад
telegram-button-yes = Да
telegram-button-no = Нет
telegram-button-make-host = 👑 В ведущие
telegram-button-unseat = 👀 В зрители
telegram-button-kick = 🚫 Удалить: { $name }
telegram-button-readmit = ↩️ Вернуть: { $name }
telegram-button-stand-in = 🤖 Подменить: { $name }
telegram-button-queue = 🙋 В очередь
telegram-button-unqueue = ✖️ Из очереди
telegram-button-host = 👑 Ведущему
telegram-button-pause = ⏸ Пауза
telegram-button-resume = ▶️ Продолжить
telegram-button-stop = ⏹ Прервать партию
telegram-button-agree = ⏹ Прервать
telegram-button-play-on = 💪 Доиграть
telegram-button-lock = 🔒 Закрыть вход
telegram-button-unlock = 🔓 Открыть вход
telegram-button-rotate = 🔄 Играть навылет
telegram-button-keep-seats = 🪑 Не меняться

telegram-card-wild = Цвет
