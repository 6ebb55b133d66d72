spy-name = Шпион
spy-summary = Все, кроме шпиона, знают место. Вопросами вычислите того, кто не знает.
# One rule a line.
spy-rules =
    Всем, кроме шпиона, называют одно и то же место. Оно есть в списке из 24 мест, который видят все.
    Задавайте друг другу вопросы вслух или в чате, на это есть { $minutes ->
        [4] 4 минуты
       *[other] { $minutes } минут
    }. Кто ответил, тот спрашивает следующим.
    Покажите, что знаете место, но не выдайте его.
    Шпион может в любой момент назвать место, и партия закончится. Угадал — победил он, ошибся — остальные.
    Когда время выйдет или большинство попросит, каждый тайно называет подозреваемого.
    Если у шпиона голосов больше, чем у любого другого, ему даётся одна попытка угадать место. Иначе он побеждает.
spy-typing =
    ready (r, готов) — к голосованию. Затем номер или имя игрока либо пас.
    role (роль) покажет место или то, что вы шпион.
    Шпион называет место так: угадать МЕСТО.

spy-clock = У вопросов и голосования своё время.

spy-option-minutes = Время на вопросы
spy-option-minutes-6 = 6 минут
spy-option-minutes-4 = 4 минуты
spy-option-minutes-8 = 8 минут
spy-option-minutes-10 = 10 минут

spy-secret = Моя карточка
spy-secret-place = Место: { $place }.
spy-secret-place-task = Покажите, что знаете его, но не проболтайтесь. Найдите шпиона.
spy-secret-spy = Вы шпион.
spy-secret-spy-task = Не выдайте себя и поймите, что это за место. Назвать его можно когда угодно, но один раз.

spy-title-questions = Вопросы
spy-title-vote = Голосование
spy-title-guess = Шпион пойман
spy-title-spy = Шпион победил
spy-title-others = Шпион проиграл
spy-headline-questions = Игроки расспрашивают друг друга и ищут шпиона
spy-headline-vote = Каждый тайно называет подозреваемого
spy-headline-guess = Шпион — { $name }. Осталась одна попытка угадать место
spy-prompt-questions = Загляните в карточку и расспрашивайте друг друга: кто шпион? Потом переходите к голосованию.
spy-prompt-ready = Вы за голосование. Оно начнётся, когда попросит большинство.
spy-prompt-vote = Кто шпион? Голосование тайное.
spy-prompt-voted = Ваш выбор: { $name }. Его ещё можно изменить.
spy-prompt-abstained = Вы воздержались. Ещё можно передумать.
spy-prompt-guess = Вас поймали. Угадайте место — и победа ваша.
spy-prompt-which = Что это за место? После ответа партия закончится.

spy-places = Места
spy-ready = К голосованию
spy-no_vote = Воздержаться
spy-guess = Назвать место
spy-give_up = Сдаться
spy-tag-spy = шпион
spy-tag-ready = голосуем!
spy-tag-first = начинает
spy-tag-vote = → { $name }
spy-asks_first = Начинает { $name }. Кто ответил, тот спрашивает следующим.
spy-ready_so_far = Готовы голосовать: { $count } из { $of } нужных.
spy-voted_so_far = Проголосовали: { $count } из { $of }.
spy-last_guess = Если шпион угадает место, он всё равно победит.

spy-ending = Шпион — { $name }. Место: { $place }. { $how }
spy-outcome-right = Шпион его угадал.
spy-outcome-wrong = Шпион ошибся, его ответ: { $place }.
spy-outcome-not_caught = Вычислить шпиона не удалось.
spy-outcome-no_guess = Шпиона поймали, и места он не назвал.
spy-outcome-left = Шпион вышел из игры.
spy-story-votes = { $name } — { $count ->
        [one] { $count } голос
        [few] { $count } голоса
       *[other] { $count } голосов
    } ({ $names }).

spy-typed-place = название места
spy-typed-how_to_guess = Чтобы назвать место, введите «угадать» и место: угадать банк. На этом партия закончится.

spy-event-began = Карточки розданы. Первый вопрос задаёт { $name }.
spy-event-readied = { $name } предлагает голосовать.
spy-event-vote = Начинается голосование.
spy-event-caught = Шпион пойман: это { $name }!
spy-event-ended = Карты открыты: шпион — { $name }, место — «{ $place }».
spy-event-removed = { $name } выбывает.

spy-refusal-not_the_spy = Место угадывает только шпион.
spy-refusal-no_such_place = Такого места нет в списке.
spy-refusal-phase_over = Поздно: время на этот ход уже вышло.
spy-refusal-already_ready = Вы уже предложили голосовать.
spy-refusal-vote_has_begun = Время для вопросов закончилось.
spy-refusal-not_voting = Сейчас не голосуют.
spy-refusal-no_such_player = В партии нет такого игрока.
spy-refusal-voting_for_yourself = Назовите не себя, а кого-нибудь другого.

spy-place-airport = Аэропорт
spy-place-amusement_park = Парк аттракционов
spy-place-aquarium = Океанариум
spy-place-bakery = Пекарня
spy-place-ballet_class = Урок балета
spy-place-bank = Банк
spy-place-banya = Баня
spy-place-beach = Пляж
spy-place-beauty_salon = Салон красоты
spy-place-bee_farm = Пасека
spy-place-birthday = День рождения
spy-place-bowling = Боулинг
spy-place-building_site = Стройка
spy-place-campsite = Кемпинг
spy-place-candy_factory = Шоколадная фабрика
spy-place-car_repair = Автосервис
spy-place-carnival = Карнавал
spy-place-castle = Рыцарский замок
spy-place-cave = Пещера
spy-place-chess_club = Шахматный клуб
spy-place-cinema = Кинотеатр
spy-place-circus = Цирк
spy-place-commuter_train = Электричка
spy-place-courtroom = Зал суда
spy-place-cruise_ship = Круизный лайнер
spy-place-dacha = Дача
spy-place-dentist = Стоматология
spy-place-desert_island = Необитаемый остров
spy-place-dig = Раскопки
spy-place-elevator = Лифт
spy-place-farm = Ферма
spy-place-fashion_show = Показ мод
spy-place-film_set = Съёмки фильма
spy-place-fire_station = Пожарная часть
spy-place-flea_market = Блошиный рынок
spy-place-flower_shop = Цветочный магазин
spy-place-forest = Лес
spy-place-gas_station = Заправка
spy-place-gym = Тренажёрный зал
spy-place-haunted_house = Дом привидений
spy-place-hospital = Больница
spy-place-hot_air_balloon = Воздушный шар
spy-place-hotel = Гостиница
spy-place-ice_fishing = Зимняя рыбалка
spy-place-ice_rink = Каток
spy-place-jungle = Джунгли
spy-place-karaoke = Караоке
spy-place-kindergarten = Детский сад
spy-place-laboratory = Лаборатория
spy-place-laundry = Прачечная
spy-place-library = Библиотека
spy-place-lighthouse = Маяк
spy-place-mine = Шахта
spy-place-mountain_top = Вершина горы
spy-place-museum = Музей
spy-place-oasis = Оазис
spy-place-observatory = Обсерватория
spy-place-office = Офис
spy-place-pharmacy = Аптека
spy-place-photo_studio = Фотостудия
spy-place-pirate_ship = Пиратский корабль
spy-place-playground = Детская площадка
spy-place-polar_station = Полярная станция
spy-place-police_station = Полиция
spy-place-post_office = Почта
spy-place-pyramid = Пирамида фараона
spy-place-quiz_show = Телеигра
spy-place-race_track = Автогонки
spy-place-radio_station = Радиостанция
spy-place-restaurant = Ресторан
spy-place-rock_concert = Рок-концерт
spy-place-royal_ball = Королевский бал
spy-place-school = Школа
spy-place-ski_resort = Горнолыжный курорт
spy-place-sleeper_train = Плацкартный вагон
spy-place-spaceship = Звездолёт
spy-place-stadium = Стадион
spy-place-submarine = Подводная лодка
spy-place-subway = Метро
spy-place-summer_camp = Летний лагерь
spy-place-supermarket = Супермаркет
spy-place-tailor = Ателье
spy-place-theater = Театр
spy-place-toy_store = Магазин игрушек
spy-place-traffic_jam = Пробка
spy-place-vet = Ветклиника
spy-place-water_park = Аквапарк
spy-place-wedding = Свадьба
spy-place-wizard_tower = Башня волшебника
spy-place-zoo = Зоопарк
