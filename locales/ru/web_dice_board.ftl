web-dice_board-empty = пусто
web-dice_board-take = Занять ряд { $row }, столбец { $col }
web-dice_board-capture = Снять фишку: ряд { $row }, столбец { $col }, там стоит { $name }
web-dice_board-roll = Бросить кубики
web-dice_board-dice = На кубиках { $first } и { $second }
web-dice_board-no-dice = Кубики ещё не брошены
