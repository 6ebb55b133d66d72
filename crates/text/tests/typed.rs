//! Lines as people type them, and what they are taken for.
#![cfg(test)]

use igroteka_games::{AnyViewpoint, GameAction, GameId, GameView, Seat, TextInput};
use igroteka_protocol::{Command, Lang, RoomInfo};
use igroteka_text::typed::{self, Context, Misread, Typed, Verb};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// Seat 0 is typing.
#[derive(Default)]
struct Table {
    room: Option<RoomInfo>,
    view: Option<GameView>,
    actions: Vec<GameAction>,
}

impl Table {
    fn new(view: Value, actions: Value) -> Self {
        let people = [
            json!({"id": 4, "name": "Ann"}),
            json!({"id": 7, "name": "Пётр Ильич"}),
            json!({"id": 9, "name": "Random bot", "bot": {"kind": "random", "number": 1}}),
        ]
        .map(|mut person| {
            let rest = json!({"status": "playing", "connected": true, "channels": [], "ready": false, "score": 0});
            person.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
            person
        });
        let room = json!({"code": "K7M2QX", "game": view["game"], "options": {}, "phase": "playing",
            "clock": "off", "after_match": "stay", "capacity": 6, "host": 4, "members": people,
            "seats": people, "spectators": {"count": 0, "some": []}, "matches": 0});
        Self {
            room: serde_json::from_value(room).unwrap(),
            view: serde_json::from_value(view).unwrap(),
            actions: serde_json::from_value(actions).unwrap(),
        }
    }

    fn read(&self, line: &str) -> Result<Typed, Misread> {
        let (room, view) = (self.room.as_ref(), self.view.as_ref());
        typed::read(
            line,
            Context {
                room,
                view,
                shown: None,
                at: AnyViewpoint {
                    viewer: Some(Seat(0)),
                    actions: &self.actions,
                    ..AnyViewpoint::default()
                },
            },
        )
    }

    /// Each of the lines, apart by `|`, is sent as `wire`.
    fn sends(&self, lines: &str, wire: Value) {
        for line in lines.split('|') {
            let sent = match self.read(line) {
                Ok(Typed::Move(actions)) if actions.len() == 1 => json!(actions[0]),
                Ok(Typed::Move(actions)) => json!(actions),
                Ok(Typed::Room(command)) => json!(command),
                other => panic!("{line:?} was read as {other:?}"),
            };
            assert_eq!(sent, wire, "{line:?}");
        }
    }

    fn answers(&self, lines: &str, expected: &str) {
        for line in lines.split('|') {
            let misread = self.read(line).unwrap_err();
            assert!(misread.explain(Lang::En).contains(expected), "{line:?}: {misread:?}");
            assert_ne!(misread.explain(Lang::Ru), misread.explain(Lang::En));
        }
    }
}

fn durak(defender: u8) -> Table {
    let view = json!({"game": "durak", "hand": ["6s", "10h", "Qd"], "trump": "7c", "deck": 0,
        "discarded": 0, "players": [], "attacker": 1 - defender, "defender": defender, "table": [], "limit": 6});
    Table::new(view, json!([]))
}

fn uno(hand: &[&str], decision: &str, actions: Value) -> Table {
    let view = json!({"game": "uno", "hand": hand, "top": "red_1", "colour": "red", "clockwise": true,
        "deck": 9, "pile": 1, "players": [], "current": 0, "decision": {"type": decision}, "called": [],
        "rules": {"seven_zero": true, "jump_in": true, "challenge": true, "draw_one": false}});
    Table::new(view, actions)
}

fn play(card: &str) -> Value {
    json!({"type": "play", "card": card})
}

#[test]
fn room_commands_come_in_any_case_spacing_language_and_layout() {
    let table = Table::default();
    table.sends(
        "start|s|S|  START \r\n|\u{feff}s|/start|ы|ыефке|Старт!|yfxfnm",
        json!({"type": "start"}),
    );
    table.sends(
        "a lowest|add  GREEDY|ф дщцуые|добавить жадина|а lowest",
        json!({"type": "add_bot", "bot": "greedy"}),
    );
    table.sends("add Genius", json!({"type": "add_bot", "bot": "Genius"}));
    table.sends("game uno|игра УНО|пфьу гтщ", json!({"type": "choose_game", "game": "uno"}));
    table.sends(
        "say Привет,  World!|ыфн Привет, World!",
        json!({"type": "say", "text": "Привет, World!"}),
    );
}

#[test]
fn create_takes_a_name_and_players_and_perhaps_a_game_and_keep() {
    let create = |name: &str, players, game, keep| {
        Ok(Typed::Create { name: name.to_owned(), players, game, keep })
    };
    let table = Table::default();
    assert_eq!(table.read("c casual_room 3"), create("casual_room", 3, GameId::Durak, false));
    assert_eq!(table.read("с Кухня 7 KEEP"), create("Кухня", 7, GameId::Durak, true));
    assert_eq!(
        table.read("create \"Room 101\" 2 keep uno"),
        create("Room 101", 2, GameId::Uno, true)
    );
    assert_eq!(table.read("c 1 -1 dice board"), create("1", -1, GameId::DiceBoard, false));
    table.answers("c|c 3|c room|c room three", "create <name> <players>");
    table.answers("c room 3 chess|game chess", "no such game");
}

#[test]
fn options_are_a_key_and_a_choice() {
    let settings = |line| match Table::default().read(line) {
        Ok(Typed::Room(Command::Configure(settings))) => json!(settings),
        other => panic!("{other:?}"),
    };
    assert_eq!(settings("set Jump-In = нет")["options"], json!({"jump_in": "off"}));
    assert_eq!(settings("options clock off")["clock"], "off");
    assert_eq!(settings("options players 4")["capacity"], 4);
    Table::default().answers("options clock cuckoo", "no such option");
}

#[test]
fn the_clock_takes_seconds_with_or_without_their_unit_and_a_preset_goes_by_any_name() {
    let table = uno(&[], "play", json!([]));
    let settings = |line| match table.read(line) {
        Ok(Typed::Room(Command::Configure(settings))) => settings,
        other => panic!("{line:?} was read as {other:?}"),
    };
    for line in [
        "options seconds 45",
        "set clock=45s",
        "настройки часы 45 сек.",
        "options seconds: 45 seconds",
    ] {
        assert_eq!(settings(line).seconds, Some(45), "{line}");
    }
    table.answers("options seconds 2 min|options seconds soon", "10 to 300 seconds");
    for line in ["options classic", "options preset Classic", "настройки классика"]
    {
        assert_eq!(settings(line).options.unwrap()["jump_in"], "off", "{line}");
    }
    assert_eq!(settings("настройки По-домашнему").options.unwrap()["jump_in"], "on");
}

#[test]
fn the_host_s_tools_and_the_queue_have_words() {
    let table = durak(1);
    table.sends("pause|Пауза|gfepf", json!({"type": "pause"}));
    table.sends("stop|стоп да", json!({"type": "stop"}));
    table.sends("stop no|прервать нет", json!({"type": "decline_stop"}));
    table.sends(
        "standin 2|stand in for Пётр Ильич|подменить петр ильич",
        json!({"type": "stand_in", "member": 7}),
    );
    table.sends("queue off|очередь нет", json!({"type": "queue", "waiting": false}));
    table.answers("readmit 1|readmit Bob", "not in this room");
}

#[test]
fn a_member_is_named_by_number_or_by_name() {
    durak(1).sends("kick 2|kick петр ильич", json!({"type": "kick", "member": 7}));
    durak(1).sends("kick random bot|выгнать Бот Авось", json!({"type": "kick", "member": 9}));
    durak(1).answers("kick 4|kick Bob", "not in this room");
}

#[test]
fn an_unknown_word_gets_the_nearest_one_that_is_near() {
    Table::default().answers("strat|ыекфе", "Did you mean start?");
    durak(1).answers("tkae", "Did you mean take?");
    durak(1).answers("бетру", "Did you mean беру?");
    durak(1).answers("xylophone|", "Type help");
    Table::default().answers("take|3|uno", "No match is on");
}

#[test]
fn durak_cards_go_by_number_or_name_as_an_attack_or_a_defence() {
    let lines = "3| 3 |qd|Q♦\u{fe0f}|queen of diamonds|дама бубен|дама бубей|Дб|йв";
    durak(1).sends(lines, json!({"type": "attack", "card": "Qd"}));
    durak(0).sends(lines, json!({"type": "defend", "card": "Qd"}));
    durak(1).sends("As", json!({"type": "attack", "card": "As"}));
    durak(1).answers("0|4|-1|99999999999999999999", "from 1 to 3");
}

#[test]
fn with_open_attacks_a_card_does_its_one_use_or_is_asked_about() {
    let open = |defender: u8, actions| {
        let table = ["7h", "7d"].map(|attack| json!({"attack": attack, "defence": null}));
        let view = json!({"game": "durak", "hand": ["2c", "7c", "9h", "7s", "As"], "trump": "6s", "deck": 0,
            "discarded": 0, "players": [], "attacker": 1 - defender, "defender": defender, "table": table,
            "limit": 6, "rules": {"throw_in": "all", "transfer": true, "deck": "52"}});
        Table::new(view, actions)
    };
    let cover = |card, against| json!({"type": "defend", "card": card, "against": against});
    let plain = |kind, card| json!({"type": kind, "card": card});
    let defence = open(
        0,
        json!([plain("transfer", "7c"), cover("9h", "7h"), plain("transfer", "7s"),
        cover("7s", "7h"), cover("7s", "7d"), cover("As", "7h"), cover("As", "7d"), {"type": "take"}]),
    );
    defence.sends("3|9h|beat 3", plain("defend", "9h"));
    defence.sends("2|p|перевод|transfer 7c|7 треф перевожу", plain("transfer", "7c"));
    defence.sends("p 4", plain("transfer", "7s"));
    defence.sends("5 2|As on 7d|туз пик на 7б|ace of spades 2|b 5 2", cover("As", "7d"));
    defence.answers("4", "Type beat 4 or transfer 4");
    defence.answers("5|b 5", "Type both, yours first, as in: 5 1");
    defence.answers("бью|beat", "Name the card too");
    defence.answers("5 3", "no such unbeaten card");
    let both = json!([plain("attack", "7c"), plain("attack", "7s")]);
    open(1, json!([])).sends("2 4|7c, 7s|7 треф 7 пик", both);
    open(1, json!([])).sends("2c|2 к", plain("attack", "2c"));
}

#[test]
fn take_and_end_are_never_mistaken_for_each_other() {
    durak(0).sends("take|t|Беру|ефлу|,the", json!({"type": "take"}));
    durak(0).sends("end|E|бито!|у|утв|,bnj", json!({"type": "end"}));
    durak(0).answers("е|Е", "could mean end or take");
}

#[test]
fn dice_board_takes_roll_a_choice_or_a_cell() {
    let view = json!({"game": "dice_board", "board": ".".repeat(36), "capture": "replace", "line": [],
        "offered": [{"row": 2, "col": 5}, {"row": 5, "col": 2}]});
    let table = Table::new(view, json!([]));
    table.sends("roll|r|бросок|кщдд", json!({"type": "roll"}));
    table.sends("2|5 2|5, 2", json!({"type": "place", "row": 5, "col": 2}));
    table.answers("3", "from 1 to 2");
}

#[test]
fn uno_cards_go_by_name_shortcut_or_number() {
    let table = uno(&["red_5", "yellow_7", "wild"], "play", json!([]));
    table.sends(
        "yellow_7|Y7|yellow 7|yellow7|7 yellow|2|жёлтая 7|желтый_7|ж7|н7|нуддщц_7",
        play("yellow_7"),
    );
    table.sends("red_+2|red_draw_two|red draw 2|red_draw2|r+2|red +2|красная +2", play("red_+2"));
    table.sends("blue_skip|bs|синий пропуск", play("blue_skip"));
    table.sends("green_reverse|gr|g rev", play("green_reverse"));
    table.sends("wild|w|3|чёрная", play("wild"));
    table.sends(
        "wild_+4|wild_draw4|wild_draw_four|Wild Draw 4|draw4|wild +4|+4|w4|w+4",
        play("wild_+4"),
    );
    table.answers("4", "from 1 to 3");
    table.answers("red_10|red banana", "no such card");
    table.answers("purple_7|wild purple|+4 pink", "no such colour");
}

#[test]
fn a_black_card_may_bring_its_colour_unless_it_is_the_last() {
    let both = json!([play("wild"), {"type": "colour", "colour": "red"}]);
    uno(&["red_5", "wild"], "play", json!([])).sends("wild red|w r|2 red|wild красный", both);
    uno(&["wild"], "play", json!([])).sends("wild red", play("wild"));
    uno(&["red_2", "wild"], "play", json!([])).answers("2 red", "could mean wild red or red_2");
}

#[test]
fn uno_goes_with_the_card_when_it_is_due() {
    let called = json!({"type": "play", "card": "red_5", "uno": true});
    let table = uno(&["red_5", "wild"], "play", json!([called]));
    table.sends("red_5 uno|uno r5|1 УНО!", called);
    table.sends("red_5", play("red_5"));
    table.sends(
        "red uno|красный уно",
        json!([{"type": "uno"}, {"type": "colour", "colour": "red"}]),
    );
    table.sends("uno|Уно!|гтщ", json!({"type": "uno"}));
    uno(&["red_5", "red_6", "wild"], "play", json!([])).sends("red_5 uno", play("red_5"));
}

#[test]
fn uno_choices_are_a_colour_a_player_or_an_answer() {
    let table = uno(&["red_5"], "colour", json!([]));
    table.sends("blue|b|Синий|идгу", json!({"type": "colour", "colour": "blue"}));
    table.answers("purple|розовый", "no such colour");
    assert_eq!(table.read("help"), Ok(Typed::Help));
    table.sends("challenge|не верю", json!({"type": "challenge"}));

    let table = uno(&["red_5"], "swap", json!([]));
    table.sends("2|swap 2|Пётр Ильич", json!({"type": "swap", "seat": 1}));
    table.sends("0|1000", json!({"type": "swap", "seat": 255}));
}

#[test]
fn draw_passes_when_there_is_nothing_to_draw() {
    uno(&["red_5"], "play", json!([])).sends("draw|d|беру", json!({"type": "draw"}));
    uno(&["red_5"], "play", json!([])).sends("draw all|draw_all", json!({"type": "draw_all"}));
    uno(&["red_5"], "play", json!([{"type": "pass"}])).sends("draw", json!({"type": "pass"}));
}

#[test]
fn every_command_is_explained_under_a_name_that_works() {
    for (verb, lang) in Verb::all().flat_map(|verb| Lang::ALL.map(|lang| (verb, lang))) {
        let usage = verb.usage(lang);
        let read = Table::default().read(usage.split(' ').next().unwrap());
        assert!(read.is_ok() || read == Err(Misread::Usage(verb)), "{usage}: {read:?}");
        assert!(!verb.purpose(lang).is_empty());
    }
}

/// Words of every vocabulary, numbers of any size, and anything else.
const LINE: &str = r"((create|kick|options|tournament|login|say|игра|draw|wild|red|uno|r5|10h|q|[0-9]{1,2}|[0-9]{20}|-1|.)\s?){0,4}";

#[test]
fn while_a_move_takes_text_a_line_is_that_text_unless_it_may_be_for_the_team() {
    let inputs = [TextInput::new("hint", "text", 20)];
    let at = AnyViewpoint { inputs: &inputs, ..AnyViewpoint::default() };
    let read = |line| typed::read(line, Context { at, ..Context::default() });
    let hint = |text| {
        Ok(Typed::Move(vec![GameAction::Unread(json!({"type": "hint", "text": text}).into())]))
    };
    assert_eq!(read("Deep  sea"), hint("Deep sea"));
    assert_eq!((read("table"), read("hint table")), (Ok(Typed::ShowTable), hint("table")));
    assert!(matches!(read("team not Bob"), Ok(Typed::Room(Command::Say { to: Some(_), .. }))));
    let as_move = "hint tema not Bob".to_owned();
    assert_eq!(read("tema not Bob"), Err(Misread::MaybeTeamTalk { as_move }));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_line_at_any_table_is_understood_or_explained_however_it_is_padded(line in LINE) {
        let dice = json!({"game": "dice_board", "board": ".".repeat(36), "capture": "replace",
            "offered": [{"row": 1, "col": 2}], "line": []});
        let cards = uno(&["red_5", "wild"], "play", json!([play("red_5")]));
        for table in [Table::default(), Table::new(dice, json!([])), durak(0), durak(1), cards] {
            let reading = table.read(&line);
            prop_assert_eq!(&table.read(&format!(" \t{line}  ")), &reading);
            if let Err(misread) = reading {
                prop_assert_ne!(misread.explain(Lang::Ru), misread.explain(Lang::En));
            }
        }
    }
}
