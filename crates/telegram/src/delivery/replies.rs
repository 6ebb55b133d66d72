//! Messages that are no board, and answers to presses. Nobody waits for either.

use std::sync::Arc;

use igroteka_store::Place;

use crate::api::{Answer, Failure, LinkButtons, Note};
use crate::bot::Bot;

const ATTEMPTS: usize = 6;

impl Bot {
    pub(crate) fn reply(self: &Arc<Self>, mut place: Place, mut note: Note) {
        let Some(permit) = self.lanes.admit_reply(place.chat) else { return };
        let bot = self.clone();
        self.tasks.spawn(async move {
            let (_permit, _hurry) = (permit, bot.lanes.hurry(place.chat));
            for _ in 0..ATTEMPTS {
                let Some(mut turn) = bot.turn(place.chat).await else { return };
                match turn.spend(bot.api.send_text(place, &note)).await {
                    Err(failure) if failure.is_passing() => {}
                    Err(Failure::Moved(chat)) => place.chat = chat,
                    Err(failure @ Failure::LinkRefused(_)) => {
                        bot.log_rejection("a button", &failure);
                        note.keyboard.keep(LinkButtons::None);
                    }
                    Err(failure @ Failure::Rejected(_)) => {
                        return bot.log_rejection("a reply", &failure);
                    }
                    _ => return,
                }
            }
        });
    }

    /// Takes one of the bot's questions back. If that fails, it stays and can be answered again.
    pub(crate) fn retract(self: &Arc<Self>, chat: i64, message: i64) {
        let bot = self.clone();
        self.tasks.spawn(async move {
            let _hurry = bot.lanes.hurry(chat);
            if let Some(mut turn) = bot.turn(chat).await {
                let _it_stays = turn.free(bot.api.delete(chat, message)).await;
            }
        });
    }

    /// Skips the chat's queue, because the button spins until it is answered, and soon expires.
    pub(crate) fn answer(self: &Arc<Self>, press: String, answer: Answer) {
        let bot = self.clone();
        self.tasks.spawn(async move {
            if let Err(failure @ Failure::Rejected(_)) = bot.api.answer(&press, &answer).await {
                bot.log_rejection("the answer to a press", &failure);
            }
        });
    }
}
