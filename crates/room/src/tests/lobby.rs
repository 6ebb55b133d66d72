use super::*;

#[test]
fn settings_change_together_or_not_at_all() {
    let mut evening = Evening::of(3, json!({}));
    let before = evening.info();
    for (command, refusal) in [
        (
            json!({ "type": "configure", "clock": "off", "options": { "capture": "eat" } }),
            Refusal::UnknownOption,
        ),
        (
            json!({ "type": "configure", "options": { "capture": "remove" }, "capacity": 2 }),
            Refusal::SeatsTaken,
        ),
        (json!({ "type": "choose_game", "game": "chess" }), Refusal::UnknownGame),
        (json!({ "type": "add_bot", "bot": "clever" }), Refusal::UnknownBot),
    ] {
        assert_eq!((evening.send(1, command), evening.info()), (Err(refusal), before.clone()));
    }
    evening
        .ok(1, json!({ "type": "configure", "options": { "capture": "remove" }, "capacity": 3 }));
    assert_eq!(
        evening.send(1, json!({ "type": "add_bot", "bot": "random" })),
        Err(Refusal::NoFreeSeat)
    );
    evening.ok(1, json!({ "type": "start" }));
    assert_eq!(json!(evening.state(1).view)["capture"], "remove");
}

#[test]
fn mid_match_only_what_happens_after_it_can_change() {
    let mut evening = Evening::playing(2, "relaxed");
    for command in [
        json!({ "type": "start" }),
        json!({ "type": "choose_game", "game": "dice_board" }),
        json!({ "type": "add_bot", "bot": "random" }),
        json!({ "type": "configure", "clock": "off" }),
    ] {
        assert_eq!(evening.send(1, command), Err(Refusal::WaitForMatch));
    }
    evening.ok(1, json!({ "type": "configure", "after_match": "close" }));
    evening.play_out();
    assert!(evening.closed && matches!(evening.archive.last(), Some(Archive::Finished { .. })));
}

#[test]
fn being_ready_informs_the_host_and_blocks_nothing() {
    let mut evening = Evening::of(2, json!({}));
    evening.ok(2, json!({ "type": "ready", "ready": true }));
    let readiness = |evening: &Evening| {
        evening.info().members.iter().map(|member| member.ready).collect::<Vec<_>>()
    };
    assert_eq!(readiness(&evening), [false, true]);
    evening.ok(1, json!({ "type": "start" }));
    assert_eq!(readiness(&evening), [false, false]);
}

#[test]
fn a_join_voids_nobodys_move_but_a_new_match_voids_an_old_one() {
    let mut evening = Evening::playing(2, "relaxed");
    let roll =
        json!({ "type": "act", "turn": evening.state(1).turn, "action": { "type": "roll" } });
    evening.watch(3);
    evening.ok(1, roll.clone());
    evening.play_out();
    assert_eq!(evening.send(2, roll.clone()), Err(Refusal::NoMatch));
    evening.ok(1, json!({ "type": "start" }));
    assert_eq!((evening.awaited(), evening.send(2, roll)), (Some(2), Err(Refusal::StaleTurn)));
}

#[test]
fn an_id_is_its_members_own_and_a_refused_one_is_not_spent() {
    let mut evening = Evening::of(2, json!({}));
    evening.send(1, json!({ "id": "x", "type": "add_bot", "bot": "clever" })).unwrap_err();
    evening.ok(1, json!({ "id": "x", "type": "add_bot", "bot": "random" }));
    evening.ok(2, json!({ "id": "x", "type": "ready", "ready": true }));
    (0..100).for_each(|_| evening.ok(2, json!({ "type": "activate" })));
    evening.ok(1, json!({ "id": "x", "type": "add_bot", "bot": "random" }));
    assert_eq!(evening.info().members.len(), 3);
}

#[test]
fn table_talk_is_plain_text_and_rate_limited_for_each_speaker() {
    let mut evening = Evening::of(2, json!({}));
    let say = json!({ "type": "say", "text": " <b>hi\u{1b}[2J\n" });
    (0..5).for_each(|_| evening.ok(1, say.clone()));
    assert_eq!(json!(evening.events.last())["text"], "<b>hi[2J");
    assert_eq!(evening.send(1, say.clone()), Err(Refusal::RateLimited));
    evening.ok(2, say.clone());
    evening.pass(10.0);
    evening.ok(1, say);
}

#[test]
fn a_leave_that_is_sent_again_after_coming_back_does_nothing() {
    let mut evening = Evening::of(3, json!({}));
    let leave = json!({ "id": "bye", "type": "leave" });
    evening.ok(2, leave.clone());
    evening.join(2).unwrap();
    evening.ok(2, leave.clone());
    assert_eq!(evening.info().members.len(), 3);
    evening.ok(3, leave);
    assert_eq!(evening.info().members.len(), 2);
}

#[test]
fn too_many_for_the_deck_are_refused_at_the_start_of_a_match_or_a_tournament() {
    for tournament in [json!(null), json!({ "table_size": 5 })] {
        let wish =
            json!({ "game": "durak", "options": { "deck": "24" }, "tournament": tournament });
        let mut evening = Evening::of(5, wish);
        assert_eq!(evening.order(1, "start").map_err(Refusal::code), Err("deck_too_small"));
        evening.order(5, "leave").unwrap();
        evening.order(1, "start").unwrap();
    }
}

#[test]
fn the_last_fool_defends_first_in_a_rematch() {
    let mut evening =
        Evening::of(3, json!({ "game": "durak", "options": { "first": "lowest_trump" } }));
    for _ in 0..3 {
        evening.order(1, "start").unwrap();
        evening.play_out();
        let fool = evening.places().iter().position(|&place| place == Some(3));
        evening.order(1, "start").unwrap();
        assert_eq!(json!(evening.state(1).view)["defender"], json!(fool));
        evening.play_out();
    }
}

#[test]
fn each_game_keeps_its_options() {
    let mut evening = Evening::of(1, json!({ "game": "uno", "options": { "jump_in": "off" } }));
    for game in ["uno", "liars_dice", "durak", "uno"] {
        evening.choose(1, game);
        assert_eq!(evening.info().options.is("jump_in", "off"), game == "uno");
    }
}
