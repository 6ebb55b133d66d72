//! What a table's task does when Telegram has not taken its board.

use super::task::TableTask;
use crate::api::Failure;
use crate::handle::ChatTables;

/// After so many boards in a row are rejected, the chat counts as one that cannot be written to.
const MAX_REJECTIONS: u32 = 5;

impl TableTask {
    /// Returns whether to try again without waiting for news.
    pub(super) async fn recover_from(&mut self, failure: Failure) -> bool {
        let is_open = self.closed.is_none();
        match failure {
            _ if failure.is_passing() => return true,
            Failure::Moot => {}
            Failure::MessageGone | Failure::FileGone | Failure::PhotosForbidden => return is_open,
            Failure::LinkRefused(_) => {
                self.bot.outgoing.log_rejection("a button", &failure);
                return is_open;
            }
            Failure::Unreachable(_) => self.give_up().await,
            Failure::Moved(to) => {
                let _logged = ChatTables::of(&self.bot).follow_chat(self.key.place.chat, to).await;
            }
            _ => {
                self.bot.outgoing.log_rejection("a board", &failure);
                if self.board.rejections >= MAX_REJECTIONS {
                    self.give_up().await;
                }
                return is_open && self.board.rejections == 1;
            }
        }
        false
    }

    async fn give_up(&self) {
        if let Some(row) = &self.row {
            let _logged = ChatTables::of(&self.bot).lose_table(row).await;
        }
    }
}
