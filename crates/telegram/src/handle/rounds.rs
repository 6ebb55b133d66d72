//! A tournament in a group: each table at which its members play gets a board there.

use std::sync::Arc;

use igroteka_accounts::store_refusal;
use igroteka_protocol::http::JoinFor;
use igroteka_protocol::{Channel, Lang, MemberId, Refusal, RoomInfo};
use igroteka_store::{Store, TableRow};

use super::Caller;
use super::seating::Seating;
use super::tables::{ChatTables, Spot};
use crate::bot::Bot;
use crate::company::Company;

pub(crate) struct Rounds<'a> {
    store: &'a Store,
    seating: Seating<'a>,
    chat_tables: ChatTables<'a>,
}

impl<'a> Rounds<'a> {
    pub(crate) fn of(bot: &'a Arc<Bot>) -> Self {
        Self { store: &bot.store, seating: Seating::of(bot), chat_tables: ChatTables::of(bot) }
    }

    /// `board` shows `hall` to a group. Doing it again, as after a restart, changes nothing.
    pub(crate) async fn open_tables(
        &self,
        board: &TableRow,
        hall: &RoomInfo,
    ) -> Result<(), Refusal> {
        let Some(tournament) = &hall.tournament else { return Ok(()) };
        let (company, place) = (Company::of(self.store, hall.code).await?, board.key.place);
        let spot = Spot {
            place,
            thread: board.thread,
            lang: Lang::from_tag(&board.lang).unwrap_or_default(),
        };
        // A private chat and a browser go to their table by themselves.
        let playing_here = |member: MemberId| {
            let entrant = hall.members.iter().find(|it| it.person.id == member)?;
            let seat = company
                .seat(member)
                .filter(|it| it.place == place && company.private_table(it.user).is_none())?;
            (entrant.channels.first() == Some(&Channel::Telegram)).then_some(seat)
        };
        for (_, table) in tournament.running_tables() {
            let arrived = Company::of(self.store, table.code).await?;
            let is_expected = |member: &MemberId| arrived.seat(*member).is_none();
            let mut is_wanted = false;
            for seat in
                table.seats.iter().map(|it| it.member).filter(is_expected).filter_map(playing_here)
            {
                let user =
                    self.store.user_by_telegram(seat.telegram_id).await.map_err(store_refusal)?;
                let Some(player) = user.map(|user| Caller::silent(user, seat.telegram_id, place))
                else {
                    continue;
                };
                is_wanted |= self
                    .seating
                    .enter_in_place(&player, table.code, JoinFor::Watching)
                    .await
                    .is_ok();
            }
            if is_wanted
                || arrived.tables.is_empty() && arrived.seats.iter().any(|it| it.place == place)
            {
                self.chat_tables.open_in_group(spot, table.code).await?;
            }
        }
        Ok(())
    }
}
