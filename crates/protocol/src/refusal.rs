//! Every reason to say no. Adapters turn the code into words.

use igroteka_games::{GameRefusal, MoveRefusal};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    // The request itself.
    MalformedJson,
    BadFields,
    UnknownCommand,
    BadId,
    IdReused,
    FrameTooLarge,
    BodyTooLarge,
    NotFound,
    MethodNotAllowed,
    UpgradeRequired,
    Unauthorized,
    LinkExpired,
    BadInitData,
    TelegramOff,
    ForeignOrigin,
    RateLimited,
    /// [`Refusal::RateLimited`], with the seconds left to wait.
    #[strum(disabled)]
    RateLimitedFor(u32),
    RequestTimeout,
    TooManyGuesses,
    TooManyConnections,
    TooManyRooms,
    TooManyTournaments,
    ServerFull,
    NotReady,
    /// The change was certainly not saved.
    Unavailable,
    /// The change may or may not have been saved; sending it again settles it.
    Unconfirmed,

    // What it names.
    BadName,
    BadRemark,
    EmptyText,
    /// With the most characters that the move takes.
    TextTooLong(u16),
    UnknownGame,
    UnknownBot,
    BotNotInGame,
    UnknownOption,
    UnknownMember,
    /// Each count here is the least or the most that the room's game allows.
    TooFewSeats(u8),
    TooManySeats(u8),
    BadSeconds,

    // The room.
    RoomNotFound,
    RoomNameTaken,
    RoomFull,
    RoomLocked,
    QueueFull,
    MatchInProgress,
    NotAMember,
    Kicked,
    NotHost,
    /// [`Refusal::NotHost`], with the minutes after which any player may resume.
    #[strum(disabled)]
    HostsPause(u32),
    NotAPlayer,
    AlreadySeated,
    AlreadyHost,
    NotEnoughPlayers(u8),
    TooManyPlayers(u8),
    SeatsTaken,
    KickingYourself,
    CannotBeHost,
    LastPlayer,
    NoFreeSeat,
    WaitForMatch,
    NotRemoved,

    // Accounts.
    BadEmail,
    BadPassword,
    EmailTaken,
    AlreadyRegistered,
    NotRegistered,
    /// The same for a wrong password and an unknown email.
    WrongCredentials,
    WrongPassword,
    MailOff,
    MailFailed,
    MailedLinkExpired,
    TelegramLoginFailed,
    TelegramTaken,
    OtherTelegramLinked,
    LastLogin,
    NothingToMerge,
    MergeDuringMatch,
    MatchNotFound,

    // The server's owners.
    Banned,
    HostingNotApproved,
    NotOwner,
    BanningAnOwner,
    BadMinutes,
    /// Whoever would stop or close it from outside has a rating at stake there.
    PlayingThere,

    // Watching, and tournaments.
    WatchingForbidden,
    NotATournament,
    NotATournamentGame,
    BadTableSize,
    BadRounds,
    BadEntrantLimit,
    ClockNeeded,
    NotEnoughEntrants,
    AlreadyEntered,
    TournamentFull,
    TournamentStarted,
    TournamentTable,
    NoQueueInTournament,

    // The match.
    NoMatch,
    Excluded,
    UnknownAction,
    StaleTurn,
    TalkForbidden,
    NoTeamTalk,
    Paused,
    PausingAgain,
    StandInForYourself,
    NoStandInNeeded,
    StillPresent,
    AwayForPause,
    #[strum(disabled)]
    Rule(GameRefusal),
}

impl Refusal {
    pub fn all() -> impl Iterator<Item = Refusal> {
        Self::iter().chain(GameRefusal::all().into_iter().map(Refusal::Rule))
    }

    pub fn code(self) -> &'static str {
        match self {
            Refusal::Rule(refusal) => refusal.code(),
            Refusal::RateLimitedFor(_) => Refusal::RateLimited.into(),
            Refusal::HostsPause(_) => Refusal::NotHost.into(),
            other => other.into(),
        }
    }

    /// The limit that was not kept, for the message.
    pub fn limit(self) -> Option<u16> {
        match self {
            Self::TextTooLong(limit) => Some(limit),
            Self::TooFewSeats(limit)
            | Self::TooManySeats(limit)
            | Self::NotEnoughPlayers(limit)
            | Self::TooManyPlayers(limit) => Some(limit.into()),
            _ => None,
        }
    }

    /// Whether someone refused a seat for this reason may wait for one.
    pub fn offers_waiting(self) -> bool {
        matches!(self, Refusal::RoomFull | Refusal::MatchInProgress)
    }

    /// Whether someone refused a seat for this reason may still watch.
    pub fn offers_watching(self) -> bool {
        matches!(self, Refusal::RoomFull | Refusal::MatchInProgress | Refusal::Excluded)
            || matches!(
                self,
                Self::TournamentFull | Self::TournamentStarted | Self::TournamentTable
            )
    }
}

impl From<MoveRefusal> for Refusal {
    fn from(refusal: MoveRefusal) -> Self {
        match refusal {
            MoveRefusal::MatchOver => Refusal::NoMatch,
            MoveRefusal::Excluded => Refusal::Excluded,
            MoveRefusal::UnknownAction => Refusal::UnknownAction,
            MoveRefusal::StaleTurn => Refusal::StaleTurn,
            MoveRefusal::Rule(refusal) => Refusal::Rule(refusal),
        }
    }
}
