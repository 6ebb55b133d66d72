uno-name = UNO
uno-summary = Match the colour or the face, be the first with no cards, and remember to say “uno”.
# One rule a line.
uno-rules =
    Play a card of the same colour, number or symbol as the top one, or a black card.
    { $goal ->
        [round] The first with no cards wins.
        [places] Whoever has no cards takes the next place, and the rest play on.
       *[points] The first with no cards scores the others' cards: numbers at face value, symbols 20, black cards 50. The first to { $goal } wins.
    }
    { $draw ->
        [one] If you can play, you must. If not, draw one card, and play it if it fits.
        [free] Instead of playing you may draw one card, and then play that card or pass.
       *[until_playable] If you can play, you must. If not, draw until you can.
    }
    Skip costs the next player their turn, reverse turns the direction, and +2 makes them draw two and miss the turn.
    After a black card, name a colour. { $challenge ->
        [off] A +4 makes the next player draw four and miss the turn.
       *[on] A +4 can be challenged: if its player held the colour in force, they draw 4; if not, the challenger draws 6.
    }
    { $stacking ->
        [same] Answer a +2 with a +2, or a +4 with a +4, and the next player faces them all. Whoever does not add draws the whole stack.
        [any] Answer a +2 with a +2 or a +4, or a +4 with a +4, and the next player faces them all. Whoever does not add draws the whole stack.
       *[off] {""}
    }
    { $seven_zero ->
        [off] {""}
       *[on] After a 7, swap hands with a player of your choice. After a 0, all hands pass round.
    }
    { $jump_in ->
        [off] {""}
       *[on] If you hold the very card that is on top, you may jump in out of turn.
    }
    Say “uno” when you go down to one card. If someone says it first during the next turn, you draw 2.
uno-typing =
    A card's number or name plays it: 3, yellow_7, y7, red_skip, r+2, wild, +4.
    Out of turn, that is a jump-in. wild red plays a card and names its colour.
    draw (d) takes one card, and draw all takes cards until one fits.
    A colour, a player's number, accept or challenge answers a question.
    uno calls or catches. red_5 uno plays and calls at once.

uno-preset-house = House rules
uno-preset-classic = Classic
uno-preset-wild = Wild
uno-option-seven_zero = Sevens and zeros
uno-option-seven_zero-on = 7 swaps hands, 0 passes them round
uno-option-seven_zero-off = Ordinary cards
uno-option-jump_in = Jumping in
uno-option-jump_in-on = An identical card may go out of turn
uno-option-jump_in-off = Everyone waits their turn
uno-option-challenge = Challenging a +4
uno-option-challenge-on = A bluff can be called
uno-option-challenge-off = A +4 is always drawn
uno-option-draw = Drawing
uno-option-draw-until_playable = Draw until a card fits
uno-option-draw-one = Draw one card
uno-option-draw-free = Draw one card, even by choice
uno-option-stacking = Stacking
uno-option-stacking-off = A penalty is drawn at once
uno-option-stacking-same = +2 on +2, and +4 on +4
uno-option-stacking-any = Also +4 on +2
uno-option-goal = The game ends
uno-option-goal-round = When someone is out
uno-option-goal-places = When one player is left
uno-option-goal-200 = At 200 points
uno-option-goal-500 = At 500 points

uno-top = Top
uno-call = UNO!
uno-command-uno = Say “UNO!”
uno-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
uno-points-left = { uno-points } left
uno-play_and_call = { $card } + UNO!
uno-jump_in = Jump in: { $move }
uno-swap = { $count } · { $name }
uno-draw = Draw one
uno-draw_all = Draw until it fits
uno-pass = Pass
uno-accept = Take four
uno-take_stack = Take { $count }
uno-stack = Stack: +{ $count }
uno-deal = Deal { $number }, to { $goal }
uno-challenge = Challenge
uno-exposed = One card left. Say UNO before you are caught!
uno-in_vain = No “uno” is due from you now, and there is nobody to catch.

uno-headline-play = { $name } is playing
uno-headline-colour = { $name } is naming a colour
uno-headline-swap = { $name } is choosing a hand
uno-headline-challenge = { $name } is answering the +4
uno-headline-stack = { $name } faces a stack of { $count }
uno-prompt-play = Play a card.
uno-prompt-jump_in = You can jump in!
uno-prompt-draw = Nothing fits, so draw.
uno-prompt-pass = Nothing fits, and nothing is left to draw.
uno-prompt-colour = Name a colour.
uno-prompt-swap = Pick whose hand to swap with.
uno-prompt-challenge = Is that +4 a bluff?
uno-prompt-challenge_or_stack = Add your +4, take four, or challenge.
uno-prompt-stack = Add to the stack, or take { $count }.
uno-prompt-take_stack = Nothing to add, so take { $count }.
uno-prompt-play_or_draw = Play a card, or draw one.
uno-prompt-drawn = Play the card that you drew, or pass.
uno-prompt-keep = That card does not fit, so pass.
uno-detail-challenge = Was { $name } holding { $on }? If so, a challenge makes them draw 4. If not, you draw 6.

uno-typed-play = the number or name of a card in brackets
uno-typed-play_and_call = a card in brackets, with uno after it
uno-typed-draw_all = draw all
uno-typed-take_stack = draw (d)

uno-event-began = The first card is { $card }, and { $name } is up first.
uno-event-dealt = Your cards: { $cards }.
uno-event-played = { $name } plays { $card }.
uno-event-jumped_in = { $name } jumps in with { $card }!
uno-event-colour_named = { $name } picks { $colour }.
uno-event-received = You draw { $cards }.
uno-event-drew = { $name } draws { $count ->
        [one] a card
       *[other] { $count } cards
    }.
uno-event-penalised = { $name } has to take { $count ->
        [one] a card
       *[other] { $count } cards
    }.
uno-event-reshuffled = The play pile is shuffled into a new deck.
uno-event-passed = { $name } passes.
uno-event-skipped = { $name } misses a turn.
uno-event-reversed-clockwise = Play now goes clockwise.
uno-event-reversed-anticlockwise = Play now goes anticlockwise.
uno-event-swapped = { $name } swaps hands with { $other }.
uno-event-rotated = Every hand passes to the next player.
uno-event-accepted = { $name } accepts the +4.
uno-event-challenged-bluff = { $name } challenges, and is right: { $other } was bluffing!
uno-event-challenged-fair = { $name } challenges, but { $other } played fair.
uno-event-called = { $name } says “UNO!”
uno-event-caught = { $other } catches { $name } not saying “uno”!
uno-event-removed = { $name } drops out, and their cards go into the deck.
uno-event-went_out = { $name } is out of cards and takes place { $place }.
uno-event-deal_won = { $name } wins the deal: +{ $count }, which makes { $score }.
uno-event-redealt = A new deal. The first card is { $card }, and { $name } is up first.
uno-event-won = { $name } wins!

uno-refusal-not_your_turn = It is not your turn.
uno-refusal-unknown_card = There is no such card.
uno-refusal-unknown_colour = There is no such colour. Choose red, yellow, green or blue.
uno-refusal-not_in_hand = You do not hold that card.
uno-refusal-not_playable = That card does not fit. Match the colour, the number or the symbol.
uno-refusal-no_call_due = That card needs no “uno”. Play it without.
uno-refusal-must_play = You hold a card that fits, so you must play instead of drawing.
uno-refusal-must_draw = You cannot pass while there are cards to draw.
uno-refusal-nothing_to_draw = There is nothing left to draw. Pass instead.
uno-refusal-one_draw_only = At this table you draw one card only.
uno-refusal-not_identical = It is not your turn. You can jump in only with the very card that is on top, and never with a black one.
uno-refusal-jump_in_too_late = Too late to jump in: another card got there first.
uno-refusal-jump_in_during_choice = Nobody can jump in while a player is making a choice.
uno-refusal-overtaken = Too late: another card was laid first. Look again.
uno-refusal-call_too_late = Too late for “uno”: another card has been laid.
uno-refusal-name_colour_first = Name a colour first.
uno-refusal-swap_first = First choose whom to swap hands with.
uno-refusal-answer_first = First accept the +4 or challenge it.
uno-refusal-no_colour_due = A colour is named only after a black card.
uno-refusal-no_swap_due = Hands are swapped only after a 7.
uno-refusal-swap_with_self = You cannot swap with yourself. Choose another player.
uno-refusal-no_such_player = There is no such player in this match.
uno-refusal-nothing_to_challenge = There is no +4 to answer.
uno-refusal-not_your_challenge = Only the player whom the +4 hits can accept or challenge it.
uno-refusal-answer_stack = A stack is waiting for you: add to it, or take it.
uno-refusal-only_drawn_card = After drawing you can play only the card that you drew, or pass.
uno-refusal-stacked_four = This +4 cannot be challenged: it did not open the stack, or it was a last card.
