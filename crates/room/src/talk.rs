//! Table talk: who hears it, and how much of it there may be.

use std::time::Duration;

use igroteka_games::{Listeners, Readers};
use igroteka_protocol::{MemberId, Refusal, Remark, RoomEvent};
use serde::{Deserialize, Serialize};

use crate::{Change, Context, Time, play};

const WINDOW: Duration = Duration::from_secs(10);
const REMARKS_PER_MEMBER: usize = 5;
/// Past this, only players are heard.
const REMARKS_PER_ROOM: usize = 40;

/// Who talked lately, and when.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecentTalk(Vec<(MemberId, Time)>);

impl RecentTalk {
    pub(crate) fn forget_old(&mut self, now: Time) {
        self.0.retain(|&(_, at)| at + WINDOW > now);
    }

    pub(crate) fn times_mut(&mut self) -> impl Iterator<Item = &mut Time> {
        self.0.iter_mut().map(|(_, at)| at)
    }

    /// Counts a remark, unless it is one too many.
    fn admit(&mut self, member: MemberId, is_player: bool, now: Time) -> bool {
        let own = self.0.iter().filter(|&&(speaker, _)| speaker == member).count();
        let within_limits =
            own < REMARKS_PER_MEMBER && (is_player || self.0.len() < REMARKS_PER_ROOM);
        if within_limits {
            self.0.push((member, now));
        }
        within_limits
    }
}

pub(crate) fn say(
    change: &mut Change,
    member: MemberId,
    remark: &Remark,
    to: Listeners,
    cx: Context<'_>,
) -> Result<(), Refusal> {
    let saved = &change.room.saved;
    let readers = match saved.running() {
        Some(table) => table.play.talk(saved.seat_of(member), to),
        None => (to == Listeners::All).then_some(Readers::Everyone),
    };
    let by_rule = || saved.running()?.play.refuse_talk(saved.seat_of(member)?).map(Refusal::Rule);
    let only = readers
        .ok_or_else(|| match to {
            Listeners::All => by_rule().unwrap_or(Refusal::TalkForbidden),
            Listeners::Team => Refusal::NoTeamTalk,
        })?
        .secret_to();
    let is_player = change.room.saved.player(member).is_some();
    let within_limits = change.room.saved.remarks.admit(member, is_player, cx.now);
    let heard = within_limits || !cx.config.rate_limits;
    if heard {
        change.announce(member, |who| RoomEvent::Said {
            who,
            text: remark.as_str().to_owned(),
            only,
        });
    }
    // A word that is a move counts even from someone who has talked too much.
    let played = play::play_spoken(change, member, remark.as_str(), cx);
    if heard || played { Ok(()) } else { Err(Refusal::RateLimited) }
}
