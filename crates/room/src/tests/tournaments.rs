//! A hall and its tables, with the test as the post between them.

use igroteka_games::GameId;
use igroteka_protocol::{ClockKind, EntrantStatus, Stage, TournamentInfo};

use super::*;

struct Club {
    hall: Evening,
    /// Of the current round.
    tables: Vec<Evening>,
}

fn hall(people: u32, plan: Value) -> Evening {
    Evening::of(people, json!({ "tournament": plan }))
}

impl Club {
    fn start(mut hall: Evening) -> Self {
        hall.ok(1, json!({ "type": "start" }));
        let mut club = Self { hall, tables: Vec::new() };
        club.settle();
        club
    }

    /// Opens any new tables, and delivers every letter twice, as after a crash.
    fn settle(&mut self) {
        if !self.hall.opened.is_empty() {
            let now = self.hall.now;
            self.tables =
                self.hall.opened.drain(..).map(|room| Evening::around(room, now)).collect();
        }
        while let Some(letter) = self.next_letter() {
            let read = Input::Letter(letter.clone());
            self.room(letter.to).input(read.clone()).unwrap();
            let version = self.room(letter.to).room.version;
            self.room(letter.to).input(read).unwrap();
            assert_eq!(self.room(letter.to).room.version, version, "{letter:?} counted twice");
            self.room(letter.from).input(Input::Posted(letter)).unwrap();
        }
    }

    fn next_letter(&mut self) -> Option<Letter> {
        self.rooms().find_map(|evening| evening.room.next_letter().cloned())
    }

    fn rooms(&mut self) -> impl Iterator<Item = &mut Evening> {
        self.tables.iter_mut().chain([&mut self.hall])
    }

    fn room(&mut self, code: RoomCode) -> &mut Evening {
        self.rooms().find(|evening| evening.room.code == code).unwrap()
    }

    fn table_of(&mut self, person: u32) -> &mut Evening {
        self.room(self.hall.go_to(person).unwrap())
    }

    fn pass(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.rooms().for_each(|evening| evening.pass(1.0));
            self.settle();
        }
    }

    fn info(&self) -> TournamentInfo {
        self.hall.info().tournament.unwrap()
    }

    fn status(&self, person: u32) -> EntrantStatus {
        self.info().entrant(self.hall.member(person)).unwrap().status
    }
}

impl Evening {
    fn go_to(&self, person: u32) -> Option<RoomCode> {
        self.room.you(self.member(person)).go_to
    }
}

#[test]
fn impossible_tournaments_are_refused_and_change_nothing() {
    let mut hall = hall(3, json!({}));
    let before = hall.room.clone();
    for (mut settings, refusal) in [
        (json!({ "tournament": { "table_size": 1 } }), Refusal::BadTableSize),
        (json!({ "tournament": { "table_size": 7 } }), Refusal::BadTableSize),
        (json!({ "tournament": { "table_size": 260 } }), Refusal::BadTableSize),
        (json!({ "tournament": { "format": "points", "rounds": 0 } }), Refusal::BadRounds),
        (json!({ "tournament": { "rounds": 11 } }), Refusal::BadRounds),
        (json!({ "capacity": 3 }), Refusal::BadEntrantLimit),
        (json!({ "capacity": 65 }), Refusal::BadEntrantLimit),
        (json!({ "clock": "off" }), Refusal::ClockNeeded),
    ] {
        settings["type"] = json!("configure");
        assert_eq!(hall.send(1, settings), Err(refusal));
    }
    assert_eq!(hall.send(1, json!({ "type": "start" })), Err(Refusal::NotEnoughEntrants));
    assert_eq!(hall.join(2), Err(Refusal::AlreadyEntered));
    assert_eq!(hall.room, before);

    let plan = json!({ "type": "configure", "tournament": {} });
    assert_eq!(Evening::of(1, json!({})).send(1, plan), Err(Refusal::NotATournament));
}

#[test]
fn the_field_is_fixed_at_the_start_and_holds_sixty_four() {
    let mut hall = hall(4, json!({ "table_size": 2 }));
    (0..60).for_each(|_| hall.ok(1, json!({ "type": "add_bot", "bot": "random" })));
    assert_eq!(hall.join(5), Err(Refusal::TournamentFull));
    let mut club = Club::start(hall);
    assert_eq!(club.tables.len(), 32);
    assert_eq!(club.hall.join(5), Err(Refusal::TournamentStarted));
    for command in [json!({ "type": "start" }), json!({ "type": "choose_game", "game": "uno" })] {
        assert_eq!(club.hall.send(1, command.clone()), Err(Refusal::TournamentStarted));
        assert_eq!(club.table_of(1).send(1, command), Err(Refusal::TournamentTable));
    }
    assert_eq!(club.table_of(1).join(5), Err(Refusal::TournamentTable));
    club.hall.watch(5);
    assert_eq!(club.hall.go_to(5), None);
}

#[test]
fn players_are_led_to_their_table_and_back_once_the_hall_has_the_result() {
    let mut club = Club::start(hall(4, json!({ "format": "points", "rounds": 2 })));
    let (hall, table) = (club.hall.room.code, club.hall.go_to(1).unwrap());
    club.room(table).play_out();
    club.room(table).pass(60.0);
    assert_eq!(club.room(table).go_to(1), None, "the hall would send them straight back");

    club.pass(2);
    assert_eq!((club.room(table).go_to(1), club.hall.go_to(1)), (Some(hall), None));
    assert_eq!(club.info().stage, Stage::Break);
    club.room(table).ok(2, json!({ "type": "leave" }));
    club.pass(18);
    assert_eq!((club.info().stage, club.info().rounds.len()), (Stage::Round, 2));
    assert!(club.hall.go_to(2).is_some(), "leaving an old table is no withdrawal");
}

#[test]
fn no_shows_forfeit_after_a_minute() {
    let mut club = Club::start(hall(4, json!({ "format": "points", "rounds": 1 })));
    club.table_of(3).connect(3);
    club.pass(59);
    assert_eq!(club.info().stage, Stage::Round);
    club.pass(1);
    let standings = club.info().standings;
    assert_eq!(standings.iter().map(|it| it.points).collect::<Vec<_>>(), [10, 0, 0, 0]);
    assert_eq!(club.hall.news().last().unwrap(), "champion P3");
}

#[test]
fn nobody_wins_a_table_to_which_nobody_came() {
    let mut club = Club::start(hall(4, json!({ "table_size": 2 })));
    club.table_of(2).connect(2);
    club.pass(60);
    assert_eq!((club.info().stage, club.info().rounds.len()), (Stage::Over, 1));
    assert_eq!(club.hall.news().last().unwrap(), "champion P2");
}

#[test]
fn at_a_deserted_table_all_forfeit_unrated_after_the_wait_for_no_shows() {
    let mut club = Club::start(hall(4, json!({})));
    (1..=4).for_each(|person| club.tables[0].connect(person));
    club.pass(10);
    (1..=4).for_each(|person| club.tables[0].disconnect(person));
    club.pass(59);
    assert_eq!(club.info().stage, Stage::Round);
    club.pass(1);
    assert_eq!((club.info().stage, club.info().champion), (Stage::Over, None));
    assert_eq!(club.tables[0].places(), [None; 4]);
    assert_eq!(club.tables[0].unrated(), [Unrated::Absent; 4]);
}

#[test]
fn coming_and_going_cannot_hold_a_tournaments_table_for_ever() {
    let mut club = Club::start(hall(4, json!({})));
    let table = &mut club.tables[0];
    (1..=4).for_each(|person| table.connect(person));
    (1..=4).for_each(|person| table.disconnect(person));
    let (staller, turn) = (table.awaited().unwrap(), table.state(1).turn);
    for _ in 0..5 {
        table.pass(50.0);
        table.connect(staller);
        table.pass(0.1);
        table.disconnect(staller);
    }
    assert!(table.state(1).turn > turn);
}

#[test]
fn a_no_show_forfeits_once_unrated_and_is_seated_again_only_after_coming_back() {
    let mut club = Club::start(hall(4, json!({ "format": "points", "rounds": 3 })));
    club.hall.disconnect(4);
    (1..=3).for_each(|person| club.tables[0].connect(person));
    club.tables[0].pass(60.0);
    club.tables[0].play_out();
    assert_eq!(club.tables[0].unrated(), [Unrated::Absent]);
    club.settle();
    club.pass(18);
    assert_eq!(club.info().rounds[1].tables[0].seats.len(), 3);

    club.hall.connect(4);
    club.tables[0].play_out();
    club.settle();
    club.pass(18);
    assert_eq!(club.info().rounds[2].tables[0].seats.len(), 4);
}

#[test]
fn a_tournament_to_which_nobody_comes_has_no_champion_and_no_wins() {
    for format in ["knockout", "points"] {
        let mut hall = hall(5, json!({ "format": format, "table_size": 2 }));
        (1..=5).for_each(|person| hall.disconnect(person));
        let mut club = Club::start(hall);
        club.pass(60);
        let info = club.info();
        assert_eq!((info.stage, info.champion), (Stage::Over, None), "{format}");
        assert!(info.standings.iter().all(|it| (it.wins, it.points) == (0, 0)), "{format}");
        assert!(!club.hall.news().iter().any(|news| news.starts_with("champion")));
    }
}

#[test]
fn an_organiser_who_removes_an_active_rival_ranks_last_and_one_who_removes_a_no_show_does_not() {
    // The rival has come, is on their way, or has never come.
    for (command, came, waited) in [("kick", true, 0), ("unseat", false, 0), ("kick", false, 60)] {
        let mut club = Club::start(hall(4, json!({})));
        (1..=if came { 4 } else { 3 }).for_each(|person| club.tables[0].connect(person));
        club.pass(waited);
        club.hall.aim(1, command, 4).unwrap();
        club.settle();
        assert_eq!(club.status(1) == EntrantStatus::Withdrawn, waited == 0);
        club.tables[0].play_out();
        club.settle();
        assert_eq!(club.info().standings[3].person.id, MemberId(if waited == 0 { 1 } else { 4 }));
    }
}

#[test]
fn an_entrant_in_telegram_who_is_to_open_has_no_clock_until_the_prompt_arrives() {
    let mut club = Club::start(Evening::of(4, json!({ "tournament": {}, "clock": "strict" })));
    let table = &mut club.tables[0];
    let opener = table.awaited().unwrap();
    (1..=4).filter(|&person| person != opener).for_each(|person| table.connect(person));
    table.pass(4.0);
    table.enter(opener, Channel::Telegram, true).unwrap();
    table.pass(59.0);
    assert_eq!(table.news(), [""; 0]);
}

#[test]
fn an_organiser_cannot_become_champion_by_removing_the_other_finalist() {
    for waits_for_the_final in [false, true] {
        let mut club = Club::start(hall(4, json!({ "table_size": 2 })));
        let rival = (2..=4).find(|&it| club.hall.go_to(it) != club.hall.go_to(1)).unwrap();
        for loser in (2..=4).filter(|&it| it != rival) {
            club.table_of(loser).ok(loser, json!({ "type": "leave" }));
        }
        club.settle();
        if waits_for_the_final {
            club.pass(18);
            [1, rival].into_iter().for_each(|person| club.tables[0].connect(person));
        }
        club.hall.aim(1, "unseat", rival).unwrap();
        club.settle();
        assert_eq!(club.info().champion, Some(MemberId(rival)));
        assert_eq!(club.info().standings[3].person.id, MemberId(1));
        let news = club.hall.news().into_iter().filter(|news| news.starts_with("champion"));
        assert_eq!(news.collect::<Vec<_>>(), [format!("champion P{rival}")]);
    }
}

#[test]
fn giving_up_a_seat_in_the_hall_or_at_the_table_gives_up_both() {
    let mut club = Club::start(hall(6, json!({ "table_size": 6 })));
    club.hall.ok(2, json!({ "type": "leave" }));
    club.tables[0].ok(3, json!({ "type": "leave" }));
    club.tables[0].aim(4, "unseat", 4).unwrap();
    club.hall.aim(1, "kick", 5).unwrap();
    club.settle();
    // The organiser too, for removing a rival.
    assert!((1..=5).all(|person| club.status(person) == EntrantStatus::Withdrawn));
    for evening in club.rooms() {
        assert_eq!((evening.info().members.len(), evening.info().spectators.count), (1, 2));
    }
    assert!(club.info().standings.iter().all(|entrant| entrant.person.name.starts_with('P')));
}

#[test]
fn an_organiser_can_leave_the_playing_to_bots() {
    let mut hall = hall(1, json!({ "table_size": 2 }));
    hall.aim(1, "unseat", 1).unwrap();
    (0..5).for_each(|_| hall.ok(1, json!({ "type": "add_bot", "bot": "greedy" })));
    let mut club = Club::start(hall);
    for _ in 0..20 {
        club.tables.iter_mut().for_each(|table| table.pass(3600.0));
        club.settle();
        club.hall.pass(18.0);
        club.settle();
    }
    assert_eq!((club.info().stage, club.hall.host()), (Stage::Over, "P1".to_owned()));
    club.hall.ok(1, json!({ "type": "leave" }));
    assert!(club.hall.closed);
}

#[test]
fn bots_among_themselves_hurry_unless_it_is_the_final() {
    let first_pause = |table_size: u8| {
        let mut hall = hall(1, json!({ "table_size": table_size }));
        hall.aim(1, "unseat", 1).unwrap();
        (0..4).for_each(|_| hall.ok(1, json!({ "type": "add_bot", "bot": "greedy" })));
        let table = &mut Club::start(hall).tables[0];
        table.attendance.note_watched(true);
        table.room.next_due(table.cx()).0.since(table.now)
    };
    assert!(first_pause(2) * 10 < first_pause(4));
}

#[test]
fn a_table_to_which_nobody_came_is_neither_won_nor_rated_on_any_clock() {
    for clock in ["strict", "relaxed"] {
        let mut club = Club::start(Evening::of(4, json!({ "tournament": {}, "clock": clock })));
        club.pass(60);
        assert!(club.info().standings.iter().all(|entrant| entrant.points == 0), "{clock}");
        assert_eq!(club.tables[0].stakes(), [Stake::LeftOut; 4]);
    }
}

#[test]
fn going_out_first_in_a_final_and_then_leaving_keeps_the_title_but_a_kick_takes_it() {
    for (kicked, status) in [(false, EntrantStatus::In), (true, EntrantStatus::Withdrawn)] {
        let mut hall = Evening::of(5, json!({ "game": "durak", "tournament": {} }));
        hall.aim(1, "unseat", 1).unwrap();
        let mut club = Club::start(hall);
        (2..=5).for_each(|person| club.tables[0].connect(person));
        let first = club.tables[0].play_until_someone_is_out();
        if kicked {
            club.hall.aim(1, "kick", first).unwrap()
        } else {
            club.tables[0].ok(first, json!({ "type": "leave" }))
        }
        club.settle();
        club.tables[0].play_out();
        club.settle();
        assert_eq!(
            (club.status(first), club.info().standings[0].person.id == MemberId(first)),
            (status, !kicked)
        );
    }
}

#[test]
fn a_kick_in_the_last_round_for_points_is_a_withdrawal() {
    let mut club = Club::start(hall(4, json!({ "format": "points", "rounds": 1 })));
    club.hall.aim(1, "kick", 2).unwrap();
    assert_eq!(club.status(2), EntrantStatus::Withdrawn);
}

#[test]
fn someone_kicked_from_the_hall_cannot_watch_its_tables() {
    let mut hall = hall(5, json!({}));
    hall.aim(1, "kick", 5).unwrap();
    assert_eq!(Club::start(hall).tables[0].enter(5, Channel::Web, true), Err(Refusal::Kicked));
}

#[test]
fn running_tables_follow_the_halls_last_word_on_watching() {
    let mut club = Club::start(hall(4, json!({ "table_size": 2 })));
    let watching = |allowed| json!({ "type": "configure", "watching": allowed });
    club.tables.iter_mut().for_each(|table| table.watch(5));
    for allowed in [false, true, false, true, false] {
        club.hall.ok(1, watching(allowed));
    }
    assert_eq!(
        club.hall.room.saved.outbox.letters().len(),
        3,
        "one on its way, and one for each table"
    );
    club.settle();
    for table in &mut club.tables {
        assert_eq!(table.info().spectators.count, 0);
        assert_eq!(table.enter(5, Channel::Web, true), Err(Refusal::WatchingForbidden));
    }

    club.hall.ok(1, watching(true));
    club.settle();
    club.tables.iter_mut().for_each(|table| table.watch(5));
}

#[test]
fn bots_play_move_by_move_only_for_an_audience_and_begin_no_round_for_nobody() {
    let mut hall = hall(1, json!({ "format": "points", "table_size": 2 }));
    hall.aim(1, "unseat", 1).unwrap();
    (0..4).for_each(|_| hall.ok(1, json!({ "type": "add_bot", "bot": "expert" })));
    let mut club = Club::start(hall);
    club.hall.disconnect(1);
    club.tables[0].attendance.note_watched(true);
    club.pass(4);
    let versions = [0, 1].map(|table| club.tables[table].room.version);
    assert!(versions[0] > 10 && versions[1] == 1, "{versions:?}");

    club.pass(600);
    let kept =
        |table: &Evening| table.archive.iter().any(|it| matches!(it, Archive::Finished { .. }));
    assert!(!club.tables.iter().any(kept));
    let progress = |club: &Club| club.hall.room.tournament().map(|it| (it.stage, it.rounds.len()));
    assert_eq!(progress(&club), Some((Stage::Break, 1)));
    club.hall.connect(1);
    club.pass(1);
    assert_eq!(progress(&club), Some((Stage::Round, 2)));
}

#[test]
fn a_room_becomes_a_tournament_of_its_players_and_its_queue_between_matches() {
    let organise = |person: u32, game| Input::Organise {
        user: user(person).id,
        game,
        plan: Default::default(),
    };
    let mut evening = Evening::of(2, json!({ "clock": "off", "capacity": 2 }));
    (3..=4).for_each(|person| evening.wait(person).unwrap());
    evening.order(1, "start").unwrap();
    assert_eq!(evening.input(organise(1, None)), Err(Refusal::WaitForMatch));
    evening.play_out();
    evening.choose(1, "mafia");
    assert_eq!(evening.input(organise(2, None)), Err(Refusal::NotHost));
    assert_eq!(evening.input(organise(1, Some(GameId::Spy))), Err(Refusal::NotATournamentGame));
    evening.input(organise(1, None)).unwrap();
    let info = evening.info();
    assert_eq!(
        (info.game, info.clock, info.members.len(), info.queue.len()),
        (GameId::DEFAULT, ClockKind::Relaxed, 4, 0)
    );

    let mut club = Club::start(evening);
    assert_eq!(club.tables.len(), 1);
    assert_eq!(club.hall.input(organise(1, None)), Err(Refusal::TournamentStarted));
    assert_eq!(club.tables[0].input(organise(1, None)), Err(Refusal::TournamentTable));
    assert_eq!(club.hall.input(Input::MakePlain(user(1).id)), Err(Refusal::TournamentStarted));
}

#[test]
fn a_hall_becomes_a_plain_room_where_those_with_no_seat_wait() {
    let mut hall = hall(8, json!({}));
    assert_eq!(hall.input(Input::MakePlain(user(2).id)), Err(Refusal::NotHost));
    hall.input(Input::MakePlain(user(1).id)).unwrap();
    let info = hall.info();
    assert_eq!((&info.tournament, info.members.len(), info.queue.len()), (&None, 6, 2));
    assert_eq!(hall.input(Input::MakePlain(user(1).id)), Err(Refusal::NotATournament));
}
