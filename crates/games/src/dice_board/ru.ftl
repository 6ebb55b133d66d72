dice_board-name = Кубики
dice_board-summary = Бросьте два кубика, займите одну из двух выпавших клеток и соберите три в ряд.
dice_board-rules =
    { $roll ->
        [auto] Два кубика бросаются сами.
       *[manual] Бросьте два кубика.
    } Они задают ряд и столбец в любом порядке: 2 и 5 — это ряд 2, столбец 5 или ряд 5, столбец 2.
    Поставьте фишку на одну из двух клеток. { $capture ->
        [remove] Если там стоит чужая, она снимается, а клетка остаётся пустой.
       *[replace] Если там стоит чужая, ваша встаёт на её место.
    }
    Свою клетку выбрать нельзя. Если обе ваши, ход переходит дальше.
    Дубль задаёт одну клетку и даёт ещё один бросок.
    Побеждает тот, кто соберёт три в ряд: по горизонтали, вертикали или диагонали.
dice_board-typing =
    roll (r) или «бросок» бросает кубики. Затем 1 или 2 выбирает клетку на поле.

dice_board-option-capture = Взятие фишки
dice_board-option-capture-replace = Ваша встаёт на её место
dice_board-option-capture-remove = Клетка остаётся пустой
dice_board-option-roll = Бросок
dice_board-option-roll-manual = Вручную
dice_board-option-roll-auto = Автоматически

dice_board-board = Поле
dice_board-dice = Кубики
dice_board-roll = Бросить
dice_board-place = Ряд { $row }, столбец { $col }

dice_board-headline-roll = { $name } бросает кубики
dice_board-headline-pick = { $name } выбирает клетку
dice_board-prompt-roll = Бросайте кубики.
dice_board-prompt-pick = Выберите клетку.

dice_board-typed-choice = { $number } (ряд { $row }, столбец { $col })
dice_board-typed-no_such_choice = { $offered ->
        [1] Выпала только одна клетка. Введите 1.
       *[other] Выберите клетку от 1 до { $offered }.
    }

dice_board-event-began = Начинает { $name }.
dice_board-event-rolled = { $name } выбрасывает { $first } и { $second }.
dice_board-event-placed = { $name } занимает ряд { $row }, столбец { $col }.
dice_board-event-captured = { $name } занимает ряд { $row }, столбец { $col }, и { $other } теряет фишку.
dice_board-event-removed = { $name } освобождает ряд { $row }, столбец { $col }, и { $other } теряет фишку.
dice_board-event-passed = { $name } не ставит фишку: выпали свои клетки.
dice_board-event-rolls_again = Дубль! { $name } бросает ещё раз.
dice_board-event-won = { $name } собирает три в ряд!
dice_board-event-cleared = { $name } выбывает, фишки снимаются с поля.

dice_board-refusal-not_your_turn = Сейчас не ваш ход.
dice_board-refusal-roll_first = Сначала бросьте кубики.
dice_board-refusal-already_rolled = Кубики уже брошены. Выберите клетку.
dice_board-refusal-cell_not_offered = Эта клетка не выпадала.
dice_board-refusal-own_cell = Эта клетка и так ваша.
