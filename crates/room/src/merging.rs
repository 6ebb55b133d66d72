//! What a room needs before two of its users can become one.

use igroteka_people::Standing;
use igroteka_people::UserId;
use igroteka_protocol::{Refusal, Stage};

use crate::Room;

impl Room {
    /// Who has to leave first, if either: of two who are here, the one with less to lose.
    pub fn redundant_twin(&self, guest: UserId, into: UserId) -> Result<Option<UserId>, Refusal> {
        let [Some(one), Some(other)] = [guest, into].map(|user| self.roster.find(user)) else {
            return Ok(None);
        };
        let saved = &self.saved;
        let tournament = saved.hall().filter(|hall| hall.stage() != Stage::Over);
        let in_match = |member| {
            saved.running().is_some() && saved.seat_of(member).is_some()
                || tournament.is_some_and(|hall| hall.has_entrant(member))
        };
        let kicked = one.1 == Standing::Kicked || other.1 == Standing::Kicked;
        // Only a row that is present outlasts the merge, and a seat needs its row until the result.
        let loses_seat =
            |(member, standing)| in_match(member) && (standing != Standing::Present || kicked);
        if in_match(one.0) && in_match(other.0) || loses_seat(one) || loses_seat(other) {
            return Err(Refusal::MergeDuringMatch);
        }
        let stake = |member| {
            (
                in_match(member),
                member == saved.host,
                saved.player(member).is_some(),
                saved.is_queued(member),
            )
        };
        Ok(match (one.1, other.1) {
            (Standing::Present, Standing::Present) => {
                Some(if stake(one.0) > stake(other.0) { into } else { guest })
            }
            // A kick holds under either name.
            (Standing::Present, Standing::Kicked) => Some(guest),
            (Standing::Kicked, Standing::Present) => Some(into),
            _ => None,
        })
    }
}
