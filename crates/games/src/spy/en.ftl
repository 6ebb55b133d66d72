spy-name = Spy
spy-summary = All but the spy know the place. Ask questions to find who does not.
# One rule a line.
spy-rules =
    All but the spy are told the same place. It is one of the 24 on the list, which everyone sees.
    Question each other for { $minutes } minutes, aloud or in the talk. Whoever answers asks next.
    Show that you know the place, but do not give it away.
    The spy may guess the place at any time. That ends the match: right, the spy wins; wrong, the others do.
    When time is up, or most ask for it, everyone names a suspect in secret.
    If the spy alone has the most votes, they get one last guess. Otherwise the spy wins.
spy-typing =
    ready (r) asks for the vote. Then type a suspect's number or name, or pass.
    role shows the place, or that you are the spy.
    The spy guesses with: guess PLACE.

spy-clock = The questions and the vote have their own time limits.

spy-option-minutes = Questions last
spy-option-minutes-6 = 6 minutes
spy-option-minutes-4 = 4 minutes
spy-option-minutes-8 = 8 minutes
spy-option-minutes-10 = 10 minutes

spy-secret = My card
spy-secret-place = The place: { $place }.
spy-secret-place-task = Show that you know it without giving it away, and find the spy.
spy-secret-spy = You are the spy.
spy-secret-spy-task = Blend in, and work out the place. You may guess it at any time, once.

spy-title-questions = Questions
spy-title-vote = The vote
spy-title-guess = The spy is caught
spy-title-spy = The spy wins
spy-title-others = The spy loses
spy-headline-questions = The players are questioning each other to find the spy
spy-headline-vote = Everyone is naming a suspect in secret
spy-headline-guess = { $name } is the spy, and has one guess at the place
spy-prompt-questions = Look at your card, and question each other to find the spy. Then ask for the vote.
spy-prompt-ready = You have asked for the vote. It begins when most have.
spy-prompt-vote = Who is the spy? Your vote is secret.
spy-prompt-voted = You suspect { $name }. You may still change your vote.
spy-prompt-abstained = You suspect nobody. You may still change your vote.
spy-prompt-guess = You are caught. Guess the place, and you still win.
spy-prompt-which = Which place is it? Your guess ends the match.

spy-places = Places
spy-ready = Ask for the vote
spy-no_vote = No vote
spy-guess = Guess the place
spy-give_up = Give up
spy-tag-spy = the spy
spy-tag-ready = to vote
spy-tag-first = asks first
spy-tag-vote = → { $name }
spy-asks_first = { $name } asks first. Whoever answers asks next.
spy-ready_so_far = For the vote: { $count } of the { $of } needed.
spy-voted_so_far = { $count } of { $of } have voted.
spy-last_guess = With the right guess, the spy still wins.

spy-ending = The spy was { $name }. The place: { $place }. { $how }
spy-outcome-right = The spy guessed it.
spy-outcome-wrong = The spy's guess was wrong: { $place }.
spy-outcome-not_caught = The vote did not catch the spy.
spy-outcome-no_guess = The spy was caught, and made no guess.
spy-outcome-left = The spy dropped out.
spy-story-votes = { $name }: { $count ->
        [one] one vote
       *[other] { $count } votes
    } ({ $names }).

spy-typed-place = the name of a place
spy-typed-how_to_guess = To guess, type guess and the place: guess bank. It ends the match.

spy-event-began = The cards are dealt, and { $name } asks first.
spy-event-readied = { $name } asks for the vote.
spy-event-vote = The vote begins.
spy-event-caught = The vote catches the spy: { $name }!
spy-event-ended = The spy was { $name }. The place was “{ $place }”.
spy-event-removed = { $name } drops out.

spy-refusal-not_the_spy = Only the spy guesses the place.
spy-refusal-no_such_place = That place is not on the list.
spy-refusal-phase_over = Too late: that part of the match is over.
spy-refusal-already_ready = You have asked for the vote already.
spy-refusal-vote_has_begun = The time for questions is over.
spy-refusal-not_voting = The vote is not open now.
spy-refusal-no_such_player = There is no such player in the match.
spy-refusal-voting_for_yourself = Name someone other than yourself.

# The game's list of places. An id is stored in matches, so add new ones at the end and remove none.
spy-place-airport = Airport
spy-place-amusement_park = Amusement park
spy-place-aquarium = Aquarium
spy-place-bakery = Bakery
spy-place-ballet_class = Ballet class
spy-place-bank = Bank
spy-place-banya = Steam bath
spy-place-beach = Beach
spy-place-beauty_salon = Beauty salon
spy-place-bee_farm = Bee farm
spy-place-birthday = Birthday party
spy-place-bowling = Bowling alley
spy-place-building_site = Building site
spy-place-campsite = Campsite
spy-place-candy_factory = Chocolate factory
spy-place-car_repair = Repair garage
spy-place-carnival = Carnival parade
spy-place-castle = Knight's castle
spy-place-cave = Cave
spy-place-chess_club = Chess club
spy-place-cinema = Cinema
spy-place-circus = Circus
spy-place-commuter_train = Commuter train
spy-place-courtroom = Courtroom
spy-place-cruise_ship = Cruise ship
spy-place-dacha = Country cottage
spy-place-dentist = Dentist's office
spy-place-desert_island = Desert island
spy-place-dig = Fossil dig
spy-place-elevator = Elevator
spy-place-farm = Farm
spy-place-fashion_show = Fashion show
spy-place-film_set = Film set
spy-place-fire_station = Fire station
spy-place-flea_market = Flea market
spy-place-flower_shop = Flower shop
spy-place-forest = Forest
spy-place-gas_station = Gas station
spy-place-gym = Gym
spy-place-haunted_house = Haunted house
spy-place-hospital = Hospital
spy-place-hot_air_balloon = Hot-air balloon
spy-place-hotel = Hotel
spy-place-ice_fishing = Ice fishing
spy-place-ice_rink = Ice rink
spy-place-jungle = Jungle
spy-place-karaoke = Karaoke
spy-place-kindergarten = Kindergarten
spy-place-laboratory = Laboratory
spy-place-laundry = Laundry
spy-place-library = Library
spy-place-lighthouse = Lighthouse
spy-place-mine = Coal mine
spy-place-mountain_top = Mountain top
spy-place-museum = Museum
spy-place-oasis = Oasis
spy-place-observatory = Observatory
spy-place-office = Office
spy-place-pharmacy = Pharmacy
spy-place-photo_studio = Photo studio
spy-place-pirate_ship = Pirate ship
spy-place-playground = Playground
spy-place-polar_station = Polar station
spy-place-police_station = Police station
spy-place-post_office = Post office
spy-place-pyramid = Egyptian pyramid
spy-place-quiz_show = Quiz show
spy-place-race_track = Race track
spy-place-radio_station = Radio station
spy-place-restaurant = Restaurant
spy-place-rock_concert = Rock concert
spy-place-royal_ball = Royal ball
spy-place-school = School
spy-place-ski_resort = Ski resort
spy-place-sleeper_train = Sleeper train
spy-place-spaceship = Spaceship
spy-place-stadium = Stadium
spy-place-submarine = Submarine
spy-place-subway = Subway
spy-place-summer_camp = Summer camp
spy-place-supermarket = Supermarket
spy-place-tailor = Tailor's shop
spy-place-theater = Theater
spy-place-toy_store = Toy store
spy-place-traffic_jam = Traffic jam
spy-place-vet = Vet clinic
spy-place-water_park = Water park
spy-place-wedding = Wedding
spy-place-wizard_tower = Wizard's tower
spy-place-zoo = Zoo
