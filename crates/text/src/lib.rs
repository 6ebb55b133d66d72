//! Russian and English messages, from the Fluent files that the web app reads too.

pub mod typed;

mod club;
mod games;
mod history;
mod message;
mod questions;
mod ranking;
mod room;

pub use club::{Herald, audience, fixture, leaderboard, listing, rating_change};
pub use games::{durak, uno};
pub use games::{game_name, game_rules, game_summary, option_choice, option_name};
pub use history::{past_match, total};
pub use message::{Message, message};
pub use questions::Stakes;
pub use ranking::{Ranked, ranking, unrated};
pub use room::{
    Narrator, bot_name, closed, deleted_user, is_new_hand, person, refusal, without_repeats,
};
