web-uno-deck = Взять одну карту. Карт в колоде: { $count }.
web-uno-top = Верхняя карта: { $card }
web-uno-colour = Текущий цвет:
web-uno-clockwise = Игра идёт по часовой стрелке
web-uno-anticlockwise = Игра идёт против часовой стрелки
web-uno-points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
web-uno-call = УНО!
web-uno-call-key = Или клавиша U
web-uno-draw = Тянуть
web-uno-pass = Пас
web-uno-accept = Взять 4
web-uno-challenge = Оспорить
web-uno-challenge-terms = { $name } кладёт +4 и заказывает { $named }. Если на руках был { $on } цвет, это блеф, и 4 карты берёт соперник. Оспорите зря — возьмёте 6.

web-uno-you-play = Ваш ход: выберите карту
web-uno-you-draw = Ходить нечем: тяните
web-uno-you-pass = Ходить нечем, тянуть нечего
web-uno-you-colour = Закажите цвет
web-uno-you-swap = С кем меняетесь картами?
web-uno-you-challenge = Не блеф ли это?
web-uno-you-jump = Можно сходить вне очереди!
web-uno-you-owe = Скажите «Уно», пока не поймали!
web-uno-they-play = Ходит { $name }
web-uno-they-colour = { $name } выбирает цвет
web-uno-they-swap = { $name } решает, с кем меняться
web-uno-they-challenge = { $name } отвечает на +4

web-uno-shout-jumped_in = Вне очереди!
web-uno-shout-bluff = Блеф!
web-uno-shout-fair = Всё честно! Штраф за спор: { $count }
web-uno-shout-fair-own = Всё честно! Вы берёте { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
web-uno-shout-skipped = Вы пропускаете ход
web-uno-shout-reversed = Разворот!
web-uno-shout-swapped = Обмен картами!
web-uno-shout-rotated = Карты по кругу!
web-uno-shout-called = УНО!
web-uno-shout-caught = Попались!
