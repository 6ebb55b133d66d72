//! One sender of nonsense for each way in. Each keeps to rooms of its own, with a match running,
//! and waits for its nonsense to be dealt with.

use std::sync::atomic::{AtomicU32, Ordering};

use igroteka_games::GameId;
use igroteka_telegram::WEBHOOK_PATH;
use igroteka_text::typed::{self, Context, Typed};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;

use super::noise::Noise;
use crate::abuse::{last_words, sent};
use crate::support::{Bot, Console, Guest, Reply, Server, Socket};

/// Makes room names that no two consoles share.
static NEXT_ROOM: AtomicU32 = AtomicU32::new(0);

#[rustfmt::skip]
const TYPED: [&str; 18] = [
    "roll", "3 4", "10h", "take", "red 5 uno", "wild green", "draw all", "say hello", "kick 2",
    "options clock strict", "join AAAAAA", "watch https://games.example/r/AAAAAA", "game uno",
    "tournament uno points 4 3", "create den 4 durak keep", "rules durak", "ratings uno", "add greedy",
];

/// In a game with no bots, the other players walk away.
async fn match_with_a_bot(server: &Server, noise: &mut Noise) -> Socket {
    let game = noise.pick(GameId::ALL);
    let seats = usize::from(game.info().min_players());
    let people = if game.info().bots.is_empty() { seats } else { 1 };
    let mut socket = server.table(game.name(), people).await.remove(0);
    for _ in people..seats {
        socket.done(json!({ "type": "add_bot", "bot": "random" })).await;
    }
    socket.done(json!({ "type": "start" })).await;
    socket
}

pub(super) async fn frames(server: &Server, mut noise: Noise, count: usize) {
    let mut socket = match_with_a_bot(server, &mut noise).await;
    for number in 0..count {
        let commands = [
            socket.first_move(),
            json!({ "type": "act", "turn": socket.state["turn"], "action": { "type": "place", "row": 1, "col": 2 } }),
            json!({ "type": "act", "turn": socket.state["turn"], "action": { "type": "swap", "seat": 1 } }),
            json!({ "type": "say", "text": "uno" }),
            json!({ "type": "kick", "member": 9 }),
            json!({ "type": "choose_game", "game": "uno" }),
            json!({ "type": "configure", "capacity": 4, "options": { "capture": "remove" }, "tournament": { "rounds": 2 } }),
        ];
        let command = Socket::with_id(noise.pick(&commands).clone());
        let bytes = noise.spoil(command);
        let message = if noise.one_in(50) {
            // Any opcode of data, perhaps unfinished, and perhaps not UTF-8.
            let opcode = *noise.pick(&[0, 1, 2, 3, 7]);
            Message::Frame(Frame::message(bytes, opcode.into(), noise.one_in(2)))
        } else {
            Message::text(String::from_utf8_lossy(&bytes).into_owned())
        };
        socket.send(message).await;
        if !still_answers(&mut socket).await || number % 100 == 99 {
            socket = match_with_a_bot(server, &mut noise).await;
        }
    }
}

async fn still_answers(socket: &mut Socket) -> bool {
    socket.send(r#"{"id":"mark"}"#).await;
    while let Some(answer) = socket.answer().await {
        if answer["id"] == "mark" {
            return true;
        }
    }
    false
}

/// To every operation of the OpenAPI document.
pub(super) async fn requests(server: &Server, mut noise: Noise, count: usize) {
    let document = Guest::anonymous().get(server, "/api/openapi.json").await.ok();
    let paths = document["paths"].as_object().unwrap().iter();
    let operations: Vec<_> = paths
        .flat_map(|(path, methods)| methods.as_object().unwrap().keys().map(move |it| (it, path)))
        .collect();
    let body = json!({ "name": "Eve", "lang": "ru", "game": "uno", "capacity": 4, "spectator": true,
        "email": "eve", "password": "short", "current": "", "secret": "guess", "init_data": "hash=00" });

    let mut room = match_with_a_bot(server, &mut noise).await;
    for number in 0..count {
        let (method, path) = noise.pick(&operations);
        let path = path.replace("{code}", &room.code).replace("{game}", "uno").replace("{id}", "1");
        let mut lines = [
            format!("{} {path}?lang=ru&before=9&limit=5 HTTP/1.1", method.to_uppercase()),
            format!("authorization: Bearer {}", room.guest.token.as_deref().unwrap()),
            "host: games.example".to_owned(),
            "origin: https://games.example".to_owned(),
            "cookie: igroteka=guess; igroteka-attempt=a.b".to_owned(),
            "accept-language: ru;q=0.9, en".to_owned(),
            "x-forwarded-for: 192.0.2.1, [2001:db8::1]:80".to_owned(),
        ];
        let body = noise.spoil(body.clone());
        if noise.one_in(2) {
            let line = *noise.pick(&[0, 0, 0, 1, 2, 3, 4, 5, 6]);
            lines[line] = noise.garble_text(&lines[line]);
        }
        let framing = format!("connection: close\r\ncontent-length: {}\r\n\r\n", body.len());
        let request = [lines.join("\r\n").as_bytes(), b"\r\n", framing.as_bytes(), &body].concat();

        let reply = if noise.one_in(5) {
            let mut stream = sent(server, noise.garble(request)).await;
            // It may now promise more than it holds.
            let _closed_already = stream.shutdown().await;
            last_words(stream).await
        } else {
            last_words(sent(server, request).await).await
        };
        assert!(!reply.starts_with("HTTP/1.1 5"), "{}: {reply}", lines[0]);
        if number % 25 == 24 {
            room = match_with_a_bot(server, &mut noise).await;
        }
    }
}

/// Through the webhook, which answers once an update is handled. `ids` are the updates'.
pub(super) async fn updates(bot: &Bot, mut noise: Noise, ids: std::ops::Range<usize>) {
    let secret = bot.fake.calls("setWebhook")[0]["secret_token"].as_str().unwrap().to_owned();
    let for_two = Vec::from_iter(GameId::ALL.iter().filter(|it| it.info().min_players() == 2));
    let (eve, code) = bot.host("Eve", noise.pick(&for_two).name()).await;
    bot.tap(&eve, &["Add a bot", "Random bot", "Start"]).await;
    let from = json!({ "id": eve.id, "is_bot": false, "first_name": "Eve", "language_code": "en" });
    let chat = json!({ "id": eve.id, "type": "private", "first_name": "Eve" });
    let texts = [&TYPED[..], &["/start AAAAAA", "/new@a_bot uno", "/lang ru", "/history"]].concat();
    let presses = [
        format!("m:{code}:1:place row=1 col=2"),
        format!("t:{code}:0:kick member=9"),
        "o:history game=uno before=9".to_owned(),
    ];

    let post = Guest::anonymous().request(&bot.server, Method::POST, WEBHOOK_PATH);
    let post = post.header("x-telegram-bot-api-secret-token", secret);
    for id in ids {
        let text = *noise.pick(&texts);
        let message = json!({ "message_id": id, "date": bot.fake.now(), "chat": chat,
            "from": from, "text": noise.garble_text(text) });
        let data = noise.pick(&presses);
        let press = json!({ "id": id.to_string(), "chat_instance": "1", "from": from,
            "message": message, "data": noise.garble_text(data) });
        let update: Value = if noise.one_in(3) {
            json!({ "update_id": id, "callback_query": press })
        } else {
            json!({ "update_id": id, "message": message })
        };
        let body = if noise.one_in(2) { noise.spoil(update) } else { update.to_string().into() };
        // The server may hang up on what is too long before all of it is sent.
        if body.len() < 256 * 1024 {
            let reply = Reply::to(post.try_clone().unwrap().body(body)).await;
            assert_eq!(reply.status, 200, "{}", reply.text);
        } else {
            let _cut_off = post.try_clone().unwrap().body(body).send().await;
        }
    }
}

pub(super) async fn lines(console: &mut Console, mut noise: Noise, count: usize) {
    let garbled = std::iter::repeat_with(|| {
        let line = *noise.pick(&TYPED);
        noise.garble_text(line).replace(['\r', '\n'], " ")
    });
    // These would end the run, or take the next line for a password.
    let goes_on = |line: &String| {
        !matches!(typed::read(line, Context::default()), Ok(Typed::Quit | Typed::Account(_)))
    };
    for (number, line) in garbled.filter(goes_on).take(count).enumerate() {
        if number % 50 == 0 {
            let game = GameId::ALL[number / 50 % GameId::ALL.len()];
            let (name, seats) =
                (NEXT_ROOM.fetch_add(1, Ordering::Relaxed), game.info().min_players());
            let create = format!("create {name:x} {seats} {}", game.name());
            let bots = (1..seats).map(|_| "add random");
            for line in ["leave", &create].into_iter().chain(bots).chain(["start"]) {
                console.ask(line).await;
            }
            console.transcript.clear();
        }
        console.send(&line).await;
    }
    console.ask("help").await;
}
