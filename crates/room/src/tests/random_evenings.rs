//! Whatever people do, in whatever order, the room stays sound.

use std::collections::BTreeSet;

use igroteka_games::GameId;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const PEOPLE: u32 = 16;

fn do_something(evening: &mut Evening, rng: &mut StdRng) {
    let (person, host) = (
        rng.random_range(1..=PEOPLE),
        evening.room.roster.get(evening.info().host).unwrap().user.0 as u32,
    );
    let member = rng.random_range(1..=evening.room.saved.last_member.0);
    let channel = *[Channel::Web, Channel::Web, Channel::Telegram].choose(rng).unwrap();
    let is_member = evening.room.roster.member(user(person).id).is_ok();
    let _refused = match rng.random_range(0..50) {
        0..4 => evening.enter(person, channel, rng.random_ratio(1, 3)),
        40..43 => evening.wait(person),
        43 => evening.send(person, json!({ "type": "queue", "waiting": rng.random_bool(0.5) })),
        44 => evening.order(host, ["pause", "resume", "resume", "stop"].choose(rng).unwrap()),
        45 | 46 => {
            evening.order(person, ["resume", "stop", "stop", "decline_stop"].choose(rng).unwrap())
        }
        47 | 48 => evening
            .send(host, json!({ "type": (["stand_in", "readmit"].choose(rng)), "member": member })),
        49 => {
            let (rotate, locked) = (rng.random_ratio(3, 4), rng.random_ratio(1, 8));
            let capacity = rng.random_ratio(1, 3).then(|| rng.random_range(2..=10));
            evening.configure(
                host,
                json!({ "rotate": rotate, "locked": locked, "capacity": capacity }),
            )
        }
        4 => evening
            .send(person, json!({ "type": (["leave", "take_seat", "request_start"].choose(rng)) })),
        5 => evening.send(
            host,
            json!({ "type": (["kick", "unseat", "make_host"].choose(rng)), "member": member }),
        ),
        6 => evening.send(host, json!({ "type": "add_bot", "bot": "random" })),
        7 => evening.send(host, json!({ "type": "choose_game", "game": GameId::ALL.choose(rng) })),
        8 => evening.send(
            host,
            json!({ "type": "configure", "clock": (["strict", "relaxed", "off"].choose(rng)) }),
        ),
        9 | 10 => evening.send(host, json!({ "type": "start" })),
        11 => evening.input(Input::Unreachable(user(person).id)),
        12 | 13 if is_member => return evening.connect(person),
        14 if is_member => return evening.disconnect(person),
        15..20 => return evening.pass(*[1.5, 1.5, 25.0, 70.0].choose(rng).unwrap()),
        _ if evening.info().paused => {
            evening.order(if rng.random() { person } else { host }, "resume")
        }
        _ => {
            let Some(mover) = evening.awaited() else { return };
            let state = evening.state(mover);
            let act =
                json!({ "type": "act", "turn": state.turn, "action": state.actions.choose(rng) });
            return evening.send_on(channel, mover, act).unwrap();
        }
    };
}

fn check(evening: &Evening) {
    let info = evening.info();
    let company: Vec<_> = info.members.iter().map(|it| &it.person).chain(&info.queue).collect();
    assert!(company.iter().any(|it| it.id == info.host && it.bot.is_none()), "there is no host");
    let distinct: BTreeSet<_> = company.iter().map(|it| it.id).collect();
    assert_eq!(distinct.len(), company.len(), "someone is both seated and queued, or queued twice");
    for person in company.iter().filter(|it| it.bot.is_none()) {
        let user = evening.room.roster.get(person.id).unwrap().user;
        assert_eq!(evening.room.roster.member(user), Ok(person.id));
    }
    let has_free_seat = info.phase != Phase::Playing && info.members.len() < info.capacity.into();
    assert!(info.queue.is_empty() || !has_free_seat, "someone waits beside a free seat");
    assert!(info.members.len() <= info.capacity.into());
    assert!(info.seats.iter().all(|seat| !seat.person.name.is_empty()), "a seat has lost its name");
    if let Some(table) = evening.room.saved.running() {
        assert!(
            table.seats_in_play().all(|(_, chair)| evening
                .room
                .saved
                .player(chair.member)
                .is_some())
        );
    }
    if let Some(table) = evening.room.saved.table.as_ref().filter(|it| it.result().is_some()) {
        for (chair, stake) in table.chairs.iter().zip(evening.stakes()) {
            assert!(!chair.remover || stake != Stake::Full, "a removal could pay");
        }
        assert!(evening.places().contains(&Some(1)));
    }
    let stored = serde_json::to_string(&evening.room.saved).unwrap();
    assert_eq!(serde_json::from_str::<Saved>(&stored).unwrap(), evening.room.saved);
}

/// Those who still wait keep their order, and nobody has sat down from behind them or from outside.
/// Returns how many were seated from the queue.
fn check_fairness(before: &RoomInfo, after: &RoomInfo) -> usize {
    let was_seated = |id| before.members.iter().any(|it| it.person.id == id);
    let places = after.queue.iter().filter_map(|it| before.place_in_queue(it.id));
    assert!(places.clone().is_sorted());
    let newly_seated = after.members.iter().map(|it| it.person.id).filter(|&id| !was_seated(id));
    let came_from: Vec<_> = newly_seated.map(|id| before.place_in_queue(id)).collect();
    if let Some(first_left) = places.min() {
        assert!(came_from.iter().all(|it| it.is_some_and(|it| it < first_left)), "passed over");
    }
    came_from.iter().flatten().count()
}

#[test]
fn the_room_stays_sound() {
    let (mut finished, mut served, mut rotated) = (0, 0, 0);
    for seed in 0..40 {
        let (mut evening, mut rng) =
            (Evening::of(3, json!({ "rotate": seed % 2 == 0 })), StdRng::seed_from_u64(seed));
        for _ in 0..400 {
            let (turn, before) = (evening.room.saved.turn(), evening.info());
            do_something(&mut evening, &mut rng);
            assert!(evening.room.saved.turn() >= turn, "seed {seed}");
            if evening.closed {
                break;
            }
            check(&evening);
            served += check_fairness(&before, &evening.info());
        }
        let results = evening
            .archive
            .iter()
            .filter(|archive| matches!(archive, Archive::Finished { .. }))
            .count();
        assert_eq!(results, evening.room.saved.matches_finished as usize);
        finished += results;
        rotated += evening.news().iter().filter(|it| it.starts_with("gave_way")).count();
    }
    assert!(finished > 30, "only {finished} matches were played");
    assert!(served > 100 && rotated > 50, "only {served} were served, and {rotated} gave way");
}
