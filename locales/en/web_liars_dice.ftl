# Above the row of numbers that start a bid.
web-liars_dice-menus = How many dice do you bid?
