web-leave = Выйти из комнаты
web-leave-match-title = Выйти посреди партии?
web-leave-match-warning = Вы выбудете из партии, а остальные продолжат без вас.
web-leave-hosting-title = Выйти из своей комнаты?
web-leave-hosting-warning = Ведущим станет другой игрок.
web-leave-confirm = Выйти
web-question-lost = Связи нет. Ответ уйдёт, когда она появится, если не закрыть это окно.
web-connected-by = На связи: { $channels }
web-not-connected = Сейчас не в сети
web-spectator = Зритель
web-make-host = Сделать ведущим
web-unseat = Пересадить к зрителям
web-unseat-self = Уступить место и смотреть
web-kick = Удалить из комнаты
web-remove-bot = Убрать бота
web-unseat-self-yes = Уступить место
web-ask-make_host = { $name }: сделать ведущим?
web-ask-make_host-warning = Вернуть вам комнату сможет только новый ведущий.
web-ask-make_host-yes = Передать
web-ask-unseat = { $name }: пересадить к зрителям?
web-ask-unseat-warning = Игрок лишится места, а если идёт партия — выбудет из неё.
web-ask-unseat-yes = Пересадить
web-ask-kick = { $name }: удалить из комнаты?
web-ask-kick-warning = Без вашего разрешения вернуться не получится. Передумаете — кнопка «Впустить» будет под списком игроков.
web-ask-kick-yes = Удалить
web-removal-match = Если партия на этом закончится, а игрок был на связи и делал ходы, вам засчитают поражение.
web-capacity = Мест за столом
web-you-win = Вы победили!
web-back-to-hall = Сейчас вернёмся к турниру.
web-leave-tournament-title = Сняться с турнира?
web-leave-tournament-warning = Следующие туры пройдут без вас.
web-leave-role-title = Больше не вести игру?
web-leave-closing-warning = Кроме вас людей нет ни за столом, ни в очереди, поэтому комната закроется.
web-leave-abandoning-warning = Других людей за столом нет, поэтому партия прервётся без результата, а места достанутся очереди.
web-leave-queue-hosts-warning = Ведущим станет первый в очереди.
web-seconds-a-move = Секунд на ход

## Кто не за столом

web-queue = Очередь
web-member-queued = Номер в очереди: { $place }
web-member-removed = Вход в комнату закрыт
web-spectators-away = Закрыли страницу:
web-removed = Удалены из комнаты
web-readmit = Впустить
web-readmitted = { $name } может вернуться по той же ссылке.

## Пульт ведущего

web-pause = Пауза
web-resume = Продолжить
web-resume-later = Снять паузу может ведущий, а через { $time } — любой игрок.
web-resume-anyone = Теперь снять паузу может любой игрок.
web-stop = Прервать партию
web-ask-stop = Прервать партию?
web-ask-stop-warning = Она закончится без результата: никто не выиграет и не проиграет.
web-ask-stop-rated = Партия рейтинговая, поэтому нужно согласие остальных игроков. На ответ у них две минуты, игра при этом продолжается.
web-ask-stop-propose = Предложить
web-stop-vote = Прервать без результата?
web-stop-agree = Прервать
web-stop-decline = Доиграть
web-stop-awaits = Ждём согласия прервать: { $names }
web-stop-awaits-many = Чтобы прервать партию, нужно согласие ещё { $count } игроков.
web-stop-withdraw = Отозвать
web-stand-in = Подменить ботом
web-stand-in-title = Кто-то отошёл?
web-stand-in-about = Если игрок не в сети или не ходит дольше 20 секунд, до его возвращения может поиграть бот.
web-stand-in-offline = { $name } не в сети.
web-stand-in-slow = { $name } долго не ходит.
web-member-awaited = сейчас ходит

## После партии

web-winner = { $count ->
        [one] Побеждает { $name }
       *[other] Побеждают { $name }
    }
web-many-winners = Победу делят { $count } игроков
web-no-winner = Победителя нет
web-rating = Рейтинг
web-you-gave-way = Вы уступаете место.
web-you-play-next = В следующей партии играете вы.
web-next-players = { $count ->
        [1] За стол садится { $names }.
       *[other] За стол садятся: { $names }.
    }
web-evening-player = Игрок
web-evening-wins = Побед
web-evening-fools = В дураках

## Уведомления

web-notify = Уведомлять о моём ходе, когда вкладка скрыта
web-notify-denied = Браузер не разрешил уведомления. Включите их в настройках сайта и попробуйте ещё раз.
web-notify-unsupported = В этом браузере уведомления недоступны. На iPhone нажмите «Поделиться», затем «На экран „Домой“» и откройте Игротеку оттуда.
web-notify-insecure = Уведомления работают только на адресах с https://.
