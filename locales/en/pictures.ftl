# Words drawn in pictures. Keep them short.

picture-code = room code
picture-player = Player { $number }
picture-your-move = Your move
picture-moves = { $name } to move
picture-you-win = You win!
picture-wins = { $name } wins!
picture-excluded = out
picture-cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
picture-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
picture-place = place { $place }
picture-trump = trump
picture-fool = the fool
picture-called = { $count } · UNO!
