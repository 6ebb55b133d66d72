//! What only an owner of the server may see and do. Each change is logged.

use igroteka_protocol::owner::{OwnerAction, OwnerLogEntry, OwnersGroup, OwnersUser};
use igroteka_protocol::{CloseReason, Name, Refusal};
use igroteka_store::{Hint, Hosting, MarkedUser, NewLogRow, OwnerLogRow};

use crate::{Accounts, Error, StoreError, UserId, now};

const LISTED: u32 = 200;
const FOUND: usize = 30;
const LOG_ENTRIES: u32 = 50;

/// Proof that the caller is an owner.
pub struct Owner {
    accounts: Accounts,
    id: UserId,
}

impl Accounts {
    pub async fn is_owner(&self, user: UserId) -> Result<bool, StoreError> {
        Ok(self.store.marked_user(user).await?.is_some_and(|it| it.is_owner))
    }

    /// For the user's own export.
    pub async fn as_owners_see(&self, user: UserId) -> Result<Option<OwnersUser>, StoreError> {
        Ok(self.store.marked_user(user).await?.map(shown))
    }

    pub async fn as_owner(&self, id: UserId) -> Result<Owner, Error> {
        let owner = self.is_owner(id).await?.then(|| Owner { accounts: self.clone(), id });
        Ok(owner.ok_or(Refusal::NotOwner)?)
    }

    /// For the command line alone, so that a stolen login cannot make more owners.
    pub async fn set_owner(&self, user: UserId, is_owner: bool) -> Result<(), StoreError> {
        if self.is_owner(user).await? == is_owner {
            return Ok(());
        }
        self.store.set_owner(user, is_owner).await?;
        let action = if is_owner { OwnerAction::Grant } else { OwnerAction::Revoke };
        self.log(None, action, Some(user), String::new()).await
    }

    async fn log(
        &self,
        owner: Option<UserId>,
        action: OwnerAction,
        user: Option<UserId>,
        detail: String,
    ) -> Result<(), StoreError> {
        let action: &str = action.into();
        tracing::info!(
            owner = owner.map(|it| it.0),
            action,
            user = user.map(|it| it.0),
            "an owner acted"
        );
        self.store.add_to_owner_log(NewLogRow { done_at: now(), owner, action, user, detail }).await
    }
}

impl Owner {
    pub fn id(&self) -> UserId {
        self.id
    }

    pub fn approves_hosts(&self) -> bool {
        self.accounts.approves_hosts
    }

    pub async fn user(&self, id: UserId) -> Result<OwnersUser, Error> {
        Ok(shown(self.marks(id).await?))
    }

    pub async fn marked_users(&self) -> Result<Vec<OwnersUser>, StoreError> {
        Ok(self.accounts.store.marked_users(LISTED).await?.into_iter().map(shown).collect())
    }

    pub async fn find_users(&self, typed: &str) -> Result<Vec<OwnersUser>, StoreError> {
        let key = search_key(typed);
        if let Some(id) = key.strip_prefix('#').and_then(|id| id.parse().ok()) {
            return Ok(Vec::from_iter(
                self.accounts.store.marked_user(UserId(id)).await?.map(shown),
            ));
        }
        let telegram_id = key.parse().ok();
        let is_wanted = |it: &MarkedUser| {
            let mut texts = [&it.user.name].into_iter().chain(&it.email);
            texts.any(|text| search_key(text).contains(&key))
                || telegram_id.is_some() && it.telegram_id == telegram_id
        };
        Ok(self.accounts.store.find_users(is_wanted, FOUND).await?.into_iter().map(shown).collect())
    }

    pub async fn groups(&self) -> Result<Vec<OwnersGroup>, StoreError> {
        let groups = self.accounts.store.marked_groups(LISTED).await?.into_iter();
        Ok(groups
            .map(|it| OwnersGroup {
                id: it.chat,
                title: it.title,
                may_host: it.hosting == Hosting::Approved,
            })
            .collect())
    }

    pub async fn log_entries(&self) -> Result<Vec<OwnerLogEntry>, StoreError> {
        let entry = |OwnerLogRow { done_at, owner, action, user, detail }| {
            Some(OwnerLogEntry { done_at, owner, action: action.parse().ok()?, user, detail })
        };
        Ok(self
            .accounts
            .store
            .owner_log(LOG_ENTRIES)
            .await?
            .into_iter()
            .filter_map(entry)
            .collect())
    }

    /// The caller then shows the name in the user's rooms.
    pub async fn rename(&self, id: UserId, name: &Name) -> Result<(), Error> {
        self.accounts.update(&self.marks(id).await?.user, Some(name.as_str()), None).await?;
        self.log_about(id, OwnerAction::Rename).await
    }

    /// The caller then shows a banned user out of their rooms.
    pub async fn set_banned(&self, id: UserId, is_banned: bool) -> Result<(), Error> {
        let (Accounts { store, sessions, .. }, marks) = (&self.accounts, self.marks(id).await?);
        if marks.is_banned == is_banned {
            return Ok(());
        }
        if marks.is_owner {
            return Err(Refusal::BanningAnOwner.into());
        }
        store.set_banned(id, is_banned).await?;
        if is_banned {
            sessions.end(id, CloseReason::Banned, |_| true);
            store.hint(Hint::LoggedOut(id));
        }
        self.log_about(id, if is_banned { OwnerAction::Ban } else { OwnerAction::Unban }).await
    }

    pub async fn set_may_host(&self, id: UserId, may_host: bool) -> Result<(), Error> {
        if self.marks(id).await?.hosting == hosting(may_host) {
            return Ok(());
        }
        self.accounts.store.set_hosting(id, hosting(may_host)).await?;
        self.log_about(id, if may_host { OwnerAction::Approve } else { OwnerAction::Disapprove })
            .await
    }

    pub async fn set_group_may_host(&self, chat: i64, may_host: bool) -> Result<(), Error> {
        let store = &self.accounts.store;
        if store.group(chat).await?.ok_or(Refusal::NotFound)?.hosting == hosting(may_host) {
            return Ok(());
        }
        store.set_group_hosting(chat, hosting(may_host)).await?;
        self.log(
            if may_host { OwnerAction::ApproveGroup } else { OwnerAction::DisapproveGroup },
            chat,
        )
        .await
    }

    /// For what is done to no one user.
    pub async fn log(&self, action: OwnerAction, detail: impl ToString) -> Result<(), Error> {
        Ok(self.accounts.log(Some(self.id), action, None, detail.to_string()).await?)
    }

    async fn log_about(&self, user: UserId, action: OwnerAction) -> Result<(), Error> {
        Ok(self.accounts.log(Some(self.id), action, Some(user), String::new()).await?)
    }

    async fn marks(&self, id: UserId) -> Result<MarkedUser, Error> {
        Ok(self.accounts.store.marked_user(id).await?.ok_or(Refusal::NotFound)?)
    }
}

/// Russians type ё as е.
fn search_key(text: &str) -> String {
    Vec::from_iter(Name::key_of(text).split_whitespace()).join(" ").replace('ё', "е")
}

fn hosting(may_host: bool) -> Hosting {
    if may_host { Hosting::Approved } else { Hosting::Unapproved }
}

fn shown(marks: MarkedUser) -> OwnersUser {
    OwnersUser {
        id: marks.user.id.0,
        name: marks.user.name,
        email: marks.email,
        telegram_id: marks.telegram_id,
        created_at: marks.created_at,
        owner: marks.is_owner,
        banned: marks.is_banned,
        may_host: marks.hosting == Hosting::Approved,
        asked_to_host: marks.hosting == Hosting::Asked,
    }
}
