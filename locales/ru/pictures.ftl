picture-code = код комнаты
picture-player = Игрок { $number }
picture-your-move = Ваш ход
picture-moves = Ходит { $name }
picture-you-win = Вы победили!
picture-wins = Побеждает { $name }!
picture-excluded = вне игры
picture-cards = { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
picture-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
picture-place = { $place }-е место
picture-trump = козырь
picture-fool = в дураках
picture-called = { $count } · УНО!
