use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::*;
use crate::conformance::{self, Inspect};
use crate::scene::Scene;
use crate::typing::{Typist, fold};
use crate::{Describe, MAX_SEATS, Options, Viewpoint};

impl Inspect for Spy {
    fn every_action(&self) -> Vec<Action> {
        let guesses = Place::all().iter().map(|&place| Action::Guess { place });
        (0..=MAX_SEATS).map(vote).chain(guesses).chain([Action::Ready, Action::Pass]).collect()
    }

    fn check_invariants(&self) {
        assert!(self.public.places.contains(&self.place));
    }

    /// Who is the spy, the place, who has voted, and for whom.
    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng) {
        let (view, players) = (self.view(viewer), self.public.players().iter());
        let mut others = Vec::from_iter(players.clone().filter(|&seat| Some(seat) != viewer));
        self.spy = view.spy.unwrap_or(*others.choose(rng).unwrap());
        self.place = view.place.unwrap_or(*view.places.choose(rng).unwrap());
        others.shuffle(rng);
        for (vote, by) in self.votes.iter_mut().filter(|it| Some(it.by) != viewer).zip(others) {
            *vote = Vote { by, seat: players.clone().choose(rng) };
        }
    }

    fn announces_a_secret(event: &Event) -> bool {
        matches!(event, Event::VoteEnded { .. } | Event::Ended { .. })
    }
}

fn rng() -> GameRng {
    GameRng::seed_from_u64(1)
}

fn vote(seat: u8) -> Action {
    Action::Vote { seat: Seat(seat) }
}

/// The spy is in the first seat.
fn table(seats: u8) -> Spy {
    let options = Options::default();
    let setup = Setup { opener: Seat(1), ..Setup::new(seats, &options) };
    Spy { spy: Seat(0), ..Spy::deal(setup, &mut rng(), &mut Vec::new()) }
}

impl Spy {
    fn play(&mut self, seat: u8, action: Action) -> Result<(), Refusal> {
        self.apply(Seat(seat), action, &mut rng(), &mut Vec::new())
    }

    fn after(mut self, seat: u8, action: Action) -> Self {
        self.play(seat, action).unwrap();
        self
    }

    fn time_runs_out(mut self) -> Self {
        self.end_phase(&mut rng(), &mut Vec::new());
        self
    }

    /// Whom each seat names: a digit, or `-` for no vote.
    fn votes(self, votes: &str) -> Self {
        let actions =
            votes.chars().map(|it| it.to_digit(10).map_or(Action::Pass, |it| vote(it as u8)));
        (0..)
            .zip(actions)
            .fold(self.time_runs_out(), |game, (seat, action)| game.after(seat, action))
    }

    fn without(mut self, seat: u8) -> Self {
        self.remove(Seat(seat), &mut rng(), &mut Vec::new());
        self
    }

    fn guess(&self, is_right: bool) -> Action {
        let place = self.public.places.iter().find(|&&it| (it == self.place) == is_right);
        Action::Guess { place: *place.unwrap() }
    }

    fn winners(&self) -> Vec<u8> {
        let Status::Finished(ranking) = self.status() else { panic!("the match goes on") };
        ranking.iter().filter(|it| it.place == 1).map(|it| it.seat.0).collect()
    }

    fn seconds(&self) -> u64 {
        self.phase_limit(None).unwrap().as_secs()
    }
}

#[test]
fn conforms() {
    conformance::check::<Spy>(6);
}

#[test]
fn all_but_the_spy_are_told_a_place_from_one_list_of_24() {
    let game = table(4);
    let views = [Some(Seat(0)), Some(Seat(1)), Some(Seat(3)), None].map(|it| game.view(it));
    assert_eq!(
        views.each_ref().map(|it| it.place),
        [None, Some(game.place), Some(game.place), None]
    );
    assert!(views.iter().all(|view| view.places == game.public.places));
    assert_eq!(BTreeSet::from_iter(&game.public.places).len(), 24);
}

#[test]
fn each_language_names_eighty_places_and_no_name_starts_with_another() {
    for file in [include_str!("en.ftl"), include_str!("ru.ftl")] {
        let (places, mut names): (Vec<_>, Vec<_>) =
            place::named_in(file).map(|it| (it.0, fold(it.1))).unzip();
        assert!(places == Place::all() && places.len() >= 80);
        assert!(places.iter().zip(&names).all(|(&place, name)| Place::called(name) == Some(place)));
        names.sort();
        assert!(names.windows(2).all(|pair| !pair[1].starts_with(&pair[0])));
    }
}

#[test]
fn no_listed_place_has_been_played_in_the_room_until_too_few_remain() {
    let (options, mut drawn, mut played, rng) =
        (Options::default(), Drawn::new(), Vec::new(), &mut rng());
    for _ in 0..=Place::all().len() - LISTED {
        let game =
            Spy::deal(Setup { drawn: &drawn, ..Setup::new(3, &options) }, rng, &mut Vec::new());
        assert!(game.public.places.iter().all(|place| !played.contains(place)));
        played.push(game.place);
        game.note_draws(&mut drawn);
    }
    assert_eq!(drawn, Drawn::new());
}

#[test]
fn questions_last_as_long_as_the_option_and_the_table_says_who_asks_first() {
    let minutes = |choice| {
        let options = Options::default().with(Spy::OPTIONS, "minutes", choice).unwrap();
        Spy::deal(Setup::new(3, &options), &mut rng(), &mut Vec::new()).seconds() / 60
    };
    assert_eq!((table(3).seconds() / 60, ["4", "8", "10"].map(minutes)), (6, [4, 8, 10]));
    assert_eq!(
        [table(5).public.first, table(5).without(1).public.first],
        [Some(Seat(1)), Some(Seat(2))]
    );
}

#[test]
fn the_vote_begins_when_most_ask_and_until_then_the_rest_are_awaited() {
    let mut game = table(4).after(0, Action::Ready).after(2, Action::Ready);
    assert_eq!(game.status(), Status::Awaiting([Seat(1), Seat(3)].into_iter().collect()));
    assert_eq!(game.play(2, Action::Ready), Err(Refusal::AlreadyReady));
    let game = game.after(3, Action::Ready);
    assert_eq!((game.public.phase, game.seconds()), (Phase::Vote, 45));
}

#[test]
fn the_spy_may_guess_at_any_time_and_that_ends_the_match() {
    for game in
        [table(3), table(3).after(0, Action::Ready), table(3).votes("1"), table(3).votes("100")]
    {
        assert_eq!(game.clone().after(0, game.guess(true)).winners(), [0]);
        assert_eq!(game.clone().after(0, game.guess(false)).winners(), [1, 2]);
        assert_eq!(game.oldest_turn(Seat(0), &game.guess(true)), 0);
    }
}

#[test]
fn a_vote_is_secret_until_all_are_in() {
    let game = table(4).votes("10");
    assert_eq!(game.status(), Status::Awaiting(Seat::all(4).collect()));
    assert_eq!((game.view(None).votes.len(), game.view(None).voted), (0, 2));
    assert_eq!(game.view(Some(Seat(1))).votes, [Vote { by: Seat(1), seat: Some(Seat(0)) }]);
    assert_eq!(table(4).votes("1000").view(None).votes.len(), 4);
}

#[test]
fn a_spy_who_alone_has_the_most_votes_gets_one_guess() {
    for votes in ["1000", "-0--", "1002"] {
        let game = table(4).votes(votes);
        assert_eq!((game.status(), game.seconds()), (Status::awaiting(Seat(0)), 30), "{votes}");
        assert_eq!(game.clone().after(0, Action::Pass).winners(), [1, 2, 3]);
        assert_eq!(game.time_runs_out().winners(), [1, 2, 3]);
    }
}

#[test]
fn any_other_vote_is_a_win_for_the_spy() {
    for votes in ["1011", "1001", "----"] {
        assert_eq!(table(4).votes(votes).winners(), [0], "{votes}");
    }
    assert_eq!(table(4).votes("").time_runs_out().winners(), [0]);
}

#[test]
fn the_others_win_if_the_spy_is_excluded_and_two_players_have_no_result() {
    assert_eq!(table(3).without(0).winners(), [1, 2]);
    assert_eq!(table(4).without(3).public.phase, Phase::Questions);
    assert_eq!(table(3).without(2).status(), Status::Finished(Vec::new()));
}

#[test]
fn a_vote_starts_again_when_someone_is_excluded() {
    let (before, game) = (table(5).votes("444"), table(5).votes("444").without(4));
    assert_eq!((game.turn(), game.view(None).voted), (before.turn() + 1, 0));
    assert!(game.owes_move(Seat(0)) && game.view(Some(Seat(0))).votes.is_empty());
}

#[test]
fn each_bad_move_has_its_own_refusal() {
    let mut game = table(4);
    let unlisted = *Place::all().iter().find(|it| !game.public.places.contains(it)).unwrap();
    assert_eq!(game.play(1, game.guess(true)), Err(Refusal::NotTheSpy));
    assert_eq!(game.play(0, Action::Guess { place: unlisted }), Err(Refusal::NoSuchPlace));
    assert_eq!(game.play(1, vote(0)), Err(Refusal::NotVoting));
    let mut game = game.time_runs_out();
    assert_eq!(game.play(1, Action::Ready), Err(Refusal::VoteHasBegun));
    assert_eq!(game.play(1, vote(1)), Err(Refusal::VotingForYourself));
    assert_eq!(game.play(1, vote(4)), Err(Refusal::NoSuchPlayer));
}

#[test]
fn a_neighbour_sees_the_same_on_the_spys_screen_as_on_any() {
    let visible = |spy| {
        let game = Spy { spy: Seat(spy), ..table(4) }.votes("1");
        let (view, actions) = (&game.view(Some(Seat(0))), &game.actions(Seat(0)));
        let awaited = game.status().awaited();
        let scene =
            Spy::scene(&Viewpoint { view, viewer: Some(Seat(0)), actions, inputs: &[], awaited });
        let typed = Vec::from_iter(scene.all_controls().map(|control| control.typed().cloned()));
        (Scene { secret: None, controls: Vec::new(), ..scene }, typed)
    };
    assert_eq!(visible(0), visible(2));
}

#[test]
fn a_place_is_typed_in_either_language_and_alone_only_for_the_last_guess() {
    let read = |game: &Spy, text| {
        let view = &game.view(None);
        let at = Viewpoint { view, viewer: None, actions: &[], inputs: &[], awaited: Seats::NONE };
        Spy::read(&fold(text), &Typist { at, shown: view, seat_named: &|_| None })
    };
    let bank = Some(Ok(vec![Action::Guess { place: Place::called("bank").unwrap() }]));
    for text in ["guess Bank!", "угадать «банк»", "guess банк"] {
        assert_eq!(read(&table(3), text), bank, "{text}");
    }
    assert_eq!((read(&table(3), "bank"), read(&table(3).votes("100"), "bank")), (None, bank));
    assert!(matches!(read(&table(3), "guess ban"), Some(Err(_))));
    assert_eq!(read(&table(3), "vote 2"), Some(Ok(vec![vote(1)])));
}
