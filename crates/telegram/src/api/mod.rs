//! The Bot API in the bot's own terms. No other module knows the client library.

mod calls;
mod failure;
mod html;
mod incoming;
mod outgoing;

pub(crate) use calls::{Api, Audience};
pub(crate) use failure::Failure;
pub(crate) use html::Html;
pub(crate) use incoming::{Incoming, Press, Sender, Text, Update};
pub(crate) use outgoing::{Answer, Button, Keyboard, Note, Photo, Sent};
