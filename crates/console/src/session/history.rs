//! The player's totals and finished matches, a page at a time.

use std::time::{SystemTime, UNIX_EPOCH};

use igroteka_games::GameId;
use igroteka_protocol::account::GameTotal;

use super::Session;
use crate::api::ApiError;
use crate::line::{Line, STRONG};

/// Where `older` goes on from.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    game: Option<GameId>,
    before: i64,
}

impl Session {
    pub(super) async fn history(&mut self, game: Option<GameId>) -> Result<(), ApiError> {
        let totals = self.api.totals().await?.games;
        let asked = |total: &&GameTotal| total.played > 0 && game.is_none_or(|it| it == total.game);
        let line = |total| Line::new(STRONG, igroteka_text::total(self.lang, total));
        let lines: Vec<Line> = totals.iter().filter(asked).map(line).collect();
        self.print(&lines);
        self.history_page(game, None).await
    }

    pub(super) async fn older_history(&mut self) -> Result<(), ApiError> {
        let Some(Cursor { game, before }) = self.older else {
            self.refuse("console-history-no_older");
            return Ok(());
        };
        self.history_page(game, Some(before)).await
    }

    async fn history_page(
        &mut self,
        game: Option<GameId>,
        before: Option<i64>,
    ) -> Result<(), ApiError> {
        let page = self.api.history(game, before).await?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let now = i64::try_from(now).unwrap_or(i64::MAX);
        let line = |past| Line::plain(igroteka_text::past_match(self.lang, past, now));
        let lines: Vec<Line> = page.matches.iter().map(line).collect();
        self.print(&lines);
        self.older = page.next.map(|before| Cursor { game, before });
        if lines.is_empty() {
            self.remark("history-empty");
        } else if self.older.is_some() {
            self.remark("console-history-older");
        }
        Ok(())
    }
}
