//! Tournaments, ratings and watching in Telegram and in the console.

use futures_util::future::join_all;
use igroteka_fake_telegram::{BOT_NAME, Message, Person};
use serde_json::json;

use super::{compete, list, member};
use crate::support::{Bot, Console, Server, code_on, moves};

const CHAMPION: &str = "wins the tournament!";

/// Presses the first move of every board that has one. Returns the board that names the champion.
async fn compete_in_telegram(bot: &Bot, person: &Person) -> Message {
    let mut seen = None;
    loop {
        let look = |board: &Message| {
            (board.text.clone(), moves(board).first().and_then(|button| button.data.clone()))
        };
        let board = bot.fake.until(person.chat(), "a new board", |all| {
            all.last().filter(|board| Some(look(board)) != seen).map(|&board| board.clone())
        });
        let board = board.await;
        if board.text.contains(CHAMPION) {
            return board;
        }
        seen = Some(look(&board));
        if let (_, Some(data)) = look(&board) {
            person.press_data(&board, &data).await;
        }
    }
}

/// Returns the line that names the champion.
async fn compete_in_console(console: &mut Console) -> String {
    loop {
        match console.expect("").await {
            line if line.contains(CHAMPION) => return line,
            line if line.contains("Type roll") => console.send("roll").await,
            line if line.contains("Pick a cell.") => console.send("1").await,
            _ => {}
        }
    }
}

/// The draw and the dice decide who is rated, and those who lose to a guest tie and stay at 1500.
fn assert_the_right_seats_are_rated(server: &Server) {
    let seats = |rows: &str| {
        server.database.column(&format!("SELECT match_id || ':' || seat FROM {rows} ORDER BY 1"))
    };
    let rated = "match_seats JOIN rated_users USING (user_id)";
    let due = seats(&format!(
        "{rated} WHERE match_id IN (SELECT match_id FROM {rated} GROUP BY 1 HAVING count(*) > 1)
             AND match_id NOT IN (SELECT match_id FROM match_seats WHERE user_id IS NULL)"
    ));
    assert!(due.len() >= 2, "two bots and two guests cannot keep three tables from being rated");
    assert_eq!(seats("rating_changes"), due);

    let winners = "rating_changes JOIN match_seats USING (match_id, seat) WHERE place = 1";
    assert_eq!(seats(&format!("{winners} AND rating_after > rating_before")), seats(winners));
}

#[tokio::test]
async fn twelve_entrants_on_three_channels_play_from_one_code_to_a_champion() {
    let bot = Bot::start().await;
    let server = &bot.server;
    let mut consoles = [Console::start(server, "Con").await, Console::start(server, "Cleo").await];
    let opened = consoles[0].answers("tournament dice 4", "is open for entry").await;
    let hall = opened.lines().find_map(|line| line.strip_prefix("Code")).unwrap().trim();
    consoles[1].answers(&format!("j {hall}"), "You are in.").await;
    let chats = join_all(["Tim", "Tom", "Tia"].map(|name| bot.join(name, hall))).await;
    let web = join_all(["Wes", "Wyn", "Wim", "Wai", "Wen"].map(|name| member(server, name))).await;
    for guest in &web {
        guest.join(server, hall).await.ok();
    }
    consoles[0].ask("add random").await;
    consoles[0].ask("add greedy").await;
    consoles[0].send("start").await;

    let latecomer = async {
        let mut early = web[0].connect(server, hall).await;
        early.until(|state| state["room"]["tournament"]["stage"] != "entry").await;
        let late = server.guest("Late").await;
        late.join(server, hall).await.refused(409, "tournament_started");
        let mut socket = late.watch(server, hall).await;
        let last_round = |state: &serde_json::Value| {
            list(&state["room"]["tournament"]["rounds"]).last().unwrap().clone()
        };
        socket.until(|state| last_round(state)["is_final"] == true).await;
        let code = last_round(&socket.state)["tables"][0]["code"].clone();
        let mut table = late.watch(server, code.as_str().unwrap()).await;
        table.until(|state| state["you"]["go_to"] == hall).await;
        assert!(table.state["result"].is_array() && table.room()["fixture"]["is_final"] == true);
        assert!(table.frames.iter().all(|frame| list(&frame["actions"]).is_empty()));
    };
    let (ends, boards, lines, ()) = tokio::join!(
        join_all(web.iter().map(|guest| compete(server, guest, hall, || ()))),
        join_all(chats.iter().map(|person| compete_in_telegram(&bot, person))),
        join_all(consoles.iter_mut().map(compete_in_console)),
        latecomer,
    );

    let standings = list(&ends[0]["standings"]);
    let champion = format!("{} {CHAMPION}", standings[0]["name"].as_str().unwrap());
    assert_eq!(standings.len(), 12);
    assert!(standings[1..].iter().all(|entrant| entrant["status"] == "knocked_out"));
    assert!(boards.iter().all(|board| board.text.starts_with(&champion)), "{}", boards[0].text);
    assert!(lines.iter().all(|line| *line == champion), "{lines:?}");
    assert_eq!(server.database.count("match_seats WHERE place IS NULL"), 0, "somebody never came");

    assert_the_right_seats_are_rated(server);
    // The draw decides who is rated, and whom the console has played.
    for guest in &web {
        guest.patch(server, "/api/me", json!({ "listed": true })).await.ok();
    }
    for chat in &chats {
        chat.say("ratings on");
        bot.fake.see(chat.chat(), "Everyone can see your name").await;
    }
    consoles[1].answers("ratings", "? marks a provisional rating").await;
    consoles[1].answers("standings", "  12. ").await;
    chats[0].say("/ratings");
    bot.fake.see(chats[0].chat(), "Ratings: Dice Board").await;
}

#[tokio::test]
async fn a_group_organises_and_its_entrants_play_in_private() {
    let bot = Bot::start().await;
    let (ann, bob, group) =
        (bot.fake.person("Ann", "en"), bot.fake.person("Bob", "en"), bot.fake.group());
    ann.say_in(group, &format!("/tournament@{BOT_NAME} points 9"));
    bot.fake.see(group, "seats 2 to 6 players").await;
    ann.say_in(group, "/tournament dice");
    let hall = code_on(&bot.fake.see(group, "Knockout at tables of up to 4").await);
    for label in ["Settings", "For points", "🔁 2", "👥 3", "Back"] {
        bot.press(&ann, group, label).await;
    }
    bot.fake.see(group, "2 rounds for points at tables of up to 3").await;

    bot.press(&bob, group, "Join").await;
    let private = bot
        .fake
        .see(group, "Private chat")
        .await
        .button("Private chat")
        .unwrap()
        .url
        .clone()
        .unwrap();
    for person in [&ann, &bob] {
        person.open(&private);
        bot.fake.see(person.chat(), "Entrants: 2").await;
    }
    for _ in 0..2 {
        bot.press(&ann, group, "Add a bot").await;
        bot.press(&ann, group, "Random bot").await;
    }
    bot.fake.see(group, "Entrants: 4").await;
    bot.press(&ann, group, "Start").await;
    bot.fake.see(bob.chat(), "Round 1, table").await;
    bob.say("/withdraw");
    bot.tap(&bob, &["Yes"]).await;
    bot.fake.see(bob.chat(), "You have withdrawn").await;

    compete_in_telegram(&bot, &ann).await;
    let board = bot.fake.see(group, CHAMPION).await;
    assert!(board.text.contains("4. Bob · ") && board.text.contains("withdrew"), "{}", board.text);
    ann.say("/standings");
    bot.fake.see(ann.chat(), "Ties go to more wins").await;
    let late = bot.fake.person("Late", "en");
    late.say(&format!("/join {hall}"));
    bot.fake.see(late.chat(), "The tournament has started").await;
}

#[tokio::test]
async fn telegram_shows_a_rating_change_and_an_account_keeps_it_after_a_merge() {
    let bot = Bot::start().await;
    let (tim, code) = bot.host("Tim", "dice_board").await;
    let tom = bot.join("Tom", &code).await;
    bot.tap(&tim, &["Start"]).await;
    tom.say("/leave");
    bot.tap(&tom, &["Yes"]).await;
    let result = bot.fake.see(tim.chat(), "Tim · 1658? (+158)").await;
    assert!(result.text.contains("? marks a provisional rating"), "{result:?}");
    assert!(result.text.contains("Tom · 1342? (-158)"), "{}", result.text);

    let account = member(&bot.server, "Timothy").await;
    let room = account.create_room(&bot.server, json!({})).await;
    let link = account.post(&bot.server, &format!("/api/rooms/{room}/telegram"), json!({})).await;
    tim.open(link.ok()["url"].as_str().unwrap());
    bot.press(&tim, tim.chat(), "Yes, I am").await;
    let games = &account.get(&bot.server, "/api/me/ratings").await.ok()["games"];
    assert_eq!((&games[0]["rating"], list(&games[0]["history"]).len()), (&json!(1658), 1));
}

#[tokio::test]
async fn a_group_that_only_watches_is_sent_away_with_the_spectators() {
    let bot = Bot::start().await;
    let (host, code) = bot.host("Host", "uno").await;
    let (fan, group) = (bot.fake.person("Fan", "en"), bot.fake.group());
    fan.say(&format!("/watch {code}"));
    bot.fake.see(host.chat(), "Watching: Fan").await;
    fan.say_in(group, &format!("/watch@{BOT_NAME} {code}"));
    bot.fake.see(group, "Room code").await;

    bot.tap(&host, &["Settings", "Spectators"]).await;
    for place in [fan.chat(), group] {
        bot.fake.see(place, "no longer allows watching").await;
        fan.say_in(place, &format!("/watch {code}"));
        bot.fake.see(place, "does not allow watching").await;
    }
}

#[tokio::test]
async fn the_console_watches_a_table_by_its_number_and_withdraws() {
    let server = Server::start().await;
    let (mut ann, mut fan) =
        (Console::start(&server, "Ann").await, Console::start(&server, "Fan").await);
    ann.answers("standings", "not a tournament").await;
    ann.answers("tournament knockout 2 3", "Type it like this").await;
    let opened = ann.answers("tournament durak points 2 1", "1 round for points").await;
    let hall = opened.lines().find_map(|line| line.strip_prefix("Code")).unwrap().trim();
    ann.answers("options table 4", "tables of up to 4").await;
    ann.answers("start", "at least 4 entrants").await;
    ann.answers(&format!("j {hall}"), "already entered").await;
    for _ in 0..3 {
        ann.ask("add lowest").await;
    }
    ann.send("start").await;
    ann.expect("Round 1, table 1").await;

    fan.answers(&format!("j {hall}"), "To watch, type").await;
    fan.answers(&format!("watch {hall}"), "Table 1: ").await;
    fan.answers("watch 9", "In play now: 1.").await;
    fan.answers("watch 1", "Round 1, table 1").await;
    fan.answers("watch 2", "Tables are picked from").await;
    ann.expect("Watching: Fan").await;
    fan.answers("leave", "Round 1 is on.").await;
    ann.send("withdraw").await;
    fan.expect("Ann · 0 points").await;
}

#[tokio::test]
async fn a_telegram_spectator_who_leaves_a_table_is_back_in_the_hall() {
    let bot = Bot::start().await;
    let organiser = bot.server.guest("Organiser").await;
    let hall = organiser.create_room(&bot.server, json!({ "tournament": {} })).await;
    for name in ["A", "B", "C"] {
        bot.server.guest(name).await.join(&bot.server, &hall).await.ok();
    }
    organiser.connect(&bot.server, &hall).await.done(json!({ "type": "start" })).await;
    let fan = bot.fake.person("Fan", "en");
    let shows = |words: &'static str| {
        bot.fake.until(fan.chat(), words, move |all| all.last()?.text.contains(words).then_some(()))
    };
    for (typed, answer) in [
        (format!("/watch {hall}").as_str(), "The final is on."),
        ("/watch 9", "In play now: 1."),
        ("/watch 1", "To move:"),
        ("/leave", "The final is on."),
    ] {
        fan.say(typed);
        shows(answer).await;
    }
}
