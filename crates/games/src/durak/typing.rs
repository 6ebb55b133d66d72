//! Cards as people type them: by number or by name, and what they are for.

use super::{Action, Card, Deck, Durak, Pair, Rank, Suit, View};
use crate::Viewpoint;
use crate::scene::Phrase;
use crate::typing::{BadMove, Reading, Typist, Words, is_among, nth, number, numbered_card};

const RANKS: Words<Rank> = Words(&[
    (Rank::Two, "2"),
    (Rank::Three, "3"),
    (Rank::Four, "4"),
    (Rank::Five, "5"),
    (Rank::Six, "6"),
    (Rank::Seven, "7"),
    (Rank::Eight, "8"),
    (Rank::Nine, "9"),
    (Rank::Ten, "10"),
    (Rank::Jack, "jack j валет в"),
    (Rank::Queen, "queen q дама д"),
    (Rank::King, "king k король к"),
    (Rank::Ace, "ace a туз т"),
]);
const SUITS: Words<Suit> = Words(&[
    (Suit::Spades, "spades s ♠ пик пики п"),
    (Suit::Hearts, "hearts h ♥ червей черви ч"),
    (Suit::Clubs, "clubs c ♣ треф трефы крести крестей т к"),
    (Suit::Diamonds, "diamonds d ♦ бубен бубей буби бубны б"),
]);

/// What a defender says that a card is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Beat,
    Transfer,
}

pub(super) const USES: Words<Use> = Words(&[
    (Use::Transfer, "transfer p перевод перевожу перевести"),
    (Use::Beat, "beat b cover бью крою побить"),
]);
/// Between a card and the attack that it covers.
const LINKS: &str = "on beats на > -> →";

/// A card as it was typed. What a number means depends on where it stands.
#[derive(Clone, Copy)]
enum Typed {
    Number(i64),
    Named(Card),
}

/// An attacker may name several cards. A defender names one, and perhaps its use or its target.
pub(super) fn cards(text: &str, typist: &Typist<'_, Durak>) -> Reading<Vec<Action>> {
    let (view, shown) = (typist.at.view, typist.shown);
    let text = text.replace(" of ", " ").replace(',', " ");
    let words: Vec<&str> = text.split_whitespace().filter(|it| !is_among(it, LINKS)).collect();
    let (purpose, words) = match words[..] {
        [first, ref rest @ ..] if let Some(purpose) = USES.find(first) => (Some(purpose), rest),
        [ref rest @ .., last] if let Some(purpose) = USES.find(last) => (Some(purpose), rest),
        ref words => (None, words),
    };
    let typed = read_cards(words, view.rules.deck)?;
    let held = |typed| match typed {
        Typed::Number(number) => numbered_card(shown.hand.as_deref(), number),
        Typed::Named(card) => Ok(card),
    };
    let defends = typist.at.viewer == Some(view.defender);
    let action = match (purpose, &typed[..]) {
        (None, [_, more @ ..])
            if !defends && (more.is_empty() || view.rules.has_open_attacks()) =>
        {
            let attack = |&typed| Ok(Action::Attack { card: held(typed)? });
            return Some(typed.iter().map(attack).collect());
        }
        (Some(Use::Transfer), []) => sole_transfer(&typist.at),
        (Some(Use::Beat), []) => Err(BadMove::Because("durak-typed-which_card".into())),
        (Some(Use::Transfer), &[card]) => held(card).map(|card| Action::Transfer { card }),
        (_, &[card]) => held(card).and_then(|card| defence(card, purpose, typist)),
        (None | Some(Use::Beat), &[card, target]) if defends => held(card)
            .and_then(|card| Ok(Action::Defend { card, against: Some(attack(target, shown)?) })),
        _ => return None,
    };
    Some(action.map(|action| vec![action]))
}

/// The card's one use. With none, the likelier is passed on for the rules to refuse.
fn defence(
    card: Card,
    purpose: Option<Use>,
    typist: &Typist<'_, Durak>,
) -> Result<Action, BadMove> {
    let Typist { at, shown, .. } = typist;
    let (cover, transfer) = (Action::Defend { card, against: None }, Action::Transfer { card });
    let covers = at.actions.iter().filter(|&&it| it.card() == Some(card) && it != transfer).count();
    let is_untouched = |pair: &Pair| pair.defence.is_none() && pair.attack.rank == card.rank;
    let could_transfer =
        purpose.is_none() && at.view.rules.transfer && at.view.table.iter().all(is_untouched);
    // The question spells out a whole line, since the next one is read afresh.
    let ask = |id| {
        let number = 1 + shown.hand.iter().flatten().take_while(|&&it| it != card).count();
        let is_beyond =
            |pair: &&Pair| !at.offers(&Action::Defend { card, against: Some(pair.attack) });
        let attack = 1 + at.view.table.iter().take_while(is_beyond).count();
        let question = Phrase::new(id).with("card", card.drawn());
        Err(BadMove::Because(question.with("number", number).with("attack", attack)))
    };
    match covers {
        0 if could_transfer => Ok(transfer),
        1.. if could_transfer && at.offers(&transfer) => ask("durak-typed-cover_or_transfer"),
        2.. => ask("durak-typed-which_attack"),
        _ => Ok(cover),
    }
}

/// The word alone means the cheapest card that can do it, as the actions are listed.
fn sole_transfer(at: &Viewpoint<'_, Durak>) -> Result<Action, BadMove> {
    let listed = at.actions.iter().find(|action| matches!(action, Action::Transfer { .. }));
    let lead = at.view.table.first().map(|pair| pair.attack.rank);
    let alike = at.view.hand.iter().flatten().find(|card| Some(card.rank) == lead);
    let refusal = match at.view.rules.transfer {
        true if at.view.table.iter().any(|it| it.defence.is_some()) => {
            "durak-refusal-transfer_after_cover"
        }
        true => "durak-refusal-transfer_needs_rank",
        false => "durak-refusal-no_transfers",
    };
    listed
        .copied()
        .or(alike.map(|&card| Action::Transfer { card }))
        .ok_or(BadMove::Because(refusal.into()))
}

/// A number counts the attacks on the table.
fn attack(typed: Typed, shown: &View) -> Result<Card, BadMove> {
    let missing = || BadMove::Because("durak-refusal-no_such_attack".into());
    match typed {
        Typed::Number(number) => {
            nth(&shown.table, number).map(|pair| pair.attack).ok_or_else(missing)
        }
        Typed::Named(card) => Ok(card),
    }
}

/// `None` unless every word is part of a card of this deck, or a number.
fn read_cards(mut words: &[&str], deck: Deck) -> Option<Vec<Typed>> {
    let mut cards = Vec::new();
    while let [first, rest @ ..] = words {
        let in_two_words = rest.first().and_then(|suit| named(first, suit));
        let in_one_word = || {
            let (rank, suit) = first.split_at(first.char_indices().next_back()?.0);
            named(rank, suit)
        };
        cards.push(match in_two_words.or_else(in_one_word) {
            Some(card) => deck.has(card).then_some(Typed::Named(card))?,
            None => Typed::Number(number(first)?),
        });
        words = &rest[usize::from(in_two_words.is_some())..];
    }
    Some(cards)
}

/// `qs`, `q♠`, `queen of spades`, `дама пик`.
fn named(rank: &str, suit: &str) -> Option<Card> {
    Some(Card { rank: RANKS.find(rank)?, suit: SUITS.find(suit)? })
}
