//! The card games over real sockets: secrets and races.

use std::collections::BTreeSet;

use igroteka_games::{durak, uno};
use serde_json::{Value, json};

use crate::support::{Server, Socket, play_one_move};

/// Every string anywhere in `value` that names a card of either game.
fn cards_in(value: &Value) -> BTreeSet<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(cards_in).collect(),
        Value::Object(fields) => fields.values().flat_map(cards_in).collect(),
        Value::String(name)
            if durak::Card::from_name(name).is_some() || uno::Card::from_name(name).is_some() =>
        {
            BTreeSet::from([name.clone()])
        }
        _ => BTreeSet::new(),
    }
}

async fn start(sockets: &mut [Socket]) {
    let version = sockets[0].done(json!({"type": "start"})).await;
    for socket in sockets {
        socket.reach(version).await;
    }
}

#[tokio::test]
async fn no_frame_shows_another_players_card() {
    let server = Server::start().await;
    for game in ["durak", "uno"] {
        let mut sockets = server.table(game, 3).await;
        let watcher = server.guest("Eve").await.watch(&server, &sockets[0].code).await;
        sockets.push(watcher);
        start(&mut sockets).await;

        let mut face_up = BTreeSet::new();
        for _ in 0..300 {
            // Durak's table may be gone by the time it is seen. UNO has twins, so only its top counts.
            let public = &sockets[3].state;
            let events = public["events"].as_array().unwrap();
            let laid =
                events.iter().filter(|it| it["type"] == "attacked" || it["type"] == "defended");
            face_up.extend(laid.flat_map(|event| cards_in(&event["card"])));
            face_up.extend(cards_in(&public["view"]["trump"]));
            let top = cards_in(&public["view"]["top"]);
            assert!(public["view"].get("hand").is_none());

            for socket in &mut sockets {
                let own = cards_in(&socket.state["view"]["hand"]);
                let seen = cards_in(&Value::Array(std::mem::take(&mut socket.frames)));
                let known =
                    |card| own.contains(card) || face_up.contains(card) || top.contains(card);
                assert!(seen.iter().all(known), "{seen:?} in {}", socket.state);
                if let Some(seat) = socket.state["you"]["seat"].as_u64() {
                    let view = &socket.state["view"];
                    assert_eq!(
                        view["hand"].as_array().unwrap().len(),
                        view["players"][seat as usize]["cards"]
                    );
                }
            }
            if !play_one_move(&mut sockets).await {
                break;
            }
        }
    }
}

/// A match of UNO for four with an early chance to jump in.
const EARLY_RACE: u64 = 1;

/// A play that does not end the match, as a command.
fn play_of(socket: &Socket) -> Option<Value> {
    let state = &socket.state;
    let is_plain = |action: &&Value| action["type"] == "play" && action.get("uno").is_none();
    let action = state["actions"].as_array()?.iter().find(is_plain)?;
    let is_last = state["view"]["hand"].as_array()?.len() == 1;
    (!is_last)
        .then(|| Socket::with_id(json!({"type": "act", "turn": state["turn"], "action": action})))
}

/// Plays on until the awaited player can play and another can jump in. Returns those two.
async fn reach_a_race(sockets: &mut [Socket]) -> [usize; 2] {
    loop {
        let able = |awaited: bool| {
            sockets.iter().position(|it| it.state["awaited"] == awaited && play_of(it).is_some())
        };
        if let (Some(mover), Some(jumper)) = (able(true), able(false)) {
            return [mover, jumper];
        }
        assert!(play_one_move(sockets).await, "the match is over");
    }
}

#[tokio::test]
async fn of_a_play_and_a_jump_in_sent_together_one_wins_and_all_end_with_the_same_table() {
    let server = Server::seeded(EARLY_RACE).await;
    for round in 0..12 {
        let mut sockets = server.table("uno", 4).await;
        start(&mut sockets).await;
        let [mover, jumper] = reach_a_race(&mut sockets).await;
        let caller = (0..4).find(|seat| ![mover, jumper].contains(seat)).unwrap();
        let call = json!({"type": "act", "turn": sockets[caller].state["turn"], "action": {"type": "uno"}});
        let [play, jump] = [mover, jumper].map(|seat| play_of(&sockets[seat]).unwrap());

        let mut commands =
            [(mover, play.clone()), (jumper, jump.clone()), (caller, Socket::with_id(call))];
        commands.rotate_left(round % 3);
        for (seat, command) in commands {
            sockets[seat].send(command.to_string()).await;
        }
        let (mut outcomes, mut version) = (Vec::new(), 0);
        for seat in [mover, jumper, caller] {
            let answer = sockets[seat].answer().await.unwrap();
            version = version.max(answer["version"].as_u64().unwrap_or(0));
            outcomes.push(answer["code"].as_str().unwrap_or("done").to_owned());
        }
        let winner = match outcomes.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["done", "jump_in_too_late", "done" | "call_too_late"] => play,
            ["overtaken", "done", "done" | "call_too_late"] => jump,
            _ => panic!("{outcomes:?}"),
        };

        let mut tables = BTreeSet::new();
        for socket in &mut sockets {
            socket.reach(version).await;
            let mut view = socket.state["view"].clone();
            assert_eq!(view["top"], winner["action"]["card"]);
            view["hand"].take();
            tables.insert(format!("{} {view}", socket.state["turn"]));
        }
        assert_eq!(tables.len(), 1, "{tables:?}");
    }
}

#[tokio::test]
async fn saying_uno_at_the_table_is_the_call_and_restarts_no_clock() {
    let server = Server::start().await;
    let mut sockets = server.table("uno", 2).await;
    start(&mut sockets).await;
    let may_call_early = |socket: &Socket| {
        let view = &socket.state["view"];
        let is_quiet = view["decision"].is_object()
            && view["exposed"].is_null()
            && view["called"] == json!([]);
        is_quiet && view["hand"].as_array().unwrap().len() == 2
    };
    while !sockets.iter().any(may_call_early) {
        assert!(play_one_move(&mut sockets).await, "the match is over");
    }
    let caller = sockets.iter_mut().find(|socket| may_call_early(socket)).unwrap();
    let turn = caller.state["turn"].clone();
    caller.done(json!({"type": "say", "text": "Уно!"})).await;
    assert_eq!(caller.state["view"]["called"], json!([caller.state["you"]["seat"]]));
    assert_eq!(caller.state["turn"], turn);
}
