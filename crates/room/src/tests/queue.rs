//! The queue for seats, and taking turns.

use super::*;

/// `seats` people have a seat, and the rest of `people` wait.
fn crowded(people: u32, seats: u32, mut wish: Value) -> Evening {
    wish["clock"] = "off".into();
    let mut evening = Evening::of(seats, wish);
    for person in seats + 1..=people {
        evening.wait(person).unwrap();
        evening.connect(person);
    }
    evening
}

#[test]
fn the_queue_is_served_in_order_whether_or_not_its_people_are_connected() {
    let mut evening = crowded(5, 2, json!({ "capacity": 2 }));
    evening.disconnect(3);
    evening.ok(3, json!({ "type": "queue", "waiting": true }));
    evening.ok(4, json!({ "type": "queue", "waiting": false }));
    evening.ok(4, json!({ "type": "queue", "waiting": true }));
    assert_eq!(evening.company(), "P1 P2 | P3 P5 P4");
    assert_eq!(evening.order(4, "take_seat"), Err(Refusal::RoomFull));
    assert_eq!(evening.join(6), Err(Refusal::RoomFull));
    evening.order(2, "leave").unwrap();
    evening.configure(1, json!({ "capacity": 3 })).unwrap();
    assert_eq!(evening.company(), "P1 P3 P5 | P4");
    let again = evening.send(3, json!({ "type": "queue", "waiting": true }));
    assert_eq!(again, Err(Refusal::AlreadySeated));
    evening.aim(1, "unseat", 4).unwrap();
    assert_eq!(evening.company(), "P1 P3 P5 |");
}

#[test]
fn whoever_comes_mid_match_is_seated_when_it_ends_or_is_stopped() {
    for stops in [false, true] {
        let mut evening = Evening::playing(2, "off");
        evening.rate_only(&[]);
        evening.wait(3).unwrap();
        assert_eq!((evening.join(3), evening.company()), (Ok(()), "P1 P2 | P3".to_owned()));
        if stops {
            evening.order(1, "stop").unwrap()
        } else {
            evening.play_out()
        }
        assert_eq!(evening.company(), "P1 P2 P3 |");
    }
}

#[test]
fn a_smaller_game_moves_the_surplus_to_the_front_and_a_larger_one_seats_it_again() {
    let mut evening = crowded(12, 10, json!({ "game": "uno" }));
    evening.configure(1, json!({ "watching": false })).unwrap();
    evening.aim(1, "make_host", 9).unwrap();
    evening.choose(9, "durak");
    assert_eq!(evening.company(), "P1 P2 P3 P4 P5 P9 | P6 P7 P8 P10 P11 P12");
    evening.choose(9, "liars_dice");
    assert_eq!(evening.company(), "P1 P2 P3 P4 P5 P9 P6 P7 | P8 P10 P11 P12");
}

#[test]
fn bots_give_way_before_people() {
    let mut evening = Evening::of(1, json!({ "game": "uno" }));
    evening.ok(1, json!({ "type": "add_bot", "bot": "random" }));
    (2..=6).for_each(|person| evening.join(person).unwrap());
    evening.choose(1, "durak");
    assert_eq!(evening.company(), "P1 P2 P3 P4 P5 P6 |");
}

#[test]
fn the_last_placed_give_way_and_a_host_who_does_so_stays_host() {
    let mut evening = crowded(5, 3, json!({ "game": "durak", "capacity": 3, "rotate": true }));
    evening.aim(1, "make_host", 2).unwrap();
    evening.order(2, "start").unwrap();
    evening.play_out();
    let places = evening.places();
    let person = |place| 1 + places.iter().position(|&it| it == Some(place)).unwrap();
    assert_eq!(evening.company(), format!("P{} P4 P5 | P{} P{}", person(1), person(3), person(2)));
    assert_eq!(evening.host(), "P2");
    assert!(evening.room.you(evening.member(2)).spectator, "this deal has the host win");
    evening.order(2, "start").unwrap();
    assert_eq!(evening.info().seats.len(), 3);
}

#[test]
fn among_equals_the_longest_seated_gives_way_and_the_winner_stays() {
    for (people, queue) in [(5, 1), (9, 3)] {
        let mut evening = crowded(people, 4, json!({ "capacity": 4, "rotate": true }));
        evening.order(1, "start").unwrap();
        evening.play_out();
        let places = evening.places();
        assert_eq!(places.iter().filter(|&&place| place == Some(2)).count(), 3);
        let losers = (1..).zip(&places).filter(|(_, place)| **place == Some(2));
        let gone: Vec<_> = losers.take(queue).map(|(person, _)| format!(" P{person}")).collect();
        assert!(evening.company().ends_with(&gone.concat()), "{}", evening.company());
        assert_eq!(evening.info().queue.len(), people as usize - 4);
    }
}

#[test]
fn without_rotation_players_keep_their_seats() {
    let mut evening = crowded(3, 2, json!({ "capacity": 2 }));
    evening.order(1, "start").unwrap();
    evening.play_out();
    assert_eq!(evening.company(), "P1 P2 | P3");
}

#[test]
fn when_the_only_seated_person_leaves_the_first_in_the_queue_is_host() {
    let mut evening = Evening::of(1, json!({}));
    evening.ok(1, json!({ "type": "add_bot", "bot": "greedy" }));
    evening.order(1, "start").unwrap();
    [2, 3].into_iter().for_each(|person| evening.wait(person).unwrap());
    evening.connect(3);
    evening.order(1, "leave").unwrap();
    assert_eq!((evening.closed, evening.info().phase), (false, Phase::Lobby));
    assert_eq!((evening.host(), evening.company()), ("P2".into(), "Greedy bot P2 P3 |".into()));
}

#[test]
fn a_host_in_the_queue_is_replaced_on_leaving_it_or_staying_away() {
    type Lapse = fn(&mut Evening);
    let lapses: [Lapse; 3] = [
        |evening| evening.ok(3, json!({ "type": "queue", "waiting": false })),
        |evening| evening.order(3, "leave").unwrap(),
        |evening| {
            evening.disconnect(3);
            evening.pass(120.0)
        },
    ];
    for lapse in lapses {
        let mut evening = crowded(3, 2, json!({ "capacity": 2 }));
        evening.aim(1, "make_host", 3).unwrap();
        lapse(&mut evening);
        assert_eq!(evening.host(), "P1");
    }
}

#[test]
fn the_queue_is_bounded_and_is_no_way_round_a_ban_on_watching() {
    let mut evening = crowded(66, 2, json!({ "capacity": 2 }));
    assert_eq!(evening.wait(67), Err(Refusal::QueueFull));
    evening.order(66, "leave").unwrap();
    evening.configure(1, json!({ "watching": false })).unwrap();
    assert_eq!((evening.wait(67), evening.info().queue.len()), (Err(Refusal::RoomFull), 63));
}
