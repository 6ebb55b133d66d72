use rand::SeedableRng;

use super::bot::Odds;
use super::*;
use crate::arena::Arena;
use crate::conformance::{self, Inspect};
use crate::typing::{Typist, fold};
use crate::{Describe, GameId, Options, Placing, Seats, Viewpoint};

impl Inspect for LiarsDice {
    fn every_action(&self) -> Vec<Action> {
        let bids = (0..=41).flat_map(|count| (0..=7).map(move |face| bid(count, face)));
        bids.chain([Action::Call]).collect()
    }

    fn check_invariants(&self) {
        for (seat, player) in self.table.seats().filter(|_| self.table.current.is_some()) {
            assert_eq!(self.dice[seat.index()].len(), usize::from(player.dice));
        }
        assert!(self.table.bids.is_sorted_by(|one, next| one.bid < next.bid));
    }

    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng) {
        let hidden = (0..).map(Seat).zip(&mut self.dice).filter(|&(seat, _)| Some(seat) != viewer);
        hidden.for_each(|(_, dice)| dice.fill_with(|| rng.random_range(1..=6)));
    }

    fn announces_a_secret(event: &Event) -> bool {
        matches!(event, Event::Called(_))
    }
}

fn rng() -> GameRng {
    GameRng::seed_from_u64(1)
}

fn bid(count: u8, face: u8) -> Action {
    Action::Bid(Bid { count, face })
}

/// Seat 0 opens.
fn table(ones: Ones, dice: &[&[u8]]) -> LiarsDice {
    let players = dice.iter().map(|dice| Player { dice: dice.len() as u8, place: None }).collect();
    let table = View { players, ones, current: Some(Seat(0)), ..View::default() };
    LiarsDice { table, dice: dice.iter().map(|dice| dice.to_vec()).collect(), turn: 0 }
}

fn play(game: &mut LiarsDice, action: Action) -> Result<(), Refusal> {
    game.apply(game.table.current.unwrap(), action, &mut rng(), &mut Vec::new())
}

fn dice_left(game: &LiarsDice) -> Vec<u8> {
    game.table.players.iter().map(|player| player.dice).collect()
}

#[test]
fn conforms() {
    conformance::check::<LiarsDice>(4);
}

#[test]
fn a_bid_that_holds_exactly_costs_the_caller_and_one_more_costs_the_bidder() {
    for (ones, count, left, opener) in [
        (Ones::Wild, 3, [2, 1], 1),
        (Ones::Wild, 4, [1, 2], 0),
        (Ones::Plain, 2, [2, 1], 1),
        (Ones::Plain, 3, [1, 2], 0),
    ] {
        let mut game = table(ones, &[&[1, 5], &[2, 5]]);
        play(&mut game, bid(count, 5)).unwrap();
        play(&mut game, Action::Call).unwrap();
        assert_eq!((dice_left(&game), game.table.current), (left.to_vec(), Some(Seat(opener))));
        assert_eq!(game.view(None).showdown.unwrap().dice, [[1, 5], [2, 5]]);
    }
}

#[test]
fn each_bad_move_has_its_own_refusal() {
    let mut game = table(Ones::Wild, &[&[1, 5], &[2, 5]]);
    assert_eq!(play(&mut game, Action::Call), Err(Refusal::BidFirst));
    play(&mut game, bid(2, 4)).unwrap();
    for (action, refusal) in [
        (bid(2, 4), Refusal::TooLow),
        (bid(2, 3), Refusal::TooLow),
        (bid(1, 6), Refusal::TooLow),
        (bid(5, 2), Refusal::TooManyDice),
        (bid(3, 1), Refusal::OnesAreWild),
        (bid(3, 7), Refusal::NoSuchFace),
        (bid(0, 2), Refusal::NoDice),
    ] {
        assert_eq!(play(&mut game, action), Err(refusal), "{action:?}");
    }
    assert_eq!(game.actions(Seat(1))[..4], [Action::Call, bid(2, 5), bid(2, 6), bid(3, 2)]);
    assert_eq!(play(&mut table(Ones::Plain, &[&[1], &[2]]), bid(1, 1)), Ok(()));
}

#[test]
fn players_are_placed_by_how_long_they_lasted_and_an_exclusion_leaves_no_gap() {
    let mut game = table(Ones::Plain, &[&[2], &[2], &[2], &[2]]);
    play(&mut game, bid(1, 6)).unwrap();
    play(&mut game, Action::Call).unwrap();
    assert_eq!((game.table.current, game.table.players[0].place), (Some(Seat(1)), Some(4)));

    play(&mut game, bid(1, 6)).unwrap();
    game.remove(Seat(3), &mut rng(), &mut Vec::new());
    assert_eq!((game.table.current, game.table.last_bid()), (Some(Seat(1)), None));
    game.remove(Seat(1), &mut rng(), &mut Vec::new());
    let placing = |seat, place| Placing { seat: Seat(seat), place };
    assert_eq!(game.status(), Status::Finished(vec![placing(2, 1), placing(0, 2)]));
}

#[test]
fn by_default_the_opener_bids_one_of_their_commonest_face_and_the_next_calls() {
    let mut game = table(Ones::Wild, &[&[1, 1, 3, 5, 5], &[2]]);
    assert_eq!(game.default_action(Seat(0), &mut rng()), Some(bid(1, 5)));
    play(&mut game, bid(1, 5)).unwrap();
    assert_eq!(game.default_action(Seat(1), &mut rng()), Some(Action::Call));
    let plain = table(Ones::Plain, &[&[1, 1, 3, 5, 5], &[2]]);
    assert_eq!(plain.default_action(Seat(0), &mut rng()), Some(bid(1, 1)));
}

#[test]
fn the_odds_are_binomial_and_greedy_follows_them() {
    let odds = Odds::new(&table(Ones::Wild, &[&[1, 5], &[2, 2, 2]]).table);
    // Two of three unseen dice, each at one in three: 7/27.
    assert!((odds.chance(&[1, 5], Bid { count: 4, face: 5 }) - 7.0 / 27.0).abs() < 1e-6);
    assert_eq!(odds.safest(&[1, 5], Some(Bid { count: 2, face: 3 })), bid(2, 5));
    assert_eq!(odds.safest(&[1, 5], Some(Bid { count: 4, face: 6 })), Action::Call);
}

#[test]
fn each_bot_beats_the_one_below_it() {
    let options = Options::defaults(LiarsDice::OPTIONS);
    for bots in [[BotKind::Greedy, BotKind::Random], [BotKind::Expert, BotKind::Greedy]] {
        let arena = Arena::new(GameId::LiarsDice, options.clone(), bots.to_vec(), 1).unwrap();
        let mut arena = arena.with_budget(Budget(3000));
        let wins = (0..200).filter(|_| arena.play() == [0]).count();
        assert!(wins >= 116, "{bots:?}: {wins} of 200");
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let view = &View::default();
    let read = |text: &str| {
        let at = Viewpoint { view, viewer: None, actions: &[], inputs: &[], awaited: Seats::NONE };
        LiarsDice::read(&fold(text), &Typist { at, shown: view, seat_named: &|_| None })
    };
    for text in [
        "3 5",
        "3x5",
        "3х5",
        "3 × 5",
        "3, 5",
        "3,5",
        "Bid 3 5",
        "three fives",
        "3 5's",
        "Три пятерки!",
        "3 по 5",
    ] {
        assert_eq!(read(text), Some(Ok(vec![bid(3, 5)])), "{text}");
    }
    for text in ["liar", "Liar!", "l", "call", "Не верю", "врешь"] {
        assert_eq!(read(text), Some(Ok(vec![Action::Call])), "{text}");
    }
    assert_eq!(read("999 6"), Some(Ok(vec![bid(255, 6)])));
    for text in ["35", "3", "3 5 6", "bid", "six", "table"] {
        assert_eq!(read(text), None, "{text}");
    }
}
