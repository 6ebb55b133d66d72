dice_board-name = Dice Board
dice_board-summary = Roll two dice, take one of the two cells they name, and get three in a row.
# One rule a line.
dice_board-rules =
    { $roll ->
        [auto] Two dice roll by themselves.
       *[manual] Roll two dice.
    } They name a row and a column, either way round: 2 and 5 offer row 2, column 5 or row 5, column 2.
    Put your chip on one of the two cells. { $capture ->
        [remove] If an opponent's chip is there, it comes off instead, and the cell is left empty.
       *[replace] If an opponent's chip is there, yours takes its place.
    }
    You cannot pick your own cell. If both are yours, the turn passes.
    A double names one cell and gives you another roll.
    Three in a row wins: across, down or diagonally.
dice_board-typing =
    roll (r) throws the dice. Then 1 or 2 picks a cell marked on the board.

dice_board-option-capture = Capturing a chip
dice_board-option-capture-replace = Yours takes its place
dice_board-option-capture-remove = The cell is left empty
dice_board-option-roll = Rolling
dice_board-option-roll-manual = Players roll
dice_board-option-roll-auto = The dice roll themselves

dice_board-board = Board
dice_board-dice = Dice
dice_board-roll = Roll
dice_board-place = Row { $row }, column { $col }

dice_board-headline-roll = { $name } is rolling
dice_board-headline-pick = { $name } is picking a cell
dice_board-prompt-roll = Roll the dice.
dice_board-prompt-pick = Pick a cell.

dice_board-typed-choice = { $number } (row { $row }, column { $col })
dice_board-typed-no_such_choice = { $offered ->
        [one] Only one cell is on offer. Type 1.
       *[other] Pick a cell from 1 to { $offered }.
    }

dice_board-event-began = { $name } goes first.
dice_board-event-rolled = { $name } rolls { $first } and { $second }.
dice_board-event-placed = { $name } takes row { $row }, column { $col }.
dice_board-event-captured = { $name } takes row { $row }, column { $col } from { $other }.
dice_board-event-removed = { $name } knocks { $other } off row { $row }, column { $col }.
dice_board-event-passed = { $name } has no cell to take.
dice_board-event-rolls_again = A double! { $name } rolls again.
dice_board-event-won = { $name } has three in a row!
dice_board-event-cleared = { $name } is out, and their chips come off the board.

dice_board-refusal-not_your_turn = It is not your turn.
dice_board-refusal-roll_first = Roll the dice first.
dice_board-refusal-already_rolled = You have rolled. Now pick a cell.
dice_board-refusal-cell_not_offered = The dice do not name that cell.
dice_board-refusal-own_cell = That cell is already yours.
