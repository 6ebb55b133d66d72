web-uno-deck = Взять одну карту. Карт в колоде: { $count }.
web-uno-deck-stack = Взять штраф: { $stack }. Карт в колоде: { $count }.
web-uno-top = Верхняя карта: { $card }
web-uno-colour = Текущий цвет:
web-uno-clockwise = Игра идёт по часовой стрелке
web-uno-anticlockwise = Игра идёт против часовой стрелки
web-uno-call-key = Или клавиша U
web-uno-draw = Тянуть
web-uno-you-are-out = Вы вышли: { $place }-е место
web-uno-deal-won = Раздачу выигрывает { $name }
web-uno-deal-won-own = Раздача ваша!
web-uno-challenge-terms = { $name } кладёт +4 и заказывает { $named }. Если на руках был { $on } цвет, это блеф, и 4 карты берёт соперник. Оспорите зря — возьмёте 6.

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
