//! The Bot API in the bot's own terms. No other module knows the client library.

mod bot_calls;
mod chat_calls;
mod client;
mod clock;
mod ephemeral;
mod failure;
mod html;
mod incoming;
mod inert;
mod outgoing;
mod parsing;

pub(crate) use bot_calls::{Audience, Description};
pub(crate) use client::Api;
pub(crate) use ephemeral::{Ephemeral, Landed, Presser};
pub(crate) use failure::Failure;
pub(crate) use html::{Html, clip};
pub(crate) use incoming::{Incoming, Origin, Press, Quoted, Sender, Text, Update};
pub(crate) use outgoing::{Answer, Button, Keyboard, LinkButtons, Note, Photo, Sent};
