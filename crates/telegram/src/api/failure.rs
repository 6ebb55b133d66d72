//! Telegram's errors, sorted by what to do about them.

use std::time::Duration;

use igroteka_metrics::METRICS;
use tgbot::types::ResponseError;

/// No true wait is this long, and a longer one could overflow a timer.
const LONGEST_WAIT_SECONDS: u64 = 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// There was nothing to do, or it is too late to matter.
    Moot,
    /// The message cannot be edited: send a new one.
    MessageGone,
    /// The `file_id` is no good: upload the picture again.
    FileGone,
    /// Send text in place of the picture.
    PhotosForbidden,
    /// The bot cannot write there.
    Unreachable,
    /// The group has become the supergroup with this id.
    Moved(i64),
    RetryAfter(Duration),
    /// Telegram or the network is down. The call may have had its effect.
    Down(String),
    Unauthorized,
    /// Another program takes this bot's updates.
    Conflict,
    /// The call itself is wrong, so repeating it will not help.
    Rejected(String),
}

impl Failure {
    /// Whether the same call may work later.
    pub(crate) fn is_passing(&self) -> bool {
        matches!(self, Failure::RetryAfter(_) | Failure::Down(_))
    }

    /// The wording drifts between versions, so the status and the parameters decide where they can.
    fn classify(status: i64, description: &str) -> Self {
        let lower_case = description.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower_case.contains(phrase));
        match status {
            401 => Failure::Unauthorized,
            409 => Failure::Conflict,
            400 | 403
                if says(&["rights to send photos", "photos_forbidden", "media_forbidden"]) =>
            {
                Failure::PhotosForbidden
            }
            403 => Failure::Unreachable,
            400 if says(&["not modified", "canceled by new edit", "query is too old"]) => {
                Failure::Moot
            }
            400 if says(&["can't be deleted", "to delete not found"]) => Failure::Moot,
            400 if says(&["to edit not found", "can't be edited", "message_id_invalid"]) => {
                Failure::MessageGone
            }
            // After a restart the bot does not know whether its board is a picture or a text.
            400 if says(&["in the message to edit"]) => Failure::MessageGone,
            400 if says(&["file identifier", "media_empty", "file_reference"]) => Failure::FileGone,
            400 if says(&["chat not found", "thread not found", "topic_", "not enough rights"]) => {
                Failure::Unreachable
            }
            400 | 404 | 413 => Failure::Rejected(description.to_owned()),
            _ => Failure::Down(description.to_owned()),
        }
    }
}

impl From<ResponseError> for Failure {
    fn from(error: ResponseError) -> Self {
        match (error.retry_after(), error.migrate_to_chat_id()) {
            (Some(seconds), _) => {
                METRICS.telegram_throttled.inc();
                Failure::RetryAfter(Duration::from_secs(seconds.min(LONGEST_WAIT_SECONDS)))
            }
            (None, Some(chat)) => Failure::Moved(chat),
            (None, None) => Self::classify(error.error_code().unwrap_or(0), error.description()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all(status: i64, descriptions: &[&str], expected: impl Fn(String) -> Failure) {
        for &description in descriptions {
            assert_eq!(Failure::classify(status, description), expected(description.to_owned()));
        }
    }

    #[test]
    fn what_needs_no_answer_is_moot() {
        let moot = [
            "Bad Request: message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message",
            "Bad Request: canceled by new edit message request",
            "Bad Request: query is too old and response timeout expired or query ID is invalid",
            "Bad Request: message can't be deleted",
        ];
        assert_all(400, &moot, |_| Failure::Moot);
    }

    #[test]
    fn a_board_that_cannot_be_shown_as_it_was_is_shown_another_way() {
        let gone = [
            "Bad Request: message to edit not found",
            "Bad Request: message can't be edited",
            "Bad Request: message media can't be edited",
            "Bad Request: there is no text in the message to edit",
            "Bad Request: there is no caption in the message to edit",
        ];
        assert_all(400, &gone, |_| Failure::MessageGone);
        let files =
            ["Bad Request: wrong file identifier/HTTP URL specified", "Bad Request: MEDIA_EMPTY"];
        assert_all(400, &files, |_| Failure::FileGone);
        let photos = ["Bad Request: not enough rights to send photos to the chat"];
        assert_all(400, &photos, |_| Failure::PhotosForbidden);
    }

    #[test]
    fn a_place_that_the_bot_cannot_write_to_is_unreachable() {
        let lost = [
            "Bad Request: chat not found",
            "Bad Request: message thread not found",
            "Bad Request: TOPIC_CLOSED",
            "Bad Request: not enough rights to send text messages to the chat",
        ];
        assert_all(400, &lost, |_| Failure::Unreachable);
        let forbidden = [
            "Forbidden: bot was blocked by the user",
            "Forbidden: bot can't initiate conversation with a user",
            "Forbidden: user is deactivated",
            "Forbidden: bot was kicked from the supergroup chat",
            "Forbidden: bot is not a member of the group chat",
        ];
        assert_all(403, &forbidden, |_| Failure::Unreachable);
    }

    #[test]
    fn our_own_mistakes_are_not_retried_and_telegrams_are() {
        let ours = [
            "Bad Request: message caption is too long",
            "Bad Request: MESSAGE_TOO_LONG",
            "Bad Request: message text is empty",
            "Bad Request: reply markup is too long",
            "Bad Request: BUTTON_URL_INVALID",
            "Bad Request: PHOTO_INVALID_DIMENSIONS",
            "Bad Request: can't parse entities: Unsupported start tag \"x\" at byte offset 0",
        ];
        assert_all(400, &ours, Failure::Rejected);
        assert_all(404, &["Not Found: method not found"], Failure::Rejected);
        assert_all(500, &["Internal Server Error"], Failure::Down);
        assert_all(401, &["Unauthorized: invalid token specified"], |_| Failure::Unauthorized);
        assert_all(409, &["Conflict: terminated by setWebhook request"], |_| Failure::Conflict);
    }
}
