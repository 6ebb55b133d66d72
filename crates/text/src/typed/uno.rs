//! UNO's moves: a card by name, shortcut or number, with a colour or "uno" after it if wanted.

use igroteka_games::uno::{self, Action, Card, Colour, Decision, Face, View};
use igroteka_games::{GameAction, Seat};
use igroteka_protocol::Refusal;

use super::{Context, Misread, Reading, Words, commands, numbered, words};

pub(super) const MOVES: Words<Action> = Words(&[
    (Action::Draw, "draw d беру взять тяну"),
    (Action::Pass, "pass пас"),
    (Action::Accept, "accept верю принять принимаю"),
    (Action::Challenge, "challenge оспорить проверить блеф"),
    (Action::Uno, "uno u уно"),
]);
pub(super) const COLOURS: Words<Colour> = Words(&[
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

pub(super) fn read(text: &str, view: &View, context: Context<'_>) -> Reading<Vec<GameAction>> {
    let listed = |action: Action| context.actions.contains(&action.into());
    let choosing_player =
        view.decision == Some(Decision::Swap) && context.seat == Some(view.current);
    let one = |action: Action| Some(Ok(vec![action.into()]));

    let parts = split(text);
    match parts[..] {
        ["не", "верю"] => return one(Action::Challenge),
        [word] if MOVES.find(word) == Some(Action::Draw) && listed(Action::Pass) => {
            return one(Action::Pass);
        }
        [word] if let Some(action) = MOVES.find(word) => return one(action),
        [word] if let Some(colour) = COLOURS.find(word) => return one(Action::Colour { colour }),
        // The call goes first: naming the colour is what opens the player to a catch.
        [word, call]
            if MOVES.find(call) == Some(Action::Uno)
                && let Some(colour) = COLOURS.find(word) =>
        {
            return Some(Ok(vec![Action::Uno.into(), Action::Colour { colour }.into()]));
        }
        [word, all] if MOVES.find(word) == Some(Action::Draw) && ALL.find(all).is_some() => {
            return one(Action::DrawAll);
        }
        [word, ..] if SWAP.find(word).is_some() => {
            return one(Action::Swap { seat: player(text.split_once(' ')?.1, context)? });
        }
        _ if choosing_player && let Some(seat) = player(text, context) => {
            return one(Action::Swap { seat });
        }
        _ => {}
    }

    let (calls, rest): (Vec<&str>, Vec<&str>) =
        parts.iter().partition(|word| MOVES.find(word) == Some(Action::Uno));
    Some(card_and_colour(&rest, view)?.map(|(card, colour)| {
        let uno = !calls.is_empty() && listed(Action::Play { card, uno: true });
        // A last card wins before any colour is asked for.
        let colour = colour.filter(|_| view.hand.as_ref().is_some_and(|hand| hand.len() > 1));
        let naming = colour.map(|colour| Action::Colour { colour });
        [Action::Play { card, uno }].into_iter().chain(naming).map(Into::into).collect()
    }))
}

/// What is wrong with a line that was meant as a colour or a card, if it was.
pub(super) fn diagnose(text: &str, view: &View, seat: Option<Seat>) -> Option<Refusal> {
    let naming_colour = view.decision == Some(Decision::Colour) && seat == Some(view.current);
    let refusal = match split(text)[..] {
        [_] if naming_colour => uno::Refusal::UnknownColour,
        [word, _, ..] if COLOURS.find(word).is_some() => uno::Refusal::UnknownCard,
        [word, _, ..] if WILD.find(word).is_some() || word == "+4" => uno::Refusal::UnknownColour,
        [_, word] if text.contains('_') && face(word).is_some() => uno::Refusal::UnknownColour,
        _ => return None,
    };
    Some(Refusal::Rule(refusal.into()))
}

pub(super) fn arguments(first: &str) -> Vec<String> {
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
        [word] if let Some(number) = words::number(word) => numbered(hand, number),
        [word] => {
            let (colour, word) = word.split_at(word.chars().next()?.len_utf8());
            Ok(coloured(colour, word)?)
        }
        // `3 red` is the third card if that is black, and otherwise the red 3.
        [word, colour]
            if let Some(Ok(card)) = words::number(word).map(|number| numbered(hand, number))
                && card.colour().is_none() =>
        {
            let Some(rival) =
                coloured(colour, word).filter(|it| hand.is_some_and(|hand| hand.contains(it)))
            else {
                return black(card, &[colour]);
            };
            let either = format!("{card} {colour}");
            Err(Misread::Ambiguous { typed: parts.join(" "), either, or: rival.to_string() })
        }
        [one, other] => Ok(coloured(one, other).or_else(|| coloured(other, one))?),
        _ => return None,
    };
    Some(card.map(|card| (card, None)))
}

/// By number or name. A number that nobody has is left for the room to refuse.
fn player(typed: &str, context: Context<'_>) -> Option<Seat> {
    let index = match words::number(typed) {
        Some(number) => usize::try_from(number.saturating_sub(1)).unwrap_or(usize::MAX),
        None => {
            context.room?.seats.iter().position(|seat| commands::is_called(&seat.person, typed))?
        }
    };
    Some(Seat(u8::try_from(index).unwrap_or(u8::MAX)))
}
