//! The host's pages of buttons.

use igroteka_games::{BotKind, GameId};
use igroteka_protocol::{
    AfterMatch, ClockKind, Command, MemberId, Person, Phase, SeatStatus, Settings, TABLE_SIZES,
};
use igroteka_text::{game_name, message, option_name, preset_name};

use super::Screen;
use crate::api::{Button, Keyboard};
use crate::payload::{Intent, Page};

const CLOCK_LENGTHS: [u16; 6] = [10, 20, 30, 60, 120, 300];
/// Telegram takes a hundred buttons.
const LISTED_PEOPLE: usize = 80;
const LISTED_REMOVED: usize = 16;

impl Screen<'_> {
    pub(super) fn menu(&self, keyboard: &mut Keyboard) {
        match self.page {
            Page::Main | Page::Lobby | Page::Moves(_) => {}
            Page::Games => keyboard
                .grid(self.offered_games().into_iter().map(|game| self.game_button(game)), 2),
            Page::Bots => keyboard
                .grid(self.room.game.info().bots.iter().map(|&kind| self.bot_button(kind)), 2),
            Page::Settings => self.settings_menu(keyboard),
            Page::Host => self.host_menu(keyboard),
            Page::Players => self.players_menu(keyboard),
            Page::Player(member) => self.player_menu(member, keyboard),
        }
        keyboard.row([self.opens("back", Page::Main)]);
    }

    /// Those that suit the company come first.
    pub(super) fn offered_games(&self) -> Vec<GameId> {
        let suits_tournaments = |game: &GameId| game.info().suits_tournaments(TABLE_SIZES);
        match self.room.tournament {
            Some(_) => GameId::ALL.iter().copied().filter(suits_tournaments).collect(),
            None => GameId::by_fit(self.room.company()),
        }
    }

    fn game_button(&self, game: GameId) -> Button {
        let label = ticked(game == self.room.game, game_name(self.lang, game));
        self.labelled(label, Intent::Command(Command::ChooseGame { game: game.name().to_owned() }))
    }

    fn bot_button(&self, kind: BotKind) -> Button {
        let label = self.say(&format!("bot-{}", kind.name()));
        self.labelled(label, Intent::Command(Command::AddBot { bot: kind.name().to_owned() }))
    }

    fn person_button(&self, person: &Person) -> Button {
        self.labelled(self.name(person), Intent::Open { page: Page::Player(person.id) })
    }

    /// Each button holds the choice after the present one, so a double tap changes it once.
    fn settings_menu(&self, keyboard: &mut Keyboard) {
        let room = self.room;
        let sets =
            |label, settings| self.labelled(label, Intent::Command(Command::Configure(settings)));
        let info = room.game.info();
        keyboard.grid(
            info.presets.iter().map(|preset| {
                let chosen = preset.options(info.options) == room.options;
                let label = ticked(chosen, preset_name(self.lang, room.game, preset.id));
                self.labelled(label, Intent::Preset { id: preset.id.to_owned() })
            }),
            3,
        );
        let options = info.options.iter().filter_map(|spec| {
            let choice = after(spec.choices, |choice| room.options.is(spec.key, choice))?;
            let options = Some([(spec.key.to_owned(), choice.to_owned())].into());
            let name = option_name(self.lang, room.game, spec.key);
            Some((name, Settings { options, ..Settings::default() }))
        });
        let allowed = |clock: &ClockKind| room.tournament.is_none() || *clock != ClockKind::Off;
        let clocks: Vec<_> = ClockKind::ALL.into_iter().filter(allowed).collect();
        let clock = after(&clocks, |&clock| clock == room.clock);
        let after_match = after(&[AfterMatch::Stay, AfterMatch::Close], |&a| a == room.after_match);
        let watching = Some(!room.watching);
        let clock = (self.say("telegram-clock"), Settings { clock, ..Settings::default() });
        let cycles = options
            .chain(info.uses_clock.then_some(clock))
            .chain([(self.say("watching"), Settings { watching, ..Settings::default() })]);
        let cycles = cycles.chain(room.tournament.is_none().then(|| {
            (self.say("telegram-after-match"), Settings { after_match, ..Settings::default() })
        }));
        keyboard.grid(cycles.map(|(name, settings)| sets(format!("↻ {name}"), settings)), 2);
        let is_timed = info.uses_clock && room.clock != ClockKind::Off;
        let lengths = CLOCK_LENGTHS.into_iter().filter(|_| is_timed);
        keyboard.grid(
            lengths.map(|seconds| {
                let label = message("telegram-seconds").arg("seconds", seconds).to(self.lang);
                let settings = Settings { seconds: Some(seconds.into()), ..Settings::default() };
                sets(ticked(seconds == room.seconds, label), settings)
            }),
            3,
        );
        self.door_buttons(keyboard);
        if let Some(tournament) = &room.tournament {
            return self.plan_menu(tournament.plan, keyboard);
        }
        keyboard.grid(
            info.players.clone().map(|seats| {
                // The largest number means all of them, in the next game too.
                let settings = match seats == info.max_players() {
                    true => Settings { all_seats: Some(true), ..Settings::default() },
                    false => Settings { capacity: Some(seats.into()), ..Settings::default() },
                };
                sets(ticked(seats == room.capacity, format!("👥 {seats}")), settings)
            }),
            5,
        );
    }

    fn host_menu(&self, keyboard: &mut Keyboard) {
        let pause = match self.room.paused {
            true => self.command("resume", Command::Resume),
            false => self.command("pause", Command::Pause),
        };
        keyboard.row([pause, self.command("stop", Command::Stop)]);
        // The players' page has the same button for anyone else.
        let awaited =
            self.state.awaiting_seats.only().and_then(|it| self.room.seats.get(it.index()));
        let away = self.room.members.iter().filter(|member| !member.connected).map(|it| &it.person);
        let away = away.filter(|person| awaited.is_none_or(|seat| seat.person.id != person.id));
        let missed = awaited.map(|seat| &seat.person).into_iter().chain(away);
        keyboard.grid(missed.filter_map(|person| self.stand_in_button(person)), 1);
        self.door_buttons(keyboard);
    }

    fn door_buttons(&self, keyboard: &mut Keyboard) {
        let (locked, rotate) = (!self.room.locked, !self.room.rotate);
        let sets = |name, settings| self.command(name, Command::Configure(settings));
        let lock = Settings { locked: Some(locked), ..Settings::default() };
        let lock = sets(if locked { "lock" } else { "unlock" }, lock);
        let turns = Settings { rotate: Some(rotate), ..Settings::default() };
        let turns = sets(if rotate { "rotate" } else { "keep-seats" }, turns);
        keyboard.row([lock].into_iter().chain(self.room.tournament.is_none().then_some(turns)));
    }

    fn players_menu(&self, keyboard: &mut Keyboard) {
        keyboard.grid(self.others().take(LISTED_PEOPLE).map(|who| self.person_button(who)), 2);
        let readmit =
            |who: &Person| self.about("readmit", who, Command::Readmit { member: who.id });
        keyboard.grid(self.room.removed.iter().take(LISTED_REMOVED).map(readmit), 1);
    }

    fn player_menu(&self, member: MemberId, keyboard: &mut Keyboard) {
        let Some(person) = self.others().find(|person| person.id == member) else { return };
        let seated = self.room.members.iter().any(|seated| seated.person.id == member);
        keyboard.row(self.stand_in_button(person));
        if person.bot.is_none() && (seated || self.room.place_in_queue(member).is_some()) {
            let unseat = self.command("unseat", Command::Unseat { member });
            keyboard.row([self.command("make-host", Command::MakeHost { member }), unseat]);
        }
        keyboard.row([self.about("kick", person, Command::Kick { member })]);
    }

    fn stand_in_button(&self, person: &Person) -> Option<Button> {
        let seat = self.room.seats.iter().find(|seat| seat.person.id == person.id)?;
        let is_playing = self.room.phase == Phase::Playing && seat.status == SeatStatus::Playing;
        (is_playing && person.bot.is_none() && person.id != self.room.host)
            .then(|| self.about("stand-in", person, Command::StandIn { member: person.id }))
    }

    /// A button whose label names `person`.
    fn about(&self, name: &str, person: &Person, command: Command) -> Button {
        let label = message(format!("telegram-button-{name}")).arg("name", self.name(person));
        self.labelled(label.to(self.lang), Intent::Command(command))
    }

    fn others(&self) -> impl Iterator<Item = &Person> {
        self.room.people().filter(|person| person.id != self.room.host)
    }
}

pub(super) fn ticked(chosen: bool, label: String) -> String {
    if chosen { format!("✓ {label}") } else { label }
}

/// The choice that follows the current one, round and round.
fn after<T: Copy>(choices: &[T], is_current: impl Fn(&T) -> bool) -> Option<T> {
    let current = choices.iter().position(is_current)?;
    choices.get((current + 1) % choices.len()).copied()
}
