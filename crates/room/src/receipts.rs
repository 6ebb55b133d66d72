//! Fingerprints of recent commands, so that a resend counts once.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD_NO_PAD as BASE64, Engine};
use igroteka_people::UserId;
use igroteka_protocol::{Command, CommandId, MemberId, Refusal};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Per member, so that nobody's chatter pushes out another's.
const KEPT_COMMANDS: usize = 32;
/// Enough for a whole tournament to leave at once.
const KEPT_DEPARTURES: usize = 128;
/// Of all spectators together. Past this many, the one who has been silent longest is forgotten.
const KEPT_OF_SPECTATORS: usize = 256;

/// No member has this number. It holds the receipts for leaving, which outlive their members.
pub(crate) const DEPARTED: MemberId = MemberId(0);

/// Short, because every commit rewrites them: a fresh id passes for a kept one once in 3×10¹⁰.
const ID_BYTES: usize = 5;
const BYTES: usize = ID_BYTES + 4;
/// In Base64 a receipt takes whole characters, and its first ones depend on the id alone.
const CHARS: usize = BYTES / 3 * 4;
const ID_CHARS: usize = ID_BYTES * 4 / 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Receipt([u8; BYTES]);

impl Receipt {
    pub(crate) fn new(id: &CommandId, command: &Command) -> Self {
        Self::digest(id.as_str(), command)
    }

    /// For [`DEPARTED`], where the ids of different users meet.
    pub(crate) fn of_leaving(user: UserId, id: &CommandId) -> Self {
        Self::digest(&format!("{} {}", user.0, id.as_str()), &Command::Leave)
    }

    fn digest(id: &str, command: &Command) -> Self {
        let command = serde_json::to_vec(command).unwrap_or_default();
        let mut bytes = [0; BYTES];
        bytes[..ID_BYTES].copy_from_slice(&Sha256::digest(id)[..ID_BYTES]);
        bytes[ID_BYTES..].copy_from_slice(&Sha256::digest(command)[..BYTES - ID_BYTES]);
        Self(bytes)
    }
}

/// The member heard from last comes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Receipts(Vec<(MemberId, Ring)>);

impl Receipts {
    /// Keeps `receipt` and returns `true`, unless that very command was done. Its id on another
    /// command is refused. Those who are not spectators are never forgotten.
    pub(crate) fn admit(
        &mut self,
        member: MemberId,
        receipt: Receipt,
        is_spectator: impl Fn(MemberId) -> bool,
    ) -> Result<bool, Refusal> {
        let earlier = self.0.iter().find(|&&(owner, _)| owner == member);
        let earlier = earlier.map_or_else(Ring::default, |(_, ring)| ring.clone());
        if let Some(kept) = earlier.find(receipt) {
            return if kept == receipt { Ok(false) } else { Err(Refusal::IdReused) };
        }

        self.forget(member);
        let length = if member == DEPARTED { KEPT_DEPARTURES } else { KEPT_COMMANDS };
        self.0.push((member, earlier.with(receipt, length)));

        let is_spectator = |owner| owner != DEPARTED && is_spectator(owner);
        if is_spectator(member) {
            let rings = self.0.iter().filter(|&&(owner, _)| is_spectator(owner));
            let mut kept: usize = rings.map(|(_, ring)| ring.len()).sum();
            self.0.retain(|(owner, ring)| {
                let goes = kept > KEPT_OF_SPECTATORS && is_spectator(*owner);
                kept -= if goes { ring.len() } else { 0 };
                !goes
            });
        }
        Ok(true)
    }

    pub(crate) fn forget(&mut self, member: MemberId) {
        self.0.retain(|&(owner, _)| owner != member);
    }
}

/// Receipts in Base64, oldest first. They stay so in memory, since every commit writes them all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Ring(Arc<str>);

impl Ring {
    /// The receipt that has the id of `wanted`.
    fn find(&self, wanted: Receipt) -> Option<Receipt> {
        let text = BASE64.encode(wanted.0);
        let (kept, _) = self.0.as_bytes().as_chunks::<CHARS>();
        kept.iter()
            .filter(|kept| text.as_bytes().starts_with(&kept[..ID_CHARS]))
            .filter_map(|kept| BASE64.decode(kept).ok()?.try_into().ok().map(Receipt))
            .find(|kept| kept.0[..ID_BYTES] == wanted.0[..ID_BYTES])
    }

    fn len(&self) -> usize {
        self.0.len() / CHARS
    }

    fn with(&self, receipt: Receipt, length: usize) -> Self {
        let excess = self.0.len().saturating_sub((length - 1) * CHARS);
        let mut text = String::with_capacity(length * CHARS);
        text.push_str(self.0.get(excess..).unwrap_or_default());
        BASE64.encode_string(receipt.0, &mut text);
        Self(text.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn receipt(id: usize, command: Command) -> Receipt {
        Receipt::new(&CommandId::parse(&id.to_string()).unwrap(), &command)
    }

    fn admit(receipts: &mut Receipts, receipt: Receipt) -> Result<bool, Refusal> {
        receipts.admit(MemberId(1), receipt, |_| false)
    }

    #[test]
    fn stored_receipts_still_recognise_their_commands() {
        let stored = r#"[[1,"a4ayc/+Nldsf1HNeOiZ0d/Sb"]]"#;
        let mut receipts: Receipts = serde_json::from_str(stored).unwrap();
        assert_eq!(admit(&mut receipts, receipt(1, Command::Start)), Ok(false));
        assert_eq!(admit(&mut receipts, receipt(2, Command::Leave)), Ok(false));
        assert_eq!(admit(&mut receipts, receipt(2, Command::Start)), Err(Refusal::IdReused));
        assert_eq!(serde_json::to_string(&receipts).unwrap(), stored);
    }

    #[test]
    fn only_the_oldest_is_forgotten() {
        let mut receipts = Receipts::default();
        for id in 0..=KEPT_COMMANDS {
            assert_eq!(admit(&mut receipts, receipt(id, Command::Start)), Ok(true));
        }
        assert_eq!(admit(&mut receipts, receipt(1, Command::Start)), Ok(false));
        assert_eq!(admit(&mut receipts, receipt(0, Command::Start)), Ok(true));
    }

    #[test]
    fn a_crowd_pushes_out_only_its_own_quietest() {
        let (mut receipts, start) = (Receipts::default(), receipt(0, Command::Start));
        let mut admit = |member| receipts.admit(MemberId(member), start, |it| it.0 > 1);
        let last = KEPT_OF_SPECTATORS as u32 + 2;
        (0..=last).for_each(|member| assert_eq!(admit(member), Ok(true)));
        assert_eq!([0, 1, 3, last, 2].map(admit), [false, false, false, false, true].map(Ok));
    }

    #[test]
    fn ids_that_differ_in_their_last_bit_are_different() {
        let (first, mut second) = (Receipt([0; BYTES]), Receipt([0; BYTES]));
        second.0[ID_BYTES - 1] = 1;
        let mut receipts = Receipts::default();
        assert_eq!([first, second].map(|it| admit(&mut receipts, it)), [Ok(true), Ok(true)]);
    }
}
