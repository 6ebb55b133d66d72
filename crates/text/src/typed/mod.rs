//! Commands and moves as people type them, in a terminal or to the bot.
//!
//! Nothing here knows a rule. A move that can be spelled is passed on, legal or not, so that the
//! player hears the room's own reason for refusing it.

mod commands;
mod keyboard;
mod misread;
mod people;
mod settings;
mod tournaments;

use igroteka_games::typing::{self as words, Words};
use igroteka_games::{AnyViewpoint, GameAction, GameId, GameView, Seat, TextInput};
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{Command, Phase, Refusal, RoomInfo, TournamentSettings};

pub use commands::{Verb, game_named, switch_named};
pub use keyboard::other_layout;
pub use misread::Misread;

/// What the typist is looking at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context<'a> {
    pub room: Option<&'a RoomInfo>,
    pub view: Option<&'a GameView>,
    /// The view that they were last shown, if that is older. A card's number means its place there.
    pub shown: Option<&'a GameView>,
    pub at: AnyViewpoint<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    /// One action, or two for `wild red`. Send the second once the first is done, with the new turn.
    Move(Vec<GameAction>),
    /// Goes to the room as it is.
    Room(Command),
    Create {
        name: String,
        players: i64,
        game: GameId,
        keep: bool,
    },
    /// `room` is a name, a code or an invite link.
    Join {
        room: String,
        wish: JoinFor,
    },
    Organise {
        game: Option<GameId>,
        plan: TournamentSettings,
    },
    /// Gives up a place in a tournament, but stays to watch.
    Withdraw,
    ShowEvening,
    ShowStandings,
    ShowRatings(Option<GameId>),
    /// Whether strangers see the player on the leaderboards.
    ListRatings(bool),
    ShowTable,
    ShowSecret,
    HideSecret,
    ShowGames,
    ShowOptions,
    Rules(Option<GameId>),
    Account(AccountCommand),
    Help,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccountCommand {
    History(Option<GameId>),
    /// The next page of the history.
    Older,
    /// The password is never part of a command. It is asked for next.
    LogIn {
        email: String,
    },
    Merge {
        agreed: bool,
    },
    /// A guest cannot log back in, and so has to be sure.
    LogOut {
        sure: bool,
    },
}

/// `None` where the words are not of this kind at all.
type Reading<T> = Option<Result<T, Misread>>;

/// Takes any case and spacing, English or Russian words, and either keyboard layout.
pub fn read(line: &str, context: Context<'_>) -> Result<Typed, Misread> {
    let (is_slashed, line) = (line.trim_start().starts_with('/'), tidy(line));
    match context.at.inputs {
        [] => read_words(&line, context),
        inputs => read_with_fields(&line, is_slashed, inputs, context),
    }
}

/// Single spaces, no invisible marks, and no slash in front, which is a habit from chats.
pub fn tidy(line: &str) -> String {
    let visible = line.replace(['\u{feff}', '\u{200b}'], "");
    let words: Vec<&str> =
        visible.trim_start().trim_start_matches('/').split_whitespace().collect();
    words.join(" ")
}

/// While a move takes text, most lines are that text. `hint table` is text whatever follows.
fn read_with_fields(
    line: &str,
    is_slashed: bool,
    inputs: &[TextInput],
    context: Context<'_>,
) -> Result<Typed, Misread> {
    let filled = |input: &TextInput, text| {
        Ok(Typed::Move(vec![GameAction::Unread(input.filled_with(text).into())]))
    };
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    if let Some(input) = inputs.iter().find(|input| input.action.kind == words::fold(first)) {
        return filled(input, rest);
    }
    match (read_words(line, context), inputs.first()) {
        (reading @ Ok(Typed::Move(_) | Typed::Room(Command::Say { .. })), _) => reading,
        // Taken as the move, it would tell everyone what was meant for the team.
        (Err(_), Some(input)) if !rest.is_empty() && is_nearly_team(first) => {
            Err(Misread::MaybeTeamTalk { as_move: format!("{} {line}", input.action.kind) })
        }
        (reading, Some(input)) if !is_slashed && (reading.is_err() || !rest.is_empty()) => {
            filled(input, line)
        }
        (reading, _) => reading,
    }
}

fn is_nearly_team(word: &str) -> bool {
    let mut spellings = Verb::words().into_iter().filter(|it| Verb::named(it) == Some(Verb::Team));
    spellings.any(|team| strsim::osa_distance(&team, &words::fold(word)) == 1)
}

fn read_words(line: &str, context: Context<'_>) -> Result<Typed, Misread> {
    // Names and messages are taken as typed, whatever the layout of the word before them.
    let rest = line.split_once(' ').map_or("", |(_, rest)| rest);
    let understood = keyboard::understand(line, |text| {
        let command = || Some(Verb::named(text.split(' ').next()?)?.read(rest, context));
        read_move(text, context).or_else(command)
    });
    // A shortcut is named by the whole word that does the same.
    let spell_out = |short: String| {
        let meaning = read_words(&short, context);
        let mut words = vocabulary(context).into_iter();
        words.find(|word| meaning.is_ok() && read_words(word, context) == meaning).unwrap_or(short)
    };
    match understood {
        Some(Err(Misread::Ambiguous { typed, either, or })) if !line.contains(' ') => {
            Err(Misread::Ambiguous { typed, either: spell_out(either), or: spell_out(or) })
        }
        Some(reading) => reading,
        None => Err(diagnose(line, context)),
    }
}

/// The words worth offering now, for completion.
pub fn vocabulary(context: Context<'_>) -> Vec<String> {
    let mut words =
        context.running().map_or_else(Vec::new, |view| view.game().first_words(Some(view)));
    words.extend(Verb::words());
    words.dedup();
    words
}

/// The words that can follow `first`, for completion.
pub fn arguments(first: &str, context: Context<'_>) -> Vec<String> {
    let first = words::fold(first);
    match (Verb::named(&first), context.running()) {
        (Some(verb), _) => verb.arguments(context),
        (None, Some(view)) => view.game().next_words(&first),
        (None, None) => Vec::new(),
    }
}

impl Context<'_> {
    fn running(&self) -> Option<&GameView> {
        self.view.filter(|_| self.room.is_none_or(|room| room.phase == Phase::Playing))
    }
}

fn read_move(text: &str, context: Context<'_>) -> Reading<Typed> {
    let view = context.running()?;
    let seat_named = |name: &str| {
        let seat =
            context.room?.seats.iter().position(|seat| people::is_called(&seat.person, name))?;
        Some(Seat(seat as u8))
    };
    let actions = view.read(text, context.at, context.shown.unwrap_or(view), &seat_named)?;
    Some(actions.map(Typed::Move).map_err(Misread::from))
}

/// Says as exactly as possible what is wrong with a line that has no reading.
fn diagnose(line: &str, context: Context<'_>) -> Misread {
    let text = words::fold(line);
    let is_move = || {
        let known =
            |game: &GameId| game.first_words(None).iter().any(|word| words::fold(word) == text);
        words::number(&text).is_some() || GameId::ALL.iter().any(known)
    };
    let exact = match context.running() {
        Some(view) => view.diagnose(&text, context.at).map(Misread::BadMove),
        None => is_move().then_some(Misread::Refused(Refusal::NoMatch)),
    };
    exact.unwrap_or_else(|| Misread::unknown(line, &vocabulary(context)))
}
