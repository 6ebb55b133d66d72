//! The room's rules, on a room with no task, no database and a clock in the test's hand.

mod clocks;
mod evening;
mod hidden_roles;
mod hosting;
mod lobby;
mod membership;
mod party_games;
mod pause;
mod queue;
mod random_evenings;
mod results;
mod stand_in;
mod stopping;
mod telegram_clocks;
mod tournaments;
mod watching;

use std::time::Duration;

use igroteka_people::{Stake, UserId};
use igroteka_protocol::http::{JoinFor, NewRoom};
use igroteka_protocol::{Channel, CommandId, Event, Lang, MemberId, Refusal, RoomCode, RoomEvent};
use igroteka_protocol::{Phase, RoomInfo, SeatStatus, State, Unrated};
use serde_json::{Value, json};

use super::*;

/// People are known by number. The first opens the room.
struct Evening {
    room: Room,
    attendance: Attendance,
    now: Time,
    /// `None` while Telegram is heard at every moment.
    deaf_since: Option<Time>,
    heard_since: Time,
    closed: bool,
    events: Vec<Event>,
    archive: Vec<Archive>,
    opened: Vec<Room>,
    commands: u32,
}

fn user(number: u32) -> Visitor {
    Visitor { id: UserId(number.into()), name: format!("P{number}") }
}

fn context(now: Time, attendance: &Attendance) -> Context<'_> {
    // With this seed the first seat opens.
    Context {
        now,
        attendance,
        config: Config::default(),
        skipped: Duration::ZERO,
        hearing: Hearing::default(),
        entropy: || [0; 32],
    }
}

impl Evening {
    /// A lobby of `people`, all connected on the web.
    fn of(people: u32, wish: Value) -> Self {
        let (now, wish) = (Time(1_000_000), serde_json::from_value::<NewRoom>(wish).unwrap());
        let (attendance, code) = (Attendance::new(now), RoomCode::parse("K7M2QX").unwrap());
        let room =
            Room::open(code, &user(1), Channel::Web, wish, context(now, &attendance)).unwrap();
        let mut evening = Self::around(room, now);
        for person in 1..=people {
            if person > 1 {
                evening.join(person).unwrap();
            }
            evening.connect(person);
        }
        evening
    }

    fn around(room: Room, now: Time) -> Self {
        let (deaf_since, heard_since, closed, events, archive, opened, commands) =
            Default::default();
        let mut attendance = Attendance::new(now);
        attendance.review(&room, now);
        Self {
            room,
            attendance,
            now,
            deaf_since,
            heard_since,
            closed,
            events,
            archive,
            opened,
            commands,
        }
    }

    /// A match of dice_board in which the first person is to roll.
    fn playing(people: u32, clock: &str) -> Self {
        let mut evening = Self::of(people, json!({ "clock": clock }));
        evening.ok(1, json!({ "type": "start" }));
        evening.events.clear();
        evening
    }

    fn cx(&self) -> Context<'_> {
        let until = self.deaf_since.unwrap_or(Time(i64::MAX));
        let hearing = Hearing { since: self.heard_since, until };
        Context { hearing, ..context(self.now, &self.attendance) }
    }

    fn input(&mut self, input: Input) -> Result<(), Refusal> {
        assert!(!self.closed, "the room is gone");
        if let Some(change) = self.room.decide(input, self.cx())? {
            (self.room, self.closed) = (change.room, change.closed);
            self.events.extend(change.events);
            self.archive.extend(change.archive);
            self.opened.extend(change.opened);
        }
        self.attendance.review(&self.room, self.now);
        Ok(())
    }

    fn enter(&mut self, person: u32, channel: Channel, spectator: bool) -> Result<(), Refusal> {
        let wish = if spectator { JoinFor::Watching } else { JoinFor::Seat };
        self.input(Input::Join { user: user(person), channel, wish })
    }

    /// Takes a seat, or else a place in the queue.
    fn wait(&mut self, person: u32) -> Result<(), Refusal> {
        let wish = JoinFor::SeatOrQueue;
        self.input(Input::Join { user: user(person), channel: Channel::Web, wish })
    }

    /// A command that has no fields.
    fn order(&mut self, person: u32, kind: &str) -> Result<(), Refusal> {
        self.send(person, json!({ "type": kind }))
    }

    fn configure(&mut self, person: u32, mut settings: Value) -> Result<(), Refusal> {
        settings["type"] = "configure".into();
        self.send(person, settings)
    }

    #[track_caller]
    fn choose(&mut self, person: u32, game: &str) {
        self.ok(person, json!({ "type": "choose_game", "game": game }));
    }

    /// As the deal does for guests. Otherwise everyone here is rated.
    fn rate_only(&mut self, people: &[u32]) {
        let mut change = Change::to(self.room.clone());
        change.rate_only(&Vec::from_iter(people.iter().map(|&person| self.member(person))));
        self.room = change.room;
    }

    /// The players and then the queue, as "P1 P2 | P3".
    fn company(&self) -> String {
        let info = self.info();
        let players = info.members.iter().map(|member| &*member.person.name);
        let queue = info.queue.iter().map(|person| &*person.name);
        players.chain(["|"]).chain(queue).collect::<Vec<_>>().join(" ")
    }

    fn seconds_left(&self, person: u32) -> Option<u64> {
        self.state(person).clock.map(|clock| clock.left_ms / 1000)
    }

    fn join(&mut self, person: u32) -> Result<(), Refusal> {
        self.enter(person, Channel::Web, false)
    }

    fn watch(&mut self, person: u32) {
        self.enter(person, Channel::Web, true).unwrap();
    }

    fn member(&self, person: u32) -> MemberId {
        self.room.roster.find(user(person).id).unwrap().0
    }

    fn connect(&mut self, person: u32) {
        self.attendance.connect(self.member(person), Channel::Web);
        self.input(Input::Returned(self.member(person))).unwrap();
    }

    fn disconnect(&mut self, person: u32) {
        self.attendance.disconnect(self.member(person), Channel::Web, self.now);
        self.attendance.review(&self.room, self.now);
    }

    fn send_on(&mut self, channel: Channel, person: u32, command: Value) -> Result<(), Refusal> {
        self.commands += 1;
        let id = command["id"].as_str().map_or_else(|| self.commands.to_string(), str::to_owned);
        let (id, command) =
            (CommandId::parse(&id).unwrap(), serde_json::from_value(command).unwrap());
        self.input(Input::Command { user: user(person).id, channel, lang: Lang::En, id, command })
    }

    fn send(&mut self, person: u32, command: Value) -> Result<(), Refusal> {
        self.send_on(Channel::Web, person, command)
    }

    #[track_caller]
    fn ok(&mut self, person: u32, command: Value) {
        assert_eq!(self.send(person, command), Ok(()));
    }

    /// A command by `person` about `target`.
    fn aim(&mut self, person: u32, kind: &str, target: u32) -> Result<(), Refusal> {
        self.send(person, json!({ "type": kind, "member": self.member(target) }))
    }

    /// Lets time pass, with every timer firing at its own moment.
    fn pass(&mut self, seconds: f64) {
        let until = self.now + Duration::from_secs_f64(seconds);
        while !self.closed
            && let (at, due) = self.room.next_due(self.cx())
            && at <= until
        {
            let version = self.room.version;
            self.now = self.now.max(at);
            self.input(Input::Due(due.clone())).unwrap();
            assert!(
                self.room.version > version,
                "{due:?} changed nothing, and would fire for ever"
            );
        }
        self.now = until;
    }

    fn info(&self) -> RoomInfo {
        self.room.info(self.cx())
    }

    fn state(&self, person: u32) -> State {
        self.room.state(self.room.you(self.member(person)).seat, &[], self.cx())
    }

    fn awaited(&self) -> Option<u32> {
        let table = self.room.saved.running()?;
        let seat = table.play.awaited().iter().find(|&seat| table.play.owes_move(seat))?;
        let member = table.chair(seat)?.member;
        Some(self.room.roster.get(member)?.user.0 as u32)
    }

    fn make_a_move(&mut self) {
        let person = self.awaited().unwrap();
        let state = self.state(person);
        self.ok(person, json!({ "type": "act", "turn": state.turn, "action": state.actions[0] }));
    }

    fn play_out(&mut self) {
        while self.info().phase == Phase::Playing {
            self.make_a_move();
        }
    }

    /// By seat.
    fn places(&self) -> Vec<Option<u8>> {
        let table = self.room.saved.table.as_ref().unwrap();
        table.seats().map(|(seat, _)| place_of(&table.result().unwrap(), seat)).collect()
    }

    /// By seat, of a finished match.
    fn stakes(&self) -> Vec<Stake> {
        let chairs = &self.room.saved.table.as_ref().unwrap().chairs;
        chairs.iter().zip(self.places()).map(|(chair, place)| chair.stake(place)).collect()
    }

    /// The reasons that the result screen gives.
    fn unrated(&self) -> Vec<Unrated> {
        self.room.state(None, &[], self.cx()).unrated.iter().map(|it| it.reason).collect()
    }

    fn host(&self) -> String {
        self.room.person(self.info().host).name.to_string()
    }

    fn statuses(&self) -> Vec<SeatStatus> {
        self.info().seats.iter().map(|seat| seat.status).collect()
    }

    /// The room's own events since the last call, as "type name".
    fn news(&mut self) -> Vec<String> {
        let events = self.events.drain(..).filter(|event| matches!(event, Event::Room(_)));
        let tell = |event: Value| {
            format!(
                "{} {}",
                event["type"].as_str().unwrap(),
                event["who"]["name"].as_str().unwrap_or("")
            )
        };
        events.map(|event| tell(json!(event)).trim().to_owned()).collect()
    }
}
