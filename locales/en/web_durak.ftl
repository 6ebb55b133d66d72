web-durak-bout = Cards on the table
web-durak-unbeaten = { $attack }, not beaten
web-durak-beaten = { $attack }, beaten by { $defence }
web-durak-deck = Trump: { $trump }. Cards in the deck: { $count }.
web-durak-discards = Cards discarded: { $count }
web-durak-you-are-out = You went out: place { $place }
