//! Which user each human member is, and what they are called here.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use igroteka_accounts::UserId;
use igroteka_games::{BotKind, MAX_SEATS};
use igroteka_protocol::{Bot, MemberId, Name, Refusal};
use igroteka_store::Standing;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster(BTreeMap<MemberId, Entry>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) user: UserId,
    pub(crate) standing: Standing,
    name: Arc<str>,
    /// The name, with a number if an earlier member has the same.
    pub(crate) label: Arc<str>,
}

impl Entry {
    pub(crate) fn new(user: UserId, name: &str, standing: Standing) -> Self {
        let name = Arc::<str>::from(name);
        Self { user, standing, label: name.clone(), name }
    }
}

impl Roster {
    pub(crate) fn new(entries: impl IntoIterator<Item = (MemberId, Entry)>) -> Self {
        let mut roster = Self(entries.into_iter().collect());
        roster.relabel();
        roster
    }

    /// The member that `user` is now.
    pub(crate) fn member(&self, user: UserId) -> Result<MemberId, Refusal> {
        match self.find(user) {
            Some((member, Standing::Present)) => Ok(member),
            Some((_, Standing::Kicked)) => Err(Refusal::Kicked),
            _ => Err(Refusal::NotAMember),
        }
    }

    /// The member that `user` is or was.
    pub(super) fn find(&self, user: UserId) -> Option<(MemberId, Standing)> {
        self.iter()
            .find(|(_, entry)| entry.user == user)
            .map(|(member, entry)| (member, entry.standing))
    }

    pub(crate) fn get(&self, member: MemberId) -> Option<&Entry> {
        self.0.get(&member)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (MemberId, &Entry)> {
        self.0.iter().map(|(&member, entry)| (member, entry))
    }

    pub(super) fn with_standing(&self, standing: Standing) -> impl Iterator<Item = MemberId> {
        self.iter().filter(move |(_, entry)| entry.standing == standing).map(|(member, _)| member)
    }

    pub(super) fn put(&mut self, member: MemberId, entry: Entry) {
        self.0.insert(member, entry);
        self.relabel();
    }

    pub(super) fn set_standing(&mut self, member: MemberId, standing: Standing) {
        self.0.entry(member).and_modify(|entry| entry.standing = standing);
    }

    pub(super) fn remove(&mut self, member: MemberId) {
        self.0.remove(&member);
        self.relabel();
    }

    pub(crate) fn rename(&mut self, user: UserId, name: &str) {
        if let Some((member, standing)) = self.find(user) {
            self.put(member, Entry::new(user, name, standing));
        }
    }

    fn relabel(&mut self) {
        let bots = BotKind::ALL
            .iter()
            .flat_map(|&kind| (1..=MAX_SEATS).map(move |number| Bot { kind, number }));
        let mut taken: HashSet<String> = bots.map(|bot| bot_name(bot).to_lowercase()).collect();
        // Whatever their standing, so that two namesakes do not trade labels when one of them leaves.
        for entry in self.0.values_mut() {
            let key = Name::key_of(&entry.name);
            let suffixes =
                [String::new()].into_iter().chain((2..).map(|number| format!(" ({number})")));
            let suffix = suffixes
                .into_iter()
                .find(|suffix| taken.insert(format!("{key}{suffix}")))
                .unwrap_or_default();
            entry.label = if suffix.is_empty() {
                entry.name.clone()
            } else {
                format!("{}{suffix}", entry.name).into()
            };
        }
    }
}

/// For programs that do not translate: "Greedy bot", "Greedy bot 2".
pub(crate) fn bot_name(bot: Bot) -> String {
    let mut name = format!("{} bot", bot.kind.name());
    name[..1].make_ascii_uppercase();
    if bot.number > 1 { format!("{name} {}", bot.number) } else { name }
}
