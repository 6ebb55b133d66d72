picture-code = код комнаты
picture-player = Игрок { $number }
picture-your-move = Ваш ход
picture-moves = Ходит { $name }
picture-you-win = Вы победили!
picture-wins = Побеждает { $name }!
picture-excluded = вне игры
