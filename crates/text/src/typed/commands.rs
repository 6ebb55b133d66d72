//! The commands that are not moves: rooms, bots, settings and talk.

use igroteka_games::{BotKind, GameId, Listeners};
use igroteka_protocol::{
    AfterMatch, ClockKind, Command, Lang, MemberId, Name, Person, Refusal, Settings,
};
use strum::IntoStaticStr;

use super::{AccountCommand, Context, Misread, Typed, Words, keyboard, tournaments, words};
use crate::{message, person};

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
    Kick,
    Host,
    Ready,
    Hurry,
    Wait,
    Sit,
    Say,
    Team,
    Table,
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
    (Verb::Kick, "kick выгнать"),
    (Verb::Host, "host ведущий"),
    (Verb::Ready, "ready готов готова"),
    (Verb::Hurry, "hurry пора"),
    (Verb::Wait, "wait подождите"),
    (Verb::Sit, "sit сесть"),
    (Verb::Say, "say сказать"),
    (Verb::Team, "team команде"),
    (Verb::Table, "table hand who стол карты кто"),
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
const SWITCH: Words<&str> = Words(&[("on", "on yes да вкл"), ("off", "off no нет выкл")]);
const QUOTES: [char; 6] = ['"', '\'', '«', '»', '“', '”'];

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
        let agreed = || look_up(&SWITCH, rest).map(|on| on == "on").ok_or(Misread::Usage(self));
        match (self, rest.is_empty()) {
            (Verb::Create, false) => create(rest),
            (Verb::Watch, _) if let Some(table) = tournaments::table_to_watch(rest, context) => {
                table
            }
            (Verb::Join | Verb::Watch, false) => Ok(Typed::Join {
                room: rest.trim_matches(QUOTES).to_owned(),
                spectator: self == Verb::Watch,
            }),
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
            (Verb::Options, false) => room(Command::Configure(settings(rest)?)),
            (Verb::Kick, false) => room(Command::Kick { member: member(rest, context)? }),
            (Verb::Host, false) => room(Command::MakeHost { member: member(rest, context)? }),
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
        match self {
            Verb::Create => [game_names(), KEEP.spellings()].concat(),
            Verb::Game | Verb::History | Verb::Ratings | Verb::Rules => game_names(),
            Verb::Merge => ["yes", "no", "да", "нет"].map(Into::into).into(),
            Verb::Tournament => [game_names(), tournaments::FORMATS.spellings()].concat(),
            Verb::Add => BOTS.spellings(),
            Verb::Kick | Verb::Host => people(context).map(|one| one.name.to_string()).collect(),
            Verb::Options => {
                let specs = context.room.into_iter().flat_map(|room| room.game.info().options);
                let own = specs.flat_map(|spec| [&[spec.key], spec.choices].concat());
                let shared = ["players", "after_match", "stay", "close", "clock", "watching"];
                own.chain(shared).chain(ClockKind::ALL.map(Into::into)).map(Into::into).collect()
            }
            _ => Vec::new(),
        }
    }
}

pub(super) fn look_up<T: Copy + PartialEq>(known: &Words<T>, word: &str) -> Option<T> {
    keyboard::understand(word, |spelling| known.find(spelling).map(Ok))?.ok()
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

fn settings(rest: &str) -> Result<Settings, Misread> {
    let text = words::fold(rest).replace(['=', ':'], " ").replace('-', "_");
    let [key, choice] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(Misread::Usage(Verb::Options));
    };
    let choice = SWITCH.find(choice).unwrap_or(choice);
    let unknown = Misread::Refused(Refusal::UnknownOption);
    let mut settings = Settings::default();
    match key {
        "clock" | "часы" => settings.clock = Some(choice.parse().or(Err(unknown))?),
        "players" | "игроки" => {
            settings.capacity = Some(words::number(choice).ok_or(unknown)?)
        }
        "after_match" => {
            settings.after_match = Some(choice.parse::<AfterMatch>().or(Err(unknown))?)
        }
        "watching" | "зрители" => {
            settings.watching = Some(SWITCH.find(choice).ok_or(unknown)? == "on")
        }
        _ if let Some(plan) = tournaments::setting(key, choice) => {
            settings.tournament = Some(plan?)
        }
        _ => settings.options = Some([(key.to_owned(), choice.to_owned())].into()),
    }
    Ok(settings)
}

fn people(context: Context<'_>) -> impl Iterator<Item = &Person> {
    context.room.into_iter().flat_map(|room| {
        room.members.iter().map(|member| &member.person).chain(&room.spectators.some)
    })
}

/// By name, or by the number on show: a seat's during a match, and otherwise in the list of players.
fn member(typed: &str, context: Context<'_>) -> Result<MemberId, Misread> {
    let room = context.room.ok_or(Misread::Refused(Refusal::NotAMember))?;
    let by_number = words::number(typed).and_then(|number| match context.running() {
        Some(_) => words::nth(&room.seats, number).map(|seat| &seat.person),
        None => words::nth(&room.members, number).map(|member| &member.person),
    });
    let found = by_number.or_else(|| people(context).find(|one| is_called(one, typed)));
    found.map(|one| one.id).ok_or(Misread::Refused(Refusal::UnknownMember))
}

/// A bot answers to its name in either language.
pub(super) fn is_called(someone: &Person, typed: &str) -> bool {
    let key = |name: &str| Name::key_of(&words::fold(name.trim_matches(QUOTES)));
    Lang::ALL.into_iter().any(|lang| key(&person(lang, someone)) == key(typed))
}
