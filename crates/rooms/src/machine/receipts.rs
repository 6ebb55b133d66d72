//! Fingerprints of recent commands, so that a resend counts once.

use base64::prelude::{BASE64_STANDARD_NO_PAD as BASE64, Engine};
use igroteka_accounts::UserId;
use igroteka_protocol::{Command, CommandId, MemberId, Refusal};
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

use super::encoded::Encoded;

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
pub(super) struct Receipts(Vec<(MemberId, Encoded<Ring>)>);

impl Receipts {
    /// Keeps `receipt` and returns `true`, unless that very command was done. Its id on another
    /// command is refused.
    pub(super) fn admit(
        &mut self,
        member: MemberId,
        receipt: Receipt,
        is_player: impl Fn(MemberId) -> bool,
    ) -> Result<bool, Refusal> {
        let earlier = self.0.iter().find(|&&(owner, _)| owner == member);
        let earlier = earlier.map_or(Some(Ring::default()), |(_, ring)| ring.decode());
        let Ring(earlier) = earlier.ok_or(Refusal::Unavailable)?;
        if let Some(&kept) = earlier.iter().find(|kept| kept[..ID_BYTES] == receipt.0[..ID_BYTES]) {
            return if kept == receipt.0 { Ok(false) } else { Err(Refusal::IdReused) };
        }

        self.forget(member);
        if self.0.len() >= KEPT_MEMBERS
            && let Some(quietest) = self.0.iter().position(|&(owner, _)| !is_player(owner))
        {
            self.0.remove(quietest);
        }
        let kept = &earlier[earlier.len().saturating_sub(KEPT_COMMANDS - 1)..];
        self.0.push((member, Encoded::new(&Ring([kept, &[receipt.0]].concat()))));
        Ok(true)
    }

    pub(super) fn forget(&mut self, member: MemberId) {
        self.0.retain(|&(owner, _)| owner != member);
    }
}

/// Oldest first; stored as one Base64 string.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct Ring(Vec<[u8; BYTES]>);

impl Serialize for Ring {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BASE64.encode(self.0.as_flattened()).serialize(serializer)
    }
}

impl TryFrom<String> for Ring {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(BASE64.decode(text)?.as_chunks().0.to_vec()))
    }
}
