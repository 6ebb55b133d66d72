//! Tournaments, ratings and the audience in words: plain lines for a terminal or a chat.

use igroteka_games::Seat;
use igroteka_protocol::{Entrant, EntrantStatus, Fixture, Format, Lang, Leader, Leaderboard};
use igroteka_protocol::{MemberId, Plan, RatingChange, RoomInfo, Stage, TableInfo, TournamentInfo};

use crate::{game_name, message, person};

/// Tells one reader how a tournament stands.
#[derive(Clone, Copy)]
pub struct Herald<'a> {
    pub lang: Lang,
    pub tournament: &'a TournamentInfo,
}

impl Herald<'_> {
    /// `Knockout, tables of up to 4.`
    pub fn plan(&self) -> String {
        let Plan { format, table_size, rounds } = self.tournament.plan;
        let plan = message(format!("tournament-plan-{}", <&str>::from(format)));
        plan.arg("size", table_size).arg("rounds", rounds).to(self.lang)
    }

    /// What is going on now, in a sentence.
    pub fn stage(&self) -> String {
        let TournamentInfo { stage, rounds, champion, .. } = self.tournament;
        let said = match (stage, *champion) {
            (_, Some(champion)) => message("event-champion").arg("name", self.name(champion)),
            (Stage::Over, None) => message("tournament-stage-no_champion"),
            (Stage::Round, _) if rounds.last().is_some_and(|round| round.is_final) => {
                message("tournament-stage-final")
            }
            (Stage::Round, _) => message("tournament-stage-round").arg("round", rounds.len()),
            (Stage::Break, _) => message("tournament-stage-break").arg("round", rounds.len()),
            _ => message("tournament-stage-entry"),
        };
        said.to(self.lang)
    }

    /// The tables in play, and who sits the round out.
    pub fn tables(&self) -> Vec<String> {
        let table = |(number, table): (u8, &TableInfo)| {
            let names: Vec<_> = table.seats.iter().map(|seat| self.name(seat.member)).collect();
            let title = message("tournament-table").arg("table", number).to(self.lang);
            format!("{title}: {}", names.join(", "))
        };
        let round = self.tournament.rounds.last().filter(|_| self.tournament.stage == Stage::Round);
        let bye = round.and_then(|round| round.bye);
        let bye =
            bye.map(|bye| message("tournament-bye").arg("name", self.name(bye)).to(self.lang));
        self.tournament.running_tables().map(table).chain(bye).collect()
    }

    /// What follows an entrant's name in the standings; empty if there is nothing to say.
    pub fn record(&self, entrant: &Entrant) -> String {
        let points = (self.tournament.plan.format == Format::Points)
            .then(|| message("tournament-points").arg("count", entrant.points));
        let status = match entrant.status {
            EntrantStatus::In => None,
            EntrantStatus::KnockedOut if self.tournament.stage == Stage::Over => None,
            EntrantStatus::KnockedOut => Some(message("tournament-status-knocked_out")),
            EntrantStatus::Withdrawn => Some(message("tournament-status-withdrawn")),
        };
        let facts: Vec<_> = points.into_iter().chain(status).map(|it| it.to(self.lang)).collect();
        if facts.is_empty() { String::new() } else { format!(" · {}", facts.join(", ")) }
    }

    fn name(&self, member: MemberId) -> String {
        let entrant = self.tournament.entrant(member);
        entrant.map(|entrant| person(self.lang, &entrant.person)).unwrap_or_default()
    }
}

/// `Round 2, table 3`
pub fn fixture(lang: Lang, Fixture { round, table, is_final, .. }: Fixture) -> String {
    let id = if is_final { "tournament-final" } else { "tournament-fixture" };
    message(id).arg("round", round).arg("table", table).to(lang)
}

/// `1658? (+158)`, if the match changed that seat's rating.
pub(crate) fn rating_change(changes: &[RatingChange], seat: Seat) -> Option<String> {
    let change = changes.iter().find(|change| change.seat == seat)?;
    Some(format!(
        "{} ({:+})",
        rating(change.after, change.provisional),
        change.after - change.before
    ))
}

/// A title, the first `length` leaders and the reader, and a word of explanation.
pub fn leaderboard(lang: Lang, board: &Leaderboard, length: u32) -> Vec<String> {
    let title = message("ratings-title").arg("game", game_name(lang, board.game)).to(lang);
    let shown = (0..).zip(&board.leaders).filter(|(index, leader)| *index < length || leader.you);
    let shown = shown.map(|(_, leader)| leader);
    let row = |leader: &Leader| {
        let row = message(if leader.you { "ratings-row-own" } else { "ratings-row" });
        let place = if leader.uncounted { "1000+".to_owned() } else { leader.place.to_string() };
        let row = row.arg("place", place).arg("name", &leader.name);
        row.arg("rating", rating(leader.rating, leader.provisional))
            .arg("matches", message("ratings-matches").arg("count", leader.matches).to(lang))
            .to(lang)
    };
    let note = match board.leaders.is_empty() {
        true => Some("ratings-empty"),
        false => shown.clone().any(|leader| leader.provisional).then_some("ratings-provisional"),
    };
    [title].into_iter().chain(shown.map(row)).chain(note.map(|id| message(id).to(lang))).collect()
}

/// Whether strangers see the reader on the leaderboards, in a sentence.
pub fn listing(lang: Lang, listed: bool) -> String {
    message(if listed { "ratings-listed" } else { "ratings-unlisted" }).to(lang)
}

/// `Watching: Ann, Bob, 14 more, a big screen`; `None` if nobody is.
pub fn audience(lang: Lang, room: &RoomInfo, named: usize) -> Option<String> {
    let spectators = &room.spectators;
    let mut all: Vec<_> = room.onlookers().take(named).map(|one| person(lang, one)).collect();
    // The queue is shown by itself.
    let count = spectators.count.saturating_sub(room.queue.len() as u32);
    let unnamed = count.max(room.onlookers().count() as u32) - all.len() as u32;
    for (id, count) in [("audience-more", unnamed), ("audience-screens", spectators.screens)] {
        all.extend((count > 0).then(|| message(id).arg("count", count).to(lang)));
    }
    (!all.is_empty()).then(|| message("audience").arg("names", all.join(", ")).to(lang))
}

fn rating(rating: i32, provisional: bool) -> String {
    format!("{rating}{}", if provisional { "?" } else { "" })
}
