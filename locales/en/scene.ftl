# The pieces and parts that every game's table is made of.
scene-just = { $it }
scene-hand = Hand
scene-cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
scene-score = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
scene-dice = { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
scene-deck = { $count ->
        [0] the deck is empty
       *[other] { $count } in the deck
    }
scene-clockwise = order 1 → 2
scene-anticlockwise = order 2 → 1
scene-erased = [erased]

scene-rank-J = J
scene-rank-Q = Q
scene-rank-K = K
scene-rank-A = A

scene-colour-red = red
scene-colour-yellow = yellow
scene-colour-green = green
scene-colour-blue = blue

# Here $colour is red, yellow, green or blue, untranslated, so that a language can inflect it.
scene-card-number = { $colour } { $number }
scene-card-skip = { $colour } skip
scene-card-reverse = { $colour } reverse
scene-card-plus = { $colour } +{ $number }
scene-card-wild = wild
scene-card-wild-plus = wild +{ $number }
