//! Getting updates in, once each and in order, and messages out, within Telegram's limits.

mod inbox;
mod lane;
mod receiver;
mod replies;

pub(crate) use inbox::Inbox;
pub(crate) use lane::{Lanes, Turn};
pub(crate) use receiver::{introduce, receive, webhook_secret};
