//! One suite of random play that every game opts into by calling [`check`].
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "it is a test")]

mod bots;
mod moves;
mod results;
mod scenes;
mod secrets;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::{Describe, Game, GameRng, MAX_SEATS, Options, Replay, Seat, Seats, Setup, Status};

const MAX_STEPS: usize = 20_000;
/// The costly checks are made at one step in this many.
const SELDOM: u32 = 12;
/// A match that outlasts this many steps is hurried: mostly the first action, and few checks.
const THOROUGH_STEPS: usize = 600;
/// Random sets of options, besides the presets and each option alone.
const MIXTURES: usize = 12;

/// What the suite needs to know of a game beyond its rules.
pub trait Inspect: Describe {
    /// Text that every input of the game accepts, and that it says nowhere by itself.
    const SAMPLE_TEXT: &str = "xyzzy";

    /// Every action without text that can be spelled here, legal or not.
    fn every_action(&self) -> Vec<Self::Action>;

    /// The form in which `action` is listed, if the game takes two for one move.
    fn as_listed(&self, action: &Self::Action) -> Self::Action {
        action.clone()
    }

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

    /// Whether what `event` announces decides if the turn goes on.
    fn decides_the_turn(_event: &Self::Event) -> bool {
        false
    }

    /// Whether `action` is a move, as opposed to a remark that leaves the decision as it was.
    fn is_move(_action: &Self::Action) -> bool {
        true
    }
}

/// Plays `matches` seeded matches at every size with the default options. Each variant gets half
/// as many, at the smallest table, the largest and one between.
pub fn check<G: Inspect>(matches: u64) {
    assert!(*G::PLAYERS.start() >= 2 && *G::PLAYERS.end() <= MAX_SEATS);
    assert!(!G::cover().is_empty(), "the game has no cover");
    let play = |seats, options: &Options, matches| {
        for seed in 0..matches {
            // Shown only if the test fails.
            println!("{seats} seats, {options:?}, seed {seed}");
            Trial::<G>::deal(seats, options, seed).run(seed % 2 == 1);
        }
    };
    G::PLAYERS.for_each(|seats| play(seats, &Options::defaults(G::OPTIONS), matches));
    let mut rng = scratch_rng();
    for options in variants::<G>(&mut rng) {
        let sizes: Vec<u8> =
            G::PLAYERS.filter(|&it| G::refuse_table(it, &options).is_none()).collect();
        for seats in [sizes.first(), sizes.choose(&mut rng), sizes.last()] {
            play(*seats.unwrap(), &options, (matches / 2).max(2));
        }
    }
}

/// Each preset, each option alone, and a sample of mixtures.
fn variants<G: Game>(rng: &mut GameRng) -> Vec<Options> {
    let (specs, defaults) = (G::OPTIONS, Options::defaults(G::OPTIONS));
    let with = |options: Options, key, choice| options.with(specs, key, choice).unwrap();
    let presets = G::PRESETS.iter().map(|preset| preset.options(specs));
    let alone = specs.iter().flat_map(|spec| {
        spec.choices.iter().map(|choice| with(defaults.clone(), spec.key, choice))
    });
    let mixtures = (0..MIXTURES).map(|_| {
        let choices = specs.iter().map(|spec| (spec.key, spec.choices.choose(rng).unwrap()));
        choices.fold(defaults.clone(), |options, (key, choice)| with(options, key, choice))
    });
    let mut variants = Vec::new();
    for options in presets.chain(alone).chain(mixtures) {
        if options != defaults && !variants.contains(&options) {
            variants.push(options);
        }
    }
    variants
}

struct Trial<G: Inspect> {
    game: G,
    /// Those that have yet to be replayed.
    events: Vec<G::Event>,
    /// Those that have been.
    log: Vec<G::Event>,
    /// What each viewer's events add up to.
    replayed: Vec<(Option<Seat>, G::View)>,
    present: Seats,
    rng: GameRng,
}

impl<G: Inspect> Trial<G> {
    fn deal(seats: u8, options: &Options, seed: u64) -> Self {
        let mut rng = GameRng::seed_from_u64(seed * 32 + u64::from(seats));
        let (host, opener) = (Seat(rng.random_range(0..seats)), Seat(rng.random_range(0..seats)));
        let last_fool = rng.random_bool(0.5).then_some(opener);
        let setup = Setup { host, opener, last_fool, ..Setup::new(seats, options) };
        let mut events = Vec::new();
        let game = G::deal(setup, &mut rng, &mut events);
        let viewers = Seat::all(seats).map(Some).chain([None]);
        Self {
            game,
            events,
            log: Vec::new(),
            replayed: viewers.map(|viewer| (viewer, G::View::blank())).collect(),
            present: Seat::all(seats).collect(),
            rng,
        }
    }

    fn run(mut self, with_exclusions: bool) {
        for step in 0..MAX_STEPS {
            self.game.check_invariants();
            self.events_rebuild_every_view();
            let viewer = self.replayed.choose(&mut self.rng).unwrap().0;
            scenes::check(&self.game, viewer);
            let Status::Awaiting(awaited) = self.game.status() else {
                return results::check(&self.game, self.present);
            };
            assert!(self.present.contains_all(awaited), "the match waits for a removed seat");
            let debtor =
                owing(&self.game).iter().choose(&mut self.rng).expect("nobody owes a move");
            let seat = self.present.iter().choose(&mut self.rng).unwrap();

            if step > THOROUGH_STEPS && !self.rng.random_ratio(1, SELDOM) {
                let first = self.game.actions(debtor).swap_remove(0);
                self.game.apply(debtor, first, &mut self.rng, &mut self.events).unwrap();
                continue;
            }
            self.exactly_the_listed_moves_succeed(seat);
            self.hidden_things_do_not_show(viewer);
            self.talk_reaches_its_speaker(viewer);
            self.time_always_moves_the_match_on(debtor);
            self.bots_are_legal(debtor, seat);
            if self.rng.random_ratio(1, SELDOM) {
                self.the_expert_moves_alike_when_secrets_are_reshuffled(debtor);
            }
            self.can_remove(seat);
            if with_exclusions && self.rng.random_ratio(1, 40) && !self.game.is_out(seat) {
                self.present = self.present.without(seat);
                self.replayed.retain(|(viewer, _)| *viewer != Some(seat));
                self.game.remove(seat, &mut self.rng, &mut self.events);
            } else if self.game.phase_limit(None).is_some() && self.rng.random_ratio(1, SELDOM) {
                self.game.end_phase(&mut self.rng, &mut self.events);
            } else {
                let mover = if self.game.actions(seat).is_empty() { debtor } else { seat };
                self.step_beside_a_saved_copy(mover);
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
        assert!(G::HAS_HANDS || visible::<G>(&self.events, None).count() == self.events.len());
        self.log.append(&mut self.events);
    }

    fn can_remove(&mut self, seat: Seat) {
        if self.game.is_out(seat) {
            return;
        }
        let (mut copy, others) = (self.game.clone(), self.present.without(seat));
        copy.remove(seat, &mut self.rng, &mut Vec::new());
        copy.check_invariants();
        match copy.status() {
            Status::Awaiting(next) => {
                assert!(others.contains_all(next) && others.len() >= 2);
                moves::check_turn(&self.game, &copy);
                for next in owing(&copy).iter() {
                    assert!(copy.default_action(next, &mut self.rng).is_some());
                }
            }
            Status::Finished(_) => results::check(&copy, others),
        }
    }
}

/// The awaited seats that have yet to act.
fn owing(game: &impl Game) -> Seats {
    game.status().awaited().iter().filter(|&seat| game.owes_move(seat)).collect()
}

fn scratch_rng() -> GameRng {
    GameRng::from_seed([7; 32])
}

fn visible<G: Game>(events: &[G::Event], viewer: Option<Seat>) -> impl Iterator<Item = &G::Event> {
    events.iter().filter(move |event| G::readers(event).include(viewer))
}
