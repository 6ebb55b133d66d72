//! What a room needs before two of its users can become one.

use igroteka_accounts::UserId;
use igroteka_protocol::{Refusal, Stage};
use igroteka_store::Standing;

use super::Room;

impl Room {
    /// If both are here, the one who has less to lose by leaving.
    pub(crate) fn redundant_twin(
        &self,
        guest: UserId,
        into: UserId,
    ) -> Result<Option<UserId>, Refusal> {
        let [Some(one), Some(other)] = [guest, into].map(|user| self.roster.find(user)) else {
            return Ok(None);
        };
        let saved = &self.saved;
        let tournament = saved.hall.as_ref().filter(|hall| hall.stage() != Stage::Over);
        let in_match = |member| {
            saved.running().is_some() && saved.seat_of(member).is_some()
                || tournament.is_some_and(|hall| hall.has_entrant(member))
        };
        if in_match(one.0) && in_match(other.0) {
            return Err(Refusal::MergeDuringMatch);
        }
        let stake =
            |member| (in_match(member), member == saved.host, saved.player(member).is_some());
        let both_present = one.1 == Standing::Present && other.1 == Standing::Present;
        Ok(both_present.then(|| if stake(one.0) > stake(other.0) { into } else { guest }))
    }
}
