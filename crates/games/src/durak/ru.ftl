durak-name = Дурак
durak-summary = Отбивайтесь, избавляйтесь от карт и не останьтесь с ними последним.
durak-rules =
    Всем раздают по шесть карт. Карта под колодой задаёт козырную масть.
    Атакующий ходит под следующего игрока, а тот отбивается или берёт всё со стола.
    Карту бьёт старшая той же масти, а козырь бьёт любую другую масть.
    Если карта побита, атакующий может подкинуть карту того же достоинства, что есть на столе (всего до шести), или сказать «бито».
    Затем оба добирают до шести. Кто отбился, тот ходит; кто взял, пропускает ход.
    Когда колода кончилась, игрок без карт выходит из игры. Последний остаётся в дураках.
durak-typing =
    Чтобы сыграть карту, введите её номер или название: 10ч, дама пик, Qs.
    take (t) или «беру» — взять карты. end (e) или «бито» — закончить атаку.

durak-trump = Козырь
durak-table = Стол
durak-sides = { $name }  →  { $other }
durak-attacks = ходит
durak-defends = отбивается
durak-fool = в дураках
durak-take = Беру
durak-end = Бито

durak-headline-lead = Ходит { $name }
durak-headline-add = { $name } может подкинуть
durak-headline-defend = { $name } отбивается
durak-prompt-lead = Ходите любой картой. Отбивается { $name }.
durak-prompt-defend = Побейте { $card } или берите.
durak-prompt-take = Побить { $card } нечем: берите.
durak-prompt-add = Подкиньте или скажите «бито».
durak-prompt-end = Подкинуть нечего: «бито».

durak-event-began = Козырь — { $card }.
durak-event-began-no_deck = Козырь — { $card }. Колода роздана целиком, и эту карту получает { $name }.
durak-event-dealt = Ваши карты: { $cards }.
durak-event-bout_began = Ходит { $name }, отбивается { $other }.
durak-event-attacked = { $name } ходит: { $card }.
durak-event-added = { $name } подкидывает { $card }.
durak-event-defended = { $name } кроет { $against } картой { $card }.
durak-event-took = { $name } забирает { $count ->
        [1] карту
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
durak-event-beat_off = Бито: { $name } отбивается.
durak-event-received = Вы добираете: { $cards }.
durak-event-drew = { $name } добирает { $count ->
        [1] карту
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
durak-event-went_out = { $name } выходит из игры и занимает { $place }-е место.
durak-event-removed = { $name } выбывает, карты уходят в отбой.
durak-event-removed-with_table = { $name } выбывает. Карты с руки и со стола уходят в отбой.
durak-event-fool = { $name } остаётся в дураках.
durak-event-stalled = Игра пошла по кругу, поэтому выше тот, у кого меньше карт.

durak-refusal-not_your_turn = Сейчас не ваш ход.
durak-refusal-unknown_card = Такой карты не бывает.
durak-refusal-not_in_hand = У вас нет этой карты.
durak-refusal-rank_not_on_table = Подкинуть можно только карту того достоинства, что уже есть на столе.
durak-refusal-does_not_beat = Эта карта не бьёт. Нужна старшая той же масти или козырь.
durak-refusal-attack_first = Сначала сходите какой-нибудь картой.
durak-refusal-not_defending = Сейчас вы ходите: бить и брать нечего.
durak-refusal-beat_or_take = Сейчас вы отбиваетесь: побейте карту или возьмите.
