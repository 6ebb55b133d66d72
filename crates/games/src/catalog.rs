//! The list of games, and the enums that hold "this, for any game".

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoEnumIterator, IntoStaticStr};
use ts_rs::TS;

use crate::play::Rules;
use crate::{Game, GameRng, OptionSpec, Replay, Seat, Setup};

macro_rules! catalog {
    ($($game:ident in $module:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS, EnumString, IntoStaticStr)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        pub enum GameId { $($game),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(tag = "game", rename_all = "snake_case")]
        pub enum GameView { $($game(crate::$module::View)),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(tag = "game", rename_all = "snake_case")]
        pub enum GameEvent { $($game(crate::$module::Event)),+ }

        /// Carries no tag, so no two games may spell an action alike.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(untagged)]
        pub enum GameAction { $($game(crate::$module::Action)),+ }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum GameRefusal { $($game(crate::$module::Refusal)),+ }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum GameState { $($game(crate::$module::$game)),+ }

        impl GameId {
            pub const ALL: &[GameId] = &[$(GameId::$game),+];

            pub fn options(self) -> &'static [OptionSpec] {
                match self { $(Self::$game => crate::$module::$game::OPTIONS),+ }
            }

            /// Whether players hold secrets.
            pub fn has_hands(self) -> bool {
                match self { $(Self::$game => crate::$module::$game::HAS_HANDS),+ }
            }
        }

        impl GameView {
            pub fn game(&self) -> GameId {
                match self { $(Self::$game(_) => GameId::$game),+ }
            }

            /// Where a replay starts.
            pub fn blank(game: GameId) -> Self {
                match game { $(GameId::$game => Self::$game(Replay::blank())),+ }
            }

            /// Brings a replay up to date with an event that `viewer` saw.
            pub fn follow(&mut self, viewer: Option<Seat>, event: &GameEvent) {
                match (self, event) {
                    $((Self::$game(view), GameEvent::$game(event)) => view.follow(viewer, event),)+
                    _ => {}
                }
            }
        }

        impl GameEvent {
            /// The only seat that may see this event, if it is a secret.
            pub fn private_to(&self) -> Option<Seat> {
                match self { $(Self::$game(event) => crate::$module::$game::private_to(event)),+ }
            }
        }

        impl GameRefusal {
            pub fn all() -> impl Iterator<Item = Self> {
                std::iter::empty()$(.chain(crate::$module::Refusal::iter().map(Self::$game)))+
            }

            pub fn game(self) -> GameId {
                match self { $(Self::$game(_) => GameId::$game),+ }
            }

            pub fn code(self) -> &'static str {
                match self { $(Self::$game(refusal) => refusal.into()),+ }
            }
        }

        impl GameState {
            pub(crate) fn deal(id: GameId, setup: Setup<'_>, rng: &mut GameRng) -> (Self, Vec<GameEvent>) {
                match id {
                    $(GameId::$game => {
                        let mut events = Vec::new();
                        let game = Self::$game(Game::deal(setup, rng, &mut events));
                        (game, events.into_iter().map(Into::into).collect())
                    })+
                }
            }

            pub(crate) fn id(&self) -> GameId {
                match self { $(Self::$game(_) => GameId::$game),+ }
            }

            pub(crate) fn rules(&self) -> &dyn Rules {
                match self { $(Self::$game(game) => game),+ }
            }

            pub(crate) fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Self::$game(game) => game),+ }
            }
        }

        $(
            catalog!(@wrap $game, crate::$module::View => GameView);
            catalog!(@wrap $game, crate::$module::Event => GameEvent);
            catalog!(@wrap $game, crate::$module::Action => GameAction);
            catalog!(@wrap $game, crate::$module::Refusal => GameRefusal);
            catalog!(@unwrap $game, GameAction => crate::$module::Action);
            catalog!(@unwrap $game, GameEvent => crate::$module::Event);
        )+
    };
    (@unwrap $game:ident, $outer:ident => $inner:ty) => {
        impl TryFrom<$outer> for $inner {
            type Error = $outer;

            fn try_from(outer: $outer) -> Result<Self, $outer> {
                match outer {
                    $outer::$game(inner) => Ok(inner),
                    other => Err(other),
                }
            }
        }
    };
    (@wrap $game:ident, $inner:ty => $outer:ty) => {
        impl From<$inner> for $outer {
            fn from(inner: $inner) -> Self {
                Self::$game(inner)
            }
        }
    };
}

catalog! {
    DiceBoard in dice_board,
    Durak in durak,
    Uno in uno,
}

impl GameId {
    /// What a room plays unless its host says otherwise.
    pub const DEFAULT: GameId = GameId::DiceBoard;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl GameEvent {
    /// `None` is a spectator.
    pub fn visible_to(&self, viewer: Option<Seat>) -> bool {
        self.private_to().is_none_or(|seat| viewer == Some(seat))
    }
}
