//! The host's pages of buttons.

use igroteka_games::{BotKind, GameId};
use igroteka_protocol::{AfterMatch, ClockKind, Command, MemberId, Person, Settings, TABLE_SIZES};
use igroteka_text::{game_name, message, option_name};

use super::Screen;
use crate::api::{Button, Keyboard};
use crate::payload::{Intent, Page};

impl Screen<'_> {
    pub(super) fn menu(&self, keyboard: &mut Keyboard) {
        match self.page {
            Page::Main | Page::Moves(_) => {}
            Page::Games => keyboard.grid(
                GameId::ALL
                    .iter()
                    .filter(|game| {
                        self.room.tournament.is_none() || game.info().suits_tournaments(TABLE_SIZES)
                    })
                    .map(|&game| self.game_button(game)),
                2,
            ),
            Page::Bots => keyboard
                .grid(self.room.game.info().bots.iter().map(|&kind| self.bot_button(kind)), 2),
            Page::Settings => self.settings_menu(keyboard),
            Page::Players => keyboard.grid(self.others().map(|who| self.person_button(who)), 2),
            Page::Player(member) => self.player_menu(member, keyboard),
            Page::Unreachable => {
                keyboard.row(self.hand_button());
                let anyone = self.company.unreachable(self.room).next().is_some();
                let start = if anyone { "start-without" } else { "start" };
                keyboard.row([self.button(start, Intent::StartWithout)]);
            }
        }
        keyboard.row([self.opens("back", Page::Main)]);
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
        let options = room.game.info().options.iter().filter_map(|spec| {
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
        let cycles = options.chain([
            (self.say("telegram-clock"), Settings { clock, ..Settings::default() }),
            (self.say("watching"), Settings { watching, ..Settings::default() }),
        ]);
        let cycles = cycles.chain(room.tournament.is_none().then(|| {
            (self.say("telegram-after-match"), Settings { after_match, ..Settings::default() })
        }));
        keyboard.grid(cycles.map(|(name, settings)| sets(format!("↻ {name}"), settings)), 2);
        if let Some(tournament) = &room.tournament {
            return self.plan_menu(tournament.plan, keyboard);
        }
        keyboard.grid(
            room.game.info().players.clone().map(|seats| {
                let settings = Settings { capacity: Some(seats.into()), ..Settings::default() };
                sets(ticked(seats == room.capacity, format!("👥 {seats}")), settings)
            }),
            5,
        );
    }

    fn player_menu(&self, member: MemberId, keyboard: &mut Keyboard) {
        let Some(person) = self.others().find(|person| person.id == member) else { return };
        let seated = self.room.members.iter().any(|seated| seated.person.id == member);
        if seated && person.bot.is_none() {
            let unseat = self.command("unseat", Command::Unseat { member });
            keyboard.row([self.command("make-host", Command::MakeHost { member }), unseat]);
        }
        let kick = message("telegram-button-kick").arg("name", self.name(person)).to(self.lang);
        keyboard.row([self.labelled(kick, Intent::Command(Command::Kick { member }))]);
    }

    fn others(&self) -> impl Iterator<Item = &Person> {
        let players = self.room.members.iter().map(|member| &member.person);
        players.chain(&self.room.spectators.some).filter(|person| person.id != self.room.host)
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
