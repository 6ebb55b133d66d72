typed-unknown = Команды «{ $typed }» нет. Список команд покажет help.
typed-unknown-near = Команды «{ $typed }» нет. Может быть, { $nearest }?
typed-ambiguous = «{ $typed }» можно понять и как { $either }, и как { $or }. Уточните, что вы имели в виду.
typed-usage = Команда пишется так: { $usage }
typed-no_such_card = { $held ->
        [0] У вас нет карт.
        [1] У вас одна карта, её номер — 1.
       *[other] Карты с таким номером нет. Ваши карты — с 1 по { $held }.
    }
typed-no_such_table = За столом с таким номером сейчас не играют. Игра идёт за столами: { $running }.
typed-no_tables = Сейчас не играют ни за одним столом.
typed-not_in_the_hall = Стол выбирают из турнирной таблицы. Вернитесь к ней, когда закончите здесь.

typed-usage-create = create <название> <игроков> [игра] [keep]
typed-usage-join = join <название или код>
typed-usage-watch = watch <название или код>
typed-usage-add = add <random, greedy или expert>
typed-usage-start = start
typed-usage-game = game [название]
typed-usage-options = options [<настройка> <значение>]
typed-usage-kick = kick <имя или номер>
typed-usage-host = host <имя или номер>
typed-usage-ready = ready [off]
typed-usage-hurry = hurry
typed-usage-wait = wait
typed-usage-sit = sit
typed-usage-say = say <текст>
typed-usage-team = team <текст>
typed-usage-table = table
typed-usage-tournament = tournament [игра] [points] [мест] [туров]
typed-usage-standings = standings
typed-usage-withdraw = withdraw
typed-usage-ratings = ratings [игра|on|off]
typed-usage-rules = rules [игра]
typed-usage-history = history [игра]
typed-usage-older = older
typed-usage-login = login <почта>
typed-usage-merge = merge <да или нет>
typed-usage-logout = logout
typed-usage-leave = leave
typed-usage-help = help
typed-usage-quit = quit

typed-purpose-create = создать комнату, по умолчанию с «Дураком» (c)
typed-purpose-join = войти в комнату и сесть за стол (j)
typed-purpose-watch = смотреть игру
typed-purpose-add = добавить бота (a)
typed-purpose-start = начать партию (s)
typed-purpose-game = список игр или выбор игры
typed-purpose-options = посмотреть или изменить настройки
typed-purpose-kick = выгнать игрока или бота
typed-purpose-host = назначить другого ведущего
typed-purpose-ready = сообщить о готовности
typed-purpose-hurry = попросить ведущего начать
typed-purpose-wait = ответить на это: «подождите»
typed-purpose-sit = сесть за стол из зрителей
typed-purpose-say = сказать что-нибудь всем
typed-purpose-team = сказать своей команде, если она есть
typed-purpose-table = показать стол ещё раз
typed-purpose-tournament = устроить турнир, обычно на выбывание
typed-purpose-standings = турнирная таблица
typed-purpose-withdraw = сняться с турнира и смотреть
typed-purpose-ratings = рейтинг игроков
typed-purpose-rules = прочитать правила
typed-purpose-history = итоги и последние партии
typed-purpose-older = более ранние партии
typed-purpose-login = войти в аккаунт; пароль вводится следом
typed-purpose-merge = перенести в аккаунт партии гостя
typed-purpose-logout = выйти из аккаунта и стать новым гостем
typed-purpose-leave = уйти из комнаты
typed-purpose-help = показать этот список
typed-purpose-quit = уйти и закрыть программу

question-forfeit = Выйти из партии? Вам засчитают поражение, и вернуться в неё будет нельзя.
question-withdraw = Сняться с турнира? В начатой партии вам засчитают поражение, и вернуться будет нельзя.
question-kick = { $name }: удалить из комнаты? Вернуться будет нельзя.
question-unseat = { $name }: убрать из-за стола?
question-removal-match = Ваш рейтинг в этой партии уже не вырастет. Если она на этом закончится, а игрок был на месте и ходил, поражение засчитают вам.
question-removal-rival = Если этот участник ещё играет, вы выбываете из зачёта турнира.

typed-hint = { $word } ({ $russian })
typed-hint-short = { $word } ({ $short }, { $russian })
typed-hint-card = номер карты в скобках
typed-hint-player = номер игрока
typed-maybe_team_talk = Чтобы написать своей команде, начните со слова «команде». А если это ваш ход, введите: { $move }
typed-how = Введите { $hints }.
