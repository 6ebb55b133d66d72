web-durak-card = { $rank ->
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    } of { $suit ->
        [s] spades
        [h] hearts
        [c] clubs
       *[d] diamonds
    }
web-durak-bout = Cards on the table
web-durak-unbeaten = { $attack }, not beaten
web-durak-beaten = { $attack }, beaten by { $defence }
web-durak-deck = Trump: { $trump }. Cards in the deck: { $count }.
web-durak-discards = Cards discarded: { $count }
web-durak-trump = Trump
web-durak-attacker = attacks
web-durak-defender = defends
web-durak-fool = the fool
web-durak-take = Take
web-durak-end = Done
web-durak-you-are-out = You went out: place { $place }
web-durak-you-lead = Your attack: play a card
web-durak-you-add = Add a card, or press Done
web-durak-you-add-stuck = Nothing to add: press Done
web-durak-you-defend = Beat { $card }, or take
web-durak-you-defend-stuck = Nothing beats { $card }: take
web-durak-they-lead = { $name } is attacking
web-durak-they-add = { $name } may add a card
web-durak-they-defend = { $name } is defending
