# Words drawn in pictures. Keep them short.

picture-code = room code
picture-queue = waiting for a seat
picture-paused = Paused by { $name }
picture-player = Player { $number }
picture-your-move = Your move
picture-moves = { $name } to move
picture-you-win = You win!
picture-wins = { $name } wins!
picture-draw = A draw
picture-several-win = The winners: { $names }
picture-excluded = out
picture-place = place { $place }

invitation-site = Igroteka
invitation-to-play = invites you to play
invitation-to-tournament = invites you to a tournament
invitation-free =
    { $count ->
        [one] { $count } seat free
       *[other] { $count } seats free
    }
invitation-full = All seats are taken
invitation-playing = A match is on
invitation-begun = Entry has closed
invitation-locked = The room is locked
