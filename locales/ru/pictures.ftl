picture-code = код комнаты
picture-queue = в очереди
picture-paused = Пауза: { $name }
picture-player = Игрок { $number }
picture-your-move = Ваш ход
picture-moves = Ходит { $name }
picture-you-win = Вы победили!
picture-wins = Побеждает { $name }!
picture-draw = Ничья
picture-several-win = Побеждают: { $names }
picture-excluded = вне игры
picture-place = { $place }-е место

invitation-site = Игротека
invitation-to-play = зовёт играть
invitation-to-tournament = зовёт на турнир
invitation-free =
    { $count ->
        [one] Свободно { $count } место
        [few] Свободно { $count } места
       *[other] Свободно { $count } мест
    }
invitation-full = Все места заняты
invitation-playing = Идёт партия
invitation-begun = Запись закрыта
invitation-locked = Комната заперта
