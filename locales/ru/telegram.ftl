telegram-command-new = Создать комнату
telegram-command-join = Войти в комнату по коду
telegram-command-board = Показать стол заново
telegram-command-call = Позвать всех играть
telegram-command-top = Лучшие игроки чата
telegram-command-say = Написать всем за столом
telegram-command-leave = Выйти из комнаты
telegram-command-queue = Встать в очередь
telegram-command-score = Счёт вечера
telegram-command-pause = Поставить партию на паузу
telegram-command-resume = Снять паузу
telegram-command-stop = Прервать партию без результата
telegram-command-clear = Убрать стол
telegram-command-watch = Смотреть игру или турнирный стол
telegram-command-tournament = Устроить турнир
telegram-command-standings = Турнирная таблица
telegram-command-withdraw = Сняться с турнира
telegram-command-ratings = Рейтинг игроков
telegram-command-rules = Правила игры
telegram-command-history = Ваши партии
telegram-command-web = Продолжить в браузере
telegram-command-name = Ваше имя за столом
telegram-command-lang = Язык
telegram-command-help = Что умеет бот
telegram-command-start = Начать

telegram-welcome = { $games } с друзьями — здесь или в браузере. Пришлите код комнаты или создайте свою.
telegram-welcome-group = { $games } — прямо в этом чате. Создайте комнату, и пусть все нажмут «Играть».
telegram-ask-code = Какой код у комнаты? Пришлите в ответ код или ссылку-приглашение.
telegram-ask-lang = На каком языке говорим?
telegram-lang-name = Русский
telegram-lang-set = Говорим по-русски.
telegram-nameless = Игрок
telegram-unknown = Не понимаю. Пришлите код комнаты или загляните в /help.
telegram-unknown-command = Такой команды у меня нет.
telegram-more-commands = Наберите /, чтобы увидеть все команды.
telegram-offer-talk = Это не ход и не команда. Передать всем за столом?
telegram-group-only = Это работает только в группе.
telegram-name-is = За столом вы — { $name }.
telegram-name-how = Чтобы сменить имя, допишите его к команде: /name Саша
telegram-name-set = Теперь вы — { $name }.
telegram-web-local = У этого сервера нет публичного адреса, поэтому ссылка откроется только на нём самом или в его сети.
telegram-no-table = Здесь пока нет стола. Создайте комнату: /new, или войдите по коду: /join.
telegram-other-game = Это ход из игры «{ $game }», а за этим столом другая.
telegram-table-busy = Здесь идёт партия или турнир: посмотреть — /board. Другая комната займёт их место в этом чате.
telegram-too-many-guesses = Слишком много неверных кодов. Подождите минуту и повторите.
telegram-anonymous = Вы пишете анонимно, и я не вижу, кто вы. Кнопки при этом работают.
telegram-late = Это сообщение дошло с опозданием, поэтому я его пропускаю. Если ещё нужно, повторите.
telegram-forwarded = Пересланные сообщения я не выполняю. Напишите команду или код комнаты сами.
telegram-via-bot = Сообщения, отправленные через другого бота, я не выполняю. Напишите команду сами.
telegram-quoted = Цитаты и моноширинный текст я не выполняю. Пришлите то же самое без оформления.
telegram-private-only = Это работает только в личном чате со мной.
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
telegram-button-dice = 🎲 Мои кости
telegram-button-show = Показать
telegram-button-hide = 🙈 Спрятать
telegram-button-other-game = 🎲 Другая игра
telegram-button-more = ⚙️ Ещё
telegram-button-no-tournament = 🎲 Без турнира
telegram-button-tournament-again = 🔁 Ещё турнир
telegram-button-call-me = 🔔 Зовите меня
telegram-button-no-calls = 🔕 Не зовите
telegram-button-say = 💬 Сказать всем
telegram-button-own-name = Взять имя из Telegram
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

telegram-description-start = Игротека:
telegram-description = { telegram-description-start } игры для компании от 2 до 16 человек прямо в вашем чате. { $games }. Добавьте меня в группу и отправьте /new или нажмите «Старт», чтобы играть здесь.
telegram-short-description = { telegram-description-start } карты, кости и игры для компании от 2 до 16 человек прямо в вашем чате.

telegram-greeting = Привет! Со мной можно играть прямо здесь: { $games }. Открыть стол — /new, подробнее — /help.
telegram-lang-own = С вами я буду говорить по-русски. Язык всей группы выбирают её админы.
telegram-done = Готово.
telegram-ready = Отмечено: вы на месте.
telegram-not-ready = Отмечено: вас нужно подождать.
telegram-page-follows = Секунду…
telegram-question-follows = Подтвердите ниже.
telegram-dealt = Нажмите «{ $button }» — ответ увидите только вы.
telegram-which-table = За каким столом?
telegram-reply-to-table = Здесь несколько столов. Отправьте это ответом на нужный.
telegram-too-many-tables = В чате уже четыре стола. Садитесь за один из них или попросите ведущего или админа убрать лишний: /clear.
telegram-peek = Нажмите, чтобы посмотреть этот стол. Увидите его только вы.
telegram-ratings-empty = Рейтинга здесь пока ни у кого нет. В рейтинг идут партии без ботов.

telegram-placeholder = Это увидите только вы. Секунду…
telegram-panel-waiting = Это видите только вы. Я позову, когда будет ваш ход.
telegram-old-panel = Это сообщение устарело. Вот новое.
telegram-reply-to-board = Напишите это ответом на сообщение со столом.
telegram-team-in-private = Чтобы написать своим, нажмите под столом «🔒 Личный чат».
telegram-moves-in-private = Ходите в личном чате со мной.
telegram-open-private = Чтобы ходить, нажмите «🔒 Личный чат».
telegram-panel-slow = Telegram не успевает. Чтобы ходить, нажмите ещё раз.

telegram-top-evening = 🏆 За вечер
telegram-top-ever = 🏆 За всё время
telegram-top-first-evening = 🏆 За вечер и за всё время
telegram-top-wins = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    } из { $played }
telegram-top-fool = в дураках: { $name }
telegram-top-no-wins = победителей пока нет
telegram-top-how = Числа — это победы. Вся таблица одной игры: /top { $game }
telegram-top-empty = Здесь ещё не сыграно ни одной партии. Открыть стол — /new.
telegram-top-not-played = В эту игру здесь ещё не играли. Счёт по остальным — /top.

telegram-call = { $name } зовёт играть!
telegram-call-nobody = Звать пока некого. Нажмите кнопку, и /call будет упоминать вас.
telegram-call-wait = Всех только что звали. В следующий раз можно через { $count } мин.
telegram-call-on = Позову, когда здесь соберутся играть.
telegram-call-off = Больше звать не буду.

telegram-admins-only = Это могут только админы группы. Между партиями стол может убрать и его ведущий.
telegram-admins-unknown = Telegram не сообщил, кто здесь админ. Попробуйте чуть позже.
telegram-not-the-groups = Ведущий этой комнаты играет не отсюда, поэтому прервать партию здесь нельзя. Убрать её из чата — /clear.
telegram-ask-stop = Прервать партию в комнате { $code } ({ $game }) без результата?
telegram-ask-clear = Закрыть комнату { $code } ({ $game })? Всем придётся садиться заново.
telegram-ask-clear-match = Закрыть комнату { $code } ({ $game })? Игра в ней прервётся без результата.
telegram-ask-take-away = Убрать комнату { $code } ({ $game }) из этого чата? Сама она не закроется.
telegram-stopped = { $name } прерывает партию ({ $game }).
telegram-cleared = { $name } убирает стол ({ $game }).
telegram-taken-away = { $name } убирает из чата стол ({ $game }).
