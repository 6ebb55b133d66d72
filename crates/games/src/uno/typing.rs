//! Moves as people type them: a card by name, shortcut or number, with a colour or "uno" after it if wanted.

use super::{Action, Card, Colour, Decision, Face, Uno, View};
use crate::Viewpoint;
use crate::scene::Phrase;
use crate::typing::{BadMove, Reading, Typist, Words, number, numbered_card};

pub(super) const MOVES: Words<Action> = Words(&[
    (Action::Draw, "draw d беру взять тяну"),
    (Action::Pass, "pass пас"),
    (Action::Accept, "accept верю принять принимаю"),
    (Action::Challenge, "challenge оспорить проверить блеф"),
    (Action::Uno, "uno u уно"),
]);
const COLOURS: Words<Colour> = Words(&[
    (Colour::Red, "red r красный красная к"),
    (Colour::Yellow, "yellow y жёлтый жёлтая ж"),
    (Colour::Green, "green g зелёный зелёная з"),
    (Colour::Blue, "blue b синий синяя с"),
]);
const FACES: Words<Face> = Words(&[
    (Face::Skip, "skip s пропуск п"),
    (Face::Reverse, "reverse rev r реверс р"),
    (Face::DrawTwo, "+2 draw2 plus2 drawtwo"),
]);
const FOUR: Words<()> = Words(&[((), "+4 draw4 plus4 drawfour")]);
const WILD: Words<()> = Words(&[((), "wild w black чёрная ч")]);
const ALL: Words<()> = Words(&[((), "all все")]);
const SWAP: Words<()> = Words(&[((), "swap обмен")]);

pub(super) fn read(text: &str, typist: &Typist<'_, Uno>) -> Reading<Vec<Action>> {
    let listed = |action: Action| typist.at.offers(&action);
    let choosing_player = is_deciding(&typist.at, Decision::Swap);
    let one = |action: Action| Some(Ok(vec![action]));

    let parts = split(text);
    match parts[..] {
        ["не", "верю"] => return one(Action::Challenge),
        [word]
            if MOVES.find(word) == Some(Action::Draw)
                && listed(Action::Pass)
                && is_deciding(&typist.at, Decision::Play) =>
        {
            return one(Action::Pass);
        }
        [word] if MOVES.find(word) == Some(Action::Draw) && typist.at.view.stack > 0 => {
            return one(Action::Accept);
        }
        [word] if let Some(action) = MOVES.find(word) => return one(action),
        [word] if let Some(colour) = COLOURS.find(word) => return one(Action::Colour { colour }),
        // The call goes first: naming the colour is what opens the player to a catch.
        [word, call]
            if MOVES.find(call) == Some(Action::Uno)
                && let Some(colour) = COLOURS.find(word) =>
        {
            return Some(Ok(vec![Action::Uno, Action::Colour { colour }]));
        }
        [word, all] if MOVES.find(word) == Some(Action::Draw) && ALL.find(all).is_some() => {
            return one(Action::DrawAll);
        }
        [word, ..] if SWAP.find(word).is_some() => {
            return one(Action::Swap { seat: typist.player(text.split_once(' ')?.1)? });
        }
        _ if choosing_player && let Some(seat) = typist.player(text) => {
            return one(Action::Swap { seat });
        }
        _ => {}
    }

    let (calls, rest): (Vec<&str>, Vec<&str>) =
        parts.iter().partition(|word| MOVES.find(word) == Some(Action::Uno));
    Some(card_and_colour(&rest, typist.shown)?.map(|(card, colour)| {
        let uno = !calls.is_empty() && listed(Action::Play { card, uno: true });
        // A last card wins before any colour is asked for.
        let colour =
            colour.filter(|_| typist.at.view.hand.as_ref().is_some_and(|hand| hand.len() > 1));
        let naming = colour.map(|colour| Action::Colour { colour });
        [Action::Play { card, uno }].into_iter().chain(naming).collect()
    }))
}

/// What is wrong with a line that was meant as a colour or a card, if it was.
pub(super) fn diagnose(text: &str, at: &Viewpoint<'_, Uno>) -> Option<Phrase> {
    let (bad_colour, bad_card) = ("uno-refusal-unknown_colour", "uno-refusal-unknown_card");
    let refusal = match split(text)[..] {
        [_] if is_deciding(at, Decision::Colour) => bad_colour,
        [word, _, ..] if COLOURS.find(word).is_some() => bad_card,
        [word, _, ..] if WILD.find(word).is_some() || word == "+4" => bad_colour,
        [_, word] if text.contains('_') && face(word).is_some() => bad_colour,
        _ => return None,
    };
    Some(refusal.into())
}

fn is_deciding(at: &Viewpoint<'_, Uno>, decision: Decision) -> bool {
    at.view.decision == Some(decision) && at.viewer == Some(at.view.current)
}

pub(super) fn first_words(view: Option<&View>) -> Vec<String> {
    let cards = view.into_iter().flat_map(|view| view.hand.iter().flatten()).map(Card::to_string);
    [MOVES.spellings(), COLOURS.spellings(), cards.collect()].concat()
}

pub(super) fn next_words(first: &str) -> Vec<String> {
    if MOVES.find(first) == Some(Action::Draw) {
        return ALL.spellings();
    }
    [COLOURS.spellings(), vec!["uno".to_owned()]].concat()
}

/// Words apart by spaces or underscores, with a face that was glued on (`y7`, `r+2`) set free,
/// and a penalty card's face as `+2` or `+4`.
fn split(text: &str) -> Vec<&str> {
    let unglue = |word| {
        let at = str::find(word, |c: char| c == '+' || c.is_ascii_digit()).unwrap_or(0);
        let (head, tail) = str::split_at(word, at);
        let glued = COLOURS.find(head).is_some() || WILD.find(head).is_some();
        if glued { [head, tail] } else { [word, ""] }
    };
    let mut parts = Vec::new();
    for part in text.split([' ', '_', ',']).flat_map(unglue).filter(|part| !part.is_empty()) {
        // `red draw two` is a card, but a line that starts with `draw` is the move.
        match (&mut parts[..], part) {
            ([_, .., last @ "draw"], "two" | "2") => *last = "+2",
            ([_, .., last @ "draw"], "four" | "4") => *last = "+4",
            _ => parts.push(if FOUR.find(part).is_some() { "+4" } else { part }),
        }
    }
    parts
}

fn face(word: &str) -> Option<Face> {
    FACES.find(word).or_else(|| Face::from_name(word))
}

/// The card, and for a black one the colour that was named with it.
fn card_and_colour(parts: &[&str], view: &View) -> Reading<(Card, Option<Colour>)> {
    let hand = view.hand.as_deref();
    let black = |card, rest: &[&str]| match rest {
        [] => Some(Ok((card, None))),
        [colour] => Some(Ok((card, Some(COLOURS.find(colour)?)))),
        _ => None,
    };
    let coloured = |colour, word| Some(Card::Coloured(COLOURS.find(colour)?, face(word)?));
    let card = match parts {
        ["+4", rest @ ..] => return black(Card::WildFour, rest),
        [wild, "+4" | "4", rest @ ..] if WILD.find(wild).is_some() => {
            return black(Card::WildFour, rest);
        }
        [wild, rest @ ..] if WILD.find(wild).is_some() => return black(Card::Wild, rest),
        [word] if let Some(number) = number(word) => numbered_card(hand, number),
        [word] => {
            let (colour, word) = word.split_at(word.chars().next()?.len_utf8());
            Ok(coloured(colour, word)?)
        }
        // `3 red` is the third card if that is black, and otherwise the red 3.
        [word, colour]
            if let Some(Ok(card)) = number(word).map(|number| numbered_card(hand, number))
                && card.colour().is_none() =>
        {
            let Some(rival) =
                coloured(colour, word).filter(|it| hand.is_some_and(|hand| hand.contains(it)))
            else {
                return black(card, &[colour]);
            };
            let either = format!("{card} {colour}");
            Err(BadMove::Ambiguous { typed: parts.join(" "), either, or: rival.to_string() })
        }
        [one, other] => Ok(coloured(one, other).or_else(|| coloured(other, one))?),
        _ => return None,
    };
    Some(card.map(|card| (card, None)))
}
