durak-name = Durak
durak-summary = Beat the cards you are attacked with, and do not be the last one holding any.
# One rule a line.
durak-rules =
    Everyone gets six cards from a deck of { $deck }. The card under the deck shows the trump suit.
    { $first ->
        [lowest_trump] The lowest trump attacks first. In a rematch, the last fool defends first.
       *[host] The host attacks first.
    }
    The attacker plays a card at the next player, who beats it or takes the table.
    A higher card of the same suit beats, and a trump beats any other suit.
    { $throw_in ->
        [off] { $transfer ->
            [on] The attacker may add cards of the ranks on the table at any time, up to six in all, or end the bout.
           *[off] After a beat the attacker may add a card of a rank on the table, up to six in all, or end the bout.
        }
       *[other] The attacker may add cards of the ranks on the table at any time, even after a take: up to six in all, five until the first discard, and never more than the defender can answer.
    }
    { $throw_in ->
        [all] Once the attacker passes, everyone else has 8 seconds to throw in. A new rank lets all add again.
        [neighbours] Once the attacker passes, the player after the defender has 8 seconds to throw in. A new rank lets both add again.
       *[off] {""}
    }
    { $transfer ->
        [on] Before beating any card, the defender may add one of the same rank and pass the attack on, if the next player holds enough cards.
       *[off] {""}
    }
    Hands are then drawn up to six. A defender who beat everything attacks next; one who took is skipped.
    Once the deck is gone, play all your cards to go out. The last player left is the fool.
durak-typing =
    A card's number plays it; so does its name, such as 10h or Qs.
    take (t) picks up the table. end (e) ends your attack, or passes.
    With throwing in or transfers, 1 2 lays two cards, a defender's 3 2 puts
    card 3 on attack 2, and transfer (p) passes the attack on.

durak-preset-simple = Simple
durak-preset-throw_in = Throw-in
durak-preset-transfer = Transfer
durak-option-throw_in = Throwing in
durak-option-throw_in-off = Only the attacker adds cards
durak-option-throw_in-neighbours = Both of the defender's neighbours
durak-option-throw_in-all = Everyone
durak-option-transfer = Transfers
durak-option-transfer-off = Beat or take
durak-option-transfer-on = An attack can be passed on
durak-option-deck = Deck
durak-option-deck-36 = 36 cards, from the sixes
durak-option-deck-24 = 24 cards, for up to four players
durak-option-deck-52 = 52 cards
durak-option-first = First attack
durak-option-first-host = The host
durak-option-first-lowest_trump = The lowest trump

durak-trump = Trump
durak-table = Table
durak-sides = { $name }  →  { $other }
durak-attacks = attacks
durak-defends = defends
durak-takes = takes
durak-throws_in = may add
durak-passed = passed
durak-fool = the fool
durak-outcome = { $name } is the fool
durak-take = Take
durak-end = Done
durak-pass = Pass
durak-transfer = Transfer { $card }
durak-cover = { $card } on { $against }

durak-headline-lead = { $name } is attacking
durak-headline-add = { $name } may add a card
durak-headline-throw_in = May throw in: { $names }
durak-headline-defend = { $name } is defending
durak-prompt-lead = Attack { $name } with any card.
durak-prompt-defend = Beat { $card }, or take.
durak-prompt-take = Nothing beats { $card }, so take.
durak-prompt-add = Add a card, or end the bout.
durak-prompt-end = Nothing to add, so end the bout.
durak-prompt-add_more = You can add a card.
durak-prompt-throw_in = Throw in a card, or pass.
durak-prompt-pass = Nothing to throw in, so pass.
durak-prompt-defend_or_transfer = Beat { $card }, transfer, or take.
durak-prompt-transfer = Nothing beats { $card }, so transfer or take.
durak-prompt-which_attack = Which card does { $card } cover?
durak-typed-pass = pass (e)
durak-typed-transfer = transfer (p)
durak-typed-which_attack = { $card } beats more than one card. Type both, yours first, as in: { $number } { $attack }
durak-typed-cover_or_transfer = { $card } can beat or transfer. Type beat { $number } or transfer { $number }.
durak-typed-which_card = Name the card too, as in: beat 1

durak-event-began = The trump is { $card }.
durak-event-began-no_deck = The trump is { $card }. No deck is left, so { $name } holds it.
durak-event-dealt = Your cards: { $cards }.
durak-event-lowest_trump = { $name } shows the lowest trump, { $card }.
durak-event-no_trumps = Nobody has a trump, so the first attack goes by lot.
durak-event-last_fool = { $name } was the fool, and so defends first.
durak-event-bout_began = { $name } attacks, { $other } defends.
durak-event-attacked = { $name } leads { $card }.
durak-event-added = { $name } adds { $card }.
durak-event-defended = { $name } beats { $against } with { $card }.
durak-event-transferred = { $name } transfers with { $card }, and { $other } defends.
durak-event-gave_up = { $name } will take. Cards can still be added.
durak-event-attacker_passed = { $name } passes, so the others may throw in.
durak-event-took = { $name } takes { $count ->
        [one] the card
       *[other] { $count } cards
    }.
durak-event-beat_off = { $name } beats off the attack.
durak-event-received = You draw { $cards }.
durak-event-drew = { $name } draws { $count ->
        [one] a card
       *[other] { $count } cards
    }.
durak-event-went_out = { $name } is out of cards and takes place { $place }.
durak-event-removed = { $name } drops out, and their cards are discarded.
durak-event-removed-with_table = { $name } drops out. Their cards and the table are discarded.
durak-event-fool = { $name } is the fool.
durak-event-no_fool = Nobody has a card left, so there is no fool.
durak-event-stalled = Play is going round in circles, so the fewest cards win.

durak-refusal-not_your_turn = It is not your turn.
durak-refusal-unknown_card = There is no such card.
durak-refusal-not_in_hand = You do not hold that card.
durak-refusal-rank_not_on_table = You can add only a card whose rank is on the table.
durak-refusal-does_not_beat = That card does not beat it. You need a higher one of the same suit, or a trump.
durak-refusal-attack_first = Attack with a card first.
durak-refusal-not_defending = You are attacking, so there is nothing to beat or take.
durak-refusal-beat_or_take = You are defending: beat the card or take.
durak-refusal-defence_first = Wait until the defender has beaten the cards or taken.
durak-refusal-no_such_attack = There is no such unbeaten card on the table.
durak-refusal-which_attack = That card beats more than one. Say which it covers.
durak-refusal-neighbours_only = At this table only the defender's neighbours throw in.
durak-refusal-attacker_first = The attacker adds first. You can throw in once they pass.
durak-refusal-already_passed = You have passed. You can add again when there is a new rank on the table.
durak-refusal-bout_is_full = The bout is full: no more cards can be added.
durak-refusal-throw_in_too_late = Too late to throw in: that attack is over.
durak-refusal-no_transfers = At this table an attack cannot be transferred.
durak-refusal-transfer_after_cover = You have begun to beat the cards, so you cannot transfer.
durak-refusal-transfer_needs_rank = A transfer needs a card of the same rank as the attack.
durak-refusal-transfer_unanswerable = You cannot transfer: the next player holds too few cards.
durak-refusal-deck_too_small = A deck of 24 cards is enough for four players at most. Choose a larger one.
