//! One suite of random play that every game opts into by calling [`check`].

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{BotKind, Budget, Game, GameAction, GameEvent, GameRng, MAX_SEATS, MIN_SEATS};
use crate::{OptionSpec, Options, Question, Replay, Seat, Setup, Status};

const MAX_STEPS: usize = 20_000;
/// The expert reads the whole log, so it is asked at one step in this many, and thinks little.
const EXPERT_ONE_IN: u32 = 12;
const EXPERT_BUDGET: Budget = Budget(150);

/// What the suite needs to know of a game beyond its rules.
pub(crate) trait Inspect: Game {
    /// Every action that can be spelled, legal or not.
    fn every_action() -> Vec<Self::Action>;

    /// Panics if a card was lost or made, or another invariant of the game is broken.
    fn check_invariants(&self);

    /// Deals anew all that `viewer` cannot see.
    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng);

    /// Panics if what the awaited expert concludes from the events that it has `seen` is untrue.
    fn check_memory(&self, _seat: Seat, _seen: &[Self::Event], _rng: &mut GameRng) {}

    /// Whether the rules have `event` announce something that was hidden, such as a verdict.
    fn announces_a_secret(_event: &Self::Event) -> bool {
        false
    }

    /// Whether `action` is a move, as opposed to a remark that leaves the decision as it was.
    fn is_move(_action: Self::Action) -> bool {
        true
    }
}

/// Plays `matches` seeded matches for every seat count and every combination of options.
pub(crate) fn check<G: Inspect>(matches: u64) {
    for options in combinations(G::OPTIONS) {
        for seats in MIN_SEATS..=MAX_SEATS {
            for seed in 0..matches {
                // Shown only if the test fails.
                println!("{seats} seats, {options:?}, seed {seed}");
                Trial::<G>::deal(seats, &options, seed).run(seed % 2 == 1);
            }
        }
    }
}

fn combinations(specs: &[OptionSpec]) -> Vec<Options> {
    specs.iter().fold(vec![Options::defaults(specs)], |so_far, spec| {
        let vary = |options: Options| {
            spec.choices
                .iter()
                .map(move |choice| options.clone().with(specs, spec.key, choice).unwrap())
        };
        so_far.into_iter().flat_map(vary).collect()
    })
}

struct Trial<G: Inspect> {
    game: G,
    /// Those that have yet to be replayed.
    events: Vec<G::Event>,
    /// Those that have been.
    log: Vec<GameEvent>,
    /// What each viewer's events add up to.
    replayed: Vec<(Option<Seat>, G::View)>,
    present: Vec<Seat>,
    every_action: Vec<G::Action>,
    rng: GameRng,
}

impl<G: Inspect> Trial<G> {
    fn deal(seats: u8, options: &Options, seed: u64) -> Self {
        let mut rng = GameRng::seed_from_u64(seed * 8 + u64::from(seats));
        let (host, opener) = (Seat(rng.random_range(0..seats)), Seat(rng.random_range(0..seats)));
        let mut events = Vec::new();
        let game = G::deal(Setup { seats, host, opener, options }, &mut rng, &mut events);
        Self {
            game,
            events,
            log: Vec::new(),
            replayed: Seat::all(seats)
                .map(Some)
                .chain([None])
                .map(|viewer| (viewer, G::View::blank()))
                .collect(),
            present: Seat::all(seats).collect(),
            every_action: G::every_action(),
            rng,
        }
    }

    fn run(mut self, with_exclusions: bool) {
        for _ in 0..MAX_STEPS {
            self.game.check_invariants();
            self.events_rebuild_every_view();
            let Status::Awaiting(awaited) = self.game.status() else {
                return assert_ranking_is_sound(&self.game);
            };
            assert!(self.present.contains(&awaited), "the match waits for a removed seat");

            let seat = *self.present.choose(&mut self.rng).unwrap();
            self.exactly_the_listed_actions_succeed(seat);
            let viewer = self.replayed.choose(&mut self.rng).unwrap().0;
            self.hidden_things_do_not_show(viewer);
            self.defaults_and_bots_are_legal(awaited, seat);
            if self.rng.random_ratio(1, EXPERT_ONE_IN) {
                self.the_expert_moves_alike_when_hidden_cards_are_reshuffled(awaited);
            }
            self.can_remove(seat);
            if with_exclusions && self.rng.random_ratio(1, 40) {
                self.present.retain(|&other| other != seat);
                self.replayed.retain(|(viewer, _)| *viewer != Some(seat));
                self.game.remove(seat, &mut self.rng, &mut self.events);
            } else {
                let mover = if self.game.actions(seat).is_empty() { awaited } else { seat };
                self.step_beside_a_saved_copy(mover, awaited);
            }
        }
        panic!("random play did not end");
    }

    fn events_rebuild_every_view(&mut self) {
        for (viewer, view) in &mut self.replayed {
            visible::<G>(&self.events, *viewer).for_each(|event| view.follow(*viewer, event));
            assert_eq!(*view, self.game.view(*viewer), "after {:?}", self.events);
            assert!(G::HAS_HANDS || *view == self.game.view(None));
        }
        assert!(G::HAS_HANDS || self.events.iter().all(|event| G::private_to(event).is_none()));
        self.log.extend(self.events.drain(..).map(Into::into));
    }

    fn exactly_the_listed_actions_succeed(&self, seat: Seat) {
        let listed = self.game.actions(seat);
        let mut copy = self.game.clone();
        let mut succeeded = 0;
        for &action in &self.every_action {
            let mut events = Vec::new();
            let outcome = copy.apply(seat, action, &mut scratch_rng(), &mut events);
            assert_eq!(
                outcome.is_ok(),
                listed.contains(&action),
                "{action:?} by {seat:?}: {outcome:?}"
            );
            if outcome.is_ok() {
                succeeded += 1;
                assert_survives_the_wire(action.into());
                copy = self.game.clone();
            } else {
                assert!(
                    copy == self.game && events.is_empty(),
                    "refusing {action:?} changed something"
                );
            }
        }
        assert_eq!(succeeded, listed.len(), "an action is listed twice, or cannot be spelled");
    }

    fn hidden_things_do_not_show(&mut self, viewer: Option<Seat>) {
        let mut other = self.game.clone();
        other.reshuffle_hidden(viewer, &mut self.rng);
        let outward = |game: &G| (game.view(viewer), game.turn(), game.status());
        assert_eq!(outward(&other), outward(&self.game));

        let Some(seat) = viewer else { return };
        let listed = self.game.actions(seat);
        assert_eq!(other.actions(seat), listed);
        let tried =
            listed.choose(&mut self.rng).into_iter().chain(self.every_action.choose(&mut self.rng));
        for &action in tried {
            let attempt = |game: &G| {
                let (mut game, mut events) = (game.clone(), Vec::new());
                let outcome = game.apply(seat, action, &mut scratch_rng(), &mut events);
                (outcome, game.turn(), events)
            };
            let ((outcome, turn, events), (other_outcome, other_turn, other_events)) =
                (attempt(&self.game), attempt(&other));
            assert_eq!(outcome, other_outcome, "the answer to {action:?} gives a secret away");
            // An action may show the viewer something for the first time. There the tables part ways.
            let reveals =
                |event: &G::Event| G::private_to(event) == viewer || G::announces_a_secret(event);
            let [seen, other_seen] = [&events, &other_events].map(|events| {
                let seen = visible::<G>(events, viewer).take_while(|event| !reveals(event));
                (seen.collect::<Vec<_>>(), events.iter().any(reveals))
            });
            assert_eq!((seen, turn), (other_seen, other_turn), "{action:?} gives a secret away");
        }
    }

    fn defaults_and_bots_are_legal(&mut self, awaited: Seat, bystander: Seat) {
        let default =
            self.game.default_action(awaited, &mut self.rng).expect("every decision has a default");
        assert!(self.game.actions(awaited).contains(&default));

        for (seat, &kind) in [awaited, bystander]
            .into_iter()
            .flat_map(|seat| std::iter::repeat(seat).zip(BotKind::ALL))
        {
            let actions = self.game.actions(seat);
            match G::bot(kind, seat, &self.game.view(Some(seat)), &actions, &mut self.rng) {
                Some(plan) => {
                    let mut copy = self.game.clone();
                    copy.apply(seat, plan.action, &mut self.rng, &mut Vec::new()).unwrap();
                    assert!(copy != self.game, "{kind:?} would repeat {plan:?} for ever");
                }
                None => assert_ne!(seat, awaited, "{kind:?} would stall the table"),
            }
        }
    }

    fn the_expert_moves_alike_when_hidden_cards_are_reshuffled(&mut self, seat: Seat) {
        let mut seen = self.log.clone();
        seen.retain(|event| event.visible_to(Some(seat)));
        let own: Vec<_> = seen.iter().filter_map(|event| event.clone().try_into().ok()).collect();
        self.game.check_memory(seat, &own, &mut self.rng);

        let mut other = self.game.clone();
        other.reshuffle_hidden(Some(seat), &mut self.rng);
        let seed = self.rng.random();
        let answer = |game: &G, log| {
            let question =
                Question::about(game, seat, self.present.clone(), &mut GameRng::from_seed(seed))?;
            Some(question.answer(log, EXPERT_BUDGET).expect("the expert found no move"))
        };
        // The true log tells who was dealt what, and the other table's does not.
        let chosen = answer(&self.game, self.log.clone());
        assert_eq!(chosen, answer(&other, seen), "the expert peeked");
        let mut legal = self.game.actions(seat).into_iter().map(Into::into);
        assert!(chosen.is_none_or(|chosen| legal.any(|action: GameAction| action == chosen)));
    }

    fn can_remove(&mut self, seat: Seat) {
        let mut copy = self.game.clone();
        copy.remove(seat, &mut self.rng, &mut Vec::new());
        copy.check_invariants();
        assert!(copy.turn() >= self.game.turn());
        match copy.status() {
            Status::Awaiting(next) => {
                assert!(next != seat && self.present.contains(&next) && self.present.len() > 2);
                assert!(copy.default_action(next, &mut self.rng).is_some());
                assert!(self.game.status() == copy.status() || copy.turn() > self.game.turn());
            }
            Status::Finished(_) => assert_ranking_is_sound(&copy),
        }
    }

    fn step_beside_a_saved_copy(&mut self, seat: Seat, awaited: Seat) {
        let action =
            *self.game.actions(seat).choose(&mut self.rng).expect("the awaited seat can act");
        let mut loaded: G =
            serde_json::from_slice(&serde_json::to_vec(&self.game).unwrap()).unwrap();
        let (turn, seed) = (self.game.turn(), self.rng.random());

        let mut loaded_events = Vec::new();
        loaded.apply(seat, action, &mut GameRng::from_seed(seed), &mut loaded_events).unwrap();
        self.game.apply(seat, action, &mut GameRng::from_seed(seed), &mut self.events).unwrap();
        assert_eq!((&loaded, &loaded_events), (&self.game, &self.events));

        assert!(self.game.turn() >= turn);
        if (seat == awaited && G::is_move(action))
            || self.game.status() != Status::Awaiting(awaited)
        {
            assert!(self.game.turn() > turn, "{action:?} did not raise the turn");
        } else if !G::is_move(action) {
            assert_eq!(self.game.turn(), turn, "{action:?} would restart the clock");
        }
    }
}

fn scratch_rng() -> GameRng {
    GameRng::from_seed([7; 32])
}

fn visible<G: Game>(events: &[G::Event], viewer: Option<Seat>) -> impl Iterator<Item = &G::Event> {
    events.iter().filter(move |event| G::private_to(event).is_none_or(|seat| viewer == Some(seat)))
}

fn assert_survives_the_wire(action: GameAction) {
    assert_eq!(
        serde_json::from_value::<GameAction>(serde_json::to_value(action).unwrap()).unwrap(),
        action
    );
}

fn assert_ranking_is_sound(game: &impl Game) {
    let Status::Finished(ranking) = game.status() else { panic!("the match is not over") };
    assert_eq!(ranking.first().map(|best| best.place), Some(1));
    assert!(ranking.is_sorted_by_key(|placing| placing.place));
    let seats: std::collections::BTreeSet<Seat> =
        ranking.iter().map(|placing| placing.seat).collect();
    assert_eq!(seats.len(), ranking.len(), "a seat is ranked twice");
}
