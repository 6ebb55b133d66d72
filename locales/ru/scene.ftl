scene-just = { $it }
scene-hand = Рука
scene-cards = { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
scene-score = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
scene-dice = { $count ->
        [one] { $count } кость
        [few] { $count } кости
       *[many] { $count } костей
    }
scene-deck = { $count ->
        [0] колода пуста
       *[other] в колоде { $count }
    }
scene-clockwise = порядок 1 → 2
scene-anticlockwise = порядок 2 → 1
scene-erased = [стёрто]

scene-rank-J = В
scene-rank-Q = Д
scene-rank-K = К
scene-rank-A = Т

scene-colour-red = красный
scene-colour-yellow = жёлтый
scene-colour-green = зелёный
scene-colour-blue = синий

scene-card-number = { $colour ->
        [red] красная
        [yellow] жёлтая
        [green] зелёная
       *[blue] синяя
    } { $number }
scene-card-skip = { $colour ->
        [red] красный
        [yellow] жёлтый
        [green] зелёный
       *[blue] синий
    } пропуск
scene-card-reverse = { $colour ->
        [red] красный
        [yellow] жёлтый
        [green] зелёный
       *[blue] синий
    } реверс
scene-card-plus = { $colour ->
        [red] красная
        [yellow] жёлтая
        [green] зелёная
       *[blue] синяя
    } +{ $number }
scene-card-wild = чёрная
scene-card-wild-plus = чёрная +{ $number }
