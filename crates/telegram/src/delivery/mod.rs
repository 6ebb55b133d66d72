//! Getting updates in, once each and in order, and messages out, within Telegram's limits.

mod inbox;
mod lane;
mod outgoing;
mod polling;
mod profile;
mod retries;
mod webhook;

pub(crate) use inbox::Inbox;
pub(crate) use lane::{Lanes, Turn};
pub(crate) use outgoing::Outgoing;
pub(crate) use polling::poll;
pub(crate) use profile::register_profile;
pub(crate) use retries::Retries;
pub(crate) use webhook::{keep_webhook, webhook_secret};
