//! Fingerprints of recent commands, so that a resend counts once.

use base64::prelude::{BASE64_STANDARD_NO_PAD as BASE64, Engine};
use igroteka_accounts::UserId;
use igroteka_protocol::{Command, CommandId, MemberId, Refusal};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::settled::Settled;

/// Per member, so that nobody's chatter pushes out another's.
const KEPT_COMMANDS: usize = 32;
/// Past this many, the spectator who has been silent longest is forgotten.
const KEPT_MEMBERS: usize = 16;

/// No member has this number. It holds the receipts for leaving, which outlive their members.
pub(super) const DEPARTED: MemberId = MemberId(0);

/// Short, because every commit rewrites them: a fresh id passes for a kept one once in 3×10¹⁰.
const ID_BYTES: usize = 5;
const BYTES: usize = ID_BYTES + 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Receipt([u8; BYTES]);

impl Receipt {
    pub(super) fn new(id: &CommandId, command: &Command) -> Self {
        Self::digest(id.as_str(), command)
    }

    /// For [`DEPARTED`], where the ids of different users meet.
    pub(super) fn of_leaving(user: UserId, id: &CommandId) -> Self {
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
pub(super) struct Receipts(Vec<(MemberId, Settled<Ring>)>);

impl Receipts {
    /// Whether this very command was done. Its id on another command is refused.
    pub(super) fn holds(&self, member: MemberId, receipt: Receipt) -> Result<bool, Refusal> {
        let mut kept =
            self.0.iter().filter(|(owner, _)| *owner == member).flat_map(|(_, ring)| &ring.0);
        match kept.find(|kept| kept[..ID_BYTES] == receipt.0[..ID_BYTES]) {
            Some(kept) if *kept != receipt.0 => Err(Refusal::IdReused),
            found => Ok(found.is_some()),
        }
    }

    pub(super) fn keep(
        &mut self,
        member: MemberId,
        receipt: Receipt,
        is_player: impl Fn(MemberId) -> bool,
    ) {
        let earlier = self.take(member);
        let earlier = earlier.as_ref().map_or(&[][..], |ring| &ring.0);
        let kept = &earlier[earlier.len().saturating_sub(KEPT_COMMANDS - 1)..];
        let ring = Settled::new(Ring([kept, &[receipt.0]].concat()));
        if self.0.len() >= KEPT_MEMBERS
            && let Some(quietest) = self.0.iter().position(|&(owner, _)| !is_player(owner))
        {
            self.0.remove(quietest);
        }
        self.0.push((member, ring));
    }

    pub(super) fn forget(&mut self, member: MemberId) {
        self.take(member);
    }

    fn take(&mut self, member: MemberId) -> Option<Settled<Ring>> {
        let position = self.0.iter().position(|&(owner, _)| owner == member)?;
        Some(self.0.remove(position).1)
    }
}

/// Oldest first; stored as one Base64 string.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Ring(Vec<[u8; BYTES]>);

impl From<Ring> for String {
    fn from(ring: Ring) -> String {
        BASE64.encode(ring.0.as_flattened())
    }
}

impl TryFrom<String> for Ring {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(BASE64.decode(text)?.as_chunks().0.to_vec()))
    }
}
