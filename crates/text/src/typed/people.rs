//! Which member a typed name or number means.

use igroteka_protocol::{Lang, MemberId, Name, Person, Refusal};

use super::commands::QUOTES;
use super::{Context, Misread, words};
use crate::person;

/// By name, or by the number on show: a seat's during a match, and otherwise in the list of players,
/// which the queue continues.
pub(super) fn member(typed: &str, context: Context<'_>) -> Result<MemberId, Misread> {
    let room = context.room.ok_or(Misread::Refused(Refusal::NotAMember))?;
    let numbered: Vec<&Person> = match context.running() {
        Some(_) => room.seats.iter().map(|seat| &seat.person).collect(),
        None => room.members.iter().map(|member| &member.person).chain(&room.queue).collect(),
    };
    pick(typed, &numbered, room.people())
}

/// Someone who was kicked. The name of a member is passed on, for the room to refuse.
pub(super) fn removed(typed: &str, context: Context<'_>) -> Result<MemberId, Misread> {
    let room = context.room.ok_or(Misread::Refused(Refusal::NotAMember))?;
    let numbered: Vec<&Person> = room.removed.iter().collect();
    pick(typed, &numbered, room.removed.iter().chain(room.people()))
}

fn pick<'p>(
    typed: &str,
    numbered: &[&'p Person],
    mut named: impl Iterator<Item = &'p Person>,
) -> Result<MemberId, Misread> {
    let by_number = words::number(typed).and_then(|number| words::nth(numbered, number)).copied();
    let found = by_number.or_else(|| named.find(|one| is_called(one, typed)));
    found.map(|one| one.id).ok_or(Misread::Refused(Refusal::UnknownMember))
}

/// A bot answers to its name in either language.
pub(super) fn is_called(someone: &Person, typed: &str) -> bool {
    let key = |name: &str| Name::key_of(&words::fold(name.trim_matches(QUOTES)));
    Lang::ALL.into_iter().any(|lang| key(&person(lang, someone)) == key(typed))
}
