web-title = Игротека
web-home = На главную
web-account = Аккаунт
web-history = История и повторы
web-close = Закрыть
web-cancel = Отмена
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
web-join-title = Вход в комнату
web-join-hint = Спросите у ведущего. Подойдёт и ссылка, и название комнаты.
web-room-code = Код комнаты
web-join = Войти
web-watch = Смотреть
web-invited = { $name } зовёт вас играть

## Комната

web-room = Комната
web-link-online = На связи
web-link-lost = Нет связи…
web-link-closed = Комната закрыта
web-rules = Правила
web-sound = Звук
web-settings = Настройки
web-language = Язык
web-leave = Выйти из комнаты
web-leave-match-title = Выйти посреди партии?
web-leave-match-warning = Вы выбудете из партии, а остальные продолжат без вас.
web-leave-hosting-title = Выйти из своей комнаты?
web-leave-hosting-warning = Ведущим станет другой игрок, а если никого нет, комната закроется.
web-leave-confirm = Выйти
web-stay = Остаться
web-question-lost = Связи нет. Ответ уйдёт, когда она появится, если не закрыть это окно.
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
web-notice-watching = Вы в зрителях.
web-notice-queued = После партии вы займёте свободное место.
web-notice-full = Вы ждёте, когда освободится место.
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
web-connected-by = На связи: { $channels }
web-not-connected = Сейчас не в сети
web-spectator = Зритель
web-make-host = Сделать ведущим
web-unseat = Пересадить к зрителям
web-unseat-self = Уступить место и смотреть
web-kick = Удалить из комнаты насовсем
web-remove-bot = Убрать бота
web-unseat-self-yes = Уступить место
web-ask-make_host = { $name }: сделать ведущим?
web-ask-make_host-warning = Вернуть вам комнату сможет только новый ведущий.
web-ask-make_host-yes = Передать
web-ask-unseat = { $name }: пересадить к зрителям?
web-ask-unseat-warning = Игрок лишится места, а если идёт партия — выбудет из неё.
web-ask-unseat-yes = Пересадить
web-ask-kick = { $name }: удалить из комнаты?
web-ask-kick-warning = Вернуться в эту комнату будет нельзя.
web-ask-kick-yes = Удалить
web-removal-match = Если партия на этом закончится, а игрок был на связи и делал ходы, вам засчитают поражение.

## Перед партией

web-game = Игра
web-games = Игры
web-player-range = От { $min } до { $max } игроков
web-how-to-play = Как играть
web-clock = Часы
web-more-settings = Ещё настройки
web-capacity = Мест за столом
web-after-match = После партии
web-hint-alone = Позовите друга или добавьте бота.
web-hint-too-few = Нужно не меньше { $count } игроков. Позовите друзей.
web-hint-too-many = Играют не больше { $count } человек. Пересадите остальных к зрителям.
web-hint-all-ready = Все готовы.
web-hint-some-ready = Готовы: { $ready } из { $count }. Начать можно в любой момент.
web-hint-guest = Ждём, когда { $name } начнёт партию.
web-start = Начать партию
web-request-start = Поторопить
web-im-ready = Можно начинать
web-take-seat = Сесть за стол
web-wait-for-seat = Дождаться места
web-stop-waiting = Не ждать места

## Стол

web-table = Стол
web-table-missing = Стол не загрузился.
web-you = Вы
web-your-turn = Ваш ход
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
web-you-win = Вы победили!
web-winner = { $count ->
        [one] Побеждает { $name }
       *[other] Побеждают { $name }
    }
web-many-winners = Победу делят { $count } игроков
web-draw = Ничья
web-no-winner = Победителя нет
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
web-back-to-hall = Сейчас вернёмся к турниру.
web-leave-tournament-title = Сняться с турнира?
web-leave-tournament-warning = Следующие туры пройдут без вас.
web-ratings = Рейтинг
web-rating = Рейтинг
web-big-screen = Большой экран
web-screens = открыто: { $count }
web-forbid-watching = Закрыть от зрителей
web-allow-watching = Пускать зрителей
web-no-spectators = Играем без зрителей.
web-no-way-in = Мест сейчас нет, а зрителей ведущий не пускает.
