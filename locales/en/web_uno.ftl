web-uno-deck = Draw one card. Cards in the deck: { $count }.
web-uno-deck-stack = Draw the stack of { $stack }. Cards in the deck: { $count }.
web-uno-top = Top card: { $card }
web-uno-colour = Colour in force:
web-uno-clockwise = Play goes clockwise
web-uno-anticlockwise = Play goes anticlockwise
web-uno-call-key = Or press U
web-uno-draw = Draw
web-uno-you-are-out = You went out: place { $place }
web-uno-deal-won = { $name } wins the deal
web-uno-deal-won-own = You win the deal
web-uno-challenge-terms = { $name } plays +4 on { $on } and names { $named }. Were they holding { $on }? If so, a challenge makes them draw 4. If not, you draw 6.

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
