//! Mafia: by night the mafia kill, and by day the town votes out whom it suspects.

mod bot;
mod describe;
mod house_rules;
mod messages;
mod phases;
mod replay;
mod scene;
mod secret;
mod story;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

pub use messages::{
    Action, Check, Choice, Death, Event, Notes, Phase, Player, Refusal, Role, Round, Side, Tally,
    View,
};

use crate::{BotKind, Game, GameRng, Listeners, OptionSpec, Plan, Readers, Replay};
use crate::{Seat, Seats, Setup, Status, rank};

const NIGHT: Duration = Duration::from_secs(45);
const VOTE: Duration = Duration::from_secs(45);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mafia {
    /// What a spectator knows.
    public: View,
    /// By seat.
    roles: Vec<Role>,
    /// The nights that have ended.
    nights: Vec<Vec<Choice>>,
    tonight: Vec<Choice>,
    checks: Vec<Check>,
    excluded: Seats,
    /// Days and nights in a row with no death, each counted by itself.
    quiet: u8,
    day_minutes: u8,
    reveals: bool,
    turn: u64,
}

impl Mafia {
    fn announce(&mut self, event: Event, events: &mut Vec<Event>) {
        self.public.follow(None, &event);
        events.push(event);
    }

    fn role(&self, seat: Seat) -> Role {
        self.roles.get(seat.index()).copied().unwrap_or(Role::Citizen)
    }

    /// The dead too.
    fn all(&self, role: Role) -> Seats {
        self.public.seats().filter(|&seat| self.role(seat) == role).collect()
    }

    fn living(&self, role: Role) -> Seats {
        self.public.living().iter().filter(|&seat| self.role(seat) == role).collect()
    }

    fn is_alive(&self, seat: Seat) -> bool {
        self.public.is_alive(seat)
    }

    /// Who sees what `seat` does at night.
    fn confidants(&self, seat: Seat) -> Seats {
        if self.role(seat) == Role::Mafia { self.living(Role::Mafia) } else { seat.into() }
    }

    /// Whom `seat` named last night, if they are the doctor.
    fn guarded_by(&self, seat: Seat) -> Option<Seat> {
        let last = self.nights.last().filter(|_| self.role(seat) == Role::Doctor)?;
        last.iter().find(|choice| choice.by == seat)?.seat
    }

    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        require(self.is_alive(seat), Refusal::Dead)?;
        let target = match (action, self.public.phase) {
            (Action::Ready, Phase::Day) => {
                return require(!self.public.ready.contains(seat), Refusal::AlreadyReady);
            }
            (Action::Pass, Phase::Night | Phase::Vote) => return Ok(()),
            (Action::Name { seat }, Phase::Night) | (Action::Vote { seat }, Phase::Vote) => seat,
            (Action::Name { .. }, _) => return Err(Refusal::NotNight),
            (Action::Ready, _) => return Err(Refusal::NotDay),
            (Action::Vote { .. } | Action::Pass, _) => return Err(Refusal::NotVoting),
        };
        require(target.index() < self.roles.len(), Refusal::NoSuchPlayer)?;
        require(self.is_alive(target), Refusal::AlreadyDead)?;
        match (self.public.phase, self.role(seat)) {
            (Phase::Night, Role::Doctor) => {
                require(self.guarded_by(seat) != Some(target), Refusal::GuardedLastNight)
            }
            (Phase::Night, _) => require(target != seat, Refusal::NamingYourself),
            _ => Ok(()),
        }
    }

    fn count_the_named(&mut self, events: &mut Vec<Event>) {
        let named = self.tonight.len() as u8;
        if named != self.public.named {
            self.announce(Event::Counted { named }, events);
        }
    }
}

impl Game for Mafia {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const PLAYERS: RangeInclusive<u8> = 5..=16;
    const OPTIONS: &[OptionSpec] = house_rules::OPTIONS;
    const BOTS: &[BotKind] = &[BotKind::Random, BotKind::Greedy];
    const HAS_TEAMS: bool = true;
    const USES_CLOCK: bool = false;

    fn deal(
        Setup { seats, options, .. }: Setup<'_>,
        rng: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Self {
        let mut roles = house_rules::roles(seats, options);
        roles.shuffle(rng);
        let mut game = Self {
            public: View::blank(),
            roles,
            nights: Vec::new(),
            tonight: Vec::new(),
            checks: Vec::new(),
            excluded: Seats::NONE,
            quiet: 0,
            day_minutes: house_rules::day_minutes(options),
            reveals: !options.is("reveal", "off"),
            turn: 0,
        };
        game.announce(Event::Began { seats, mafia: house_rules::mafia_among(seats) }, events);
        for seat in Seat::all(seats) {
            let mafia = game.view(Some(seat)).notes.unwrap_or_default().mafia;
            events.push(Event::Dealt { seat, role: game.role(seat), mafia });
        }
        game.announce(Event::NightFell { round: 1 }, events);
        game
    }

    fn status(&self) -> Status {
        let living = self.public.living();
        match self.public.phase {
            Phase::Night => Status::Awaiting(living),
            Phase::Day | Phase::Vote => {
                Status::Awaiting(living.iter().filter(|&seat| self.owes_move(seat)).collect())
            }
            Phase::Over => {
                let has_lost =
                    |seat| self.public.winner.is_some_and(|it| it != self.role(seat).side());
                let ranked = self.public.seats().filter(|&seat| !self.excluded.contains(seat));
                Status::Finished(rank(ranked.map(|seat| (seat, has_lost(seat)))))
            }
        }
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn owes_move(&self, seat: Seat) -> bool {
        match self.public.phase {
            Phase::Night => self.tonight.iter().all(|choice| choice.by != seat),
            Phase::Day => !self.public.ready.contains(seat),
            Phase::Vote | Phase::Over => self.public.vote_of(seat).is_none(),
        }
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        let mut actions = self.public.moves();
        actions.retain(|&action| self.check(seat, action).is_ok());
        actions
    }

    fn apply(
        &mut self,
        by: Seat,
        action: Action,
        rng: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(by, action)?;
        let seat = action.target();
        match self.public.phase {
            Phase::Night => {
                let choice = Choice { by, seat };
                choice.put_in(&mut self.tonight);
                events.push(Event::Named { choice, seen_by: self.confidants(by) });
                self.count_the_named(events);
            }
            Phase::Day => self.announce(Event::Readied { seat: by }, events),
            // A second tap is no news.
            _ if self.public.vote_of(by) == Some(seat) => {}
            _ => self.announce(Event::Voted { by, seat }, events),
        }
        self.end_phase_if_done(rng, events);
        Ok(())
    }

    fn remove(&mut self, seat: Seat, rng: &mut GameRng, events: &mut Vec<Event>) {
        (self.excluded, self.quiet) = (self.excluded.with(seat), 0);
        self.tonight.retain(|choice| choice.by != seat);
        // Those who voted for them are asked again.
        self.turn += u64::from(self.public.votes().iter().any(|tally| tally.seat == Some(seat)));
        self.announce(Event::Removed(self.death_of(seat)), events);
        self.count_the_named(events);
        if !self.end_if_decided(events) {
            self.end_phase_if_done(rng, events);
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let notes = |seat: Seat| {
            let (role, confidants) = (self.role(seat), self.confidants(seat));
            Notes {
                mafia: if role == Role::Mafia { self.all(role) } else { Seats::NONE },
                choices: self
                    .tonight
                    .iter()
                    .copied()
                    .filter(|it| confidants.contains(it.by))
                    .collect(),
                checks: if role == Role::Detective { self.checks.clone() } else { Vec::new() },
                guarded: self.guarded_by(seat),
            }
        };
        let in_play =
            viewer.filter(|&seat| self.is_alive(seat) && self.public.phase != Phase::Over);
        View {
            role: viewer.map(|it| self.role(it)),
            notes: in_play.map(notes),
            ..self.public.clone()
        }
    }

    fn default_action(&self, _seat: Seat, _: &mut GameRng) -> Option<Action> {
        Some(if self.public.phase == Phase::Day { Action::Ready } else { Action::Pass })
    }

    fn phase_limit(&self, _clock: Option<Duration>) -> Option<Duration> {
        match self.public.phase {
            Phase::Night => Some(NIGHT),
            Phase::Day => Some(Duration::from_mins(self.day_minutes.into())),
            Phase::Vote => Some(VOTE),
            Phase::Over => None,
        }
    }

    fn end_phase(&mut self, rng: &mut GameRng, events: &mut Vec<Event>) {
        self.next_phase(rng, events);
    }

    fn bot(
        kind: BotKind,
        seat: Seat,
        view: &View,
        actions: &[Action],
        rng: &mut GameRng,
    ) -> Option<Plan<Action>> {
        bot::plan(kind, seat, view, actions, rng)
    }

    fn readers(event: &Event) -> Readers {
        match *event {
            Event::Dealt { seat, .. } | Event::Checked { detective: seat, .. } => {
                Readers::one(seat)
            }
            Event::Named { seen_by, .. } => Readers::Only(seen_by),
            _ => Readers::Everyone,
        }
    }

    fn talk(&self, speaker: Option<Seat>, to: Listeners) -> Option<Readers> {
        let role = self.role(speaker.filter(|&seat| self.is_alive(seat))?);
        match (to, self.public.phase == Phase::Night) {
            (Listeners::All, false) => Some(Readers::Everyone),
            (Listeners::Team, true) if role == Role::Mafia => {
                Some(Readers::Only(self.living(role)))
            }
            _ => None,
        }
    }

    fn refuse_talk(&self, speaker: Seat) -> Option<Refusal> {
        Some(if self.is_alive(speaker) { Refusal::NightIsSilent } else { Refusal::DeadCannotTalk })
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        Some(self.role(seat).side() as u8)
    }

    fn is_out(&self, seat: Seat) -> bool {
        !self.is_alive(seat)
    }

    fn refuse_stale(&self, _action: &Action, _turn: u64) -> Option<Refusal> {
        Some(Refusal::PhaseOver)
    }
}

impl Action {
    fn target(self) -> Option<Seat> {
        match self {
            Action::Name { seat } | Action::Vote { seat } => Some(seat),
            Action::Ready | Action::Pass => None,
        }
    }
}

impl View {
    /// All that anyone might do now, whatever their role.
    fn moves(&self) -> Vec<Action> {
        let living = self.living().iter();
        match self.phase {
            Phase::Night => {
                living.map(|seat| Action::Name { seat }).chain([Action::Pass]).collect()
            }
            Phase::Day => vec![Action::Ready],
            Phase::Vote => living.map(|seat| Action::Vote { seat }).chain([Action::Pass]).collect(),
            Phase::Over => Vec::new(),
        }
    }
}
