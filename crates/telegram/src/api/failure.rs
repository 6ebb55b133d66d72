//! Telegram's errors, sorted by what to do about them.

use std::time::Duration;

use igroteka_metrics::METRICS;
use tgbot::types::ResponseError;

/// No true wait is this long, and a longer one could overflow a timer.
const LONGEST_WAIT_SECONDS: u64 = 24 * 60 * 60;

/// The ways in which a 400 says that the bot cannot write to a chat. A 403 always does.
const NO_ACCESS: [&str; 20] = [
    "chat not found",
    "user not found",
    "thread not found",
    "topic_",
    "not enough rights",
    "no rights to send",
    "no write access",
    "can't access the chat",
    "need administrator rights",
    "deactivated",
    "was kicked",
    "not a member",
    "_forbidden",
    "_restricted",
    "_is_blocked",
    "_banned",
    "chat_admin_required",
    "channel_private",
    "channel_invalid",
    "peer_id_invalid",
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Failure {
    #[error("there was nothing to do, or it is too late to matter")]
    Moot,
    /// Send a new one.
    #[error("the message cannot be edited")]
    MessageGone,
    /// Upload the picture again.
    #[error("the picture's file_id is no good")]
    FileGone,
    /// Send text in place of the picture.
    #[error("the chat forbids photos")]
    PhotosForbidden,
    /// Send the message without that button.
    #[error("{0}")]
    LinkRefused(String),
    /// The bot cannot write there.
    #[error("{0}")]
    Unreachable(String),
    #[error("the group has become the supergroup {0}")]
    Moved(i64),
    #[error("Telegram asks for a wait of {} s", .0.as_secs())]
    RetryAfter(Duration),
    /// Telegram or the network is down. The call may have had its effect.
    #[error("{0}")]
    Down(String),
    /// From Telegram, or from something in between.
    #[error("401 Unauthorized")]
    Unauthorized,
    #[error("another program polls with this token")]
    OtherPoller,
    #[error("the webhook is not as this server set it")]
    OtherWebhook,
    #[error("{0}")]
    WebhookRefused(String),
    /// For a reason that the bot does not know a way round.
    #[error("{0}")]
    Rejected(String),
}

impl Failure {
    /// Whether the same call may work later.
    pub(crate) fn is_passing(&self) -> bool {
        matches!(self, Failure::RetryAfter(_) | Failure::Down(_) | Failure::Unauthorized)
    }

    /// `description` is the error's own, with the token taken out.
    pub(super) fn of(error: &ResponseError, description: &str) -> Self {
        match (error.retry_after(), error.migrate_to_chat_id()) {
            (Some(seconds), _) => {
                METRICS.telegram_throttled.inc();
                Failure::RetryAfter(Duration::from_secs(seconds.min(LONGEST_WAIT_SECONDS)))
            }
            (None, Some(chat)) => Failure::Moved(chat),
            (None, None) => Self::classify(error.error_code().unwrap_or(0), description),
        }
    }

    /// The wording drifts between versions, so the status and the parameters decide where they can.
    fn classify(status: i64, description: &str) -> Self {
        let lower_case = description.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower_case.contains(phrase));
        match status {
            401 => Failure::Unauthorized,
            409 if says(&["webhook"]) => Failure::OtherWebhook,
            409 => Failure::OtherPoller,
            400 | 403
                if says(&["rights to send photos", "photos_forbidden", "media_forbidden"]) =>
            {
                Failure::PhotosForbidden
            }
            403 => Failure::Unreachable(description.to_owned()),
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
            400 if says(&["bad webhook"]) => Failure::WebhookRefused(description.to_owned()),
            // Before `NO_ACCESS`, since the error may quote an address that contains anything.
            400 if says(&[
                "button_url",
                "button url",
                "web app url",
                "button_type",
                "wrong http url",
            ]) =>
            {
                Failure::LinkRefused(description.to_owned())
            }
            400 if says(&NO_ACCESS) => Failure::Unreachable(description.to_owned()),
            400 | 404 | 413 => Failure::Rejected(description.to_owned()),
            _ => Failure::Down(description.to_owned()),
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
        let links = [
            "Bad Request: BUTTON_URL_INVALID",
            "Bad Request: inline keyboard button URL 'http://nas' is invalid: Wrong HTTP URL",
            "Bad Request: inline keyboard button Web App URL 'http://a.example' is invalid: Only HTTPS links are allowed",
        ];
        assert_all(400, &links, Failure::LinkRefused);
    }

    #[test]
    fn a_place_that_the_bot_cannot_write_to_is_unreachable() {
        let lost = [
            "Bad Request: chat not found",
            "Bad Request: message thread not found",
            "Bad Request: TOPIC_CLOSED",
            "Bad Request: have no write access to the chat",
            "Bad Request: have no rights to send a message",
            "Bad Request: CHAT_RESTRICTED",
            "Bad Request: PEER_ID_INVALID",
            "Bad Request: not enough rights to send text messages to the chat",
        ];
        assert_all(400, &lost, Failure::Unreachable);
        let forbidden = [
            "Forbidden: bot was blocked by the user",
            "Forbidden: bot can't initiate conversation with a user",
            "Forbidden: user is deactivated",
            "Forbidden: bot was kicked from the supergroup chat",
            "Forbidden: bot is not a member of the group chat",
        ];
        assert_all(403, &forbidden, Failure::Unreachable);
    }

    #[test]
    fn our_own_mistakes_are_not_retried_and_telegrams_are() {
        let ours = [
            "Bad Request: message caption is too long",
            "Bad Request: MESSAGE_TOO_LONG",
            "Bad Request: message text is empty",
            "Bad Request: reply markup is too long",
            "Bad Request: BUTTON_DATA_INVALID",
            "Bad Request: PHOTO_INVALID_DIMENSIONS",
            "Bad Request: can't parse entities: Unsupported start tag \"x\" at byte offset 0",
        ];
        assert_all(400, &ours, Failure::Rejected);
        assert_all(404, &["Not Found: method not found"], Failure::Rejected);
        assert_all(500, &["Internal Server Error"], Failure::Down);
        assert_all(401, &["Unauthorized: invalid token specified"], |_| Failure::Unauthorized);
        assert_all(409, &["Conflict: terminated by setWebhook request"], |_| Failure::OtherWebhook);
    }
}
