web-dice_board-empty = empty
web-dice_board-take = Take row { $row }, column { $col }
web-dice_board-capture = Capture row { $row }, column { $col } from { $name }
web-dice_board-roll = Roll the dice
web-dice_board-dice = The dice show { $first } and { $second }
web-dice_board-no-dice = The dice have not been rolled
