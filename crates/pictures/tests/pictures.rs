//! Pictures against the ones in `reference/`. After a change of look, run with `UPDATE=1` and look at them.
#![cfg(test)]

use std::io::Cursor;

use igroteka_games::{BotKind, GameId, Match, Options, Seat, Setup, Status};
use igroteka_pictures::Scene;
use igroteka_protocol::{Lang, RoomInfo, State};
use serde_json::{Value, json};

const NAMES: [&str; 6] =
    ["Аня", "Bob 🦊", "Константин Константинопольский", "李小龙", "<b>Zoë</b>", "Dasha"];

fn room(game: &str, seats: usize) -> RoomInfo {
    let person = |(id, name)| {
        json!({"id": id, "name": name, "bot": null, "status": "playing",
            "connected": true, "channels": [], "ready": false, "score": 0})
    };
    let people: Vec<Value> = NAMES.into_iter().take(seats).enumerate().map(person).collect();
    let room = json!({"code": "K7M2QX", "name": null, "game": game, "options": {},
        "phase": "playing", "clock": "off", "after_match": "stay", "capacity": 6, "host": 0,
        "members": people, "seats": people, "spectators": {"count": 0, "some": []}, "matches": 0});
    serde_json::from_value(room).unwrap()
}

fn state(mut fields: Value) -> State {
    let usual = json!({"version": 1, "turn": 1, "awaited": false, "actions": [], "events": []});
    for (name, value) in usual.as_object().unwrap() {
        fields.as_object_mut().unwrap().entry(name).or_insert(value.clone());
    }
    serde_json::from_value(fields).unwrap()
}

fn pixels(png: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

fn check(name: &str, lang: Lang, seats: usize, viewer: Option<u8>, fields: Value) {
    let game = name.split('-').next().unwrap();
    let (room, state) = (&room(game, seats), &state(fields));
    let png = Scene { lang, room, viewer: viewer.map(Seat), state }.png();
    let path = format!("{}/tests/reference/{name}.png", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, &png).unwrap();
    }
    let (drawn, expected) = (pixels(&png), pixels(&std::fs::read(&path).unwrap()));
    assert_eq!(drawn.len(), expected.len(), "{name} has another size");
    // Another processor may round a few edge pixels the other way.
    let differing = drawn.iter().zip(&expected).filter(|(a, b)| a.abs_diff(**b) > 16).count();
    assert!(differing < 90, "{name} differs in {differing} samples");
}

#[test]
fn lobbies() {
    for (game, (lang, seats)) in
        GameId::ALL.iter().zip([(Lang::En, 3), (Lang::Ru, 6), (Lang::En, 1)])
    {
        check(&format!("{}-lobby", game.name()), lang, seats, None, json!({}));
    }
}

#[test]
fn dice_board() {
    let cell = |row: u8, col: u8| json!({"row": row, "col": col});
    let view = |board: &str, dice: Value, offered: Value, last: Value, line: Value| {
        json!({"game": "dice_board", "capture": "replace", "board": board.replace(' ', ""),
            "dice": dice, "offered": offered, "last": last, "line": line})
    };
    let opening = view(&".".repeat(36), json!(null), json!([]), json!(null), json!([]));
    check("dice_board-opening", Lang::En, 2, None, json!({"awaiting": 1, "view": opening}));

    let board = "0..1.. .2..3. ..45.. 1..0.. ...2.5 3....4";
    let offered = json!([cell(2, 5), cell(5, 2)]);
    let choice = view(board, json!([2, 5]), offered, cell(4, 4), json!([]));
    check("dice_board-choice", Lang::Ru, 6, Some(0), json!({"awaiting": 0, "view": choice}));

    let line = json!([cell(2, 2), cell(3, 3), cell(4, 4)]);
    let board = "0..1.. .2..0. ..21.. 1..2.. ...0.. ......";
    let won = view(board, json!([4, 4]), json!([]), cell(4, 4), line);
    let result = json!([{"seat": 2, "place": 1}, {"seat": 0, "place": 2}, {"seat": 1, "place": 2}]);
    check("dice_board-won", Lang::En, 3, Some(1), json!({"view": won, "result": result}));
}

#[test]
fn every_picture_of_a_full_table_is_under_80_kb() {
    for &game in GameId::ALL {
        let options = &Options::defaults(game.options());
        let setup = Setup { seats: 6, host: Seat(0), opener: Seat(0), options };
        let (mut table, room) = (Match::deal(game, setup, [7; 32]).0, &room(game.name(), 6));
        while let Status::Awaiting(seat) = table.status() {
            let (view, actions) = (table.view(Some(seat)), table.actions(seat));
            let state = &state(json!({"awaiting": seat, "view": view, "actions": actions}));
            let bytes = Scene { lang: Lang::Ru, room, viewer: Some(seat), state }.png().len();
            assert!(bytes <= 80_000, "{game:?} takes {bytes} bytes on turn {}", table.turn());
            let plan = table.bot_plan(seat, BotKind::Random).unwrap();
            table.apply(seat, table.turn(), plan.action).unwrap();
        }
    }
}
