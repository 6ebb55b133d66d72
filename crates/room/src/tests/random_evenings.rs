//! Whatever people do, in whatever order, the room stays sound.

use igroteka_games::GameId;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const PEOPLE: u32 = 8;

fn do_something(evening: &mut Evening, rng: &mut StdRng) {
    let (person, host) = (
        rng.random_range(1..=PEOPLE),
        evening.room.roster.get(evening.info().host).unwrap().user.0 as u32,
    );
    let member = rng.random_range(1..=evening.room.saved.last_member.0);
    let channel = *[Channel::Web, Channel::Web, Channel::Telegram].choose(rng).unwrap();
    let is_member = evening.room.roster.member(user(person).id).is_ok();
    let _refused = match rng.random_range(0..40) {
        0..4 => evening.enter(person, channel, rng.random_ratio(1, 3)),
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
    assert!(
        info.members
            .iter()
            .any(|member| member.person.id == info.host && member.person.bot.is_none())
    );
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

#[test]
fn the_room_stays_sound() {
    let mut finished = 0;
    for seed in 0..30 {
        let (mut evening, mut rng) = (Evening::of(3, json!({})), StdRng::seed_from_u64(seed));
        for _ in 0..400 {
            let turn = evening.room.saved.turn();
            do_something(&mut evening, &mut rng);
            assert!(evening.room.saved.turn() >= turn, "seed {seed}");
            if evening.closed {
                break;
            }
            check(&evening);
        }
        let results = evening
            .archive
            .iter()
            .filter(|archive| matches!(archive, Archive::Finished { .. }))
            .count();
        assert_eq!(results, evening.room.saved.matches_finished as usize);
        finished += results;
    }
    assert!(finished > 30, "only {finished} matches were played");
}
