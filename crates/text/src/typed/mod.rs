//! Commands and moves as people type them, in a terminal or to the bot.
//!
//! Nothing here knows a rule. A move that can be spelled is passed on, legal or not, so that the
//! player hears the room's own reason for refusing it.

mod commands;
mod dice_board;
mod durak;
mod keyboard;
mod misread;
mod tournaments;
mod uno;
mod words;

use igroteka_games::{GameAction, GameId, GameView, Seat};
use igroteka_protocol::{Command, Phase, Refusal, RoomInfo, TournamentSettings};

pub use commands::{Verb, game_named};
pub use keyboard::other_layout;
pub use misread::Misread;
pub use words::tidy;

use words::Words;

/// What the typist is looking at. A card's number means its place in this view's hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context<'a> {
    pub room: Option<&'a RoomInfo>,
    pub view: Option<&'a GameView>,
    pub seat: Option<Seat>,
    pub actions: &'a [GameAction],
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
        spectator: bool,
    },
    Organise {
        game: Option<GameId>,
        plan: TournamentSettings,
    },
    /// Gives up a place in a tournament, but stays to watch.
    Withdraw,
    ShowStandings,
    ShowRatings(Option<GameId>),
    /// Whether strangers see the player on the leaderboards.
    ListRatings(bool),
    ShowTable,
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
    let line = words::tidy(line);
    // Names and messages are taken as typed, whatever the layout of the word before them.
    let rest = line.split_once(' ').map_or("", |(_, rest)| rest);
    let understood = keyboard::understand(&line, |text| {
        let command = || Some(Verb::named(text.split(' ').next()?)?.read(rest, context));
        read_move(text, context).or_else(command)
    });
    // A shortcut is named by the whole word that does the same.
    let spell_out = |short: String| {
        let meaning = read(&short, context);
        let mut words = vocabulary(context).into_iter();
        words.find(|word| meaning.is_ok() && read(word, context) == meaning).unwrap_or(short)
    };
    match understood {
        Some(Err(Misread::Ambiguous { typed, either, or })) if !line.contains(' ') => {
            Err(Misread::Ambiguous { typed, either: spell_out(either), or: spell_out(or) })
        }
        Some(reading) => reading,
        None => Err(diagnose(&line, context)),
    }
}

/// The words worth offering now, for completion.
pub fn vocabulary(context: Context<'_>) -> Vec<String> {
    let mut words = context.running().map(GameView::game).map_or_else(Vec::new, move_words);
    if let Some(GameView::Uno(view)) = context.running() {
        words.extend(view.hand.iter().flatten().map(ToString::to_string));
    }
    words.extend(Verb::words());
    words.dedup();
    words
}

/// The words that can follow `first`, for completion.
pub fn arguments(first: &str, context: Context<'_>) -> Vec<String> {
    let first = words::fold(first);
    match (Verb::named(&first), context.running()) {
        (Some(verb), _) => verb.arguments(context),
        (None, Some(GameView::Uno(_))) => uno::arguments(&first),
        (None, _) => Vec::new(),
    }
}

impl Context<'_> {
    fn running(&self) -> Option<&GameView> {
        self.view.filter(|_| self.room.is_none_or(|room| room.phase == Phase::Playing))
    }
}

fn read_move(text: &str, context: Context<'_>) -> Reading<Typed> {
    let actions = match context.running()? {
        GameView::DiceBoard(view) => {
            dice_board::read(text, view)?.map(|action| vec![action.into()])
        }
        GameView::Durak(view) => {
            durak::read(text, view, context.seat)?.map(|action| vec![action.into()])
        }
        GameView::Uno(view) => uno::read(text, view, context)?,
    };
    Some(actions.map(Typed::Move))
}

fn move_words(game: GameId) -> Vec<String> {
    match game {
        GameId::DiceBoard => dice_board::MOVES.spellings(),
        GameId::Durak => durak::MOVES.spellings(),
        GameId::Uno => [uno::MOVES.spellings(), uno::COLOURS.spellings()].concat(),
    }
}

/// Says as exactly as possible what is wrong with a line that has no reading.
fn diagnose(line: &str, context: Context<'_>) -> Misread {
    let text = words::fold(line);
    let is_move = || {
        let known = |&game| move_words(game).iter().any(|word| words::fold(word) == text);
        words::number(&text).is_some() || GameId::ALL.iter().any(known)
    };
    let exact = match context.running() {
        Some(GameView::Uno(view)) => uno::diagnose(&text, view, context.seat),
        Some(_) => None,
        None => is_move().then_some(Refusal::NoMatch),
    };
    exact.map_or_else(|| Misread::unknown(line, &vocabulary(context)), Misread::Refused)
}

/// The card with this number, counted from 1.
fn numbered<Card: Copy>(hand: Option<&[Card]>, number: i64) -> Result<Card, Misread> {
    let hand = hand.ok_or(Misread::Refused(Refusal::NotAPlayer))?;
    words::nth(hand, number).copied().ok_or(Misread::NoSuchCard { held: hand.len() })
}
