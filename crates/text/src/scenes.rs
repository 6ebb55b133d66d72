//! A scene's phrases and pieces in words.

use igroteka_games::Listeners;
use igroteka_games::scene::{
    Arg, CardColour, CardSymbol, Face, Phrase, Piece, Scene, Secret, Zone,
};
use igroteka_protocol::Lang;

use crate::message::or_list;
use crate::{Narrator, message};

/// Gives a channel's own form of an argument, or `None` for the usual words.
pub type Spelling<'a> = &'a dyn Fn(&Arg) -> Option<String>;

impl Narrator<'_> {
    /// Plain text, which may hold names and what players wrote.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.say_with(phrase, &|_| None)
    }

    pub fn say_with(&self, phrase: &Phrase, spelling: Spelling<'_>) -> String {
        let filled = phrase.args.iter().fold(message(phrase.id), |so_far, (name, arg)| match arg {
            // It stays a number, to select a plural.
            Arg::Number(number) => so_far.arg(name, number),
            other => so_far.arg(name, self.argument(other, spelling)),
        });
        filled.to(self.lang)
    }

    /// `Q♠`, `yellow 7`, `12 in the deck`.
    pub fn face(&self, face: &Face) -> String {
        let lang = self.lang;
        match *face {
            Face::Empty | Face::Die { pips: None } => "?".to_owned(),
            Face::PlayingCard { rank, suit } => {
                format!("{}{}", card_rank(lang, rank), suit.symbol())
            }
            Face::Suit { suit } => suit.symbol().to_string(),
            Face::ColourCard { colour, symbol } => colour_card(lang, colour, symbol),
            Face::Colour { colour } => message(format!("scene-colour-{}", colour.name())).to(lang),
            Face::Deck { count } => message("scene-deck").arg("count", count).to(lang),
            Face::Die { pips: Some(pips) } => pips.to_string(),
            Face::Chip { seat } | Face::Player { seat } => self.seat(seat),
            Face::Word { ref text } => self.say(text),
            Face::OwnedWord { ref text, owner } => format!("{} {}", self.say(text), owner.symbol()),
            Face::Art { .. } => String::new(),
        }
    }

    /// The title first. Having a team among `can_say` is part of the secret, so how to talk to it is too.
    pub fn secret(&self, secret: &Secret, can_say: Option<&[Listeners]>) -> Vec<String> {
        let has_team = can_say.is_some_and(|it| it.contains(&Listeners::Team));
        let how = has_team.then(|| message("typed-how-team").to(self.lang));
        let lines = [&secret.title].into_iter().chain(&secret.lines);
        lines.map(|line| self.say(line)).chain(how).collect()
    }

    /// "Type a card's number or take (t)." `None` if there is nothing to type.
    pub fn how_to_type<'p>(&self, hints: impl Iterator<Item = &'p Phrase>) -> Option<String> {
        let mut hints: Vec<String> = hints.map(|hint| self.say(hint)).collect();
        hints.dedup();
        (!hints.is_empty())
            .then(|| message("typed-how").arg("hints", or_list(self.lang, &hints)).to(self.lang))
    }

    fn argument(&self, arg: &Arg, spelling: Spelling<'_>) -> String {
        spelling(arg).unwrap_or_else(|| match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Key(key) => (*key).to_owned(),
            Arg::Word(word) => word.clone(),
            Arg::Seat { seat } => self.seat(*seat),
            Arg::Face { face } => self.face(face),
            Arg::Phrase { phrase } => self.say_with(phrase, spelling),
            Arg::Written { written } if written.text.is_empty() => {
                message("scene-erased").to(self.lang)
            }
            Arg::Written { written } => written.text.clone(),
            Arg::List { items, gap } => {
                Vec::from_iter(items.iter().map(|item| self.argument(item, spelling))).join(gap)
            }
        })
    }
}

/// The index in a card's corner: `Q` in English, `Д` in Russian.
pub fn card_rank(lang: Lang, rank: &str) -> String {
    match rank {
        "J" | "Q" | "K" | "A" => message(format!("scene-rank-{rank}")).to(lang),
        number => number.to_owned(),
    }
}

/// The pieces of a row that are worth words, the main one first. A colour that the main piece
/// shows anyway is not, nor is a die with no pips or a bare drawing.
pub fn reading_order(pieces: &[Piece]) -> Vec<&Piece> {
    let shown = pieces.iter().find_map(|piece| match piece.face {
        Face::ColourCard { colour, .. } if piece.main => colour,
        _ => None,
    });
    let is_worth_words = |piece: &&Piece| match piece.face {
        Face::Colour { colour } => Some(colour) != shown,
        Face::Die { pips } => pips.is_some(),
        Face::Art { .. } => piece.caption.is_some(),
        _ => true,
    };
    let mut pieces: Vec<&Piece> = pieces.iter().filter(is_worth_words).collect();
    pieces.sort_by_key(|piece| (!piece.main, matches!(piece.face, Face::Deck { .. })));
    pieces
}

/// Whether the seats' marks stand on the table, so that each has to be shown by its name.
pub fn has_chips(scene: &Scene) -> bool {
    scene.zones.iter().any(|zone| matches!(zone, Zone::Grid { .. }))
        && scene.pieces().all(|piece| !piece.face.is_word())
}

fn colour_card(lang: Lang, colour: Option<CardColour>, symbol: CardSymbol) -> String {
    let named = match (colour, symbol) {
        (None, CardSymbol::Plus(number)) => message("scene-card-wild-plus").arg("number", number),
        (None, _) | (_, CardSymbol::Blank) => message("scene-card-wild"),
        (_, CardSymbol::Number(number)) => message("scene-card-number").arg("number", number),
        (_, CardSymbol::Plus(number)) => message("scene-card-plus").arg("number", number),
        (_, CardSymbol::Skip) => message("scene-card-skip"),
        (_, CardSymbol::Reverse) => message("scene-card-reverse"),
    };
    named.arg("colour", colour.map_or("", CardColour::name)).to(lang)
}
