//! Opening a room, and what is settled between matches.

use std::sync::Arc;

use igroteka_games::{BotKind, GameId, Options};
use igroteka_protocol::http::{JoinFor, NewRoom};
use igroteka_protocol::{
    AfterMatch, Bot, Channel, ClockKind, MemberId, Name, Refusal, RoomCode, RoomEvent, Settings,
};
use igroteka_protocol::{CLOCK_SECONDS, Command, MAX_ENTRANTS, MIN_ENTRANTS};

use crate::kind::RoomKind;
use crate::letters::Outbox;
use crate::receipts::Receipts;
use crate::saved::Player;
use crate::talk::RecentTalk;
use crate::{Change, Context, Room, Saved, Visitor, hall, membership, play, queue, watching};

impl Room {
    pub fn open(
        code: RoomCode,
        host: &Visitor,
        channel: Channel,
        wish: NewRoom,
        cx: Context<'_>,
    ) -> Result<Room, Refusal> {
        let game = wish.game.as_deref().map_or(Ok(GameId::DEFAULT), read_game)?;
        let mut saved = Saved {
            name: wish
                .name
                .as_deref()
                .map(Name::parse)
                .transpose()?
                .map(|name| name.as_str().into()),

            ..Saved::new(game)
        };
        if wish.settings.tournament.is_some() {
            hall::require_suitable(game)?;
            saved.kind = RoomKind::Hall(Box::default());
            saved.capacity = Some(MAX_ENTRANTS);
        }
        let settings = Settings { locked: None, ..wish.settings };
        saved.configure(settings)?;
        let mut change = Change::to(Room {
            code,
            version: 1,
            touched_at: cx.now,
            saved,
            roster: Arc::default(),
            ratings: Arc::default(),
        });
        membership::join(&mut change, host, channel, JoinFor::Seat, cx)?;
        change.room.saved.locked = wish.settings.locked.unwrap_or(false);
        Ok(change.room)
    }

    /// For a room that has just been opened: the options that each of these games starts with.
    pub fn keep_options(&mut self, usual: &[(GameId, Options)]) {
        for (game, options) in usual {
            if *game == self.saved.game {
                self.saved.options = options.clone().into();
            } else if *options != Options::defaults(game.info().options) {
                self.saved.kept_options.push((*game, options.clone().into()));
            }
        }
    }
}

impl Saved {
    pub(crate) fn new(game: GameId) -> Self {
        Self {
            name: None,
            game,
            options: Options::defaults(game.info().options).into(),
            kept_options: Vec::new(),
            clock: ClockKind::default(),
            seconds: None,
            after_match: AfterMatch::default(),
            capacity: None,
            host: MemberId(1),
            absent_host: None,
            last_member: MemberId(0),
            players: Vec::new(),
            queue: Vec::new(),
            rotate: false,
            locked: false,
            readmitted: Vec::new(),
            scores: Arc::default(),
            fools: Arc::default(),
            start_request: None,
            remarks: RecentTalk::default(),
            matches_begun: 0,
            matches_finished: 0,
            last_opener: None,
            last_fool: None,
            drawn: Arc::default(),
            turn_base: 0,
            table: None,
            receipts: Receipts::default(),
            unwatched: false,
            kind: RoomKind::Plain,
            outbox: Outbox::default(),
        }
    }

    fn configure(&mut self, settings: Settings) -> Result<(), Refusal> {
        let Settings {
            options,
            clock,
            seconds,
            after_match,
            capacity,
            all_seats,
            watching,
            locked,
            rotate,
            tournament,
        } = settings;
        let in_range =
            |seconds| u16::try_from(seconds).ok().filter(|it| CLOCK_SECONDS.contains(it));
        let seconds = seconds.map(|it| in_range(it).ok_or(Refusal::BadSeconds)).transpose()?;
        if options.is_some()
            || clock.is_some()
            || seconds.is_some()
            || capacity.is_some()
            || all_seats.is_some()
        {
            self.require_no_match()?;
        }
        for (key, choice) in options.iter().flatten() {
            let changed = Options::clone(&self.options).with(self.game.info().options, key, choice);
            self.options = changed.ok_or(Refusal::UnknownOption)?.into();
        }
        if let Some(wish) = tournament {
            self.hall_mut().ok_or(Refusal::NotATournament)?.configure(wish)?;
        }
        let is_hall = self.hall().is_some();
        let (least, most) = self.game.info().players.clone().into_inner();
        self.capacity = match capacity {
            None if all_seats == Some(true) && !is_hall => None,
            None => self.capacity,
            Some(seats)
                if is_hall && !(MIN_ENTRANTS.into()..=MAX_ENTRANTS.into()).contains(&seats) =>
            {
                return Err(Refusal::BadEntrantLimit);
            }
            Some(seats) if seats < least.into() => return Err(Refusal::TooFewSeats(least)),
            Some(seats) if !is_hall && seats > most.into() => {
                return Err(Refusal::TooManySeats(most));
            }
            Some(seats) if (seats as usize) < self.players.len() => {
                return Err(Refusal::SeatsTaken);
            }
            Some(seats) => Some(seats as u8),
        };
        if is_hall && rotate == Some(true) {
            return Err(Refusal::NoQueueInTournament);
        }
        self.clock = clock.unwrap_or(self.clock);
        self.seconds = seconds.or(self.seconds);
        self.locked = locked.unwrap_or(self.locked);
        self.rotate = rotate.unwrap_or(self.rotate);
        self.after_match = after_match.unwrap_or(self.after_match);
        self.unwatched = watching.map_or(self.unwatched, |watching| !watching);
        if is_hall { hall::require_clock(self.clock) } else { Ok(()) }
    }

    pub(crate) fn require_startable(&self) -> Result<(), Refusal> {
        self.require_no_match()?;
        let require_table = |seats: usize| {
            self.game
                .refuse_table(seats as u8, &self.options)
                .map_or(Ok(()), |it| Err(Refusal::Rule(it)))
        };
        if let Some(hall) = self.hall() {
            hall::require_field(self.players.len())?;
            return require_table(self.players.len().min(hall.plan.table_size.into()));
        }
        let (least, most) = self.game.info().players.clone().into_inner();
        match self.contestants().count() {
            count if count < least.into() => Err(Refusal::NotEnoughPlayers(least)),
            count if count > most.into() => Err(Refusal::TooManyPlayers(most)),
            count => require_table(count),
        }
    }

    /// Keeps the present game's options, and takes up those that `game` last had here.
    pub(crate) fn switch_to(&mut self, game: GameId) {
        let defaults = |game: GameId| Arc::new(Options::defaults(game.info().options));
        if self.options != defaults(self.game) {
            self.kept_options.push((self.game, self.options.clone()));
        }
        let kept = self.kept_options.extract_if(.., |(other, _)| *other == game).next();
        (self.game, self.options) = kept.unwrap_or_else(|| (game, defaults(game)));
    }

    pub(crate) fn require_no_match(&self) -> Result<(), Refusal> {
        if self.running().is_some() { Err(Refusal::WaitForMatch) } else { Ok(()) }
    }
}

pub(crate) fn configure(change: &mut Change, settings: Settings) -> Result<(), Refusal> {
    let saved = &mut change.room.saved;
    let (was_unwatched, was_locked) = (saved.unwatched, saved.locked);
    saved.configure(settings)?;
    let (is_unwatched, is_locked) = (saved.unwatched, saved.locked);
    if is_unwatched != was_unwatched {
        watching::tell_tables_of_watching(&mut change.room);
    }
    if is_locked != was_locked {
        change.tell(if is_locked { RoomEvent::Locked } else { RoomEvent::Unlocked });
    }
    Ok(())
}

pub(crate) fn choose_game(change: &mut Change, name: &str) -> Result<(), Refusal> {
    let (saved, game) = (&mut change.room.saved, read_game(name)?);
    saved.require_no_match()?;
    if saved.hall().is_some() {
        hall::require_suitable(game)?;
    }
    saved.switch_to(game);
    queue::take_in_surplus(change);
    play::clear_table(&mut change.room);
    Ok(())
}

pub(crate) fn add_bot(change: &mut Change, name: &str, cx: Context<'_>) -> Result<(), Refusal> {
    let saved = &mut change.room.saved;
    let kind: BotKind = name.trim().parse().map_err(|_| Refusal::UnknownBot)?;
    saved.require_no_match()?;
    if !saved.game.info().bots.contains(&kind) {
        return Err(Refusal::BotNotInGame);
    }
    let mut bots = (1..=saved.capacity()).map(|number| Bot { kind, number });
    let bot = bots.find(|&bot| saved.players.iter().all(|player| player.bot != Some(bot)));
    if saved.players.len() >= usize::from(saved.capacity()) {
        return Err(Refusal::NoFreeSeat);
    }
    let id = saved.new_member();
    membership::seat(change, Player { bot, ready: true, ..Player::person(id, cx.now) });
    Ok(())
}

pub(crate) fn request_start(
    change: &mut Change,
    member: MemberId,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    let saved = &mut change.room.saved;
    saved.player(member).ok_or(Refusal::NotAPlayer)?;
    if member == saved.host {
        return Err(Refusal::AlreadyHost);
    }
    saved.require_startable()?;
    // Asking again must not give the host another minute.
    if saved.start_request.is_none() {
        saved.start_request = Some((member, cx.now));
        change.announce(member, |who| RoomEvent::StartRequested { who });
    }
    Ok(())
}

/// A host who does anything at all is not ignoring anyone.
pub(crate) fn answer_start_request(change: &mut Change, command: &Command) {
    let was_asked = change.room.saved.start_request.take().is_some();
    let says_enough = matches!(
        command,
        Command::Start | Command::DeclineStart | Command::MakeHost { .. } | Command::Leave
    );
    if was_asked && !says_enough {
        change.announce(change.room.saved.host, |who| RoomEvent::HostAnswered { who });
    }
}

fn read_game(name: &str) -> Result<GameId, Refusal> {
    name.trim().parse().map_err(|_| Refusal::UnknownGame)
}
