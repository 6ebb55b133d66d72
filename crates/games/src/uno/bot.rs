//! How the bots play, and how long they leave people to get in first.

use std::time::Duration;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::deals::HAND_SIZE;
use super::{Action, Card, Colour, Decision, Face, Player, View};
use crate::{BotKind, GameRng, Pause, Plan, Seat};

const MOVE: Duration = Duration::from_millis(1500);
/// Before a catch or a jump-in.
const RACE: Duration = Duration::from_secs(3);
/// Longer than a race, so that a bot's move shuts nobody out of one.
const MOVE_WHILE_EXPOSED: Duration = Duration::from_secs(4);

/// Before the first card of a later deal, to take in how the last one ended.
const NEW_DEAL: Duration = Duration::from_secs(5);

/// The random bot forgets one call in this many, which gives people somebody to catch.
const FORGETS_ONE_IN: u32 = 4;
/// A hand this large nearly always has the colour in force.
const SUSPICIOUS_HAND: u8 = 8;

pub(super) fn plan(
    kind: BotKind,
    seat: Seat,
    view: &View,
    actions: &[Action],
    rng: &mut GameRng,
) -> Option<Plan<Action>> {
    let choose = |rng| match kind {
        BotKind::Random => random(actions, rng),
        BotKind::Greedy | BotKind::Expert => greedy(seat, view, actions),
    };
    let (action, length) = match view.exposed {
        Some(exposed) if exposed != seat => (Action::Uno, RACE),
        Some(_) if kind != BotKind::Random => (Action::Uno, MOVE),
        Some(_) => (choose(rng)?, MOVE_WHILE_EXPOSED),
        None if view.deals > 0 && is_fresh(view) => (choose(rng)?, NEW_DEAL),
        None => (choose(rng)?, if seat == view.current { MOVE } else { RACE }),
    };
    Some(Plan { action, pause: Pause { length, after_delivery: true } })
}

/// Whether nobody has moved since the deal.
fn is_fresh(view: &View) -> bool {
    let mut playing = view.players.iter().filter(|player| !player.excluded);
    view.pile == 1 && playing.all(|player| player.cards == HAND_SIZE)
}

fn random(actions: &[Action], rng: &mut GameRng) -> Option<Action> {
    match playable(actions).choose(rng) {
        Some(card) if rng.random_ratio(1, FORGETS_ONE_IN) => {
            Some(Action::Play { card, uno: false })
        }
        Some(card) => Some(play_and_call(card, actions)),
        None => draw(actions).or_else(|| actions.split_last()?.1.choose(rng).copied()),
    }
}

fn greedy(seat: Seat, view: &View, actions: &[Action]) -> Option<Action> {
    match view.decision? {
        Decision::Challenge { by, .. }
            if seat == view.current
                && cards(view, by) >= SUSPICIOUS_HAND
                && playable(actions).next().is_none() =>
        {
            Some(Action::Challenge)
        }
        _ => cautious(seat, view, actions),
    }
}

/// Never bluffs, challenges or forgets the call, so it also serves a player whose time is up.
pub(super) fn cautious(seat: Seat, view: &View, actions: &[Action]) -> Option<Action> {
    let hand = view.hand.as_deref()?;
    let on_turn = seat == view.current;
    match view.decision? {
        Decision::Play | Decision::Drawn | Decision::Stack => playable(actions)
            .filter(|&card| on_turn || cards_shed(seat, view, card) >= 0)
            .max_by_key(|&card| {
                // A +4 comes last of all, so it is played only when nothing else is: no bluff.
                let length = card.colour().map(|colour| held(hand, colour));
                (card != Card::WildFour, cards_shed(seat, view, card), length, card.points())
            })
            .map(|card| play_and_call(card, actions))
            .or_else(|| draw(actions)),
        _ if !on_turn => None,
        Decision::Colour => Some(Action::Colour { colour: longest_colour(hand) }),
        Decision::Swap => Some(Action::Swap { seat: smallest_hand(seat, view) }),
        Decision::Challenge { .. } => Some(
            playable(actions).next().map_or(Action::Accept, |card| play_and_call(card, actions)),
        ),
    }
}

pub(super) fn longest_colour(hand: &[Card]) -> Colour {
    let colours = Colour::ALL.iter().copied().rev();
    colours.max_by_key(|&colour| held(hand, colour)).unwrap_or(Colour::Red)
}

pub(super) fn smallest_hand(seat: Seat, view: &View) -> Seat {
    others(seat, view).min_by_key(|&other| cards(view, other)).unwrap_or(seat)
}

/// How much smaller the hand gets by the swap or rotation that `card` causes.
fn cards_shed(seat: Seat, view: &View, card: Card) -> i16 {
    let kept = i16::from(cards(view, seat)) - 1;
    let giver = match card.face().filter(|_| view.rules.seven_zero && kept > 0) {
        Some(Face::Number(7)) => Some(smallest_hand(seat, view)),
        Some(Face::Number(0)) if view.clockwise => others(seat, view).last(),
        Some(Face::Number(0)) => others(seat, view).next(),
        _ => None,
    };
    giver.map_or(0, |giver| kept - i16::from(cards(view, giver)))
}

/// Clockwise from `seat`.
fn others(seat: Seat, view: &View) -> impl Iterator<Item = Seat> {
    let seats = seat.clockwise(view.players.len() as u8);
    let is_playing = |player: Player| !player.excluded && player.place.is_none();
    seats.filter(move |&other| other != seat && is_playing(view.players[other.index()]))
}

fn cards(view: &View, seat: Seat) -> u8 {
    view.players[seat.index()].cards
}

pub(super) fn held(hand: &[Card], colour: Colour) -> usize {
    hand.iter().filter(|card| card.colour() == Some(colour)).count()
}

fn playable(actions: &[Action]) -> impl Iterator<Item = Card> {
    actions.iter().filter_map(|action| match *action {
        Action::Play { card, uno: false } => Some(card),
        _ => None,
    })
}

fn play_and_call(card: Card, actions: &[Action]) -> Action {
    Action::Play { card, uno: actions.contains(&Action::Play { card, uno: true }) }
}

/// A +4 that can be challenged is a choice, and not a way to draw.
fn draw(actions: &[Action]) -> Option<Action> {
    let stack = (!actions.contains(&Action::Challenge)).then_some(Action::Accept);
    let mut ways = [Action::DrawAll, Action::Draw, Action::Pass].into_iter().chain(stack);
    ways.find(|way| actions.contains(way))
}
