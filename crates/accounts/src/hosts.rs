//! Who may open a room.

use igroteka_protocol::Refusal;
use igroteka_store::Hosting;

use crate::{Accounts, Error, UserId};

impl Accounts {
    /// With `true`, only owners and those whom they have approved open rooms.
    pub fn approving_hosts(self, approves_hosts: bool) -> Self {
        Self { approves_hosts, ..self }
    }

    /// Anyone may in an approved Telegram `group`. Whoever is refused outside a group is put
    /// before the owners.
    pub async fn require_may_host(&self, user: UserId, group: Option<i64>) -> Result<(), Error> {
        if !self.approves_hosts {
            return Ok(());
        }
        let marks = self.store.marked_user(user).await?.ok_or(Refusal::Unauthorized)?;
        let is_approved = match group {
            _ if marks.is_owner || marks.hosting == Hosting::Approved => true,
            Some(chat) => {
                self.store.group(chat).await?.is_some_and(|it| it.hosting == Hosting::Approved)
            }
            None if marks.hosting == Hosting::Asked => false,
            None => self.store.set_hosting(user, Hosting::Asked).await.map(|()| false)?,
        };
        if is_approved { Ok(()) } else { Err(Refusal::HostingNotApproved.into()) }
    }
}
