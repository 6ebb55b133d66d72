//! A room's tables in Telegram, and at which of them each player is to be found.

use igroteka_accounts::UserId;
use igroteka_accounts::store_refusal;
use igroteka_games::GameId;
use igroteka_protocol::{Channel, Member, MemberId, Refusal, RoomCode, RoomInfo};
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
        self.tables.iter().find(|table| table.user == Some(user)).map(|table| table.place)
    }

    /// Where this player's prompts go: where they last acted, unless they have a hand to hide.
    pub(crate) fn board(&self, seat: &SeatRow, game: GameId) -> Option<Place> {
        let in_group = !seat.place.is_private()
            && !game.info().has_hands
            && self.tables.iter().any(|table| table.place == seat.place);
        if in_group { Some(seat.place) } else { self.private_table(seat.user) }
    }

    /// The players who are on Telegram alone, and whom the bot cannot show this game.
    pub(crate) fn unreachable<'a>(
        &'a self,
        room: &'a RoomInfo,
    ) -> impl Iterator<Item = (&'a Member, &'a SeatRow)> {
        let seated = room.members.iter().filter_map(|m| Some((m, self.seat(m.person.id)?)));
        seated.filter(|(member, seat)| {
            // A tournament's tables are played in private chats, whatever the game.
            let board = match room.tournament {
                Some(_) => self.private_table(seat.user),
                None => self.board(seat, room.game),
            };
            member.channels.iter().all(|&channel| channel == Channel::Telegram) && board.is_none()
        })
    }
}
