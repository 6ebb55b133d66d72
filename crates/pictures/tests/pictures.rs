//! Pictures against the ones in `reference/`. After a change of look, run with `UPDATE=1` and look at them.
#![cfg(test)]

use std::io::Cursor;

use igroteka_games::uno::Card;
use igroteka_games::{BotKind, GameId, Match, Options, Seat, Setup, Status};
use igroteka_pictures::Picture;
use igroteka_protocol::{Lang, RoomInfo, State};
use serde_json::{Value, json};

const NAMES: [&str; 6] =
    ["Аня", "Bob 🦊", "Константин Константинопольский", "李小龙", "<b>Zoë</b>", "Dasha"];

fn room(game: &str, seats: usize) -> RoomInfo {
    let person = |(id, name)| {
        json!({"id": id, "name": name, "bot": null, "status": "playing",
            "connected": true, "channels": [], "ready": false, "score": 0})
    };
    let people: Vec<Value> =
        NAMES.into_iter().cycle().take(seats).enumerate().map(person).collect();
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
    fields["awaiting_seats"] = fields["awaiting"].as_u64().into_iter().collect();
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

fn check(name: &str, lang: Lang, seats: usize, viewer: Option<u8>, mut fields: Value) {
    let game = name.split('-').next().unwrap();
    fields["awaited"] = viewer.is_some_and(|seat| fields["awaiting"] == seat).into();
    let (room, state) = (&room(game, seats), &state(fields));
    compare(name, Picture { lang, room, viewer: viewer.map(Seat), state });
}

fn compare(name: &str, picture: Picture<'_>) {
    let png = match name.rsplit('-').next() {
        Some("own") => picture.own_png(),
        Some("invitation") => picture.invitation_png(),
        _ => picture.png(),
    };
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
fn a_party_games_drawing_fills_its_cover() {
    check("mafia-invitation", Lang::Ru, 3, None, json!({}));
    check("spy-lobby", Lang::En, 4, None, json!({}));
}

#[test]
fn a_lobby_of_sixteen() {
    let mut room = room("uno", 16);
    room.queue = room.members.drain(10..).map(|member| member.person).collect();
    let picture = Picture { lang: Lang::Ru, room: &room, viewer: None, state: &state(json!({})) };
    compare("uno-lobby-of-sixteen", picture);
}

#[test]
fn a_podium() {
    let mut room = room("durak", 4);
    let entrant = |seat: &igroteka_protocol::SeatInfo| json!({"id": seat.person.id, "name": seat.person.name, "bot": null, "status": "in", "points": 0, "wins": 0, "opposition": 0});
    let tournament = json!({"stage": "over", "rounds": [], "champion": 0, "plan": {"format": "knockout", "table_size": 2, "rounds": 1}, "standings": Vec::from_iter(room.seats.iter().map(entrant))});
    room.tournament = Some(serde_json::from_value(tournament).unwrap());
    compare(
        "durak-podium",
        Picture { lang: Lang::Ru, room: &room, viewer: None, state: &state(json!({})) },
    );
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

fn players(cards: &[u8]) -> Value {
    cards.iter().map(|cards| json!({"cards": cards, "excluded": false})).collect()
}

fn list(cards: &str) -> Value {
    cards.split(' ').collect()
}

#[test]
fn durak() {
    let pair = |attack: &str, defence: Option<&str>| json!({"attack": attack, "defence": defence});
    let mut view = json!({"game": "durak", "hand": list("6s 10c Qd Ks 7h Ah"), "trump": "9h",
        "deck": 14, "discarded": 0, "players": players(&[4, 6, 6]), "attacker": 0, "defender": 1,
        "table": [pair("8d", Some("10d")), pair("10s", None)], "limit": 6});
    let actions = ["Ks", "7h", "Ah"].map(|card| json!({"type": "defend", "card": card}));
    let fields = json!({"awaiting": 1, "view": view, "actions": actions});
    check("durak-defence", Lang::Ru, 3, Some(1), fields);

    let beaten = [("6s", "7s"), ("7d", "Jd"), ("Jc", "Qc"), ("Qs", "6h"), ("6d", "Kd")];
    view["table"] = beaten.map(|(attack, defence)| pair(attack, Some(defence))).to_vec().into();
    (view["hand"], view["deck"], view["attacker"]) = (Value::Null, 0.into(), 2.into());
    (view["players"], view["defender"]) = (players(&[0, 11, 1, 1, 2, 11]), 3.into());
    view["players"][0]["place"] = 1.into();
    check("durak-spectator", Lang::En, 6, None, json!({"awaiting": 2, "view": view}));
}

fn uno_view(hand: Value) -> Value {
    json!({"game": "uno", "hand": hand, "top": "red_+2", "colour": "red", "clockwise": true,
        "deck": 61, "pile": 9, "players": players(&[7, 1, 12, 3]), "current": 0, "called": [1],
        "decision": {"type": "play"},
        "rules": {"seven_zero": true, "jump_in": true, "challenge": true, "draw_one": false}})
}

#[test]
fn uno() {
    let plays = |cards: &str| -> Value {
        cards.split(' ').map(|card| json!({"type": "play", "card": card})).collect()
    };
    let view = uno_view(list("red_6 yellow_skip green_9 green_+2 blue_reverse wild wild_+4"));
    let actions = plays("red_6 green_+2 wild wild_+4");
    check(
        "uno-turn",
        Lang::En,
        4,
        Some(0),
        json!({"awaiting": 0, "view": view, "actions": actions}),
    );

    let mut view = uno_view(Card::kinds().skip(5).step_by(2).map(|card| json!(card)).collect());
    (view["top"], view["colour"]) = ("wild_+4".into(), "green".into());
    (view["clockwise"], view["players"][0]["cards"]) = (false.into(), 25.into());
    let actions = plays("green_1 green_3 green_5 green_7 green_9 green_reverse wild_+4");
    let fields = json!({"awaiting": 0, "view": view, "actions": actions});
    check("uno-25-cards", Lang::Ru, 4, Some(0), fields);
}

#[test]
fn liars_dice() {
    let claim = |seat: u8, count: u8, face: u8| json!({"seat": seat, "bid": {"count": count, "face": face}});
    let players = |dice: &[u8]| dice.iter().map(|dice| json!({"dice": dice})).collect::<Value>();
    let mut view = json!({"game": "liars_dice", "dice": [1, 3, 5, 5, 6], "players": players(&[5, 4, 2]),
        "ones": "wild", "current": 0, "bids": [claim(1, 3, 2), claim(2, 4, 5)]});
    check("liars_dice-bid", Lang::En, 3, Some(0), json!({"awaiting": 0, "view": view}));

    let dice = json!([[1, 3, 5, 5, 6], [2, 2, 4, 5], [1, 6], [3, 3, 4, 4, 6], [2]]);
    view["showdown"] =
        json!({"caller": 3, "claim": claim(2, 5, 5), "dice": dice, "found": 5, "loser": 3});
    (view["bids"], view["current"], view["players"]) =
        (json!([]), 3.into(), players(&[5, 4, 2, 4, 1]));
    check("liars_dice-showdown", Lang::Ru, 5, Some(0), json!({"awaiting": 3, "view": view}));
    check("liars_dice-lobby", Lang::Ru, 8, None, json!({}));
}

#[test]
fn durak_with_open_attacks_and_uno_to_points() {
    let table =
        [("7d", Some("10d")), ("7c", None), ("10s", None), ("7s", Some("8s")), ("8c", None)];
    let table = table.map(|(attack, defence)| json!({"attack": attack, "defence": defence}));
    let view = json!({"game": "durak", "hand": list("2s 3c 4d 5s 5c 6c 9c Jd Js Qs Kc Ad 2h 5h Ah"),
        "trump": "9h", "deck": 14, "discarded": 4, "players": players(&[4, 15, 6, 3]), "attacker": 0,
        "defender": 1, "table": table, "limit": 6, "may_add": [2], "passed": [0, 3],
        "rules": {"throw_in": "all", "transfer": true, "deck": "52"}});
    check("durak-open", Lang::Ru, 4, Some(1), json!({"awaiting": 1, "view": view}));

    let player = |(cards, score)| json!({"cards": cards, "excluded": false, "score": score});
    let players = [3, 7, 1, 12, 5, 6, 2, 9, 4, 8].into_iter().zip([0, 312, 48, 0, 499].repeat(2));
    let view = json!({"game": "uno", "hand": list("red_3 blue_+2 wild_+4"), "top": "green_+2",
        "colour": "green", "clockwise": true, "deck": 31, "pile": 20, "current": 0, "called": [2],
        "players": Vec::from_iter(players.map(player)), "decision": {"type": "stack"}, "stack": 6, "deals": 4,
        "rules": {"seven_zero": true, "jump_in": true, "challenge": true, "draw_one": false,
            "stacking": "any", "goal": "500"}});
    check("uno-to-points", Lang::Ru, 10, Some(0), json!({"awaiting": 0, "view": view}));
}

#[test]
fn sixteen_players_and_a_word() {
    let view = json!({"game": "test_game", "present": (0..16).collect::<Vec<_>>(), "stage": {"type": "vote"},
        "hint": {"author": 0, "text": "<b>тёплое море</b>"}, "agents": [1, 12], "has_voted": false});
    check("test_game-sixteen", Lang::En, 16, Some(1), json!({"awaiting": 1, "view": view}));
}

/// The first table of a seeded match between bots for which `is_wanted` holds, as `viewer` sees it.
fn check_played(name: &str, seats: u8, viewer: Option<u8>, is_wanted: impl Fn(&Value) -> bool) {
    let (game, viewer): (GameId, _) =
        (name.split('-').next().unwrap().parse().unwrap(), viewer.map(Seat));
    let options = &Options::defaults(game.info().options);
    let setup = Setup { host_language: "ru", ..Setup::new(seats, options) };
    let mut table = Match::deal(game, setup, [7; 32]).0;
    while !is_wanted(&json!(table.view(viewer))) {
        let seat = table.awaited().iter().find(|&seat| table.owes_move(seat)).unwrap();
        let action = match (game, &table.inputs(seat)[..]) {
            (_, [input]) => table.read_action(&input.filled_with("Путешествие 3")).unwrap(),
            (GameId::Mafia, _) => table.bot_plan(seat, BotKind::Greedy).unwrap().action,
            _ => table.actions(seat).swap_remove(0),
        };
        table.apply(seat, table.turn(), action).unwrap();
    }
    let result = if let Status::Finished(ranking) = table.status() { Some(ranking) } else { None };
    let state = state(json!({"view": table.view(viewer), "result": result}));
    let state = &State { awaiting_seats: table.awaited(), ..state };
    compare(
        name,
        Picture { lang: Lang::Ru, room: &room(game.name(), seats.into()), viewer, state },
    );
}

#[test]
fn mafia_spy_and_clues() {
    check_played("mafia-night", 5, Some(0), |view| view["named"] == 2);
    check_played("mafia-vote", 16, None, |view| view["rounds"][1]["votes"][0]["by"][6].is_u64());
    check_played("mafia-over", 9, None, |view| view["phase"] == "over");
    check_played("spy-questions", 3, Some(1), |_| true);
    check_played("spy-over", 6, None, |view| view["phase"] == "over");
    let is_under_way = |view: &Value| view["turns"][1]["clue"].is_object();
    check_played("clues-captain", 4, Some(1), is_under_way);
    check_played("clues-sixteen", 16, None, is_under_way);
    check_played("clues-captain-own", 4, Some(1), is_under_way);
    check_played("mafia-own", 5, Some(0), |_| true);
    check_played("durak-own", 3, Some(1), |_| true);
}

#[test]
fn a_hand_of_nearly_the_whole_deck_is_under_80_kb() {
    let hand = Card::kinds().flat_map(|card| [json!(card), json!(card)]).take(104).collect();
    let state = &state(json!({"awaiting": 0, "view": uno_view(hand)}));
    let scene = Picture { lang: Lang::En, room: &room("uno", 4), viewer: Some(Seat(0)), state };
    assert!(scene.png().len() <= 80_000, "{}", scene.png().len());
}

#[test]
fn every_picture_of_a_full_table_is_under_80_kb() {
    for &game in GameId::BUILT_IN {
        let options = &Options::defaults(game.info().options);
        let seats = game.info().max_players();
        let setup = Setup::new(seats, options);
        let (mut table, room) =
            (Match::deal(game, setup, [7; 32]).0, &room(game.name(), seats.into()));
        while let Some(seat) = table.awaited().iter().find(|&seat| table.owes_move(seat)) {
            let (view, actions) = (table.view(Some(seat)), table.actions(seat));
            let state = &state(json!({"awaiting": seat, "view": view, "actions": actions}));
            let bytes = Picture { lang: Lang::Ru, room, viewer: Some(seat), state }.png().len();
            assert!(bytes <= 80_000, "{game:?} takes {bytes} bytes on turn {}", table.turn());
            let plan = table.bot_plan(seat, BotKind::Random).unwrap();
            table.apply(seat, table.turn(), plan.action).unwrap();
        }
    }
}
