web-durak-bout = Карты на столе
web-durak-unbeaten = { $attack }, надо побить
web-durak-beaten = { $attack }, сверху { $defence }
web-durak-deck = Козырь: { $trump }. Карт в колоде: { $count }.
web-durak-discards = Карт в отбое: { $count }
web-durak-you-are-out = Вы вышли: { $place }-е место

web-durak-cover = Побить: { $attack }
web-durak-transfer = Перевести
web-durak-can-transfer = { $card }, можно перевести
web-durak-prompt-cover-or-transfer = { $card }: бьёте или переводите?
web-durak-prompt-transfer-with = Какой картой переводите?
web-durak-lowest-trump = Младший козырь — { $card }, ходит { $name }
web-durak-transferred = Перевод!
web-durak-may-add = подкинет?
web-durak-takes = Берёт { $name }
web-durak-you-take = Вы берёте
web-durak-you-passed = Вы спасовали
web-durak-room = { $count ->
        [0] Больше не подкинуть
        [one] Осталось { $count } место
        [few] Осталось { $count } места
       *[many] Осталось { $count } мест
    }
