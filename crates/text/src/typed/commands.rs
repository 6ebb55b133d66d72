//! The commands that are not moves: rooms, bots, settings and talk.

use igroteka_games::{BotKind, GameId, Listeners};
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{Command, Lang, Person, Refusal, Settings};
use strum::IntoStaticStr;

use super::{AccountCommand, Context, Misread, Typed, Words, keyboard, tournaments, words};
use super::{people, settings};
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verb {
    Create,
    Join,
    Watch,
    Add,
    Start,
    Game,
    Options,
    Unseat,
    Kick,
    Host,
    Readmit,
    Lock,
    Unlock,
    Pause,
    Resume,
    Stop,
    Standin,
    Ready,
    Hurry,
    Wait,
    Sit,
    Queue,
    Score,
    Say,
    Team,
    Table,
    Role,
    Hide,
    Tournament,
    Standings,
    Withdraw,
    Ratings,
    Rules,
    History,
    Older,
    Login,
    Merge,
    Logout,
    Leave,
    Help,
    Quit,
}

const VERBS: Words<Verb> = Words(&[
    (Verb::Create, "create c new создать"),
    (Verb::Join, "join j войти зайти"),
    (Verb::Watch, "watch смотреть"),
    (Verb::Add, "add a добавить бот"),
    (Verb::Start, "start s старт начать"),
    (Verb::Game, "game games игра игры"),
    (Verb::Options, "options option set настройки"),
    (Verb::Unseat, "unseat высадить"),
    (Verb::Kick, "kick выгнать"),
    (Verb::Host, "host ведущий"),
    (Verb::Readmit, "readmit unkick вернуть впустить"),
    (Verb::Lock, "lock закрыть"),
    (Verb::Unlock, "unlock открыть"),
    (Verb::Pause, "pause пауза"),
    (Verb::Resume, "resume continue unpause продолжить"),
    (Verb::Stop, "stop стоп прервать"),
    (Verb::Standin, "standin stand_in stand-in stand подменить заменить"),
    (Verb::Ready, "ready готов готова"),
    (Verb::Hurry, "hurry пора"),
    (Verb::Wait, "wait подождите"),
    (Verb::Sit, "sit сесть"),
    (Verb::Queue, "queue очередь"),
    (Verb::Score, "score evening счёт"),
    (Verb::Say, "say сказать"),
    (Verb::Team, "team команде"),
    (Verb::Table, "table hand who стол карты кто"),
    (Verb::Role, "role secret place card роль секрет место карточка"),
    (Verb::Hide, "hide скрыть спрятать"),
    (Verb::Tournament, "tournament турнир"),
    (Verb::Standings, "standings таблица"),
    (Verb::Withdraw, "withdraw сняться"),
    (Verb::Ratings, "ratings rating рейтинг"),
    (Verb::Rules, "rules правила"),
    (Verb::History, "history история"),
    (Verb::Older, "older more раньше"),
    (Verb::Login, "login вход логин"),
    (Verb::Merge, "merge объединить"),
    (Verb::Logout, "logout разлогиниться"),
    (Verb::Leave, "leave уйти выйти"),
    (Verb::Help, "help h ? помощь справка"),
    (Verb::Quit, "quit exit выход"),
]);

const BOTS: Words<BotKind> = Words(&[
    (BotKind::Expert, "expert знаток эксперт"),
    (BotKind::Greedy, "greedy lowest жадина жадный"),
    (BotKind::Random, "random авось случайный"),
]);
const KEEP: Words<()> = Words(&[((), "keep оставить")]);
pub(super) const SWITCH: Words<&str> =
    Words(&[("on", "on yes да вкл"), ("off", "off no нет выкл")]);
pub(super) const QUOTES: [char; 6] = ['"', '\'', '«', '»', '“', '”'];

impl Verb {
    pub fn all() -> impl Iterator<Item = Verb> {
        VERBS.0.iter().map(|&(verb, _)| verb)
    }

    /// `create <name> <players> [game] [keep]`
    pub fn usage(self, lang: Lang) -> String {
        message(format!("typed-usage-{}", <&str>::from(self))).to(lang)
    }

    /// What it does, in a few words.
    pub fn purpose(self, lang: Lang) -> String {
        message(format!("typed-purpose-{}", <&str>::from(self))).to(lang)
    }

    pub(super) fn named(word: &str) -> Option<Verb> {
        VERBS.find(word)
    }

    pub(super) fn words() -> Vec<String> {
        VERBS.spellings()
    }

    pub(super) fn read(self, rest: &str, context: Context<'_>) -> Result<Typed, Misread> {
        let room = |command| Ok(Typed::Room(command));
        let account = |command| Ok(Typed::Account(command));
        let join = |wish| Ok(Typed::Join { room: rest.trim_matches(QUOTES).to_owned(), wish });
        let member = |typed| people::member(typed, context);
        let agreed = || switch_named(rest).ok_or(Misread::Usage(self));
        match (self, rest.is_empty()) {
            (Verb::Create, false) => create(rest),
            (Verb::Watch, _) if let Some(table) = tournaments::table_to_watch(rest, context) => {
                table
            }
            (Verb::Join, false) => join(JoinFor::Seat),
            (Verb::Watch, false) => join(JoinFor::Watching),
            (Verb::Queue, true) => room(Command::Queue { waiting: true }),
            (Verb::Queue, false) if let Ok(waiting) = agreed() => room(Command::Queue { waiting }),
            (Verb::Queue, false) => join(JoinFor::SeatOrQueue),
            (Verb::Add, false) => {
                let bot = look_up(&BOTS, rest).map_or(rest, |kind| kind.name());
                room(Command::AddBot { bot: bot.to_owned() })
            }
            (Verb::Start, true) => room(Command::Start),
            (Verb::Game, true) => Ok(Typed::ShowGames),
            (Verb::Game, false) => {
                room(Command::ChooseGame { game: game(rest)?.name().to_owned() })
            }
            (Verb::Options, true) => Ok(Typed::ShowOptions),
            (Verb::Options, false) => room(Command::Configure(settings::read(rest, context)?)),
            (Verb::Unseat, false) => room(Command::Unseat { member: member(rest)? }),
            (Verb::Kick, false) => room(Command::Kick { member: member(rest)? }),
            (Verb::Host, false) => room(Command::MakeHost { member: member(rest)? }),
            (Verb::Readmit, false) => {
                room(Command::Readmit { member: people::removed(rest, context)? })
            }
            (Verb::Lock | Verb::Unlock, true) => {
                let locked = Some(self == Verb::Lock);
                room(Command::Configure(Settings { locked, ..Settings::default() }))
            }
            (Verb::Pause, true) => room(Command::Pause),
            (Verb::Resume, true) => room(Command::Resume),
            (Verb::Stop, bare) => {
                room(if bare || agreed()? { Command::Stop } else { Command::DeclineStop })
            }
            (Verb::Standin, false) => {
                // As in "stand in for Ann".
                let name = rest.trim_start_matches("in ").trim_start_matches("for ");
                room(Command::StandIn { member: member(rest).or_else(|_| member(name))? })
            }
            (Verb::Score, true) => Ok(Typed::ShowEvening),
            (Verb::Ready, _) => {
                room(Command::Ready { ready: look_up(&SWITCH, rest) != Some("off") })
            }
            (Verb::Hurry, true) => room(Command::RequestStart),
            (Verb::Wait, true) => room(Command::DeclineStart),
            (Verb::Sit, true) => room(Command::TakeSeat),
            (Verb::Say, false) => room(Command::say(rest)),
            (Verb::Team, false) => {
                room(Command::Say { text: rest.to_owned(), to: Some(Listeners::Team) })
            }
            (Verb::Table, true) => Ok(Typed::ShowTable),
            (Verb::Role, true) => Ok(Typed::ShowSecret),
            (Verb::Hide, true) => Ok(Typed::HideSecret),
            (Verb::Tournament, _) => tournaments::organise(rest),
            (Verb::Standings, true) => Ok(Typed::ShowStandings),
            (Verb::Withdraw, true) => Ok(Typed::Withdraw),
            (Verb::Ratings, true) => Ok(Typed::ShowRatings(None)),
            (Verb::Ratings, false) if let Ok(listed) = agreed() => Ok(Typed::ListRatings(listed)),
            (Verb::Ratings, false) => Ok(Typed::ShowRatings(Some(game(rest)?))),
            (Verb::Rules, true) => Ok(Typed::Rules(None)),
            (Verb::Rules, false) => Ok(Typed::Rules(Some(game(rest)?))),
            (Verb::History, true) => account(AccountCommand::History(None)),
            (Verb::History, false) => account(AccountCommand::History(Some(game(rest)?))),
            (Verb::Older, true) => account(AccountCommand::Older),
            (Verb::Login, false) if !rest.contains(' ') => {
                account(AccountCommand::LogIn { email: rest.to_owned() })
            }
            (Verb::Merge, false) => account(AccountCommand::Merge { agreed: agreed()? }),
            (Verb::Logout, bare) => account(AccountCommand::LogOut { sure: !bare && agreed()? }),
            (Verb::Leave, true) => room(Command::Leave),
            (Verb::Help, _) => Ok(Typed::Help),
            (Verb::Quit, true) => Ok(Typed::Quit),
            _ => Err(Misread::Usage(self)),
        }
    }

    pub(super) fn arguments(self, context: Context<'_>) -> Vec<String> {
        let name = |person: &Person| person.name.to_string();
        match self {
            Verb::Create => [game_names(), KEEP.spellings()].concat(),
            Verb::Game | Verb::History | Verb::Ratings | Verb::Rules => game_names(),
            Verb::Merge => ["yes", "no", "да", "нет"].map(Into::into).into(),
            Verb::Tournament => [game_names(), tournaments::FORMATS.spellings()].concat(),
            Verb::Add => BOTS.spellings(),
            Verb::Unseat | Verb::Kick | Verb::Host | Verb::Standin => {
                context.room.into_iter().flat_map(|room| room.people()).map(name).collect()
            }
            Verb::Readmit => {
                context.room.into_iter().flat_map(|room| &room.removed).map(name).collect()
            }
            Verb::Options => settings::words(context),
            _ => Vec::new(),
        }
    }
}

pub(super) fn look_up<T: Copy + PartialEq>(known: &Words<T>, word: &str) -> Option<T> {
    keyboard::understand(word, |spelling| known.find(spelling).map(Ok))?.ok()
}

/// `on` or `off`, in any of their spellings.
pub fn switch_named(word: &str) -> Option<bool> {
    look_up(&SWITCH, word).map(|on| on == "on")
}

/// By its id or its name, in either language.
pub fn game_named(word: &str) -> Option<GameId> {
    let is_called =
        |game: GameId, name: &str| game.name() == name || words::is_among(name, game.info().names);
    let find =
        |name: &str| GameId::BUILT_IN.iter().copied().find(|&game| is_called(game, name)).map(Ok);
    keyboard::understand(&word.replace([' ', '-'], "_").replace(QUOTES, "").replace('’', ""), find)?
        .ok()
}

fn game_names() -> Vec<String> {
    let names = GameId::ALL
        .iter()
        .flat_map(|game| [game.name()].into_iter().chain(game.info().names.split(' ')));
    names.map(str::to_owned).collect()
}

pub(super) fn game(word: &str) -> Result<GameId, Misread> {
    game_named(word).ok_or(Misread::Refused(Refusal::UnknownGame))
}

/// The last number is the players, so a name may have spaces and numbers of its own.
fn create(rest: &str) -> Result<Typed, Misread> {
    let parts: Vec<&str> = rest.split(' ').collect();
    let mut numbers = (1..parts.len()).filter_map(|at| Some((at, words::number(parts[at])?)));
    let (at, players) = numbers.next_back().ok_or(Misread::Usage(Verb::Create))?;
    let (keeps, named): (Vec<&str>, Vec<&str>) =
        parts[at + 1..].iter().partition(|word| look_up(&KEEP, word).is_some());
    Ok(Typed::Create {
        name: parts[..at].join(" ").trim_matches(QUOTES).to_owned(),
        players,
        game: if named.is_empty() { GameId::TYPED_DEFAULT } else { game(&named.join(" "))? },
        keep: !keeps.is_empty(),
    })
}
