//! The room's people in a caption: the players, the queue, the audience and the evening's table.

use igroteka_protocol::{Channel, Lang, Member, Person, RoomInfo};
use igroteka_text::{self as text, message};

use super::Screen;
use super::caption::NAME_LENGTH;
use crate::api::{Html, Note, clip};

const NAMED_SPECTATORS: usize = 3;
const NAMED_IN_QUEUE: usize = 14;
/// With more people than this, a caption has room only for short names, and not for a line each.
const SMALL_COMPANY: usize = 8;
const SHORT_NAME: usize = 16;
/// `/score` shows the rest.
const LEADERS: usize = 6;

impl Screen<'_> {
    pub(super) fn members(&self) -> Html {
        let members = self.room.members.iter();
        if self.room.members.len() + self.room.queue.len() <= SMALL_COMPANY {
            return Html::lines(members.map(|member| self.member(member)));
        }
        let named =
            members.map(|it| format!("{}\u{a0}{}", self.mark(it), self.short_name(&it.person)));
        Html::text(named.collect::<Vec<_>>().join(", "))
    }

    pub(super) fn queue(&self) -> Option<String> {
        let queue = &self.room.queue;
        let name = |person: &Person| {
            let crown = if person.id == self.room.host { "👑\u{a0}" } else { "" };
            format!("{crown}{}", self.short_name(person))
        };
        let more = queue.len().checked_sub(NAMED_IN_QUEUE).filter(|&more| more > 0);
        let more = more.map(|count| message("audience-more").arg("count", count).to(self.lang));
        let names: Vec<_> = queue.iter().take(NAMED_IN_QUEUE).map(name).chain(more).collect();
        let line = message("telegram-queue").arg("names", names.join(", "));
        (!queue.is_empty()).then(|| format!("⏳ {}", line.to(self.lang)))
    }

    /// The viewer's place in the queue, in words.
    pub(super) fn own_place(&self) -> Option<String> {
        let place = self.room.place_in_queue(self.you?.member)?;
        Some(message("telegram-queued").arg("place", place).to(self.lang))
    }

    pub(super) fn audience(&self) -> Option<String> {
        text::audience(self.lang, self.room, NAMED_SPECTATORS).map(|it| format!("👀 {it}"))
    }

    pub(super) fn evening(&self) -> Html {
        evening(self.lang, self.room, LEADERS, SHORT_NAME).unwrap_or_default()
    }

    /// It notifies them, if this is the group where they play.
    pub(super) fn mention(&self, person: &Person) -> Html {
        let in_group =
            self.company.prompted_at(person.id, self.place).filter(|_| self.you.is_none());
        let name = Html::clipped(&self.name(person), NAME_LENGTH).bold();
        in_group.map_or(name.clone(), |id| name.mentioning(id))
    }

    /// Mentions, by their short names, those of `people` who play in this group.
    pub(super) fn mentions<'p>(&self, people: impl Iterator<Item = &'p Person>) -> Option<Html> {
        let mention = |person: &Person| {
            Some(
                Html::text(self.short_name(person))
                    .mentioning(self.company.prompted_at(person.id, self.place)?),
            )
        };
        people.filter_map(mention).reduce(|all, one| all + Html::text(", ") + one)
    }

    fn short_name(&self, person: &Person) -> String {
        clip(&self.name(person), SHORT_NAME)
    }

    fn member(&self, member: &Member) -> Html {
        let channel = |&channel: &Channel| self.say(&format!("channel-{}", <&str>::from(channel)));
        let mut facts: Vec<String> = member.channels.iter().map(channel).collect();
        facts.extend((!member.connected).then(|| self.say("telegram-away")));
        let facts =
            if facts.is_empty() { String::new() } else { format!(" · {}", facts.join(", ")) };
        let name = Html::clipped(&self.name(&member.person), NAME_LENGTH);
        Html::text(format!("{} ", self.mark(member))) + name + Html::text(facts)
    }

    fn mark(&self, member: &Member) -> &'static str {
        match member {
            Member { person, .. } if person.id == self.room.host => "👑",
            Member { person, .. } if person.bot.is_some() => "🤖",
            Member { connected: false, .. } => "💤",
            Member { ready: true, .. } => "✅",
            Member { .. } => "👤",
        }
    }
}

/// The whole of the evening's table.
pub(crate) fn evening_note(lang: Lang, room: &RoomInfo) -> Note {
    let none = || Html::text(message("evening-empty").to(lang));
    evening(lang, room, usize::MAX, NAME_LENGTH).unwrap_or_else(none).into()
}

/// The fools are at the bottom, so a table that is cut keeps its last row.
fn evening(lang: Lang, room: &RoomInfo, most: usize, name_length: usize) -> Option<Html> {
    let row = |(name, counts): (String, String)| {
        Html::clipped(&name, name_length) + Html::text(format!(": {counts}"))
    };
    let mut rows: Vec<Html> = text::evening(lang, room).into_iter().map(row).collect();
    if rows.len() > most {
        rows.splice(most - 2..rows.len() - 1, [Html::tappable("… /score")]);
    }
    let title = Html::text(message("evening-title").to(lang)).bold();
    (!rows.is_empty()).then(|| Html::lines([title].into_iter().chain(rows)))
}
