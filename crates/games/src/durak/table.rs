//! The cards of a bout: each attack in the order in which it came, with its defence.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Card, Pair};
use crate::cards::Coded;

/// Stands for a missing defence in the stored form, unless it would come last.
const UNBEATEN: char = '-';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Table(pub(super) Vec<Pair>);

impl Table {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn attacks(&self) -> u8 {
        self.0.len() as u8
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = Card> {
        self.0.iter().flat_map(|pair| [pair.attack].into_iter().chain(pair.defence))
    }

    pub(super) fn unbeaten(&self) -> impl Iterator<Item = Card> {
        self.0.iter().filter(|pair| pair.defence.is_none()).map(|pair| pair.attack)
    }

    pub(super) fn is_covered(&self) -> bool {
        self.0.iter().all(|pair| pair.defence.is_some())
    }

    pub(super) fn has_rank_of(&self, card: Card) -> bool {
        let is_alike = |other: Card| other.rank == card.rank;
        self.0.iter().any(|pair| is_alike(pair.attack) || pair.defence.is_some_and(is_alike))
    }

    pub(super) fn add(&mut self, attack: Card) {
        self.0.push(Pair { attack, defence: None });
    }

    pub(super) fn cover(&mut self, attack: Card, defence: Card) {
        let pair = self.0.iter_mut().find(|pair| pair.attack == attack);
        pair.into_iter().for_each(|pair| pair.defence = Some(defence));
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let letters =
            |pair: &Pair| [pair.attack.letter(), pair.defence.map_or(UNBEATEN, Card::letter)];
        let stored: String = self.0.iter().flat_map(letters).collect();
        serializer.serialize_str(stored.trim_end_matches(UNBEATEN))
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pair = |letters: &[char]| {
            let defence = match letters.get(1) {
                None | Some(&UNBEATEN) => None,
                Some(&letter) => Some(Card::from_letter(letter)?),
            };
            Some(Pair { attack: Card::from_letter(*letters.first()?)?, defence })
        };
        let letters: Vec<char> = String::deserialize(deserializer)?.chars().collect();
        let pairs: Option<Vec<Pair>> = letters.chunks(2).map(pair).collect();
        pairs.map(Self).ok_or_else(|| D::Error::custom("a letter that is no card"))
    }
}
