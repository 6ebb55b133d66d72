console-unreachable = Не удаётся связаться с { $server }: { $cause }. Проверьте --server и запущен ли сервер.
console-foreign = { $server } отвечает не как сервер Игротеки ({ $status }). Проверьте --server.
console-gave_up = Связь с { $server } пропала и не восстановилась.
console-profile-no_home = Нет домашней папки, чтобы сохранить вход. Укажите файл в --profile.
console-profile-unusable = Не удаётся сохранить вход в { $path }: { $cause }. Укажите другой файл в --profile.
console-profile-damaged = Файл { $path } не похож на профиль ({ $cause }) и оставлен как есть. Исправьте или удалите его либо укажите другой в --profile.

console-welcome = Игротека на { $server }. Вы — { $name }.
console-way_in = Введите create <название> <игроков> [игра] (c), например «create кухня 4 uno», либо join <название или код> (j), либо help.
console-created = Комната «{ $room }» создана, вы в ней ведущий.
console-joined = Вы вошли в комнату { $room }.
console-watching = Вы смотрите игру в комнате { $room }.
console-returned = Вы снова в комнате { $room }.
console-offer_watching = Чтобы посмотреть, введите: watch { $room }
console-offer_waiting = Чтобы встать в очередь, введите: queue { $room }
console-no_room = Вы не в комнате. Сначала создайте её или войдите в чужую.
console-leave_first = Вы сейчас играете. Чтобы бросить партию, сначала введите leave.
console-question = Введите «да» или «нет».
console-question-quit = Выйти?
console-question-dropped = Отменено.
console-not_utf8 = Строка пропущена: она не в кодировке UTF-8.
console-too_long = Строка пропущена: она слишком длинная.
console-lost = Связь пропала. Подключаемся заново…
console-restored = Связь восстановлена.
console-offline = Связи пока нет, команда не отправлена. Повторите чуть позже.
console-too_new = В этой комнате есть то, чего эта версия показать не умеет. Обновите igroteka или откройте ссылку-приглашение.
console-done = Готово.
console-no_effect = Сейчас это ничего не меняет.

console-password = Пароль:
console-login-help = Зарегистрироваться или восстановить пароль можно здесь: { $url }
console-logged_in = Вы вошли как { $name }.
console-logged_out = Вы вышли из аккаунта.
console-login-lapsed = Сохранённый вход больше не действует, теперь вы новый гость. Если у вас есть аккаунт, введите login <почта>.
console-new_guest = Теперь вы новый гость, { $name }. Чтобы войти в аккаунт, введите login <почта>.
console-guest_logout = Гость не может войти снова: история и места в комнатах пропадут. Если уверены, введите logout да.
console-your_room = Вы участвуете в комнате { $room }. Чтобы перейти в неё, введите: join { $room }
console-merge-offer = До входа вы играли как гость { $name }, на его счету { $matches ->
        [one] { $matches } партия
        [few] { $matches } партии
       *[many] { $matches } партий
    }.
console-merge-question = Введите merge да, чтобы перенести его историю и места в аккаунт, или merge нет, чтобы отказаться от них.
console-merged = Партии и места гостя теперь ваши.
console-not_merged = Партии гостя не попадут в вашу историю.
console-history-older = Более ранние партии покажет команда older.
console-history-no_older = Более ранних партий нет. Последние покажет команда history.

console-label-code = Код
console-label-invite = Ссылка
console-label-game = Игра
console-label-clock = Часы
console-label-players = Игроки
console-label-queue = Очередь
console-label-removed = Удалены
console-label-away = Отошли

console-heading = { $game }, комната { $code }
console-local_only = (только на этом компьютере)
console-settings = { $game }, до { $seats } игроков. После партии комната { $after ->
        [close] закроется
       *[stay] останется
    }.
console-room_options = Комната
console-presets = Готовые варианты
console-clock-relaxed = Время вышло — ход делается за вас
console-clock-strict = Время вышло — вы выбываете
console-clock-off = Думайте сколько хотите
console-seconds_option = От 10 до 300 секунд на ход
console-seats_option = От { $least } до { $most } мест
console-you = вы
console-host = ведущий
console-ready = ждёт начала
console-excluded = вне игры
console-next-friends = Для этой игры нужно больше игроков. Сообщите друзьям название или код.
console-next-invite = Сообщите друзьям название или код либо добавьте бота: add random, greedy или expert (a).
console-next-start = Когда все соберутся, введите start (s). Другие игры покажет game.
console-next-again = Введите start (s), чтобы сыграть ещё, или game, чтобы выбрать другую игру.
console-next-wait = Партию начнёт ведущий. Пока можно ввести rules, ready или say <текст>.
console-next-sit = Вы в зрителях. Чтобы занять свободное место, введите sit.
console-next-queue = Вы в зрителях. Чтобы встать в очередь, введите queue.
console-next-queued = Вы в очереди и сядете за стол, когда она дойдёт. Выйти из очереди: queue off.
console-queue-more_seats = В этой игре есть места и для тех, кто ждёт. Чтобы добавить их, введите: options players { $seats }
console-queue-rotate = Чтобы проигравшие уступали место после каждой партии, введите: options rotate on
console-asked_to_start = Введите start или wait. Если не ответить за { $seconds } с, ведущим станет другой игрок.
console-asked_to_stop = Введите stop, чтобы согласиться, или stop no, чтобы доиграть.
console-paused-host = Пауза ({ $name }). Чтобы продолжить, введите resume.
console-paused = Пауза ({ $name }). Через пять минут любой игрок сможет ввести resume.

console-organised = Запись на турнир { $room } открыта, вы его организатор.
console-to_table = Ваш стол готов: комната { $room }.
console-to_hall = Вы снова на турнире { $room }.
console-entrants_option = От 4 до 64 участников
console-next-entrants = Нужно хотя бы 4 участника. Поделитесь кодом или добавьте ботов: add greedy (a).
console-next-entered = Вы в списке. Когда организатор начнёт турнир, вы окажетесь за своим столом.
console-next-watch_table = Чтобы посмотреть партию, введите watch и номер стола.
console-next-back_to_hall = Сейчас вернёмся к турниру.
console-next-tournament_over = Рейтинг покажет ratings, выйти — leave.
console-ratings-on = Чтобы вас видели все, введите ratings on.
console-ratings-off = Чтобы скрыться от посторонних, введите ratings off.

console-ranking = Партия окончена. Итог:
console-draw = Ничья. Итог:
console-waiting_for = Сейчас ходит { $name }.
console-time_left = ({ $seconds } с)

console-out = { $place }-е место
console-your_turn = Ваш ход.

console-secret-how = role (роль) — ваш секрет, сказать ТЕКСТ — написать всем, help — все ходы.
console-secret-hide = Чтобы убрать это с экрана, введите hide (скрыть).
console-no_secret = Сейчас у вас нет секретов.
console-story = Как это было
