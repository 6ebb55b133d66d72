//! A room's tables in Telegram, and at which of them each player is to be found.

use igroteka_accounts::UserId;
use igroteka_accounts::store_refusal;

use igroteka_protocol::{MemberId, Refusal, RoomCode};
use igroteka_store::{Place, Store, TableRow, Tables, TelegramSeatRow as SeatRow};

#[derive(Default)]
pub(crate) struct Company {
    pub(crate) tables: Vec<TableRow>,
    pub(crate) seats: Vec<SeatRow>,
}

impl Company {
    pub(crate) async fn of(store: &Store, code: RoomCode) -> Result<Self, Refusal> {
        let tables = store.telegram_tables(Tables::OfRoom(code.into()));
        let both = tokio::try_join!(tables, store.telegram_seats(code.into()));
        both.map(|(tables, seats)| Self { tables, seats }).map_err(store_refusal)
    }

    pub(crate) fn seat(&self, member: MemberId) -> Option<&SeatRow> {
        self.seats.iter().find(|seat| seat.member == member.0)
    }

    pub(crate) fn private_table(&self, user: UserId) -> Option<Place> {
        self.tables.iter().find(|table| table.user == Some(user)).map(|table| table.key.place)
    }

    /// Where this player's prompts go: where they last acted, if the room is still shown there.
    pub(crate) fn board(&self, seat: &SeatRow) -> Option<Place> {
        let is_shown = self.tables.iter().any(|table| table.key.place == seat.place);
        if is_shown { Some(seat.place) } else { self.private_table(seat.user) }
    }

    /// The Telegram id of `member`, if their prompts go to `place`.
    pub(crate) fn prompted_at(&self, member: MemberId, place: Place) -> Option<i64> {
        self.seat(member)
            .filter(|seat| self.board(seat) == Some(place))
            .map(|seat| seat.telegram_id)
    }
}
