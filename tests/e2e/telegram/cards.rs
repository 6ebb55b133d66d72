//! Durak and UNO: hands in private chats, and the public table in the group.

use std::collections::BTreeSet;

use igroteka_fake_telegram::{BOT_NAME, Message, Person, Place};
use igroteka_games::{durak, uno};
use igroteka_pictures::Picture;
use igroteka_protocol::{Lang, State};
use serde_json::{Value, json};

use super::{mixed_room, play_on_the_web};
use crate::support::{Bot, Socket, code_on, moves, play_one_move};

/// Deals of UNO for two in which that happens early, if both play their first action.
const TIM_GETS_DOWN_TO_TWO: u64 = 1;
const TIM_CAN_JUMP_IN: u64 = 1;

/// Waits until `place` shows the very picture that `viewer`'s own frames make.
async fn shown(bot: &Bot, place: Place, viewer: &Socket) -> Message {
    let state: State = serde_json::from_value(viewer.state.clone()).unwrap();
    let (room, seat) = (state.room.as_deref().unwrap(), state.you.unwrap().seat);
    let png = Picture { lang: Lang::En, room, viewer: seat, state: &state }.png();
    let is_it = |message: &Message| {
        let turns = message.buttons().filter_map(|button| crate::support::stamp(button, "m"));
        message.photo.as_deref() == Some(&png) && turns.into_iter().all(|turn| turn == state.turn)
    };
    let found = bot.fake.until(place, "the viewer's picture", |all| {
        all.iter().copied().rfind(|message| is_it(message)).cloned()
    });
    found.await
}

fn hand(socket: &Socket) -> Vec<&str> {
    let hand = socket.state["view"]["hand"].as_array().into_iter().flatten();
    hand.filter_map(Value::as_str).collect()
}

fn in_words(card: &str) -> String {
    let face = durak::Card::from_name(card)
        .map_or_else(|| uno::Card::from_name(card).unwrap().drawn(), durak::Card::drawn);
    igroteka_text::Narrator { lang: Lang::En, seats: &[] }.face(&face)
}

#[tokio::test]
async fn no_picture_button_or_caption_shows_another_players_card() {
    let bot = Bot::start().await;
    for game in ["durak", "uno"] {
        let ((ann, code), group) = (bot.host("Ann", game).await, bot.fake.group());
        let people = [ann, bot.join("Bob", &code).await, bot.join("Cy", &code).await];
        people[0].say_in(group, &format!("/start@{BOT_NAME} {code}"));
        let mut sockets = Vec::new();
        for person in &people {
            sockets.push(bot.mirror(person, &code).await);
        }
        sockets.push(bot.server.guest("Wendy").await.watch(&bot.server, &code).await);
        let version = sockets[0].done(json!({"type": "start"})).await;
        let places: Vec<Place> = people.iter().map(Person::chat).chain([group]).collect();

        let mut checked = 0;
        for _ in 0..12 {
            for socket in &mut sockets {
                socket.reach(version).await;
            }
            let held: BTreeSet<&str> = sockets.iter().flat_map(hand).collect();
            for (&place, viewer) in places.iter().zip(&sockets) {
                let board = shown(&bot, place, viewer).await;
                let known = serde_json::to_string(&viewer.frames).unwrap();
                for card in held.iter().filter(|card| !known.contains(&format!("\"{card}"))) {
                    assert!(!board.text.contains(&in_words(card)), "{card} in {board:?}");
                    checked += 1;
                }
                let data = board.buttons().filter_map(|button| button.data.as_deref());
                let offered = data.filter_map(|data| data.split_once("card=")?.1.split(' ').next());
                let actions = viewer.state["actions"].as_array().unwrap();
                let playable = actions.iter().filter_map(|action| action["card"].as_str());
                assert_eq!(BTreeSet::from_iter(offered), playable.collect(), "{board:?}");
            }
            if !play_one_move(&mut sockets).await {
                break;
            }
        }
        assert!(checked > 20, "{game}: only {checked} hidden cards were looked for");
    }
}

#[tokio::test]
async fn a_room_goes_from_durak_to_uno_on_buttons_beside_the_web() {
    let bot = Bot::start().await;
    let (mut web, tim) = mixed_room(&bot, "durak").await;
    web.done(json!({"type": "add_bot", "bot": "greedy"})).await;
    for (matches, game) in [(1, "durak"), (2, "uno")] {
        web.done(json!({"type": "choose_game", "game": game})).await;
        if game == "uno" {
            // Otherwise a match can take a thousand moves.
            web.done(json!({"type": "configure", "options": {"draw": "one"}})).await;
        }
        web.done(json!({"type": "start"})).await;
        let (result, ()) =
            tokio::join!(bot.play(&tim, tim.chat(), matches), play_on_the_web(&mut web));
        let headline = if game == "durak" { " is the fool" } else { "The match is over" };
        assert!(result.text.lines().next().unwrap().ends_with(headline), "{result:?}");
    }
    bot.fake.until(tim.chat(), "one message left", |all| (all.len() == 1).then_some(())).await;
}

#[tokio::test]
async fn durak_is_played_by_typed_commands_too() {
    let bot = Bot::start().await;
    let ann = bot.fake.person("Ann", "en");
    ann.say("c casual_room 2");
    let code = code_on(&bot.fake.see(ann.chat(), "Game: Durak").await);
    let bob = bot.fake.person("Bob", "en");
    bob.say("/join casual_room");
    bot.fake.see(bob.chat(), "Room code").await;
    let mut web = bot.mirror(&ann, &code).await;
    ann.say("s");
    web.until(|state| state["awaited"] == true).await;
    bot.fake.see(ann.chat(), "Your move. Attack Bob").await;

    ann.say("7");
    bot.fake.see(ann.chat(), "1 to 6").await;
    let second = hand(&web)[1].to_owned();
    ann.say("2");
    web.until(|state| state["view"]["table"][0]["attack"] == second).await;
    bot.fake.see(bob.chat(), "Your move.").await;
    bob.say("Беру");
    web.until(|state| state["view"]["players"][1]["cards"] == 7).await;
}

/// Has the host, who is last, start the match, or plays the awaited player's first action.
async fn step(sockets: &mut [Socket]) {
    let version = if sockets[0].room()["phase"] == "lobby" {
        sockets.last_mut().unwrap().done(json!({"type": "start"})).await
    } else {
        let mover = sockets.iter_mut().find(|socket| socket.state["awaited"] == true);
        let mover = mover.expect("the match is over");
        mover.done(mover.first_move()).await
    };
    for socket in sockets {
        socket.reach(version).await;
    }
}

/// Plays for both until Tim is down to two cards and can lay one.
async fn until_second_last_card(bot: &Bot) -> (Vec<Socket>, Person) {
    let (mut web, tim) = mixed_room(bot, "uno").await;
    web.done(json!({"type": "configure", "options": {"seven_zero": "off", "draw": "one"}})).await;
    let mut sockets = vec![bot.mirror(&tim, &web.code).await, web];
    let offers_call = |socket: &Socket| {
        let first = &socket.state["actions"][0];
        // A number card ends the move and hands the turn over, with nothing drawn.
        let is_number = |card: &str| !card.contains('+') && card.ends_with(char::is_numeric);
        socket.state["awaited"] == true
            && first["uno"] == true
            && first["card"].as_str().is_some_and(is_number)
    };
    while !offers_call(&sockets[0]) {
        step(&mut sockets).await;
    }
    (sockets, tim)
}

#[tokio::test]
async fn uno_is_called_with_the_card_or_after_it_by_any_means() {
    let bot = Bot::seeded(TIM_GETS_DOWN_TO_TWO).await;
    for way in ["+ UNO!", "📣", "/uno", "Уно!", "in the group"] {
        let (mut sockets, tim) = until_second_last_card(&bot).await;
        let (laptop, group) = (&mut sockets[0], bot.fake.group());
        if way != "+ UNO!" {
            let card = laptop.state["actions"][0]["card"].clone();
            let action = json!({"type": "play", "card": card});
            laptop
                .done(json!({"type": "act", "turn": laptop.state["turn"], "action": action}))
                .await;
        }
        let board = shown(&bot, tim.chat(), laptop).await;
        assert_eq!(board.text.contains("Say UNO before you are caught!"), way != "+ UNO!");
        match way {
            "+ UNO!" | "📣" => assert_eq!(tim.press(&board, way).await.text, ""),
            "in the group" => {
                tim.say_in(group, &format!("/start@{BOT_NAME} {}", laptop.code));
                assert!(bot.press(&tim, group, "UNO!").await.text.starts_with("Tim"));
            }
            _ => tim.say(way),
        }
        laptop.until(|state| state["view"]["called"].as_array().unwrap().contains(&json!(1))).await;
        assert_eq!((hand(laptop).len(), &laptop.state["view"]["exposed"]), (1, &Value::Null));
    }
}

#[tokio::test]
async fn a_player_who_is_not_on_turn_can_jump_in() {
    let bot = Bot::seeded(TIM_CAN_JUMP_IN).await;
    let (web, tim) = mixed_room(&bot, "uno").await;
    let mut sockets = vec![bot.mirror(&tim, &web.code).await, web];
    while sockets[0].state["awaited"] == true || sockets[0].state["actions"][0]["type"] != "play" {
        step(&mut sockets).await;
    }
    let board = shown(&bot, tim.chat(), &sockets[0]).await;
    assert_eq!(tim.press(&board, "⚡ Jump in").await.text, "");
    sockets[1].until(|state| state["events"].to_string().contains("\"jumped_in\":true")).await;
}

#[tokio::test]
async fn a_needless_call_is_answered_and_an_own_draw_is_told_once() {
    let bot = Bot::start().await;
    let (web, tim) = mixed_room(&bot, "uno").await;
    let mut sockets = vec![bot.mirror(&tim, &web.code).await, web];
    step(&mut sockets).await;
    let board = shown(&bot, tim.chat(), &sockets[0]).await;
    assert!(tim.press(&board, "📣").await.text.contains("nobody to catch"));
    tim.say("/uno");
    bot.fake.see(tim.chat(), "nobody to catch").await;

    while !sockets[0].state["events"].to_string().contains("\"received\"") {
        step(&mut sockets).await;
    }
    let caption = bot.fake.see(tim.chat(), "You draw").await.text;
    assert!(!caption.contains("Tim draws") && !caption.contains("Tim has to take"), "{caption}");
}

#[tokio::test]
async fn a_caption_lists_the_hand_only_until_it_may_have_changed() {
    let bot = Bot::start().await;
    let (ann, code) = bot.host("Ann", "durak").await;
    bot.join("Bob", &code).await;
    bot.tap(&ann, &["Start"]).await;
    let dealt = bot.fake.see(ann.chat(), "Your cards: ").await;
    ann.press_data(&dealt, moves(&dealt)[0].data.as_deref().unwrap()).await;
    let board = bot.fake.see(ann.chat(), "Ann leads").await;
    assert!(!board.text.contains("Your cards"), "{board:?}");
}
