# Above the row of numbers that start a bid.
web-liars_dice-menus = На сколько костей ставите?
