web-durak-card = { $rank ->
        [J] валет
        [Q] дама
        [K] король
        [A] туз
       *[other] { $rank }
    } { $suit ->
        [s] пик
        [h] червей
        [c] треф
       *[d] бубен
    }
web-durak-bout = Карты на столе
web-durak-unbeaten = { $attack }, надо побить
web-durak-beaten = { $attack }, сверху { $defence }
web-durak-deck = Козырь: { $trump }. Карт в колоде: { $count }.
web-durak-discards = Карт в отбое: { $count }
web-durak-trump = Козырь
web-durak-attacker = ходит
web-durak-defender = отбивается
web-durak-fool = в дураках
web-durak-take = Беру
web-durak-end = Бито
web-durak-you-are-out = Вы вышли: { $place }-е место
web-durak-you-lead = Ваш ход: выберите карту
web-durak-you-add = Подкиньте или скажите «Бито»
web-durak-you-add-stuck = Подкинуть нечего: «Бито»
web-durak-you-defend = Побейте { $card } или берите
web-durak-you-defend-stuck = { $card } побить нечем: берите
web-durak-they-lead = Ходит { $name }
web-durak-they-add = { $name } может подкинуть
web-durak-they-defend = { $name } отбивается
