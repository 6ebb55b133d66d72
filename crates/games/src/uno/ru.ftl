uno-name = UNO
uno-summary = Кладите карты в цвет или по значению, первым сбросьте все и не забудьте сказать «уно».
uno-rules =
    Кладите карту того же цвета или значения, что и верхняя, либо чёрную.
    { $goal ->
        [round] Побеждает тот, кто первым сбросит все карты.
        [places] Кто сбросил все карты, занимает очередное место, а остальные играют дальше.
       *[points] Кто первым сбросит все карты, получает очки за карты остальных: цифры — по номиналу, значки — по 20, чёрные — по 50. Играют до { $goal }.
    }
    { $draw ->
        [one] Если есть чем ходить, ходить обязательно. Если нечем, вытяните одну карту и сходите ею, если она подошла.
        [free] Вместо хода можно вытянуть одну карту, а потом сходить ею или спасовать.
       *[until_playable] Если есть чем ходить, ходить обязательно. Если нечем, тяните, пока не найдётся.
    }
    «Пропуск» лишает следующего игрока хода, «реверс» меняет направление, а после «+2» следующий берёт две карты и пропускает ход.
    После чёрной карты назовите цвет. { $challenge ->
        [off] После «+4» следующий берёт четыре карты и пропускает ход.
       *[on] «+4» можно оспорить: если у сходившего был текущий цвет, он берёт 4 карты, а если нет — оспоривший берёт 6.
    }
    { $stacking ->
        [same] На «+2» можно ответить «+2», а на «+4» — «+4»: штраф растёт и переходит к следующему. Кто не ответил, берёт его целиком.
        [any] На «+2» можно ответить «+2» или «+4», а на «+4» — «+4»: штраф растёт и переходит к следующему. Кто не ответил, берёт его целиком.
       *[off] {""}
    }
    { $seven_zero ->
        [off] {""}
       *[on] После семёрки поменяйтесь картами с любым игроком. После нуля все передают карты по кругу.
    }
    { $jump_in ->
        [off] {""}
       *[on] Точно такую же карту, как верхняя, можно положить вне очереди.
    }
    Когда остаётся одна карта, скажите «уно». Если во время следующего хода вас опередят, возьмёте две.
uno-typing =
    Карту играют по номеру или названию: 3, yellow_7, y7, жёлтая 7, +4.
    Так же ходят вне очереди. wild red кладёт чёрную карту и называет цвет.
    draw (d) тянет одну карту, draw all — до первой подходящей.
    На вопросы отвечают цветом, номером игрока, accept или challenge.
    uno — объявить последнюю карту или поймать другого. Можно с ходом: red_5 uno.

uno-preset-house = По-домашнему
uno-preset-classic = Классика
uno-preset-wild = Без пощады
uno-option-seven_zero = Семёрки и нули
uno-option-seven_zero-on = 7 — обмен картами, 0 — передача по кругу
uno-option-seven_zero-off = Обычные карты
uno-option-jump_in = Ход вне очереди
uno-option-jump_in-on = Можно, точно такой же картой
uno-option-jump_in-off = Все ждут своего хода
uno-option-challenge = Проверка «+4»
uno-option-challenge-on = Блеф можно оспорить
uno-option-challenge-off = Четыре карты берут всегда
uno-option-draw = Как тянуть
uno-option-draw-until_playable = Тянуть до подходящей карты
uno-option-draw-one = Тянуть одну карту
uno-option-draw-free = Одну карту, даже по желанию
uno-option-stacking = Накопление штрафа
uno-option-stacking-off = Штраф берут сразу
uno-option-stacking-same = «+2» на «+2», «+4» на «+4»
uno-option-stacking-any = Ещё и «+4» на «+2»
uno-option-goal = Конец игры
uno-option-goal-round = Кто-то сбросил карты
uno-option-goal-places = Остался один игрок
uno-option-goal-200 = 200 очков
uno-option-goal-500 = 500 очков

uno-top = Сверху
uno-call = УНО!
uno-command-uno = Сказать «Уно!»
uno-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
uno-points-left = штраф { uno-points }
uno-play_and_call = { $card } + УНО!
uno-jump_in = Вне очереди: { $move }
uno-swap = { $count } · { $name }
uno-draw = Взять одну
uno-draw_all = Брать до нужной
uno-pass = Пас
uno-accept = Взять четыре
uno-take_stack = Взять { $count }
uno-stack = Штраф: +{ $count }
uno-deal = Раздача { $number }, до { $goal }
uno-challenge = Оспорить
uno-exposed = Осталась одна карта. Скажите «уно», пока вас не поймали!
uno-in_vain = Сейчас «уно» говорить незачем, и ловить некого.

uno-headline-play = Ходит { $name }
uno-headline-colour = { $name } выбирает цвет
uno-headline-swap = { $name } решает, с кем меняться
uno-headline-challenge = { $name } отвечает на +4
uno-headline-stack = { $name } отвечает на штраф: { $count }
uno-prompt-play = Положите карту.
uno-prompt-jump_in = Можно сходить вне очереди!
uno-prompt-draw = Ходить нечем: тяните.
uno-prompt-pass = Ходить нечем, и тянуть нечего.
uno-prompt-colour = Назовите цвет.
uno-prompt-swap = С кем меняетесь картами?
uno-prompt-challenge = Не блеф ли это?
uno-prompt-challenge_or_stack = Ответьте своей «+4», возьмите четыре или оспорьте.
uno-prompt-stack = Карт в штрафе — { $count }. Ответьте или берите.
uno-prompt-take_stack = Карт в штрафе — { $count }. Ответить нечем: берите.
uno-prompt-play_or_draw = Положите карту или вытяните одну.
uno-prompt-drawn = Сходите вытянутой картой или спасуйте.
uno-prompt-keep = Эта карта не подходит: пас.
uno-detail-challenge = Оспорьте: если { $name } прячет { $on } цвет, то возьмёт 4 карты. Если нет, вы возьмёте 6.

uno-typed-play = номер или название карты в скобках
uno-typed-play_and_call = карту в скобках и слово uno
uno-typed-draw_all = draw all (беру все)
uno-typed-take_stack = draw (d, беру)

uno-event-began = Первая карта — { $card }, первый на очереди — { $name }.
uno-event-dealt = Ваши карты: { $cards }.
uno-event-played = { $name } ходит: { $card }.
uno-event-jumped_in = { $name } ходит вне очереди: { $card }!
uno-event-colour_named = { $name } выбирает { $colour }.
uno-event-received = Вам достаётся: { $cards }.
uno-event-drew = { $name } тянет { $count ->
        [1] карту
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
uno-event-penalised = { $name } берёт { $count ->
        [one] { $count } штрафную карту
        [few] { $count } штрафные карты
       *[many] { $count } штрафных карт
    }.
uno-event-reshuffled = Сброс перемешивается и становится новой колодой.
uno-event-passed = { $name } пасует.
uno-event-skipped = { $name } пропускает ход.
uno-event-reversed-clockwise = Теперь ходят по часовой стрелке.
uno-event-reversed-anticlockwise = Теперь ходят против часовой стрелки.
uno-event-swapped = { $name } и { $other } меняются картами.
uno-event-rotated = Все передают карты следующему игроку.
uno-event-accepted = { $name } принимает «+4».
uno-event-challenged-bluff = { $name } оспаривает «+4», и не зря: { $other } блефует!
uno-event-challenged-fair = { $name } оспаривает «+4», но { $other } играет честно.
uno-event-called = { $name } говорит: «Уно!»
uno-event-caught = { $name } забывает сказать «уно», и { $other } это замечает!
uno-event-removed = { $name } выбывает, карты уходят в колоду.
uno-event-went_out = { $name } выходит из игры и занимает { $place }-е место.
uno-event-deal_won = { $name } выигрывает раздачу: +{ $count }, всего { $score }.
uno-event-redealt = Новая раздача. Первая карта — { $card }, первый на очереди — { $name }.
uno-event-won = { $name } побеждает!

uno-refusal-not_your_turn = Сейчас не ваш ход.
uno-refusal-unknown_card = Такой карты не бывает.
uno-refusal-unknown_colour = Такого цвета нет. Выберите красный, жёлтый, зелёный или синий.
uno-refusal-not_in_hand = У вас нет этой карты.
uno-refusal-not_playable = Эта карта не подходит. Нужен тот же цвет или то же значение.
uno-refusal-no_call_due = С этой картой «уно» говорить не нужно. Просто сходите ею.
uno-refusal-must_play = У вас есть подходящая карта, поэтому тянуть нельзя: нужно ходить.
uno-refusal-must_draw = Пока есть что тянуть, пасовать нельзя.
uno-refusal-nothing_to_draw = Тянуть больше нечего. Остаётся спасовать.
uno-refusal-one_draw_only = За этим столом тянут только одну карту.
uno-refusal-not_identical = Сейчас не ваш ход. Вне очереди можно положить только точно такую же карту, как верхняя, и не чёрную.
uno-refusal-jump_in_too_late = Сходить вне очереди не вышло: другая карта легла раньше.
uno-refusal-jump_in_during_choice = Пока игрок делает выбор, ходить вне очереди нельзя.
uno-refusal-overtaken = Вас опередили: на столе уже другая карта.
uno-refusal-call_too_late = Говорить «уно» поздно: на столе уже другая карта.
uno-refusal-name_colour_first = Сначала назовите цвет.
uno-refusal-swap_first = Сначала выберите, с кем поменяться картами.
uno-refusal-answer_first = Сначала примите или оспорьте «+4».
uno-refusal-no_colour_due = Цвет называют только после чёрной карты.
uno-refusal-no_swap_due = Картами меняются только после семёрки.
uno-refusal-swap_with_self = С собой меняться нельзя. Выберите другого игрока.
uno-refusal-no_such_player = В этой партии нет такого игрока.
uno-refusal-nothing_to_challenge = Сейчас нет «+4», на которую нужно ответить.
uno-refusal-not_your_challenge = Принять или оспорить «+4» может только тот, кому она досталась.
uno-refusal-answer_stack = На вас штраф: ответьте на него или возьмите карты.
uno-refusal-only_drawn_card = Вы уже тянули: можно сходить только вытянутой картой или спасовать.
uno-refusal-stacked_four = Эту «+4» оспорить нельзя: она не первая в штрафе или была последней картой.
