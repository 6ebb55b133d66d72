//! What the server's owner can see and do, on every channel.

use igroteka_fake_telegram::BOT_NAME;
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    Bot, Console, Database, Guest, Reply, Server, Socket, igroteka, play_to_the_end, refusal,
};

const EMAIL: &str = "olga@example.org";
const BANNED: &str = "The owner of this server has banned you.";

fn credentials(email: &str) -> Value {
    json!({ "email": email, "password": "correct horse battery" })
}

async fn admin(server: &Server, change: &str) -> String {
    let output = igroteka()
        .args(["admin", change, " Olga@Example.org"])
        .args(server.database.flags())
        .output();
    String::from_utf8(output.await.unwrap().stdout).unwrap()
}

async fn owner(server: &Server) -> Guest {
    let olga = server.guest("Olga").await;
    olga.post(server, "/api/accounts", credentials(EMAIL)).await.ok();
    assert!(admin(server, "grant").await.starts_with("Olga is an owner now"));
    olga
}

async fn find(server: &Server, owner: &Guest, text: &str) -> Vec<Value> {
    owner.post(server, "/api/owner/search", json!({ "text": text })).await.ok()["users"]
        .as_array()
        .unwrap()
        .clone()
}

async fn change(server: &Server, owner: &Guest, name: &str, how: Value) -> Reply {
    owner
        .patch(
            server,
            &format!("/api/owner/users/{}", find(server, owner, name).await[0]["id"]),
            how,
        )
        .await
}

async fn actions(server: &Server, owner: &Guest) -> Vec<String> {
    let log = owner.get(server, "/api/owner").await.ok()["log"].as_array().unwrap().clone();
    log.iter().rev().map(|it| it["action"].as_str().unwrap().to_owned()).collect()
}

async fn closing_reason(socket: &mut Socket) -> Value {
    socket.answer().await.unwrap()["reason"].clone()
}

#[tokio::test]
async fn the_owners_routes_refuse_everyone_else_and_a_former_owner() {
    let server = Server::start().await;
    let (olga, eve) = (owner(&server).await, server.guest("Eve").await);
    assert_eq!(olga.get(&server, "/api/account").await.ok()["owner"], true);
    change(&server, &olga, "olga@", json!({ "banned": true }))
        .await
        .refused(409, "banning_an_owner");
    olga.patch(&server, "/api/owner/users/404", json!({ "banned": true }))
        .await
        .refused(404, "not_found");
    olga.post(&server, "/api/owner/restart", json!({ "minutes": 0 }))
        .await
        .refused(400, "bad_minutes");
    assert_eq!(admin(&server, "revoke").await, "Olga is no owner now.\n");
    let unknown = refusal(
        igroteka().args(["admin", "grant", "eve@example.org"]).args(server.database.flags()),
    )
    .await;
    assert!(unknown.contains("no account has the address"), "{unknown}");

    let document = eve.get(&server, "/api/openapi.json").await.ok();
    let paths =
        document["paths"].as_object().unwrap().iter().filter(|it| it.0.starts_with("/api/owner"));
    let routes =
        Vec::from_iter(paths.flat_map(|(path, methods)| {
            methods.as_object().unwrap().keys().map(move |it| (it, path))
        }));
    assert_eq!(routes.len(), 6);
    for (method, path) in routes {
        let ask = |who: &Guest| {
            Reply::to(who.request(&server, method.to_uppercase().parse().unwrap(), path))
        };
        ask(&Guest::anonymous()).await.refused(401, "unauthorized");
        ask(&eve).await.refused(403, "not_owner");
        ask(&olga).await.refused(403, "not_owner");
    }
}

#[tokio::test]
async fn the_overview_shows_who_plays_and_no_hand_or_talk_and_a_room_can_be_closed() {
    let bot = Bot::start().await;
    let (server, group) = (&bot.server, bot.fake.group());
    let olga = owner(server).await;
    let mut table = server.table("durak", 2).await;
    for _ in 0..2 {
        table[0].done(json!({ "type": "start" })).await;
        play_to_the_end(&mut table).await;
    }
    server.database.run("UPDATE matches SET finished_at = finished_at - 2 * 86400000 WHERE id = 1");
    table[0].done(json!({ "type": "start" })).await;
    table[0].done(json!({ "type": "say", "text": "between us" })).await;
    bot.fake.person("Fan", "en").say_in(group, &format!("/watch@{BOT_NAME} {}", table[0].code));
    let board = bot.board(group, &table[0].code, "My cards").await;

    let an_hour_ago =
        server.database.column("SELECT max(finished_at) - 3600000 FROM matches").remove(0);
    let reply = olga.get(server, &format!("/api/owner?today={an_hour_ago}")).await;
    let (overview, hand) = (reply.ok(), table[0].state["view"]["hand"].as_array().unwrap());
    assert!(
        hand.iter().all(|card| !reply.text.contains(&card.to_string()))
            && !reply.text.contains("between us")
    );
    assert_eq!(overview["matches_by_day"].as_array().unwrap()[26..], [0, 1, 0, 1]);
    let room = &overview["rooms"][0];
    assert_eq!(
        json!([
            overview["live_rooms"],
            overview["bot"],
            room["phase"],
            room["people"][0]["host"],
            room["people"][1]["name"]
        ]),
        json!([1, "listening", "playing", true, "Player 2"])
    );

    olga.post(server, "/api/owner/restart", json!({ "minutes": 5 })).await.ok();
    table[1]
        .until(|state| {
            state["events"]
                .as_array()
                .unwrap()
                .contains(&json!({ "type": "restart_announced", "minutes": 5 }))
        })
        .await;
    assert!(bot.fake.see(group, "The server restarts in 5 min.").await.id > board.id);
    Reply::to(olga.request(server, Method::DELETE, &format!("/api/owner/rooms/{}", table[0].code)))
        .await
        .ok();
    assert_eq!(closing_reason(&mut table[1]).await, "room_closed");
    assert_eq!(actions(server, &olga).await, ["grant", "announce_restart", "close_room"]);
}

#[tokio::test]
async fn a_banned_user_is_told_so_on_every_channel_until_the_ban_is_lifted() {
    let bot = Bot::start().await;
    let (server, home) = (&bot.server, TempDir::new().unwrap());
    let olga = owner(server).await;
    let mut table = server.table("uno", 3).await;
    let (code, spammer) = (table[0].code.clone(), table[1].guest.clone());
    spammer.post(server, "/api/accounts", credentials("spam@example.org")).await.ok();
    let tim = bot.join("Тёма", &code).await;
    let mut console = Console::spawn(Console::command(&server.url, &home).args(["--name", "Con"]));
    console.answers(&format!("j {code}"), "You have joined").await;
    table[0].done(json!({ "type": "start" })).await;

    change(server, &olga, " ТЕМА ", json!({ "name": "Guest" })).await.ok();
    tim.say("/name");
    bot.fake.see(tim.chat(), "At the table you are Guest.").await;
    table[0].until(|state| state["room"]["members"][3]["name"] == "Guest").await;
    for name in ["SPAM@", "guest", "Con", "Con"] {
        assert_eq!(
            change(server, &olga, name, json!({ "banned": true })).await.ok()["banned"],
            true
        );
    }
    table[0].until(|state| state["room"]["members"].as_array().unwrap().len() == 2).await;

    assert_eq!(closing_reason(&mut table[1]).await, "banned");
    assert_eq!(spammer.join(server, &code).await.refused(403, "banned"), BANNED);
    Guest::anonymous()
        .post(server, "/api/login", credentials("spam@example.org"))
        .await
        .refused(403, "banned");
    tim.say("/new");
    bot.fake.see(tim.chat(), BANNED).await;
    let launch = json!({ "init_data": tim.init_data(bot.fake.now() as u64) });
    Guest::anonymous().post(server, "/api/telegram/login", launch).await.refused(403, "banned");
    console.expect(BANNED).await;
    console.answers("create den 2", BANNED).await;
    console.crash().await;
    let again =
        Console::command(&server.url, &home).args(["--name", "Con"]).output().await.unwrap();
    assert!(String::from_utf8_lossy(&again.stderr).contains(BANNED), "{again:?}");

    change(server, &olga, "spam@", json!({ "banned": false })).await.ok();
    spammer.create_room(server, json!({})).await;
    assert_eq!(actions(server, &olga).await, ["grant", "rename", "ban", "ban", "ban", "unban"]);
    spammer.post(server, "/api/account/delete", credentials("")).await.ok();
    assert!(!olga.get(server, "/api/owner").await.text.contains("Player 2"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_ban_and_a_notice_reach_another_node_kept_in_postgres() {
    let one = Server::start_on(Database::postgres()).await;
    let (other, olga) = (one.another_node().await, owner(&one).await);
    let mut table = other.table("dice_board", 2).await;
    olga.post(&one, "/api/owner/restart", json!({ "minutes": 1 })).await.ok();
    table[0].until(|state| state["events"].to_string().contains("restart_announced")).await;
    // As if the hint and the leaving had both been lost.
    one.database.run("UPDATE users SET is_banned = 1 WHERE name = 'Player 2'");
    assert_eq!(closing_reason(&mut table[1]).await, "banned");
}

#[tokio::test]
async fn only_approved_people_and_groups_open_rooms_and_anyone_joins() {
    let bot = Bot::start_with(&["--who-can-host", "approved"]).await;
    let (server, group, tim) = (&bot.server, bot.fake.group(), bot.fake.person("Tim", "en"));
    let (olga, ann) = (owner(server).await, server.guest("Ann").await);
    ann.post(server, "/api/rooms", json!({})).await.refused(403, "hosting_not_approved");
    ann.join(server, &olga.create_room(server, json!({})).await).await.ok();
    for command in ["/new", "/tournament"] {
        assert!(bot.ask(&tim, group, command).await.text.starts_with("Only approved people"));
    }

    let overview = olga.get(server, "/api/owner").await.ok();
    assert_eq!(
        json!([overview["users"][0]["name"], overview["users"][0]["asked_to_host"]]),
        json!(["Ann", true])
    );
    assert_eq!(
        overview["groups"],
        json!([{ "id": group.chat, "title": "Chat", "may_host": false }])
    );
    change(server, &olga, "Ann", json!({ "may_host": true })).await.ok();
    ann.create_room(server, json!({})).await;
    olga.patch(server, &format!("/api/owner/groups/{}", group.chat), json!({ "may_host": true }))
        .await
        .ok();
    // The supergroup's first command must not overtake the move, which waits behind these.
    bot.fake.hold_updates(true);
    for _ in 0..5 {
        tim.say_in(group, &format!("/top@{BOT_NAME}"));
    }
    let supergroup = bot.fake.upgrade(group, true);
    tim.say_in(supergroup, &format!("/new@{BOT_NAME}"));
    bot.fake.hold_updates(false);
    bot.fake.see(supergroup, "Room code").await;
    tim.say("/new");
    bot.fake.see(tim.chat(), "Only approved people").await;

    change(server, &olga, "Ann", json!({ "may_host": false })).await.ok();
    ann.post(server, "/api/rooms", json!({})).await.refused(403, "hosting_not_approved");
    assert_eq!(actions(server, &olga).await, ["grant", "approve", "approve_group", "disapprove"]);
}
