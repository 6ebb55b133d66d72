//! Russian and English messages, from the Fluent files that the web app reads too.

pub mod typed;

mod club;
mod evening;
mod games;
mod history;
mod invitation;
mod message;
mod questions;
mod ranking;
mod room;
mod scenes;

pub use club::{Herald, audience, fixture, leaderboard, listing};
pub use evening::evening;
pub use games::{
    game_facts, game_name, game_rules, game_summary, game_typing, option_choice, option_name,
    preset_name, secret_name,
};
pub use history::{past_match, total};
pub use invitation::Invitation;
pub use message::{Message, and_list, message};
pub use questions::Stakes;
pub use ranking::{Ranked, provisional_note, ranking, unrated};
pub use room::{
    Narrator, about_clock, bot_name, closed, deleted_user, is_new_hand, person, refusal,
    without_repeats,
};
pub use scenes::{Spelling, card_rank, has_chips, reading_order};
