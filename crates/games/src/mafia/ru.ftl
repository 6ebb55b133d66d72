mafia-name = Мафия
mafia-summary = Ночью мафия убивает, а днём город пытается её вычислить.
# One rule a line.
mafia-rules =
    У каждого тайная роль. Мафиози знают друг друга: он один на 5–6 игроков, их двое на 7–9, трое на 10–12, а дальше четверо.
    Ночью каждый тайно выбирает игрока. Жертва мафии погибает, но не в первую ночь. Говорят только мафиози, между собой.
    { $detective ->
        [off] Комиссара нет.
       *[on] Комиссар узнаёт, мафия ли тот, кого он выбрал.
    } { $doctor ->
        [off] Доктора нет.
       *[on] Доктор спасает выбранного, но не одного и того же две ночи подряд.
    } Мирный житель просто угадывает.
    Днём обсуждают { $day ->
        [1] минуту
        [5] 5 минут
       *[other] { $day } минуты
    } или пока большинство не будет готово. Затем открыто голосуют против игрока или за «никого». Кто набрал больше всех, выбывает; при равенстве — никто.
    Выбывшие молчат, а их роль { $reveal ->
        [off] остаётся тайной
       *[on] раскрывается
    }.
    Город побеждает, когда мафии не осталось, а мафия — когда её не меньше половины. Трое суток без жертв — ничья.
mafia-typing =
    Номер или имя игрока: ночью это тайный выбор, днём — голос против него.
    nobody (n, никто) — никого не выбирать. ready (r, готов) — к голосованию.
    role (роль) покажет вашу роль. Ночью мафия пишет своим: команде ТЕКСТ.

mafia-clock = У ночи, дня и голосования своё время.

mafia-option-detective = Комиссар
mafia-option-detective-on = Есть
mafia-option-detective-off = Нет
mafia-option-doctor = Доктор
mafia-option-doctor-on = Есть
mafia-option-doctor-off = Нет
mafia-option-day = День длится
mafia-option-day-3 = 3 минуты
mafia-option-day-1 = 1 минуту
mafia-option-day-5 = 5 минут
mafia-option-reveal = Роли выбывших
mafia-option-reveal-on = Раскрываются
mafia-option-reveal-off = Остаются тайной

mafia-role = { $role ->
        [mafia] мафия
        [detective] комиссар
        [doctor] доктор
       *[citizen] мирный
    }
mafia-with_role = { $name } ({ $role })
mafia-choice = { $name } → { $target }
mafia-nobody = Никого
mafia-nobody-in_text = никого
mafia-ready = К голосованию

mafia-secret = Моя роль
mafia-secret-role = { $role ->
        [mafia] Вы мафия.
        [detective] Вы комиссар.
        [doctor] Вы доктор.
       *[citizen] Вы мирный житель.
    }
mafia-secret-task = { $role ->
        [mafia] Ночью выбирайте жертву, а днём притворяйтесь мирным.
        [detective] Ночью выбирайте, кого проверить. Ответ появится здесь утром.
        [doctor] Ночью выбирайте, кого спасти. Можно и себя.
       *[citizen] Ночью отмечайте, кого подозреваете, а днём ищите мафию.
    }
mafia-secret-partners = С вами: { $names }.
mafia-secret-guilty = Мафия: { $names }.
mafia-secret-innocent = Не мафия: { $names }.
mafia-secret-guarded = Прошлый пациент — { $name }. Дважды подряд нельзя.
mafia-secret-tonight = Этой ночью: { $choices }.

mafia-title-night = Ночь { $round }
mafia-title-day = День { $round }
mafia-title-vote = День { $round }: голосование
mafia-title-town = Победил город
mafia-title-mafia = Победила мафия
mafia-title-draw = Ничья
mafia-headline-night = Город спит, и каждый тайно выбирает игрока
mafia-headline-day = Город обсуждает: кто же мафия?
mafia-headline-vote = Город решает, кого выгнать
mafia-prompt-night = Тайно выберите игрока. Что даст выбор, написано в вашей роли.
mafia-prompt-named = Выбор сделан. До утра его можно изменить.
mafia-prompt-day = Обсудите, кто мафия, а потом переходите к голосованию.
mafia-prompt-ready = Вы готовы. Голосуем, когда будет готово большинство.
mafia-prompt-vote = Против кого голосуете? Можно и воздержаться.
mafia-prompt-voted = Ваш выбор: { $target }. Его ещё можно изменить.
mafia-prompt-dead = Вы выбыли. Смотрите молча: победа своих будет и вашей.

mafia-tag-dead = вне игры
mafia-tag-dead_as = ✖ { $role }
mafia-tag-ready = голосуем!
mafia-tag-vote = → { $target }
mafia-named = Выбрали: { $count } из { $of }.
mafia-ready_so_far = Готовы голосовать: { $count } из { $of } нужных.
mafia-tally = Голоса: { $votes }.
mafia-tally-one = { $target } — { $count }
mafia-tally-none = Голосов пока нет.

mafia-first_night = { $count ->
        [1] Среди вас один мафиози.
        [2] Среди вас двое мафиози.
        [3] Среди вас трое мафиози.
       *[other] Среди вас четверо мафиози.
    } Этой ночью никто не погибнет.
mafia-killed = Ночью погибает { $name }.
mafia-no_death = Ночь прошла без жертв.
mafia-voted_out = По решению города выбывает { $name }.
mafia-no_verdict = Город никого не выгнал.

mafia-story-night = Ночь { $round }. { $text }
mafia-story-day = День { $round }. { $text }
mafia-story-first_night = В первую ночь никто не погибает.
mafia-story-attacked = Цель мафии: { $names }.
mafia-story-guarded = Пациент доктора: { $names }.
mafia-story-checked = На проверке у комиссара: { $names }.
mafia-story-guessed = Лучшее чутьё: { $names } ({ $count ->
        [one] { $count } верная догадка
        [few] { $count } верные догадки
       *[other] { $count } верных догадок
    }).

mafia-event-began = Роли розданы. Мафиози в городе: { $count }.
mafia-event-night = Наступает ночь { $round }.
mafia-event-readied = { $name } предлагает голосовать.
mafia-event-vote = Начинается голосование.
mafia-event-voted = { $name } голосует против: { $target }.
mafia-event-abstained = { $name } предлагает никого не выгонять.
mafia-event-removed = { $name } выбывает.
mafia-event-ended = { $outcome }!

mafia-refusal-dead = Вы выбыли, и теперь можно только смотреть.
mafia-refusal-dead_cannot_talk = Вы выбыли, и до конца партии говорить нельзя.
mafia-refusal-night_is_silent = Город спит. Говорить можно будет утром.
mafia-refusal-phase_over = Поздно: время на этот ход уже вышло.
mafia-refusal-not_night = Тайно выбирают игрока только ночью.
mafia-refusal-not_day = Предложить голосование можно только днём, пока идёт обсуждение.
mafia-refusal-not_voting = Сейчас не голосуют.
mafia-refusal-already_ready = Вы уже готовы.
mafia-refusal-no_such_player = За этим столом нет такого игрока. Укажите номер или имя так, как оно написано.
mafia-refusal-already_dead = Этот игрок уже выбыл.
mafia-refusal-naming_yourself = Выберите не себя, а кого-нибудь другого.
mafia-refusal-guarded_last_night = Этого игрока вы выбирали прошлой ночью. Выберите другого.
