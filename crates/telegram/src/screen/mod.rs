//! A table's caption and buttons, as a pure function of what one viewer may know.

mod caption;
mod keyboard;
mod menus;
mod moves;
mod panel;
mod people;
mod prompt;
mod ranking;
mod requests;
mod top;
mod tournament;
mod zones;

use igroteka_games::{GameId, Seat};
use igroteka_protocol::{CloseReason, Event, Lang, Member, Person, Phase, RoomInfo, State, You};
use igroteka_store::Place;
use igroteka_text::{self as text, Narrator, message};

pub(crate) use people::evening_note;
pub(crate) use top::top;
pub(crate) use tournament::standings;

use crate::api::{Button, Html, Note};
use crate::company::Company;
use crate::links::Links;
use crate::payload::{Offer, Page, Payload};

#[derive(Clone, Copy)]
pub(crate) struct Screen<'a> {
    pub(crate) lang: Lang,
    pub(crate) place: Place,
    pub(crate) room: &'a RoomInfo,
    pub(crate) state: &'a State,
    /// `None` in a group, where everyone sees the same buttons.
    pub(crate) you: Option<You>,
    pub(crate) news: &'a [Event],
    pub(crate) page: Page,
    pub(crate) company: &'a Company,
    pub(crate) links: &'a Links,
    /// Adds the game's rule in one line to a match.
    pub(crate) greets: bool,
    /// Mentions those who play the match or the phase that has just begun.
    pub(crate) summons: bool,
    /// Adds what the picture would have shown.
    pub(crate) text_only: bool,
}

impl<'a> Screen<'a> {
    /// One viewer's own, with no news, at no table's board.
    pub(crate) fn bare(
        lang: Lang,
        place: Place,
        room: &'a RoomInfo,
        state: &'a State,
        links: &'a Links,
    ) -> Self {
        static NOBODY: Company = Company { tables: Vec::new(), seats: Vec::new() };
        let (you, news, page, company) = (state.you, &[][..], Page::Main, &NOBODY);
        Self {
            lang,
            place,
            room,
            state,
            you,
            news,
            page,
            company,
            links,
            greets: false,
            summons: false,
            text_only: false,
        }
    }

    pub(crate) fn note(&self) -> Note {
        Note { keyboard: self.keyboard(), ..self.caption().into() }
    }

    /// In a group, what stays of a result once the room has gone on.
    pub(crate) fn keepsake(&self) -> Option<Note> {
        let decided = self.under_way().filter(|tournament| tournament.champion.is_some());
        match decided {
            _ if self.you.is_some() => None,
            Some(it) => Some(
                Html::paragraphs([self.hall_title(it)].into_iter().chain(self.hall(it))).into(),
            ),
            None => (self.room.phase == Phase::Finished).then(|| self.ranking().into()),
        }
    }

    /// The result of a match after which the room has closed.
    pub(crate) fn last_note(&self) -> Note {
        let farewell = farewell(self.lang, CloseReason::RoomClosed);
        Note { text: Html::paragraphs([self.ranking(), farewell.text]), ..farewell }
    }

    pub(crate) fn say(&self, id: &str) -> String {
        message(id).to(self.lang)
    }

    pub(crate) fn narrator(&self) -> Narrator<'_> {
        Narrator { lang: self.lang, seats: &self.room.seats }
    }

    pub(crate) fn viewer(&self) -> Option<Seat> {
        self.you?.seat
    }

    fn name(&self, person: &Person) -> String {
        text::person(self.lang, person)
    }

    /// The viewer, if they have a seat.
    fn me(&self) -> Option<&Member> {
        let you = self.you?;
        self.room.members.iter().find(|member| member.person.id == you.member)
    }

    /// Whether these are the buttons of the awaited player, for a whole group to see.
    fn asks_in_group(&self) -> bool {
        self.you.is_none()
            && !self.room.paused
            && !self.room.game.info().has_hands
            && self.state.awaiting_seats.len() == 1
            && !self.awaits_a_bot()
    }

    fn awaits_a_bot(&self) -> bool {
        let awaited =
            self.state.awaiting_seats.only().and_then(|seat| self.room.seats.get(seat.index()));
        awaited.is_some_and(|seat| seat.person.bot.is_some())
    }

    /// A group's result leaves the lobby to a page of its own.
    fn is_short_result(&self) -> bool {
        self.you.is_none() && self.room.phase == Phase::Finished && self.page == Page::Main
    }

    fn has_free_seat(&self) -> bool {
        self.room.phase != Phase::Playing && self.room.members.len() < self.room.capacity.into()
    }

    /// A group has the host's buttons too, and the room refuses everyone else.
    fn may_host(&self) -> bool {
        self.room.fixture.is_none() && self.you.is_none_or(|you| you.member == self.room.host)
    }
}

pub(crate) fn farewell(lang: Lang, reason: CloseReason) -> Note {
    Note::plain(text::closed(lang, reason)).with([new_room_button(lang, None)])
}

pub(crate) fn lang_button(lang: Lang) -> Button {
    let label = format!("🌐 {}", message("telegram-lang-name").to(lang));
    Button::Press(label, Payload::Offer(Offer::Lang { lang }))
}

/// A button for each language but `lang`.
pub(crate) fn other_lang_buttons(lang: Lang) -> impl Iterator<Item = Button> {
    Lang::ALL.into_iter().filter(move |&other| other != lang).map(lang_button)
}

pub(crate) fn new_room_button(lang: Lang, game: Option<GameId>) -> Button {
    let offer = Offer::New { game: game.map(|game| game.name().to_owned()) };
    offer_button(lang, "telegram-button-new", offer)
}

/// `label` is the id of a message with no arguments.
pub(crate) fn offer_button(lang: Lang, label: &str, offer: Offer) -> Button {
    Button::Press(message(label).to(lang), Payload::Offer(offer))
}
