//! Games in which people act at once, in teams and with words, on `test_game`.

use igroteka_games::{Seat, Seats};

use super::*;

fn lobby(people: u32, clock: &str) -> Evening {
    Evening::of(people, json!({ "game": "test_game", "clock": clock }))
}

/// Four people, who all have to say that they are ready.
fn dealt(clock: &str) -> Evening {
    let mut evening = lobby(4, clock);
    evening.ok(1, json!({ "type": "start" }));
    evening.events.clear();
    evening
}

/// The first person is to write a hint.
fn at_the_hint(clock: &str) -> Evening {
    let mut evening = dealt(clock);
    (1..=4).for_each(|person| evening.act(person, json!({ "type": "ready" })).unwrap());
    evening
}

fn at_the_vote(clock: &str) -> Evening {
    let mut evening = at_the_hint(clock);
    evening.act(1, json!({ "type": "pass" })).unwrap();
    evening
}

impl Evening {
    pub(super) fn act(&mut self, person: u32, action: Value) -> Result<(), Refusal> {
        let turn = self.state(person).turn;
        self.send(person, json!({ "type": "act", "turn": turn, "action": action }))
    }

    /// The agents, and the town.
    fn teams(&self) -> (Vec<u32>, Vec<u32>) {
        (1..=4).partition(|&person| json!(self.state(person).view)["agents"] != json!([]))
    }

    fn scores(&self) -> Vec<u32> {
        self.info().members.iter().map(|member| member.score).collect()
    }
}

#[test]
fn one_answer_neither_voids_another_nor_restarts_its_clock() {
    let mut evening = dealt("relaxed");
    let State { turn, awaiting, awaiting_seats, .. } = evening.state(2);
    assert_eq!((awaiting, awaiting_seats), (Some(Seat(0)), Seat::all(4).collect::<Seats>()));
    evening.pass(20.0);
    for person in [3, 1] {
        evening.ok(person, json!({ "type": "act", "turn": turn, "action": { "type": "ready" } }));
    }
    let waiting = evening.state(2);
    assert_eq!((waiting.awaiting, waiting.clock.unwrap().left_ms), (Some(Seat(1)), 40_000));
    assert!(waiting.awaited && !evening.state(1).awaited);
}

#[test]
fn each_who_is_late_gets_their_own_default_and_miss() {
    let mut evening = dealt("relaxed");
    for person in [1, 3] {
        evening.act(person, json!({ "type": "ready" })).unwrap();
    }
    evening.pass(60.0);
    let expected = ["clock_warning P2", "clock_warning P4", "timed_out P2", "timed_out P4"];
    assert_eq!(evening.news(), expected);
    let chairs = &evening.room.saved.table.as_ref().unwrap().chairs;
    assert_eq!(chairs.iter().map(|chair| chair.misses).collect::<Vec<_>>(), [0, 1, 0, 1]);
    assert_eq!(evening.awaited(), Some(1));
}

#[test]
fn a_phase_limit_runs_with_any_clock_and_its_end_is_nobodys_miss() {
    for (clock, seconds) in [("off", 45.0), ("strict", 30.0), ("relaxed", 60.0)] {
        let mut evening = at_the_vote(clock);
        evening.pass(seconds - 1.0);
        evening.act(2, json!({ "type": "pass" })).unwrap();
        assert_eq!(evening.state(1).clock.unwrap().left_ms, 1000, "{clock}");
        evening.pass(1.0);
        assert_eq!((evening.info().phase, evening.news()), (Phase::Finished, vec![]), "{clock}");
    }
}

#[test]
fn under_a_phase_limit_a_lost_connection_excludes_nobody() {
    let mut evening = at_the_hint("strict");
    evening.disconnect(2);
    evening.pass(15.0);
    evening.act(1, json!({ "type": "pass" })).unwrap();
    evening.pass(30.0);
    assert_eq!(evening.places(), [Some(1); 4]);
}

#[test]
fn a_phase_limit_waits_for_an_empty_table_unless_a_big_screen_is_on() {
    for (screens, phase) in [(0, Phase::Playing), (1, Phase::Finished)] {
        let mut evening = at_the_vote("off");
        evening.attendance.count_screens(screens);
        (1..=4).for_each(|person| evening.disconnect(person));
        evening.pass(600.0);
        assert_eq!(evening.info().phase, phase);
    }
}

#[test]
fn text_that_is_empty_or_too_long_is_refused_and_the_rest_is_tidied() {
    let mut evening = at_the_hint("off");
    let before = evening.room.clone();
    for (text, refusal) in [
        (json!(" \u{200b}\n"), Refusal::EmptyText),
        (json!(null), Refusal::EmptyText),
        (json!("я".repeat(21)), Refusal::TextTooLong(20)),
    ] {
        assert_eq!(evening.act(1, json!({ "type": "hint", "text": text })), Err(refusal));
    }
    assert_eq!(evening.room, before);
    assert!(evening.state(2).inputs.is_empty() && evening.state(1).inputs.len() == 1);

    evening.act(1, json!({ "type": "hint", "text": "  look\n at  <b>him " })).unwrap();
    assert_eq!(json!(evening.state(3).view)["hint"]["text"], "look at <b>him");
}

#[test]
fn the_game_says_who_may_talk_and_who_hears_it() {
    let (to_all, to_team) = (
        json!({ "type": "say", "text": "hello" }),
        json!({ "type": "say", "text": "psst", "to": "team" }),
    );
    assert_eq!(lobby(4, "off").send(1, to_team.clone()), Err(Refusal::NoTeamTalk));
    let mut evening = at_the_vote("off");
    let (agents, town) = evening.teams();
    assert_eq!(evening.send(town[0], to_all), Err(Refusal::TalkForbidden));
    assert_eq!(evening.send(town[0], to_team.clone()), Err(Refusal::NoTeamTalk));

    evening.events.clear();
    evening.ok(agents[0], to_team);
    let hears = |seat| !evening.room.state(seat, &evening.events, evening.cx()).events.is_empty();
    let heard_by: Vec<u32> = (1..=4).filter(|&it| hears(Some(Seat(it as u8 - 1)))).collect();
    assert_eq!((heard_by, hears(None)), (agents, false));
}

#[test]
fn team_mates_share_a_place_and_each_scores() {
    let mut evening = at_the_vote("off");
    let (agents, town) = evening.teams();
    evening.act(town[0], json!({ "type": "vote", "seat": agents[0] - 1 })).unwrap();
    evening.pass(45.0);
    let has_won = |person| town.contains(&person);
    let places: Vec<_> = (1..=4).map(|it| Some(if has_won(it) { 1 } else { 3 })).collect();
    assert_eq!(evening.places(), places);
    assert_eq!(evening.scores(), (1..=4).map(|it| has_won(it).into()).collect::<Vec<u32>>());
    assert!(!evening.state(1).draw);
}

#[test]
fn in_a_draw_all_are_first_and_nobody_scores() {
    let mut evening = at_the_vote("off");
    evening.pass(45.0);
    assert_eq!((evening.places(), evening.scores()), (vec![Some(1); 4], vec![0; 4]));
    assert!(evening.state(1).draw);
}

#[test]
fn removing_a_present_player_leaves_a_team_match_unrated_for_all() {
    let mut evening = at_the_vote("off");
    evening.aim(1, "kick", 2).unwrap();
    evening.pass(45.0);
    assert_eq!(evening.unrated(), [Unrated::BrokenTeam; 4]);
}

#[test]
fn too_few_players_and_a_bot_that_the_game_lacks_are_each_refused() {
    let mut evening = lobby(3, "off");
    let before = evening.room.clone();
    let add_bot = json!({ "type": "add_bot", "bot": "greedy" });
    assert_eq!(evening.send(1, json!({ "type": "start" })), Err(Refusal::NotEnoughPlayers(4)));
    assert_eq!(evening.send(1, add_bot), Err(Refusal::BotNotInGame));
    assert_eq!(evening.room, before);
}

#[test]
fn the_capacity_follows_the_game_until_the_host_sets_it() {
    let choose = |game| json!({ "type": "choose_game", "game": game });
    let mut evening = lobby(16, "off");
    assert_eq!(evening.join(17), Err(Refusal::RoomFull));

    let mut evening = Evening::of(2, json!({ "game": "uno" }));
    assert_eq!(evening.info().capacity, 10);
    evening.ok(1, choose("test_game"));
    assert_eq!(evening.info().capacity, 16);
    evening.ok(1, json!({ "type": "configure", "capacity": 5 }));
    evening.ok(1, choose("uno"));
    assert_eq!(evening.info().capacity, 5);
    evening.configure(1, json!({ "all_seats": true })).unwrap();
    evening.choose(1, "test_game");
    assert_eq!(evening.info().capacity, 16);
}

#[test]
fn bots_sit_out_a_game_that_has_none() {
    let mut evening = Evening::of(4, json!({ "game": "uno" }));
    evening.ok(1, json!({ "type": "add_bot", "bot": "greedy" }));
    evening.ok(1, json!({ "type": "choose_game", "game": "test_game" }));
    evening.ok(1, json!({ "type": "start" }));
    assert_eq!((evening.info().members.len(), evening.info().seats.len()), (5, 4));

    evening.rate_only(&[]);
    evening.order(1, "stop").unwrap();
    evening.configure(1, json!({ "capacity": 5 })).unwrap();
    evening.wait(5).unwrap();
    assert_eq!(evening.company(), "P1 P2 P3 P4 P5 |");
}

#[test]
fn a_tournament_takes_no_game_with_teams() {
    let mut hall = Evening::of(4, json!({ "tournament": {} }));
    let choice = json!({ "type": "choose_game", "game": "test_game" });
    assert_eq!(hall.send(1, choice), Err(Refusal::NotATournamentGame));
}
