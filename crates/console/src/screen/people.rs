//! Who is in the room: the players, the queue, the audience, and how each has done this evening.

use igroteka_protocol::{Person, RoomInfo};
use igroteka_text::{audience, evening, message, person};

use super::{NAMED_SPECTATORS, Screen};
use crate::joined_room::JoinedRoom;
use crate::line::{FAINT, Line, STRONG};

impl Screen<'_> {
    /// The queue's numbers go on from the players', so that a number names one person.
    pub(super) fn company(self) -> Vec<Line> {
        let room = &self.table.room;
        let players =
            room.members.iter().map(|it| (&it.person, it.ready && it.person.bot.is_none()));
        let everyone = players.chain(room.queue.iter().map(|person| (person, false)));
        let mut listed = everyone.zip(1..).map(|((who, is_ready), number)| {
            Line::plain(format!("{number}. {}", self.name_with_notes(who, is_ready)))
        });
        let players = self.row("players", listed.by_ref().take(room.members.len()));
        let queue = (!room.queue.is_empty()).then(|| self.row("queue", listed));
        [players].into_iter().chain(queue).collect()
    }

    pub(super) fn company_changes(self, before: &JoinedRoom) -> Vec<Line> {
        let shown = |room: &RoomInfo| {
            let players: Vec<_> = room.members.iter().map(|it| (it.person.id, it.ready)).collect();
            (players, room.queue.iter().map(|person| person.id).collect::<Vec<_>>())
        };
        let has_changed = shown(&self.table.room) != shown(&before.room);
        let company = if has_changed { self.company() } else { Vec::new() };
        let is_new = before.room.queue.is_empty() || before.room.game != self.table.room.game;
        company.into_iter().chain(self.tip_about_queue().filter(|_| is_new)).collect()
    }

    /// During a match, when numbers mean seats.
    pub(super) fn queue(self) -> Option<Line> {
        let queue = &self.table.room.queue;
        let names = queue.iter().map(|who| Line::plain(self.name_with_notes(who, false)));
        (!queue.is_empty()).then(|| self.row("queue", names))
    }

    /// How a host can get those who wait to the table.
    pub(super) fn tip_about_queue(self) -> Option<Line> {
        let room = &self.table.room;
        let most = room.game.info().max_players();
        let tip = match room.capacity < most {
            _ if room.queue.is_empty() || !self.table.is_host() => return None,
            true => message("console-queue-more_seats").arg("seats", most),
            false if room.rotate => return None,
            false => message("console-queue-rotate"),
        };
        Some(Line::new(FAINT, tip.to(self.lang)))
    }

    pub(super) fn audience(self) -> Option<Line> {
        self.audience_in_words().map(|text| Line::new(FAINT, text))
    }

    pub(super) fn audience_in_words(self) -> Option<String> {
        audience(self.lang, &self.table.room, NAMED_SPECTATORS)
    }

    /// For the host, who can kick the one kind and readmit the other.
    pub(super) fn absent(self) -> Vec<Line> {
        let room = &self.table.room;
        let name = |who| Line::plain(person(self.lang, who));
        let removed = room.removed.iter().zip(1..);
        let removed =
            removed.map(|(who, number)| Line::plain(format!("{number}. ")).then(name(who)));
        let rows: [(_, Vec<_>); 2] = [
            ("away", room.spectators.away.iter().map(name).collect()),
            ("removed", removed.collect()),
        ];
        let rows = rows.into_iter().filter(|(_, names)| self.table.is_host() && !names.is_empty());
        rows.map(|(label, names)| self.row(label, names)).collect()
    }

    /// Empty until someone has a win or a fool.
    pub(super) fn evening(self) -> Vec<Line> {
        let rows = evening(self.lang, &self.table.room);
        let title = Line::new(STRONG, message("evening-title").to(self.lang) + ":");
        let title = (!rows.is_empty()).then_some(title);
        let row = |(name, counts)| Line::row("  ", [Line::plain(format!("{name}: {counts}"))]);
        title.into_iter().chain(rows.into_iter().map(row)).collect()
    }

    pub(crate) fn evening_or_none(self) -> Vec<Line> {
        let lines = self.evening();
        if lines.is_empty() {
            vec![Line::plain(message("evening-empty").to(self.lang))]
        } else {
            lines
        }
    }

    fn name_with_notes(self, who: &Person, is_ready: bool) -> String {
        let notes = [
            (who.id == self.table.you.member, "you"),
            (who.id == self.table.room.host, "host"),
            (is_ready, "ready"),
        ];
        let notes: Vec<_> =
            notes.iter().filter(|note| note.0).map(|note| self.say(note.1)).collect();
        let name = person(self.lang, who);
        if notes.is_empty() { name } else { format!("{name} ({})", notes.join(", ")) }
    }
}
