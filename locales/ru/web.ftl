web-title = Игротека
web-home = На главную
web-account = Аккаунт
web-history = История и повторы
web-close = Закрыть
web-cancel = Отмена
web-stay = Остаться
web-retry = Попробовать снова
web-save = Сохранить
web-unreachable = Сервер не отвечает. Проверьте подключение.
web-no-cookies = Cookie запрещены, поэтому вас помнит только эта страница. Обновлять её можно, но не закрывайте её и не открывайте здесь другой адрес.
web-connecting = Подключаемся…
web-socket-blocked = Сервер отвечает, но WebSocket до него не доходит. Если перед сервером стоит прокси, он должен передавать заголовок Upgrade.

## Вход

web-home-headline = Вечер игр, где бы вы ни были
web-home-pitch = Создайте комнату и отправьте ссылку. Друзья зайдут за пару секунд: без установки и регистрации.
web-your-name = Ваше имя
web-create = Создать комнату
web-join-by-code = Войти по коду
web-back-to-room = Вернуться в комнату { $code }
web-room-code = Код комнаты
web-join = Войти
web-watch = Смотреть
web-invited = { $name } зовёт вас играть
web-queue-length = Уже в очереди: { $count }.
web-kicked-hint = Если это ошибка, попросите впустить вас обратно и попробуйте снова.
web-still-shut = Ведущий пока не открыл вам вход.

## Комната

web-room = Комната
web-link-online = На связи
web-link-lost = Нет связи…
web-link-closed = Комната закрыта
web-rules = Правила
web-sound = Звук
web-settings = Настройки
web-language = Язык
web-log = За столом
web-log-unread = За столом: новые сообщения
web-log-empty = Пока тихо. Поздоровайтесь!
web-say-all = Написать всем
web-say-team = Написать своим
web-say-nobody = Сейчас писать нельзя
web-listeners = Кому писать
web-listeners-all = Всем
web-listeners-team = Своим
web-in-secret = по секрету
web-send = Отправить

web-notice-lost = Связи нет. Место за вами, пробуем подключиться.
web-notice-lost-strict = Связи нет. Чтобы не выбыть, нужно вернуться за
web-notice-lost-late = Связи нет. Возможно, ваше время вышло.
web-notice-lost-moving = Связи нет, ход ждёт.
web-seconds = { $seconds } с
web-notice-stand_in = За вас играет бот.
web-im-back = Я здесь
web-notice-elsewhere = Уведомления идут в { $channel }.
web-play-here = Играть здесь
web-not-yet = Подождите
web-notice-asked = { $name } торопит. Ответьте, или ведущий сменится.
web-notice-asking = Если ведущий не ответит, его сменят через
web-answer-wanted = Ждут вашего ответа
web-notice-watching = Вы в зрителях.
web-notice-queued = После партии вы займёте свободное место.
web-queue-place = Ваш номер в очереди: { $place }.
web-play-next = Хочу играть
web-just-watch = Только смотреть

## Приглашение

web-invite = Пригласить друзей
web-invite-link = Ссылка-приглашение
web-copy-link = Скопировать ссылку
web-copied = Ссылка скопирована. Отправьте её друзьям.
web-copy-by-hand = Ссылка выделена, осталось её скопировать.
web-share = Поделиться
web-share-text = Заходи, сыграем!
web-qr = QR-код
web-qr-title = Наведите камеру, чтобы войти
web-local-only = Чтобы ссылка открылась у друзей, запустите сервер с флагом

## Участники

web-players = Игроки
web-free-seat = Свободно
web-add-bot = Добавить: { $name }
web-spectators = { $count ->
        [one] { $count } зритель:
        [few] { $count } зрителя:
       *[many] { $count } зрителей:
    }
web-member-bot = бот
web-member-offline = не в сети
web-member-ready = ждёт начала
web-member-host = ведущий
web-member-you = это вы
web-member-here = в сети
web-wins = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }

## Перед партией

web-game = Игра
web-games = Игры
web-players-exactly = { $max } { $max ->
        [few] игрока
       *[many] игроков
    }
web-how-to-play = Как играть
web-clock = Часы
web-own-rules = Свои правила
web-more-settings = Ещё настройки
web-after-match = После партии
web-hint-alone = Позовите друга или добавьте бота.
web-hint-too-few = Нужно не меньше { $count } игроков. { $bots ->
        [0] Позовите друзей.
       *[other] Позовите друзей или добавьте ботов.
    }
web-hint-all-ready = Все готовы.
web-hint-some-ready = Готовы: { $ready } из { $count }. Начать можно в любой момент.
web-hint-guest = Ждём, когда { $name } начнёт партию.
web-start = Начать партию
web-request-start = Поторопить
web-im-ready = Можно начинать
web-take-seat = Сесть за стол
web-wait-for-seat = Встать в очередь
web-stop-waiting = Выйти из очереди

## Стол

web-table = Стол
web-table-missing = Стол не загрузился.
web-you = Вы
web-your-turn = Ваш ход
web-paused = Пауза
web-host-tools = Пульт ведущего
web-time-left = { $seconds ->
        [one] Осталась { $seconds } секунда
        [few] Осталось { $seconds } секунды
       *[many] Осталось { $seconds } секунд
    }
web-hand = Ваши карты
web-playing-card = { $rank ->
        [J] валет
        [Q] дама
        [K] король
        [A] туз
       *[other] { $rank }
    } { $suit ->
        [spades] пик
        [hearts] червей
        [clubs] треф
       *[diamonds] бубен
    }
web-place = { $place }-е место
web-seat-excluded = вне игры
web-seat-stand_in = играет бот
web-shape-circle = круг
web-shape-square = квадрат
web-shape-triangle = треугольник
web-shape-diamond = ромб
web-shape-star = звезда
web-shape-cross = крест
web-shape-heart = сердце
web-shape-down_triangle = перевёрнутый треугольник
web-shape-hexagon = шестиугольник
web-shape-plus = плюс
web-shape-half_disc = полукруг
web-shape-hollow = полый { $shape }

## Итог

web-match-over = Партия окончена
web-lost = Поражение
web-draw = Ничья
web-ranking = Итоги
web-play-again = Ещё партию
web-change-game = Сменить игру

## Турниры, рейтинг и зрители

web-tournament = Турнир
web-tournament-code = Код турнира
web-invited-tournament = { $name } зовёт на турнир
web-start-tournament = Начать турнир
web-hint-entrant = Когда организатор начнёт, вы окажетесь за своим столом.
web-to-tournament = К турниру
web-ratings = Рейтинг
web-big-screen = Большой экран
web-screens = открыто: { $count }
web-forbid-watching = Закрыть от зрителей
web-allow-watching = Пускать зрителей
web-no-spectators = Играем без зрителей.
web-no-way-in = Мест сейчас нет, а зрителей ведущий не пускает.
