durak-name = Дурак
durak-summary = Отбивайтесь, избавляйтесь от карт и не останьтесь с ними последним.
durak-rules =
    Карт в колоде — { $deck }, всем раздают по шесть. Карта под колодой задаёт козырную масть.
    { $first ->
        [lowest_trump] Первым ходит тот, у кого младший козырь, а в следующей партии ходят под дурака.
       *[host] Первым ходит ведущий.
    }
    Атакующий ходит под следующего игрока, а тот отбивается или берёт всё со стола.
    Карту бьёт старшая той же масти, а козырь бьёт любую другую масть.
    { $throw_in ->
        [off] { $transfer ->
            [on] Атакующий в любой момент может подкинуть карту того же достоинства, что есть на столе (всего до шести), или сказать «бито».
           *[off] Если карта побита, атакующий может подкинуть карту того же достоинства, что есть на столе (всего до шести), или сказать «бито».
        }
       *[other] Атакующий в любой момент, даже вдогонку, может подкинуть карту того же достоинства, что есть на столе: всего до шести, до первого отбоя — до пяти, и не больше, чем карт у отбивающегося.
    }
    { $throw_in ->
        [all] Когда атакующий пасует, у остальных есть 8 секунд, чтобы подкинуть. С новым достоинством на столе все могут подкидывать снова.
        [neighbours] Когда атакующий пасует, у игрока за отбивающимся есть 8 секунд, чтобы подкинуть. С новым достоинством на столе оба могут подкидывать снова.
       *[off] {""}
    }
    { $transfer ->
        [on] Пока ни одна карта не побита, можно положить свою того же достоинства и перевести ход на следующего, если у него хватает карт.
       *[off] {""}
    }
    Затем все добирают до шести. Кто отбился, тот ходит; кто взял, пропускает ход.
    Когда колода кончилась, игрок без карт выходит из игры. Последний остаётся в дураках.
durak-typing =
    Чтобы сыграть карту, введите её номер или название: 10ч, дама пик, Qs.
    take (t) или «беру» — взять карты. end (e) или «бито» — закончить атаку.
    В подкидном и переводном «1 2» кладёт две карты, «3 2» у отбивающегося кроет
    своей третьей картой вторую на столе, а «перевод» (p) переводит ход.

durak-preset-simple = Простой
durak-preset-throw_in = Подкидной
durak-preset-transfer = Переводной
durak-option-throw_in = Кто подкидывает
durak-option-throw_in-off = Только атакующий
durak-option-throw_in-neighbours = Соседи отбивающегося
durak-option-throw_in-all = Все
durak-option-transfer = Перевод
durak-option-transfer-off = Переводить нельзя
durak-option-transfer-on = Можно переводить
durak-option-deck = Колода
durak-option-deck-36 = 36 карт, с шестёрок
durak-option-deck-24 = 24 карты, до четырёх игроков
durak-option-deck-52 = 52 карты
durak-option-first = Первый ход
durak-option-first-host = У ведущего
durak-option-first-lowest_trump = У младшего козыря

durak-trump = Козырь
durak-table = Стол
durak-sides = { $name }  →  { $other }
durak-attacks = ходит
durak-defends = отбивается
durak-takes = берёт
durak-throws_in = подкидывает
durak-passed = пас
durak-fool = в дураках
durak-outcome = { $name } в дураках
durak-take = Беру
durak-end = Бито
durak-pass = Пас
durak-transfer = Перевести { $card }
durak-cover = { $card } на { $against }

durak-headline-lead = Ходит { $name }
durak-headline-add = { $name } может подкинуть
durak-headline-throw_in = Могут подкинуть: { $names }
durak-headline-defend = Отбивается { $name }
durak-prompt-lead = Ходите любой картой. Отбивается { $name }.
durak-prompt-defend = Побейте { $card } или берите.
durak-prompt-take = Побить { $card } нечем: берите.
durak-prompt-add = Подкиньте или скажите «бито».
durak-prompt-end = Подкинуть нечего: «бито».
durak-prompt-add_more = Можно подкинуть.
durak-prompt-throw_in = Подкиньте или спасуйте.
durak-prompt-pass = Подкинуть нечего: пас.
durak-prompt-defend_or_transfer = Побейте { $card }, переведите или берите.
durak-prompt-transfer = Побить { $card } нечем: переводите или берите.
durak-prompt-which_attack = Какую карту кроет { $card }?
durak-typed-pass = pass (e, пас)
durak-typed-transfer = transfer (p, перевод)
durak-typed-which_attack = { $card } бьёт несколько карт. Введите сразу обе, сначала свою, например: { $number } { $attack }
durak-typed-cover_or_transfer = Картой { $card } можно и побить, и перевести. Введите «бью { $number }» или «перевод { $number }».
durak-typed-which_card = Назовите и карту, например: бью 1

durak-event-began = Козырь — { $card }.
durak-event-began-no_deck = Козырь — { $card }. Колода роздана целиком, и эту карту получает { $name }.
durak-event-dealt = Ваши карты: { $cards }.
durak-event-lowest_trump = { $name } показывает младший козырь: { $card }.
durak-event-no_trumps = Козырей ни у кого нет, поэтому первый ход решает жребий.
durak-event-last_fool = Ходят под дурака, а это { $name }.
durak-event-bout_began = Ходит { $name }, отбивается { $other }.
durak-event-attacked = { $name } ходит: { $card }.
durak-event-added = { $name } подкидывает { $card }.
durak-event-defended = { $name } кроет { $against } картой { $card }.
durak-event-transferred = { $name } переводит: { $card }. Отбивается { $other }.
durak-event-gave_up = { $name } берёт. Можно подкинуть вдогонку.
durak-event-attacker_passed = { $name } пасует, могут подкинуть остальные.
durak-event-took = { $name } забирает { $count ->
        [1] карту
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
durak-event-beat_off = Бито: { $name } кроет все карты.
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
durak-event-fool = { $name } в дураках.
durak-event-no_fool = Карт ни у кого не осталось, дурака нет.
durak-event-stalled = Игра пошла по кругу, поэтому выше тот, у кого меньше карт.

durak-refusal-not_your_turn = Сейчас не ваш ход.
durak-refusal-unknown_card = Такой карты не бывает.
durak-refusal-not_in_hand = У вас нет этой карты.
durak-refusal-rank_not_on_table = Подкинуть можно только карту того достоинства, что уже есть на столе.
durak-refusal-does_not_beat = Эта карта не бьёт. Нужна старшая той же масти или козырь.
durak-refusal-attack_first = Сначала сходите какой-нибудь картой.
durak-refusal-not_defending = Сейчас вы ходите: бить и брать нечего.
durak-refusal-beat_or_take = Сейчас вы отбиваетесь: побейте карту или возьмите.
durak-refusal-defence_first = Сначала отбивающийся должен побить карты или взять.
durak-refusal-no_such_attack = Такой непобитой карты на столе нет.
durak-refusal-which_attack = Эта карта бьёт несколько. Укажите, какую вы кроете.
durak-refusal-neighbours_only = За этим столом подкидывают только соседи отбивающегося.
durak-refusal-attacker_first = Сначала подкидывает атакующий. Вы сможете, когда он спасует.
durak-refusal-already_passed = Вы уже спасовали. Подкинуть можно будет, когда на столе появится новое достоинство.
durak-refusal-bout_is_full = Больше подкидывать нельзя: на столе уже предел карт.
durak-refusal-throw_in_too_late = Подкидывать поздно: эта атака уже закончилась.
durak-refusal-no_transfers = За этим столом переводить нельзя.
durak-refusal-transfer_after_cover = Вы уже начали отбиваться, переводить поздно.
durak-refusal-transfer_needs_rank = Перевести можно только картой того же достоинства.
durak-refusal-transfer_unanswerable = Перевести нельзя: у следующего игрока не хватит карт.
durak-refusal-deck_too_small = Колоды из 24 карт хватает только на четверых. Выберите колоду побольше.
