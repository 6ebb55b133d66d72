//! The room that someone names, and the limit that keeps codes from being guessed.

use std::time::Instant;

use igroteka_accounts::store_refusal;
use igroteka_allowance::Allowance;
use igroteka_live::Rooms;
use igroteka_protocol::{Lang, Refusal, RoomCode};
use igroteka_store::Store;
use igroteka_text::message;

use super::No;

pub(crate) struct RoomFinder {
    pub(crate) rooms: Rooms,
    pub(crate) store: Store,
    /// By the Telegram id of the sender, or of the group that they post as.
    pub(crate) wrong_codes: Option<Allowance<i64>>,
}

impl RoomFinder {
    /// By a code, an invite link, a board's words or a name.
    pub(super) async fn find_room(&self, sender: i64, typed: &str) -> Result<RoomCode, No> {
        match labelled_code(typed) {
            Some(code) => self.require_room(sender, code).await,
            None => self.count_guess(sender, self.rooms.find(typed).await).await,
        }
    }

    pub(super) async fn require_room(&self, sender: i64, code: RoomCode) -> Result<RoomCode, No> {
        self.count_guess(sender, self.rooms.preview(code, None).await.map(|_| code)).await
    }

    /// Past the limit a right guess is refused too, or it would stand out. Members are not guessing.
    async fn count_guess(
        &self,
        sender: i64,
        found: Result<RoomCode, Refusal>,
    ) -> Result<RoomCode, No> {
        let Some(wrong_codes) = &self.wrong_codes else { return Ok(found?) };
        if wrong_codes.is_spent(&sender, Instant::now()) {
            let own = self.rooms_of_sender(sender).await?;
            let found = found.ok().filter(|code| own.contains(code));
            return found.ok_or(No::Because("telegram-too-many-guesses"));
        }
        if found == Err(Refusal::RoomNotFound) {
            wrong_codes.charge(sender, Instant::now());
        }
        Ok(found?)
    }

    async fn rooms_of_sender(&self, sender: i64) -> Result<Vec<RoomCode>, Refusal> {
        match self.store.user_by_telegram(sender).await.map_err(store_refusal)? {
            Some(user) => self.rooms.rooms_of(user.id).await,
            None => Ok(Vec::new()),
        }
    }
}

/// The code in "Room code: K7M2QX", as a board has it. The last counts, since talk comes before it.
pub(super) fn labelled_code(text: &str) -> Option<RoomCode> {
    let text = text.replace('\u{a0}', " ").to_lowercase();
    Lang::ALL.into_iter().find_map(|lang| {
        let label = message("telegram-code").to(lang).to_lowercase();
        let (_, rest) = text.rsplit_once(label.trim_end_matches(':'))?;
        RoomCode::parse(
            rest.split(|c: char| c == ':' || c.is_whitespace()).find(|word| !word.is_empty())?,
        )
    })
}
