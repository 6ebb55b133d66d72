//! A tournament's hall, and what its tables add to an ordinary room's screen.

use igroteka_protocol::{Command, Entrant, EntrantStatus, Fixture, Format, Lang, MAX_ROUNDS};
use igroteka_protocol::{MIN_ENTRANTS, MemberId, Plan, RoomCode, Stage, TournamentInfo};
use igroteka_text::{self as text, Herald, message};

use super::Screen;
use super::menus::ticked;
use crate::api::{Button, Html, Keyboard};
use crate::payload::{Intent, Offer, Page, Payload};

/// A caption has room for this many places or names. `/standings` gives them all.
const IN_A_CAPTION: usize = 12;
/// So that sixty-four places fit into one message.
const NAME_LENGTH: usize = 24;
const LINE_LENGTH: usize = 160;

/// The first `length` places, and the reader's own.
pub(crate) fn standings(
    lang: Lang,
    tournament: &TournamentInfo,
    own: Option<MemberId>,
    length: usize,
) -> Html {
    let herald = Herald { lang, tournament };
    let is_own = |entrant: &Entrant| own == Some(entrant.person.id);
    let rows =
        (1..).zip(&tournament.standings).filter(|&(place, it)| place <= length || is_own(it));
    Html::lines(rows.map(|(place, entrant)| {
        let is_champion = tournament.champion == Some(entrant.person.id);
        let place = if is_champion { "🏆 ".to_owned() } else { format!("{place}. ") };
        let name = Html::clipped(&text::person(lang, &entrant.person), NAME_LENGTH);
        let name = if is_own(entrant) { name.bold() } else { name };
        Html::text(place) + name + Html::text(herald.record(entrant))
    }))
}

impl<'a> Screen<'a> {
    /// The tournament, if this room is its hall and it has started.
    pub(super) fn under_way(&self) -> Option<&'a TournamentInfo> {
        self.room.tournament.as_ref().filter(|tournament| tournament.stage != Stage::Entry)
    }

    pub(super) fn hall_title(&self, tournament: &TournamentInfo) -> Html {
        let herald = Herald { lang: self.lang, tournament };
        let title =
            message("tournament-title").arg("game", text::game_name(self.lang, self.room.game));
        let title = Html::text(title.to(self.lang));
        match tournament.stage {
            Stage::Entry => Html::lines([title.bold(), Html::text(herald.plan())]),
            _ => Html::lines([Html::text(herald.stage()).bold(), title]),
        }
    }

    /// Paragraphs, the most needed first.
    pub(super) fn hall(&self, tournament: &TournamentInfo) -> Vec<Html> {
        let tables = Herald { lang: self.lang, tournament }.tables();
        vec![
            standings(self.lang, tournament, self.you.map(|you| you.member), IN_A_CAPTION),
            Html::lines(tables.iter().map(|line| Html::clipped(line, LINE_LENGTH))),
        ]
    }

    /// In a few lines, however many they are.
    pub(super) fn entrants(&self) -> Html {
        let members = &self.room.members;
        let count = message("telegram-entrants").arg("count", members.len()).to(self.lang);
        let latest = members.iter().rev().take(IN_A_CAPTION).map(|it| self.name(&it.person));
        let more = (members.len() > IN_A_CAPTION).then(|| "…".to_owned());
        let names = latest.chain(more).collect::<Vec<_>>().join(", ");
        Html::lines([Html::text(count).bold(), Html::clipped(&names, 2 * LINE_LENGTH)])
    }

    /// What to do next while entry is open, where that differs from an ordinary room.
    pub(super) fn entry_advice(&self) -> Option<&'static str> {
        self.room.tournament.as_ref()?;
        if self.room.members.len() < MIN_ENTRANTS.into() {
            Some("tournament-need_entrants")
        } else {
            (!self.may_host() && self.me().is_some()).then_some("tournament-wait")
        }
    }

    pub(super) fn hall_buttons(&self, tournament: &TournamentInfo, keyboard: &mut Keyboard) {
        let watchable = tournament.running_tables().filter(|_| self.room.watching);
        let watch = watchable.map(|(number, table)| {
            let label = message("tournament-table").arg("table", number).to(self.lang);
            self.shows(format!("👀 {label}"), table.code)
        });
        keyboard.grid(watch, 4);
        let is_over = tournament.stage == Stage::Over;
        if is_over && self.may_host() {
            keyboard.row([self.button("tournament-again", Intent::Again), self.plain_button()]);
        }
        let own = (self.you.is_none() && tournament.stage == Stage::Round)
            .then(|| self.button("my-table", Intent::Secret));
        keyboard.row(own.into_iter().chain(self.private_button().filter(|_| !is_over)));
        keyboard.row(self.app_button());
        let own = self.you.and_then(|you| tournament.entrant(you.member));
        let is_in = own.is_some_and(|entrant| entrant.status == EntrantStatus::In);
        let withdraw = (is_in && !is_over && self.me().is_some())
            .then(|| self.button("withdraw", Intent::Watch));
        let players = (self.may_host() && !is_over).then(|| self.opens("players", Page::Players));
        let leave = withdraw.or_else(|| self.you.map(|_| self.command("leave", Command::Leave)));
        keyboard.row(players.into_iter().chain(leave));
    }

    /// For those who only watch a table. Its players are led back by themselves.
    pub(super) fn back_to_hall(&self) -> Option<Button> {
        let Fixture { hall, .. } =
            self.room.fixture.filter(|_| self.you.is_some() && self.me().is_none())?;
        Some(self.shows(self.say("telegram-button-to-hall"), hall))
    }

    pub(super) fn plan_menu(&self, plan: Plan, keyboard: &mut Keyboard) {
        let sets = |chosen, label, intent| self.labelled(ticked(chosen, label), intent);
        keyboard.row([Format::Knockout, Format::Points].map(|format| {
            let label = self.say(&format!("tournament-format-{}", <&str>::from(format)));
            sets(format == plan.format, label, Intent::Format { format })
        }));
        keyboard.row(igroteka_protocol::TABLE_SIZES.map(|size| {
            sets(size == plan.table_size, format!("👥 {size}"), Intent::TableSize { size })
        }));
        let counts = (1..=MAX_ROUNDS).filter(|_| plan.format == Format::Points);
        let counts = counts.map(|rounds| {
            sets(rounds == plan.rounds, format!("🔁 {rounds}"), Intent::Rounds { rounds })
        });
        keyboard.grid(counts, 5);
    }

    pub(super) fn plain_button(&self) -> Button {
        self.button("no-tournament", Intent::Plain)
    }

    fn shows(&self, label: String, code: RoomCode) -> Button {
        let offer = if self.you.is_some() { Offer::Watch { code } } else { Offer::Peek { code } };
        Button::Press(label, Payload::Offer(offer))
    }
}
