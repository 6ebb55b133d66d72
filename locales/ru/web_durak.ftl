web-durak-bout = Карты на столе
web-durak-unbeaten = { $attack }, надо побить
web-durak-beaten = { $attack }, сверху { $defence }
web-durak-deck = Козырь: { $trump }. Карт в колоде: { $count }.
web-durak-discards = Карт в отбое: { $count }
web-durak-you-are-out = Вы вышли: { $place }-е место
