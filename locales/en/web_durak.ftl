web-durak-bout = Cards on the table
web-durak-unbeaten = { $attack }, not beaten
web-durak-beaten = { $attack }, beaten by { $defence }
web-durak-deck = Trump: { $trump }. Cards in the deck: { $count }.
web-durak-discards = Cards discarded: { $count }
web-durak-you-are-out = You went out: place { $place }

web-durak-cover = Beat { $attack }
web-durak-transfer = Transfer
web-durak-can-transfer = { $card }, can transfer
web-durak-prompt-cover-or-transfer = Beat a card with { $card }, or transfer?
web-durak-prompt-transfer-with = Which card do you transfer with?
web-durak-lowest-trump = Lowest trump: { $card }, held by { $name }
web-durak-transferred = Transferred!
web-durak-may-add = may add
web-durak-takes = { $name } takes
web-durak-you-take = You take
web-durak-you-passed = You passed
web-durak-room = { $count ->
        [0] No room for more
       *[other] Room for { $count } more
    }
