//! Presses of buttons. Each gets an answer, and a refused one gets nothing else.

use super::RoomFinder;
use super::club::ClubPages;
use super::history::HistoryPages;
use super::language::Language;
use super::lobby::LobbyButtons;
use super::logins::Logins;
use super::private_answers::prompt_toast;
use super::questions::Questions;
use super::replacing::Replacing;
use super::room_commands::RoomCommands;
use super::seating::Seating;
use super::tables::ChatTables;
use crate::delivery::Outgoing;
use crate::table::{TableTasks, Tables as Boards};
use igroteka_accounts::Accounts;
use igroteka_store::Store;
use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_games::GameAction;
use igroteka_protocol::http::{JoinFor, NewRoom};
use igroteka_protocol::{Command, RoomCode};
use igroteka_store::{Place, Tables};

use super::room_commands::may_be_in_vain;
use super::{Caller, No};
use crate::api::{Answer, Press};
use crate::bot::Bot;
use crate::payload::{Offer, Payload};

pub(super) struct Presses<'a> {
    accounts: &'a Accounts,
    store: &'a Store,
    outgoing: &'a Arc<Outgoing>,
    finder: &'a RoomFinder,
    tables: &'a Boards,
    table_tasks: TableTasks<'a>,
    chat_tables: ChatTables<'a>,
    replacing: Replacing<'a>,
    seating: Seating<'a>,
    room_commands: RoomCommands<'a>,
    questions: Questions<'a>,
    logins: Logins<'a>,
    history_pages: HistoryPages<'a>,
    club_pages: ClubPages<'a>,
    lobby_buttons: LobbyButtons<'a>,
    language: Language<'a>,
}

impl<'a> Presses<'a> {
    pub(super) fn of(bot: &'a Arc<Bot>) -> Self {
        Self {
            accounts: &bot.accounts,
            store: &bot.store,
            outgoing: &bot.outgoing,
            finder: &bot.finder,
            tables: &bot.tables,
            table_tasks: TableTasks::of(bot),
            chat_tables: ChatTables::of(bot),
            replacing: Replacing::of(bot),
            seating: Seating::of(bot),
            room_commands: RoomCommands::of(bot),
            questions: Questions::of(bot),
            logins: Logins::of(bot),
            history_pages: HistoryPages::of(bot),
            club_pages: ClubPages::of(bot),
            lobby_buttons: LobbyButtons::of(bot),
            language: Language::of(bot),
        }
    }

    pub(super) async fn handle_press(&self, press: Press) {
        let place = press.place.unwrap_or(Place { chat: press.sender.id, topic: None });
        let (lang, outcome) =
            match Caller::of(self.accounts, &press.sender, place, format!("tg:{}", press.id)).await
            {
                Ok(caller) => (caller.lang, self.press(caller, &press).await),
                Err(refusal) => (press.sender.lang(), Err(refusal.into())),
            };
        self.outgoing.answer(press.id, outcome.unwrap_or_else(|no| Answer::Toast(no.words(lang))));
    }

    async fn press(&self, mut caller: Caller, press: &Press) -> Result<Answer, No> {
        match Payload::decode(&press.data).ok_or(No::STALE)? {
            Payload::Move { code, turn, action } => {
                caller.place = self.pressed_table(&caller, press, code).await?;
                let action = GameAction::Unread(action.into());
                if may_be_in_vain(&action) {
                    self.room_commands.play_or_explain(&caller, code, turn, action).await?;
                } else {
                    self.room_commands.command(&caller, code, Command::act(turn, action)).await?;
                }
                let shown = self.tables.shown(caller.place).filter(|_| !caller.place.is_private());
                let game = shown.and_then(|shown| Some(shown.view.as_ref()?.game()));
                if !game.is_some_and(|game| game.info().has_secret) {
                    return Ok(Answer::Silence);
                }
                let state = self.room_commands.glance(&caller, code).await;
                Ok(state.map_or(Answer::Silence, |state| prompt_toast(caller.lang, &state)))
            }
            Payload::Table { code, matches, intent } => {
                caller.place = self.pressed_table(&caller, press, code).await?;
                self.lobby_buttons.intend(&caller, code, matches, intent).await
            }
            Payload::Offer(offer) => self.take_offer(&caller, press, offer).await,
        }
    }

    /// The place of the table that was pressed, if it still shows that room and is the caller's to use.
    async fn pressed_table(
        &self,
        caller: &Caller,
        press: &Press,
        code: RoomCode,
    ) -> Result<Place, No> {
        let tables =
            self.store.telegram_tables(Tables::OfRoom(code.into())).await.map_err(store_refusal)?;
        let usable = tables.iter().filter(|table| {
            table.user.is_none_or(|user| user == caller.user.id)
                && press.place.is_none_or(|place| place.chat == table.place.chat)
        });
        let nearest = usable.min_by_key(|table| table.place != caller.place);
        nearest.map(|table| table.place).ok_or(No::STALE)
    }

    async fn take_offer(&self, caller: &Caller, press: &Press, offer: Offer) -> Result<Answer, No> {
        // A button's data is the sender's word, like any text.
        if let Offer::Show { code }
        | Offer::Watch { code }
        | Offer::Wait { code }
        | Offer::Sure { code, .. } = offer
        {
            self.finder.require_room(caller.sender, code).await?;
        }
        match offer {
            Offer::Replace { code, game }
                if self.table_tasks.room_shown(caller.place).await? == Some(code) =>
            {
                self.replacing.require_say_over_table(caller).await?;
                self.seating.new_room(caller, NewRoom { game, ..NewRoom::default() }).await?
            }
            Offer::New { game } | Offer::Replace { game, .. } => {
                let wish = NewRoom { game, ..NewRoom::default() };
                if let Some(question) = self.seating.offer_new_room(caller, wish).await? {
                    self.outgoing.reply(caller.place, question);
                }
            }
            Offer::Show { code } if !caller.place.is_private() => {
                self.replacing.require_say_over_table(caller).await?;
                self.chat_tables.show_to_group(caller.place, code, caller.lang).await?;
            }
            Offer::Show { code } => self.seating.enter(caller, code, JoinFor::Seat).await?,
            Offer::Watch { code } => self.seating.enter(caller, code, JoinFor::Watching).await?,
            Offer::Wait { code } => self.seating.enter(caller, code, JoinFor::SeatOrQueue).await?,
            Offer::Lang { lang } => {
                return Ok(Answer::Toast(self.language.set_lang(caller, lang).await?));
            }
            Offer::Listed { listed } => {
                return Ok(Answer::Toast(self.club_pages.list_ratings(caller, listed).await?));
            }
            Offer::History { game, before } => self
                .outgoing
                .reply(caller.place, self.history_pages.history(caller, game, Some(before)).await?),
            Offer::Login { key } => return self.logins.log_in(caller, &key).await,
            Offer::Sure { code, stage, by, step, who } => {
                let reply = self.questions.take_yes(caller, (code, stage, by), (step, who)).await?;
                self.retract_pressed(press);
                reply.into_iter().for_each(|note| self.outgoing.reply(caller.place, note));
            }
            Offer::Never => self.retract_pressed(press),
        }
        Ok(Answer::Silence)
    }

    fn retract_pressed(&self, press: &Press) {
        if let Some((place, message)) = press.place.zip(press.message) {
            self.outgoing.retract(place.chat, message);
        }
    }
}
