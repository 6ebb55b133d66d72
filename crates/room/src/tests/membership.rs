use super::*;

#[test]
fn a_seat_is_refused_in_a_full_or_playing_room_but_watching_is_not() {
    let mut evening = Evening::of(2, json!({ "capacity": 2 }));
    assert_eq!(evening.join(3), Err(Refusal::RoomFull));
    evening.ok(1, json!({ "type": "start" }));
    assert_eq!(evening.join(3), Err(Refusal::MatchInProgress));
    assert_eq!(evening.info().spectators.count, 0);
    evening.watch(3);
    assert_eq!(evening.info().spectators.some[0].name.as_ref(), "P3");
}

#[test]
fn a_member_who_comes_back_gets_their_seat_unless_they_left_the_match() {
    let mut evening = Evening::playing(3, "relaxed");
    let version = evening.room.version;
    assert_eq!((evening.join(2), evening.room.version), (Ok(()), version));
    evening.ok(2, json!({ "type": "leave" }));
    assert_eq!(evening.join(2), Err(Refusal::Excluded));
    assert_eq!(evening.info().seats[1].person.name.as_ref(), "P2");
    evening.play_out();
    assert_eq!(evening.join(2), Ok(()));
}

#[test]
fn when_the_only_human_leaves_bots_and_spectators_the_match_stops_and_the_room_goes() {
    for bots in [1, 3] {
        let mut evening = Evening::of(1, json!({}));
        (0..bots).for_each(|_| evening.ok(1, json!({ "type": "add_bot", "bot": "greedy" })));
        evening.watch(2);
        evening.ok(1, json!({ "type": "start" }));
        evening.ok(1, json!({ "type": "leave" }));
        assert!(evening.closed && matches!(evening.archive[..], [Archive::Abandoned { .. }]));
    }
}

#[test]
fn when_exclusions_leave_one_player_they_win() {
    let mut evening = Evening::playing(2, "relaxed");
    evening.ok(1, json!({ "type": "leave" }));
    assert_eq!(json!(evening.state(2).result), json!([{ "seat": 1, "place": 1 }]));
    assert_eq!(evening.info().members[0].score, 1);
}

#[test]
fn unseating_makes_a_spectator_and_a_kick_keeps_them_out() {
    let mut evening = Evening::of(3, json!({}));
    evening.aim(1, "unseat", 2).unwrap();
    evening.aim(1, "kick", 3).unwrap();
    assert_eq!((evening.info().members.len(), evening.info().spectators.count), (1, 1));
    assert_eq!(evening.enter(3, Channel::Web, true), Err(Refusal::Kicked));
    assert_eq!(evening.aim(1, "kick", 3), Err(Refusal::UnknownMember));
    assert_eq!(evening.aim(1, "kick", 1), Err(Refusal::KickingYourself));
    assert_eq!(evening.aim(1, "unseat", 1), Err(Refusal::LastPlayer));
    assert_eq!(evening.aim(1, "make_host", 2), Err(Refusal::CannotBeHost));
    evening.ok(2, json!({ "type": "take_seat" }));
    assert_eq!(evening.send(2, json!({ "type": "take_seat" })), Err(Refusal::AlreadySeated));
}

#[test]
fn a_room_whose_players_are_idle_for_a_day_closes() {
    let mut evening = Evening::of(2, json!({}));
    evening.pass(3600.0);
    evening.ok(2, json!({ "type": "ready", "ready": true }));
    evening.pass(24.0 * 3600.0 - 1.0);
    evening.watch(3);
    evening.ok(3, json!({ "type": "say", "text": "anyone?" }));
    assert!(!evening.closed);
    evening.pass(1.0);
    assert!(evening.closed);
}

#[test]
fn equal_names_are_told_apart_even_from_a_forged_number_or_a_bot() {
    let mut evening = Evening::of(1, json!({}));
    for (number, name) in (2..).zip(["P1 (2)", "p1", "Random bot"]) {
        let user = Visitor { name: name.to_owned(), ..user(number) };
        evening.input(Input::Join { user, channel: Channel::Web, wish: JoinFor::Seat }).unwrap();
    }
    let names: Vec<String> =
        evening.info().members.iter().map(|member| member.person.name.to_string()).collect();
    assert_eq!(names, ["P1", "P1 (2)", "p1 (3)", "Random bot (2)"]);
}

#[test]
fn a_crowd_adds_nothing_to_what_a_move_stores() {
    let mut evening = Evening::playing(2, "relaxed");
    let size = |evening: &Evening| json!(evening.room.saved).to_string().len();
    let before = size(&evening);
    (3..103).for_each(|person| evening.watch(person));
    assert!(size(&evening) < before + 8);
    assert_eq!((evening.info().spectators.count, evening.info().spectators.some.len()), (100, 12));
}

#[test]
fn namesakes_keep_their_labels_when_one_leaves_mid_match() {
    let mut evening = Evening::of(2, json!({}));
    let user = Visitor { name: "P1".to_owned(), ..user(3) };
    evening.input(Input::Join { user, channel: Channel::Web, wish: JoinFor::Seat }).unwrap();
    evening.ok(1, json!({ "type": "start" }));
    evening.ok(1, json!({ "type": "leave" }));
    let names: Vec<String> =
        evening.info().seats.iter().map(|seat| seat.person.name.to_string()).collect();
    assert_eq!(names, ["P1", "P2", "P1 (2)"]);
}

#[test]
fn a_merge_neither_loses_a_seat_that_was_left_nor_undoes_a_kick() {
    let mut evening = Evening::playing(3, "off");
    evening.ok(2, json!({ "type": "leave" }));
    [4, 5].into_iter().for_each(|person| evening.watch(person));
    evening.aim(1, "kick", 5).unwrap();
    let twin =
        |evening: &Evening, guest, into| evening.room.redundant_twin(user(guest).id, user(into).id);
    for (guest, into) in [(2, 4), (4, 2), (3, 5)] {
        assert_eq!(twin(&evening, guest, into), Err(Refusal::MergeDuringMatch));
    }
    assert_eq!([twin(&evening, 4, 5), twin(&evening, 5, 4)], [Ok(Some(user(4).id)); 2]);
    evening.play_out();
    assert_eq!(twin(&evening, 2, 4), Ok(None));
}

#[test]
fn a_kick_can_be_undone_even_in_a_locked_room_and_the_score_is_kept() {
    let mut evening = Evening::playing(2, "off");
    evening.order(1, "leave").unwrap();
    evening.join(1).unwrap();
    evening.aim(2, "make_host", 1).unwrap();
    evening.watch(3);
    [2, 3].into_iter().for_each(|person| evening.aim(1, "kick", person).unwrap());
    assert_eq!(json!(evening.info().removed)[1]["name"], "P2");
    assert_eq!(evening.aim(1, "readmit", 1), Err(Refusal::NotRemoved));
    [2, 3].into_iter().for_each(|person| evening.aim(1, "readmit", person).unwrap());
    assert_eq!((evening.info().removed, evening.company()), (vec![], "P1 |".to_owned()));

    evening.choose(1, "uno");
    evening.configure(1, json!({ "locked": true })).unwrap();
    assert_eq!([evening.join(2), evening.join(3)], [Ok(()); 2]);
    assert_eq!(evening.info().members[1].score, 1);
}

#[test]
fn a_locked_room_refuses_newcomers_and_lets_its_members_back_in() {
    let mut evening = Evening::of(1, json!({ "locked": true }));
    assert_eq!(evening.join(2), Err(Refusal::RoomLocked));
    evening.configure(1, json!({ "locked": false })).unwrap();
    evening.join(2).unwrap();
    evening.watch(3);
    evening.configure(1, json!({ "locked": true })).unwrap();
    assert_eq!(evening.news(), ["unlocked", "joined P2", "locked"]);

    let tries = [evening.join(4), evening.wait(4), evening.enter(4, Channel::Telegram, true)];
    assert_eq!(tries, [Err(Refusal::RoomLocked); 3]);
    assert_eq!(evening.room.preview(None).seat_refusal.as_deref(), Some("room_locked"));
    for person in [2, 3] {
        evening.order(person, "leave").unwrap();
        assert_eq!(evening.room.preview(Some(user(person).id)).seat_refusal, None);
        assert_eq!(evening.join(person), Ok(()));
    }
    evening.order(3, "leave").unwrap();
    evening.aim(1, "kick", 3).unwrap();
    assert_eq!(evening.join(3), Err(Refusal::Kicked));
}

#[test]
fn a_spectator_who_has_closed_the_page_is_listed_and_can_be_kicked() {
    let mut evening = Evening::of(1, json!({}));
    evening.watch(2);
    evening.connect(2);
    evening.disconnect(2);
    let spectators = evening.info().spectators;
    assert_eq!((spectators.count, &*spectators.away[0].name), (0, "P2"));
    evening.aim(1, "kick", 2).unwrap();
    assert_eq!(evening.news(), ["kicked P2"]);
    assert_eq!(evening.join(2), Err(Refusal::Kicked));
}
