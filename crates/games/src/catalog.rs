//! Makes, from the list of games, the enums that hold "this, for any game".

use std::ops::RangeInclusive;

use crate::any_rules::Listed;
use crate::scene::Zone;
use crate::{BotKind, GameAction, Genre, OptionSpec, Preset, Seat, Seats, TextInput, Viewpoint};

/// What is true of a game whatever the match.
pub struct GameInfo {
    pub players: RangeInclusive<u8>,
    pub minutes: RangeInclusive<u8>,
    pub genre: Genre,
    pub options: &'static [OptionSpec],
    pub presets: &'static [Preset],
    pub bots: &'static [BotKind],
    pub inputs: &'static [TextInput],
    /// Whether players hold secrets.
    pub has_hands: bool,
    pub has_teams: bool,
    /// Whether the room's clock makes any difference to it.
    pub uses_clock: bool,
    /// Whether players have a secret that is shown on request.
    pub has_secret: bool,
    /// What people call it besides its id, apart by spaces.
    pub names: &'static str,
    pub commands: &'static [&'static str],
    pub in_groups: &'static [(&'static str, &'static str)],
    pub cover: fn() -> Vec<Zone>,
    /// Its Fluent files, English and Russian.
    pub words: [&'static str; 2],
}

impl GameInfo {
    pub(crate) const fn of<G: Listed>(words: [&'static str; 2]) -> Self {
        Self {
            players: G::PLAYERS,
            minutes: G::MINUTES,
            genre: G::GENRE,
            options: G::OPTIONS,
            presets: G::PRESETS,
            bots: G::BOTS,
            inputs: G::INPUTS,
            has_hands: G::HAS_HANDS,
            has_teams: G::HAS_TEAMS,
            uses_clock: G::USES_CLOCK,
            has_secret: G::HAS_SECRET,
            names: G::NAMES,
            commands: G::COMMANDS,
            in_groups: G::IN_GROUPS,
            cover: G::cover,
            words,
        }
    }

    pub fn min_players(&self) -> u8 {
        *self.players.start()
    }

    pub fn max_players(&self) -> u8 {
        *self.players.end()
    }

    pub fn fit(&self, people: usize) -> Fit {
        let (least, most) = (self.min_players().into(), self.max_players().into());
        match people {
            _ if people > most => Fit::InTurns { waiting: people - most },
            _ if people >= least => Fit::Everyone,
            _ if self.bots.is_empty() => Fit::TooFew { missing: least - people },
            _ => Fit::WithBots { missing: least - people },
        }
    }

    /// A tournament ranks players one by one, at tables of any of these sizes.
    pub fn suits_tournaments(&self, mut table_sizes: RangeInclusive<u8>) -> bool {
        !self.has_teams && table_sizes.all(|size| self.players.contains(&size))
    }
}

/// How well a game suits a number of people, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Everyone,
    WithBots { missing: usize },
    InTurns { waiting: usize },
    TooFew { missing: usize },
}

/// A [`Viewpoint`] in any game, less its view.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnyViewpoint<'a> {
    pub viewer: Option<Seat>,
    pub actions: &'a [GameAction],
    pub inputs: &'a [TextInput],
    pub awaited: Seats,
}

impl AnyViewpoint<'_> {
    /// A client skips the actions that a newer server has added.
    pub(crate) fn in_game<G: Listed, T>(
        self,
        view: &G::View,
        work: impl FnOnce(Viewpoint<'_, G>) -> T,
    ) -> T {
        let Self { viewer, actions, inputs, awaited } = self;
        let actions: Vec<_> = actions.iter().filter_map(|it| it.clone().try_into().ok()).collect();
        work(Viewpoint { view, viewer, actions: &actions, inputs, awaited })
    }
}

macro_rules! catalog {
    ($($game:ident in $module:ident,)+) => {
        impl GameId {
            /// Those that players are offered.
            pub const ALL: &[GameId] = &[$(GameId::$game),+];
        }

        catalog!(@all
            $([] [] $game in $module,)+
            [#[cfg(all(feature = "test-game", debug_assertions))]] [#[ts(skip)] #[schemars(skip)]] TestGame in test_game,
        );
    };
    (@all $([$(#[$cfg:meta])*] [$(#[$hide:meta])*] $game:ident in $module:ident,)+) => {
        use schemars::JsonSchema;
        use serde::{Deserialize, Serialize};
        use strum::{EnumString, IntoEnumIterator, IntoStaticStr};
        use ts_rs::TS;

        use any_rules::{Listed, Rules};
        use scene::{Phrase, Scene, Told};
        use typing::{Reading, Typist};

        $($(#[$cfg])* pub mod $module;)+

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS, EnumString, IntoStaticStr)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        pub enum GameId { $($(#[$cfg])* $(#[$hide])* $game),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(tag = "game", rename_all = "snake_case")]
        pub enum GameView { $($(#[$cfg])* $(#[$hide])* $game($module::View)),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(tag = "game", rename_all = "snake_case")]
        pub enum GameEvent { $($(#[$cfg])* $(#[$hide])* $game($module::Event)),+ }

        /// Two games may spell an action alike: it is read by the game that it is meant for.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
        #[serde(untagged)]
        pub enum GameAction {
            $($(#[$cfg])* $(#[$hide])* $game($module::Action),)+
            /// As it came over the wire.
            #[ts(skip)]
            #[schemars(skip)]
            Unread(std::sync::Arc<serde_json::Value>),
        }

        impl<'de> Deserialize<'de> for GameAction {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Deserialize::deserialize(from).map(Self::Unread)
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum GameRefusal { $($(#[$cfg])* $game($module::Refusal)),+ }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum GameState { $($(#[$cfg])* $game($module::$game)),+ }

        impl GameId {
            /// [`GameId::ALL`], and in a test build the test game too.
            pub const BUILT_IN: &[GameId] = &[$($(#[$cfg])* GameId::$game),+];

            pub fn name(self) -> &'static str {
                self.into()
            }

            pub fn info(self) -> &'static GameInfo {
                match self {$($(#[$cfg])* Self::$game => {
                    static INFO: GameInfo = GameInfo::of::<$module::$game>([
                        include_str!(concat!(stringify!($module), "/en.ftl")),
                        include_str!(concat!(stringify!($module), "/ru.ftl")),
                    ]);
                    &INFO
                })+}
            }

            /// The game's own reason why so many cannot play with these options.
            pub fn refuse_table(self, seats: u8, options: &Options) -> Option<GameRefusal> {
                match self {$($(#[$cfg])* Self::$game => {
                    $module::$game::refuse_table(seats, options).map(GameRefusal::$game)
                })+}
            }

            /// The words that can begin a move, at a table that shows `view` if there is one.
            pub fn first_words(self, view: Option<&GameView>) -> Vec<String> {
                match self {$($(#[$cfg])* Self::$game => $module::$game::first_words(match view {
                    Some(GameView::$game(view)) => Some(view),
                    _ => None,
                }),)+}
            }

            pub fn next_words(self, first: &str) -> Vec<String> {
                match self { $($(#[$cfg])* Self::$game => $module::$game::next_words(first)),+ }
            }

            /// For an action that is legal even where it does nothing: what to answer then.
            pub fn if_in_vain(self, action: &GameAction) -> Option<Phrase> {
                match self {$($(#[$cfg])* Self::$game => {
                    $module::$game::if_in_vain(&action.clone().try_into().ok()?)
                })+}
            }
        }

        impl GameView {
            pub fn game(&self) -> GameId {
                match self { $($(#[$cfg])* Self::$game(_) => GameId::$game),+ }
            }

            /// Where a replay starts.
            pub fn blank(game: GameId) -> Self {
                match game { $($(#[$cfg])* GameId::$game => Self::$game(Replay::blank())),+ }
            }

            /// Brings a replay up to date with an event that `viewer` saw.
            pub fn follow(&mut self, viewer: Option<Seat>, event: &GameEvent) {
                match (self, event) {
                    $($(#[$cfg])* (Self::$game(view), GameEvent::$game(event)) => view.follow(viewer, event),)+
                    _ => {}
                }
            }

            pub fn scene(&self, at: AnyViewpoint<'_>) -> Scene {
                match self {$($(#[$cfg])* Self::$game(view) => {
                    at.in_game(view, |at| $module::$game::scene(&at))
                })+}
            }

            /// The scene without its zones and controls.
            pub fn words(&self, at: AnyViewpoint<'_>) -> Scene {
                match self {$($(#[$cfg])* Self::$game(view) => {
                    at.in_game(view, |at| $module::$game::words(&at))
                })+}
            }

            /// The moves that a board which a whole group sees offers to all.
            pub fn shared_actions(&self) -> Vec<GameAction> {
                match self {$($(#[$cfg])* Self::$game(view) => {
                    any_rules::widen($module::$game::shared_actions(view))
                })+}
            }

            /// Whether others must not learn of `action`, or of why it was refused.
            pub fn is_secret(&self, action: &GameAction) -> bool {
                match self {$($(#[$cfg])* Self::$game(view) => {
                    action.clone().try_into().is_ok_and(|it| $module::$game::is_secret(view, &it))
                })+}
            }

            /// Reads folded text as a move. `shown` is the view that the typist last saw.
            pub fn read(
                &self,
                text: &str,
                at: AnyViewpoint<'_>,
                shown: &GameView,
                seat_named: &dyn Fn(&str) -> Option<Seat>,
            ) -> Reading<Vec<GameAction>> {
                match self {$($(#[$cfg])* Self::$game(view) => at.in_game(view, |at| {
                    let shown = if let Self::$game(shown) = shown { shown } else { view };
                    let reading = $module::$game::read(text, &Typist { at, shown, seat_named });
                    Some(reading?.map(any_rules::widen))
                }),)+}
            }

            /// What is wrong with text that has no reading, if it was clearly meant as a move.
            pub fn diagnose(&self, text: &str, at: AnyViewpoint<'_>) -> Option<Phrase> {
                match self {$($(#[$cfg])* Self::$game(view) => {
                    at.in_game(view, |at| $module::$game::diagnose(text, &at))
                })+}
            }
        }

        impl GameEvent {
            pub fn readers(&self) -> Readers {
                match self { $($(#[$cfg])* Self::$game(event) => $module::$game::readers(event)),+ }
            }

            /// `None` for an event that needs no words.
            pub fn tell(&self) -> Option<Told> {
                match self { $($(#[$cfg])* Self::$game(event) => $module::$game::tell(event)),+ }
            }

            /// Who made the move that this reports, if it reports one.
            pub fn mover(&self) -> Option<Seat> {
                match self { $($(#[$cfg])* Self::$game(event) => $module::$game::mover(event)),+ }
            }
        }

        impl GameRefusal {
            pub fn all() -> Vec<Self> {
                let mut all = Vec::new();
                $($(#[$cfg])* all.extend($module::Refusal::iter().map(Self::$game));)+
                all
            }

            pub fn game(self) -> GameId {
                match self { $($(#[$cfg])* Self::$game(_) => GameId::$game),+ }
            }

            pub fn code(self) -> &'static str {
                match self { $($(#[$cfg])* Self::$game(refusal) => refusal.into()),+ }
            }
        }

        impl GameState {
            fn deal(id: GameId, setup: Setup<'_>, rng: &mut GameRng) -> (Self, Vec<GameEvent>) {
                match id {$($(#[$cfg])* GameId::$game => {
                    let mut events = Vec::new();
                    (Self::$game(Game::deal(setup, rng, &mut events)), any_rules::widen(events))
                })+}
            }

            fn id(&self) -> GameId {
                match self { $($(#[$cfg])* Self::$game(_) => GameId::$game),+ }
            }

            fn rules(&self) -> &dyn Rules {
                match self { $($(#[$cfg])* Self::$game(game) => game),+ }
            }

            fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $($(#[$cfg])* Self::$game(game) => game),+ }
            }
        }

        $($(#[$cfg])* catalog!(@conversions $game in $module);)+
    };
    (@conversions $game:ident in $module:ident) => {
        impl Listed for $module::$game {}

        catalog!(@wrap $game, $module::View => GameView);
        catalog!(@wrap $game, $module::Event => GameEvent);
        catalog!(@wrap $game, $module::Action => GameAction);
        catalog!(@wrap $game, $module::Refusal => GameRefusal);

        impl TryFrom<GameEvent> for $module::Event {
            type Error = ();

            fn try_from(event: GameEvent) -> Result<Self, ()> {
                if let GameEvent::$game(own) = event { Ok(own) } else { Err(()) }
            }
        }

        impl TryFrom<GameAction> for $module::Action {
            type Error = ();

            fn try_from(action: GameAction) -> Result<Self, ()> {
                match action {
                    GameAction::$game(own) => Ok(own),
                    GameAction::Unread(json) => Self::deserialize(&*json).map_err(drop),
                    _ => Err(()),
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
