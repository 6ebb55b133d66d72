web-uno-deck = Draw one card. Cards in the deck: { $count }.
web-uno-top = Top card: { $card }
web-uno-colour = Colour in force:
web-uno-clockwise = Play goes clockwise
web-uno-anticlockwise = Play goes anticlockwise
web-uno-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
web-uno-call = UNO!
web-uno-call-key = Or press U
web-uno-draw = Draw
web-uno-pass = Pass
web-uno-accept = Take 4
web-uno-challenge = Challenge
web-uno-challenge-terms = { $name } plays +4 on { $on } and names { $named }. Were they holding { $on }? If so, a challenge makes them draw 4. If not, you draw 6.

web-uno-you-play = Your turn: play a card
web-uno-you-draw = Nothing fits: draw
web-uno-you-pass = Nothing fits and nothing to draw
web-uno-you-colour = Name a colour
web-uno-you-swap = Choose whom to swap hands with
web-uno-you-challenge = Is that +4 a bluff?
web-uno-you-jump = You can jump in!
web-uno-you-owe = Say UNO before you are caught!
web-uno-they-play = { $name } is playing
web-uno-they-colour = { $name } is naming a colour
web-uno-they-swap = { $name } is choosing a hand
web-uno-they-challenge = { $name } is answering the +4

web-uno-shout-jumped_in = Jump-in!
web-uno-shout-bluff = A bluff!
web-uno-shout-fair = No bluff! The challenger draws { $count }
web-uno-shout-fair-own = No bluff! You draw { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
web-uno-shout-skipped = You miss a turn
web-uno-shout-reversed = Reverse!
web-uno-shout-swapped = Hands swap!
web-uno-shout-rotated = Hands pass round!
web-uno-shout-called = UNO!
web-uno-shout-caught = Caught!
