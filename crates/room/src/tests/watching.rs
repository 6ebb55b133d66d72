//! What spectators may do, and a host who wants none.

use super::*;

#[test]
fn a_spectator_can_neither_move_nor_command() {
    let mut evening = Evening::playing(2, "relaxed");
    evening.watch(3);
    let (before, state) = (evening.room.clone(), evening.state(1));
    let act = json!({ "type": "act", "turn": state.turn, "action": state.actions[0] });
    assert_eq!(evening.send(3, act), Err(Refusal::NotAPlayer));
    let forbid = json!({ "type": "configure", "watching": false });
    assert_eq!(evening.send(3, forbid), Err(Refusal::NotHost));
    assert_eq!(evening.aim(3, "kick", 2), Err(Refusal::NotHost));
    assert_eq!(evening.room, before);
}

#[test]
fn forbidding_watching_clears_the_room_even_mid_match() {
    let mut evening = Evening::playing(3, "relaxed");
    evening.watch(4);
    evening.ok(1, json!({ "type": "configure", "watching": false }));
    assert_eq!((evening.info().watching, evening.info().spectators.count), (false, 0));
    assert_eq!(evening.enter(4, Channel::Web, true), Err(Refusal::WatchingForbidden));
    assert_eq!(evening.enter(2, Channel::Console, true), Ok(()), "a player keeps their seat");

    evening.aim(1, "unseat", 3).unwrap();
    assert_eq!(evening.send(3, json!({ "type": "activate" })), Err(Refusal::NotAMember));

    evening.ok(1, json!({ "type": "configure", "watching": true }));
    evening.watch(4);
    assert_eq!(evening.info().spectators.count, 1);
}

#[test]
fn a_crowd_cannot_mute_the_players_and_is_counted_while_it_stays() {
    let mut evening = Evening::playing(2, "off");
    let say = json!({ "type": "say", "text": "hi" });
    for person in 3..=11 {
        evening.watch(person);
        evening.connect(person);
    }
    (3..=10).flat_map(|person| [person; 5]).for_each(|person| evening.ok(person, say.clone()));
    assert_eq!(evening.send(11, say.clone()), Err(Refusal::RateLimited));
    evening.ok(1, say);
    evening.disconnect(11);
    assert_eq!(evening.info().spectators.count, 8);
}
