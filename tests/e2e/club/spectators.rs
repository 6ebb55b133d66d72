//! The big screen, and a host who forbids watching.

use serde_json::{Value, json};

use crate::support::{Guest, Server, Socket, play_one_move};

#[tokio::test]
async fn a_big_screen_needs_no_login_sees_no_hand_and_gives_no_command() {
    let server = Server::start().await;
    let mut table = server.table("durak", 2).await;
    table[0].done(json!({ "type": "start" })).await;
    let code = table[0].code.clone();
    let mut spectator = server.guest("Fan").await.watch(&server, &code).await;
    let mut screen = Socket::screen(&server, &code).await.unwrap();
    table[1].until(|state| state["room"]["spectators"]["screens"] == 1).await;

    play_one_move(&mut table).await;
    screen.reach(table[0].version()).await;
    spectator.reach(table[0].version()).await;
    assert_eq!(screen.state["view"], spectator.state["view"]);
    assert_eq!((&screen.state["view"]["hand"], &screen.state["you"]), (&Value::Null, &Value::Null));
    screen.refused(json!({ "type": "say", "text": "Boo" }), "not_a_member").await;

    drop(screen);
    table[1].until(|state| state["room"]["spectators"]["screens"] == 0).await;
}

#[tokio::test]
async fn forbidding_watching_sends_spectators_and_screens_away() {
    let server = Server::start().await;
    let mut table = server.table("uno", 2).await;
    let (code, fan) = (table[0].code.clone(), server.guest("Fan").await);
    let audience = [fan.watch(&server, &code).await, Socket::screen(&server, &code).await.unwrap()];
    table[0].done(json!({ "type": "configure", "watching": false })).await;
    for mut socket in audience {
        let closed = json!({ "type": "closed", "reason": "watching_forbidden" });
        assert_eq!(socket.answer().await, Some(closed));
    }

    let server = server.restart().await;
    let page = Guest::anonymous().get(&server, &format!("/api/rooms/{code}")).await.ok();
    assert_eq!((&page["watching"], &page["spectators"]), (&json!(false), &json!(0)));
    let (path, wish) = (format!("/api/rooms/{code}/join"), json!({ "spectator": true }));
    fan.post(&server, &path, wish).await.refused(403, "watching_forbidden");
    assert_eq!(Socket::screen(&server, &code).await.err(), Some(403));
    fan.join(&server, &code).await.ok();
}
