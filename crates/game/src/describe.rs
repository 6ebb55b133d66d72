//! How a game looks and reads, said once for every channel.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

use crate::scene::{Button, Layout, MoveIndex, Phrase, Scene, Told, Zone};
use crate::typing::{Reading, Typist, Words};
use crate::{Game, Seat, Seats, TextInput};

/// What kind of game it is, for someone who is choosing one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Genre {
    Board,
    Cards,
    Bluff,
    Words,
    Roles,
}

/// No method takes the state: all is built from views and events, and so cannot leak.
pub trait Describe: Game {
    /// What people call the game besides its id, apart by spaces, with `_` inside a name.
    const NAMES: &str;
    const GENRE: Genre;
    /// About how long people take over a match, from the smallest table to the largest.
    const MINUTES: RangeInclusive<u8>;
    /// The moves that are one word.
    const MOVES: Words<Self::Action>;
    /// Those words that Telegram's menu offers as commands, such as `/uno`.
    const COMMANDS: &[&str] = &[];
    /// The options that a room made in a group chat starts with, where each step takes seconds.
    const IN_GROUPS: &[(&str, &str)] = &[];
    /// Whether a player's scene can have a [`Scene::secret`]. The message `NAME-secret` asks for it.
    const HAS_SECRET: bool = false;

    /// The scene without its layout, which is all that a client that draws the game itself needs.
    fn words(at: &Viewpoint<'_, Self>) -> Scene;

    fn layout(at: &Viewpoint<'_, Self>) -> Layout;

    fn scene(at: &Viewpoint<'_, Self>) -> Scene {
        let Layout { zones, controls } = Self::layout(at);
        Scene { zones, controls, ..Self::words(at) }
    }

    /// `None` for an event that needs no words.
    fn tell(event: &Self::Event) -> Option<Told>;

    /// The picture on the game's box: a small grid, or two rows of up to four pieces.
    fn cover() -> Vec<Zone>;

    /// Who made the move that `event` reports, if it reports one.
    fn mover(event: &Self::Event) -> Option<Seat>;

    /// The moves that a board which a whole group sees offers to all. The rules judge each press.
    fn shared_actions(_view: &Self::View) -> Vec<Self::Action> {
        Vec::new()
    }

    /// Whether others must not learn of `action`, or of why it was refused. A group cannot type it.
    fn is_secret(_view: &Self::View, _action: &Self::Action) -> bool {
        false
    }

    /// For an action that is legal even where it does nothing: what to answer then.
    fn if_in_vain(_action: &Self::Action) -> Option<Phrase> {
        None
    }

    /// Reads folded text as one action, or as several to be sent in order. A move that can be
    /// spelled is passed on, legal or not, so that the player hears the rules' own reason.
    fn read(text: &str, _typist: &Typist<'_, Self>) -> Reading<Vec<Self::Action>> {
        Self::MOVES.find(text).map(|action| Ok(vec![action]))
    }

    /// What is wrong with text that has no reading, if it was clearly meant as a move.
    fn diagnose(_text: &str, _at: &Viewpoint<'_, Self>) -> Option<Phrase> {
        None
    }

    /// The words that can begin a move, for completion. `view` is `None` outside a match.
    fn first_words(_view: Option<&Self::View>) -> Vec<String> {
        Self::MOVES.spellings()
    }

    /// The words that can follow `first`, for completion.
    fn next_words(_first: &str) -> Vec<String> {
        Vec::new()
    }
}

/// All that one viewer is sent of a match.
pub struct Viewpoint<'a, G: Game> {
    pub view: &'a G::View,
    /// `None` is a spectator. In a game with no hands, a player with nothing to do counts as one.
    pub viewer: Option<Seat>,
    pub actions: &'a [G::Action],
    pub inputs: &'a [TextInput],
    /// Empty once the match is over, and in a replay.
    pub awaited: Seats,
}

impl<G: Game> Viewpoint<'_, G> {
    pub fn is_awaited(&self) -> bool {
        self.viewer.is_some_and(|seat| self.awaited.contains(seat))
    }

    pub fn offers(&self, action: &G::Action) -> bool {
        self.actions.contains(action)
    }

    /// `None` unless the viewer may do that now.
    pub fn index_of(&self, action: &G::Action) -> Option<MoveIndex> {
        self.actions.iter().position(|listed| listed == action).map(MoveIndex::new)
    }

    /// The actions, each with its index.
    pub fn moves(&self) -> impl Iterator<Item = (MoveIndex, &G::Action)> + Clone {
        self.actions.iter().enumerate().map(|(index, action)| (MoveIndex::new(index), action))
    }
}

impl<G: Describe> Viewpoint<'_, G> {
    /// A button that is disabled unless `action` is listed. It is typed by its word, if it has one.
    pub fn button(&self, action: G::Action, label: impl Into<Phrase>) -> Button {
        let index = self.index_of(&action);
        Button { typed: index.and_then(|_| G::MOVES.hint(&action)), ..Button::new(label, index) }
    }
}
