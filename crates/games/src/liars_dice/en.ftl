liars_dice-name = Liar's Dice
liars_dice-summary = Bid on everyone's hidden dice, or call the last bid a lie. The last with dice wins.
# One rule a line.
liars_dice-rules =
    Everyone rolls five dice and sees only their own.
    A bid says that the whole table holds at least so many of one face: “3 fives”. { $ones ->
        [plain] Ones are an ordinary face.
       *[wild] Ones count as any face.
    }
    In turn, raise the bid: more dice, or as many of a higher face. Or call it a lie.
    A call shows all the dice. If the bid holds, the caller loses a die. If not, the bidder does.
    Everyone rolls again, and the loser opens. The last player with dice wins.
liars_dice-typing =
    A bid is a count and a face: 3 5, or 3 fives.
    liar (l) calls the last bid a lie.

liars_dice-option-ones = Ones
liars_dice-option-ones-wild = Count as any face
liars_dice-option-ones-plain = An ordinary face

liars_dice-bid = { $count ->
        [one] 1 { $face ->
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
               *[6] six
            }
       *[other] { $count } { $face ->
                [1] ones
                [2] twos
                [3] threes
                [4] fours
                [5] fives
               *[6] sixes
            }
    }
liars_dice-bid_button = { $count } × { $die }
liars_dice-bid_by = { $name } bids
liars_dice-last_bid = Bid
liars_dice-shown = Shown
liars_dice-call = Liar!
liars_dice-lost_die = lost one
liars_dice-in_play = { $count } dice in play.
liars_dice-in_play-wild = { $count } dice in play. Ones count as any face.
liars_dice-verdict-true = { $bid } is true: the table had { $found }.
liars_dice-verdict-lie = { $bid } is a lie: the table had { $found ->
        [0] none
       *[other] { $found }
    }.

liars_dice-headline-open = { $name } is opening the bidding
liars_dice-headline-answer = { $name } may raise or call
liars_dice-prompt-open = Open the bidding: how many dice?
liars_dice-prompt-raise = Beat { $bid }, or call it a lie.
liars_dice-prompt-call = Nothing beats { $bid }, so call it a lie.
liars_dice-prompt-face = At least { $count } of which face?

liars_dice-typed-bid = a count and a face ({ $count } { $face } is { $bid })
liars_dice-typed-not_a_bid = A bid is a count and a face with a space between: 3 5 is 3 fives.

liars_dice-event-round_began = The dice are rolled, and { $name } opens.
liars_dice-event-rolled = Your dice: { $dice }.
liars_dice-event-bid = { $name } bids { $bid }.
liars_dice-event-called = { $name } says “Liar!” { $verdict }
liars_dice-event-lost_die = { $name } loses a die.
liars_dice-event-went_out = { $name } has no dice left.
liars_dice-event-removed = { $name } drops out, so the round starts again.
liars_dice-event-won = { $name } wins!

liars_dice-refusal-not_your_turn = It is not your turn.
liars_dice-refusal-bid_first = There is no bid to call yet. Make one.
liars_dice-refusal-no_such_face = A die has no such face. The count comes first: 3 5 is 3 fives.
liars_dice-refusal-ones_are_wild = Ones count as any face, so bid on a face from 2 to 6.
liars_dice-refusal-no_dice = Bid at least one die.
liars_dice-refusal-too_many_dice = There are not that many dice in play.
liars_dice-refusal-too_low = That does not beat the last bid. Bid more dice, or as many of a higher face.
