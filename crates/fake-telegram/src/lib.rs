//! A strict stand-in for Telegram's Bot API on loopback, and the people who use it. For tests only.
//!
//! It answers with Telegram's own errors. Whatever a correct bot never does, such as broken HTML or
//! sending too fast, is also noted, and fails the test when the fake is dropped. If `BOT_API_SPEC`
//! names an `api.json` of telegram-bot-api-spec, every request and reply is checked against it too.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a broken expectation must fail the test")]

mod chat;
mod clock;
mod entities;
mod ephemeral;
mod error;
mod fake;
mod html;
mod http;
mod keyboard;
mod limits;
mod methods;
mod person;
mod spec;
mod updates;
mod world;

pub use chat::{Change, Message, Place};
pub use ephemeral::Ephemerals;
pub use fake::{FakeTelegram, Fault};
pub use keyboard::Button;
pub use person::{Answer, Person};

pub const TOKEN: &str = "4242:fake-TOKEN_that_no_log_may_show";
pub const BOT_NAME: &str = "igroteka_test_bot";
