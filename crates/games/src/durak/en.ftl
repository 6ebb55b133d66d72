durak-name = Durak
durak-summary = Beat the cards you are attacked with, and do not be the last one holding any.
# One rule a line.
durak-rules =
    Everyone gets six cards. The card under the deck shows the trump suit.
    The attacker plays a card at the next player, who beats it or takes the table.
    A higher card of the same suit beats, and a trump beats any other suit.
    After a beat the attacker may add a card of a rank on the table, up to six in all, or end the bout.
    Both then draw up to six. A defender who beat everything attacks next; one who took is skipped.
    Once the deck is gone, play all your cards to go out. The last player left is the fool.
durak-typing =
    A card's number plays it; so does its name, such as 10h or Qs.
    take (t) picks up the table. end (e) ends your attack.

durak-trump = Trump
durak-table = Table
durak-sides = { $name }  →  { $other }
durak-attacks = attacks
durak-defends = defends
durak-fool = the fool
durak-take = Take
durak-end = Done

durak-headline-lead = { $name } is attacking
durak-headline-add = { $name } may add a card
durak-headline-defend = { $name } is defending
durak-prompt-lead = Attack { $name } with any card.
durak-prompt-defend = Beat { $card }, or take.
durak-prompt-take = Nothing beats { $card }, so take.
durak-prompt-add = Add a card, or end the bout.
durak-prompt-end = Nothing to add, so end the bout.

durak-event-began = The trump is { $card }.
durak-event-began-no_deck = The trump is { $card }. No deck is left, so { $name } holds it.
durak-event-dealt = Your cards: { $cards }.
durak-event-bout_began = { $name } attacks, { $other } defends.
durak-event-attacked = { $name } leads { $card }.
durak-event-added = { $name } adds { $card }.
durak-event-defended = { $name } beats { $against } with { $card }.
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
durak-event-stalled = Play is going round in circles, so the fewest cards win.

durak-refusal-not_your_turn = It is not your turn.
durak-refusal-unknown_card = There is no such card.
durak-refusal-not_in_hand = You do not hold that card.
durak-refusal-rank_not_on_table = You can add only a card whose rank is on the table.
durak-refusal-does_not_beat = That card does not beat it. You need a higher one of the same suit, or a trump.
durak-refusal-attack_first = Attack with a card first.
durak-refusal-not_defending = You are attacking, so there is nothing to beat or take.
durak-refusal-beat_or_take = You are defending: beat the card or take.
