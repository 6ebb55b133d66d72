//! Which user each human member is, and what they are called here.

use std::collections::{BTreeMap, BTreeSet};

use igroteka_people::{Standing, UserId, name_order};
use igroteka_protocol::{MemberId, Refusal};

use crate::labels::{self, Label};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    entries: BTreeMap<MemberId, Entry>,
    /// Former members whose users have been deleted.
    pub deleted: BTreeSet<MemberId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub user: UserId,
    pub standing: Standing,
    pub label: Label,
    /// Higher for a newer name.
    name_order: i64,
}

impl Entry {
    pub fn new(member: MemberId, user: UserId, name: &str, standing: Standing) -> Self {
        let name_order = name_order(member.0);
        Self { user, standing, label: Label::new(name), name_order }
    }

    /// For a member who has changed their name since they came.
    pub fn renamed(self, order: Option<i64>) -> Self {
        Self { name_order: order.unwrap_or(self.name_order), ..self }
    }
}

impl Roster {
    pub fn new(entries: impl IntoIterator<Item = (MemberId, Entry)>) -> Self {
        let mut roster = Self { entries: entries.into_iter().collect(), ..Self::default() };
        roster.relabel();
        roster
    }

    /// The member that `user` is now.
    pub fn member(&self, user: UserId) -> Result<MemberId, Refusal> {
        match self.find(user) {
            Some((member, Standing::Present)) => Ok(member),
            Some((_, Standing::Kicked)) => Err(Refusal::Kicked),
            _ => Err(Refusal::NotAMember),
        }
    }

    /// The member that `user` is or was.
    pub(crate) fn find(&self, user: UserId) -> Option<(MemberId, Standing)> {
        self.iter()
            .find(|(_, entry)| entry.user == user)
            .map(|(member, entry)| (member, entry.standing))
    }

    pub fn get(&self, member: MemberId) -> Option<&Entry> {
        self.entries.get(&member)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (MemberId, &Entry)> {
        self.entries.iter().map(|(&member, entry)| (member, entry))
    }

    pub(crate) fn with_standing(
        &self,
        standing: Standing,
    ) -> impl DoubleEndedIterator<Item = MemberId> {
        self.iter().filter(move |(_, entry)| entry.standing == standing).map(|(member, _)| member)
    }

    pub(crate) fn put(&mut self, member: MemberId, entry: Entry) {
        self.entries.insert(member, entry);
        self.relabel();
    }

    pub(crate) fn set_standing(&mut self, member: MemberId, standing: Standing) {
        self.entries.entry(member).and_modify(|entry| entry.standing = standing);
    }

    pub(crate) fn remove(&mut self, member: MemberId) {
        self.entries.remove(&member);
        self.relabel();
    }

    /// Whatever their standing, so that two namesakes do not trade labels when one of them leaves.
    fn relabel(&mut self) {
        let mut entries: Vec<_> = self.entries.values_mut().collect();
        entries.sort_by_key(|entry| entry.name_order);
        labels::tell_apart(entries.into_iter().map(|entry| &mut entry.label));
    }
}
