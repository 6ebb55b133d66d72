//! Tournaments and ratings.

use igroteka_games::GameId;
use igroteka_protocol::http::{JoinFor, NewRoom, ProfileChange};
use igroteka_protocol::{Command, Refusal, RoomCode, Settings, TournamentSettings};
use igroteka_text::{leaderboard, listing, message, refusal};

use super::Session;
use crate::joined_room::JoinedRoom;
use crate::line::{Line, PLAIN, STRONG};
use crate::screen;

const LEADERS: u32 = 20;

impl Session {
    pub(super) async fn organise(&mut self, game: Option<GameId>, plan: TournamentSettings) {
        let game = Some(game.unwrap_or(GameId::Durak).name().to_owned());
        let settings = Settings { tournament: Some(plan), ..Settings::default() };
        match self.api.create(&NewRoom { game, name: None, settings }).await {
            Ok(code) => self.enter(code, "console-organised").await,
            Err(error) => self.report(&error),
        }
    }

    /// Goes where the tournament sends the player. After a failure, the next news tries again.
    pub(super) async fn follow(&mut self) {
        let Some(table) = self.table() else { return };
        let Some(code) = table.you.go_to else { return };
        let greeting =
            if table.room.fixture.is_some() { "console-to_hall" } else { "console-to_table" };
        // Someone who came straight to a table to watch it is not yet a member of the hall.
        let page =
            async { self.api.page(self.api.join(code.as_str(), JoinFor::Watching).await?).await };
        match page.await {
            Ok(page) => self.open(page, greeting).await,
            Err(error) => self.report(&error),
        }
    }

    pub(super) async fn show_standings(&mut self) {
        let Some(hall) = self.hall() else { return };
        match self.api.page(hall).await {
            Ok(page) => {
                let own = page.room.you.map(|you| you.member);
                let lines = page.room.tournament.map(|it| screen::standings(self.lang, &it, own));
                self.print(&lines.unwrap_or_default());
            }
            Err(error) => self.report(&error),
        }
    }

    pub(super) fn withdraw(&mut self) {
        if let Some((_, table)) = self.hall().zip(self.table()) {
            self.send(Command::Unseat { member: table.you.member }, Vec::new());
        }
    }

    pub(super) async fn show_ratings(&mut self, game: GameId) {
        match self.api.leaderboard(game).await {
            Ok(board) => {
                let styles = [STRONG].into_iter().chain(std::iter::repeat(PLAIN));
                let lines = styles.zip(leaderboard(self.lang, &board, LEADERS));
                let lines = lines.map(|(style, text)| Line::new(style, text));
                self.print(
                    &lines.chain(board.listed.map(|it| self.listing(it))).collect::<Vec<_>>(),
                );
            }
            Err(error) => self.report(&error),
        }
    }

    pub(super) async fn list_ratings(&mut self, listed: bool) {
        let change = ProfileChange { listed: Some(listed), ..ProfileChange::default() };
        match self.api.change_profile(&change).await {
            Ok(_) => self.print(&[self.listing(listed)]),
            Err(error) => self.report(&error),
        }
    }

    fn listing(&self, listed: bool) -> Line {
        let how = message(if listed { "console-ratings-off" } else { "console-ratings-on" });
        Line::plain(format!("{} {}", listing(self.lang, listed), how.to(self.lang)))
    }

    /// Says so if the player is in no tournament.
    fn hall(&mut self) -> Option<RoomCode> {
        let hall = self.table().and_then(JoinedRoom::hall);
        if hall.is_none() {
            self.complain(refusal(self.lang, Refusal::NotATournament));
        }
        hall
    }
}
