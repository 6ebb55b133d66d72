tournament-title = Турнир: { $game }
tournament-format = Формат
tournament-format-knockout = На выбывание
tournament-format-points = По очкам
tournament-table_size = Игроков за столом
tournament-rounds = Туров
tournament-plan-knockout = На выбывание, за столом до { $size } игроков. Дальше проходит победитель.
tournament-plan-points = { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[many] { $rounds } туров
    } по очкам, за столом до { $size } игроков.
tournament-tie_breaks = Победа — 10 очков, последнее место — 0. При равенстве решают победы, затем сила соперников, затем жребий.
tournament-stage-entry = Идёт запись.
tournament-stage-round = Идёт { $round }-й тур.
tournament-stage-final = Идёт финал.
tournament-stage-break = { $round }-й тур сыгран. Следующий начнётся через несколько секунд.
tournament-stage-no_champion = Турнир окончен без победителя.
tournament-standings = Турнирная таблица
tournament-round = { $round }-й тур
tournament-final = Финал
tournament-table = Стол { $table }
tournament-fixture = { $round }-й тур, стол { $table }
tournament-bye = { $name } проходит тур без игры.
tournament-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
tournament-status-knocked_out = вне игры
tournament-status-withdrawn = отказ от игры
tournament-returning = Сейчас вернёмся к турниру.
tournament-need_entrants = Для турнира нужно хотя бы 4 участника. Поделитесь кодом или добавьте ботов.
tournament-wait = Когда начнётся тур, вы сразу окажетесь за своим столом.

ratings-title = Рейтинг: { $game }
ratings-row = { $place }. { $name } · { $rating } · { $matches }
ratings-row-own = { $place }. { $name } (вы) · { $rating } · { $matches }
ratings-matches = { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
ratings-provisional = Знаком ? отмечен предварительный рейтинг: сыграно меньше 10 партий.
ratings-empty = Здесь пока никого. В рейтинге видны вы, ваши соперники и те, кто сам открыл его для всех. Партия идёт в рейтинг, если в ней нет ботов и хотя бы двое играют с аккаунтом или из Telegram.
ratings-listed = Ваше имя и рейтинг видны всем.
ratings-unlisted = В рейтинге вас видят только те, с кем вы играли.
ratings-list-me = Показывать меня всем
ratings-unlist-me = Скрыть меня от посторонних

unrated-bots = Без рейтинга: играл бот.
unrated-guests = Без рейтинга: у гостей его нет.
unrated-guest = { $names } — без рейтинга: у гостей его нет.
unrated-removed = { $names } — без рейтинга: игрока удалил ведущий.
unrated-remover = { $names } — за удаление игрока рейтинг мог только снизиться.
unrated-stand_in = { $names } — без рейтинга: партию доиграл бот.
unrated-outage = { $names } — без рейтинга: был сбой в Telegram.
unrated-absent = { $names } — без рейтинга: неявка.
unrated-no_opponent = { $names } — без рейтинга: нет соперника с рейтингом.
unrated-broken_team = Без рейтинга: ведущий убрал игрока, и команды изменились.

watching = Зрители
watching-on = Можно смотреть
watching-off = Без зрителей
audience = Смотрят: { $names }
audience-more = ещё { $count }
audience-screens = { $count ->
        [1] большой экран
        [one] { $count } большой экран
        [few] { $count } больших экрана
       *[many] { $count } больших экранов
    }
event-champion = { $name } побеждает в турнире!
