//! An acknowledged move is never lost, and an unsaved one is never shown.

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::support::{Server, Socket, play_one_move, soon};

const KILLS: usize = 12;
const ROOMS: usize = 8;

/// Two players who keep playing, and what the server has told them.
struct Ledger {
    sockets: Vec<Socket>,
    /// The newest version that was acknowledged or shown.
    told: u64,
    /// The last command sent: who sent it, and the version that it leads to if it counts once.
    last: Option<(usize, Value, u64)>,
}

impl Ledger {
    /// Plays until the server dies.
    async fn play(&mut self, moves: &watch::Sender<usize>) -> Option<()> {
        loop {
            let awaited = self.sockets.iter().position(|socket| socket.state["awaited"] == true);
            let command = Socket::with_id(
                awaited
                    .map_or(json!({ "type": "start" }), |mover| self.sockets[mover].first_move()),
            );
            let (mover, expected) = (awaited.unwrap_or(0), self.told + 1);
            self.last = Some((mover, command.clone(), expected));

            self.sockets[mover].send(command.to_string()).await;
            assert_eq!(
                self.sockets[mover].answer().await?,
                json!({ "type": "done", "id": command["id"], "version": expected })
            );
            self.told = expected;
            moves.send_modify(|moves| *moves += 1);
            for socket in &mut self.sockets {
                while socket.version() < expected {
                    socket.next().await?;
                }
            }
        }
    }

    /// Reconnects, finds all that was told, and sends the last command again.
    async fn recover(&mut self, server: &Server) {
        for socket in &mut self.sockets {
            // What was already on its way was shown too.
            while socket.next().await.is_some() {}
            let (before, after) = (&socket.state, socket.again(server).await);
            assert!(
                after.version() >= self.told.max(socket.version()),
                "a move was lost: {before} became {}",
                after.state
            );
            if after.version() == socket.version() {
                ["turn", "view", "actions", "result"]
                    .into_iter()
                    .for_each(|field| assert_eq!(after.state[field], before[field]));
            }
            *socket = after;
        }
        let (mover, command, expected) = self.last.take().unwrap();
        assert_eq!(
            self.sockets[mover].done(command).await,
            expected,
            "the resend did not count exactly once"
        );
        self.told = expected;
        join_all(self.sockets.iter_mut().map(|socket| socket.reach(expected))).await;
    }
}

#[tokio::test]
async fn every_acknowledged_move_survives_sigkill_at_random_moments() {
    let mut server = Server::start().await;
    let mut ledgers = Vec::new();
    for game in igroteka_games::GameId::ALL.iter().cycle().take(ROOMS) {
        let mut sockets = server.table(game.name(), 2).await;
        // With no clock, only the players change the version.
        let told = sockets[0].done(json!({ "type": "configure", "clock": "off" })).await;
        ledgers.push(Ledger { sockets, told, last: None });
    }

    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..KILLS {
        let (moves, mut counted) = watch::channel(0);
        let fatal_move = rng.random_range(1..200);
        let kill = async {
            soon("the fatal move", counted.wait_for(|&moves| moves >= fatal_move))
                .await
                .map(drop)
                .unwrap();
            server.stop_with(Signal::KILL).await
        };
        tokio::join!(join_all(ledgers.iter_mut().map(|ledger| ledger.play(&moves))), kill);
        server = server.restart().await;
        join_all(ledgers.iter_mut().map(|ledger| ledger.recover(&server))).await;
    }
    let verdict: String =
        server.database().pragma_query_value(None, "integrity_check", |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
}

#[tokio::test]
async fn after_sigkill_the_same_dice_wait_for_the_same_player() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    table[0].done(json!({ "type": "start" })).await;
    play_one_move(&mut table).await;
    let before = table.iter().find(|socket| socket.state["awaited"] == true).unwrap();
    assert_eq!(before.state["actions"][0]["type"], "place");

    let server = server.restart().await;
    let mut after = before.again(&server).await;
    for field in ["version", "turn", "awaited", "view", "actions"] {
        assert_eq!(after.state[field], before.state[field]);
    }
    assert_eq!(after.events().last().unwrap()["type"], "rolled");
    after.done(before.first_move()).await;
}

#[tokio::test]
async fn an_id_counts_once_and_for_one_command_across_a_restart() {
    let server = Server::start().await;
    let mut host = server.table("dice_board", 1).await.remove(0);
    let add_bot = json!({ "id": "a2", "type": "add_bot", "bot": "random" });
    let version = host.done(add_bot.clone()).await;

    let server = server.restart().await;
    let mut host = host.again(&server).await;
    assert_eq!(host.done(add_bot).await, version);
    host.refused(json!({ "id": "a2", "type": "start" }), "id_reused").await;
    assert_eq!(host.room()["members"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_move_that_the_database_refuses_is_neither_acknowledged_nor_shown() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    let version = table[0].done(json!({ "type": "start" })).await;
    table[1].reach(version).await;
    table.sort_by_key(|socket| socket.state["awaited"] == false);
    let roll = Socket::with_id(table[0].first_move());

    let sabotage =
        "CREATE TRIGGER fail BEFORE UPDATE ON rooms BEGIN SELECT RAISE(ABORT, 'no space'); END";
    server.database().execute_batch(sabotage).unwrap();
    table[0].refused(roll.clone(), "unavailable").await;
    for socket in &mut table {
        socket.catch_up().await;
        assert_eq!((socket.version(), &socket.state["view"]["dice"]), (version, &Value::Null));
    }
    assert_eq!(table[1].again(&server).await.version(), version);

    server.database().execute_batch("DROP TRIGGER fail").unwrap();
    assert_eq!(table[0].done(roll).await, version + 1);
}

#[tokio::test]
async fn a_commit_with_an_unknown_outcome_gets_no_answer_and_the_resend_settles_it() {
    let server = Server::start().await;
    let mut table = server.table("dice_board", 2).await;
    // A deferred constraint lets the statement pass and fails the COMMIT itself.
    let sabotage = "CREATE TABLE trap (user_id REFERENCES users DEFERRABLE INITIALLY DEFERRED);
                    CREATE TRIGGER fail AFTER UPDATE ON rooms BEGIN INSERT INTO trap VALUES (404); END";
    server.database().execute_batch(sabotage).unwrap();
    let start = Socket::with_id(json!({ "type": "start" }));
    table[0].send(start.to_string()).await;
    for socket in &mut table {
        assert_eq!((socket.answer().await, socket.close_code), (None, Some(1013)));
        assert_eq!(socket.room()["phase"], "lobby");
    }

    server.database().execute_batch("DROP TRIGGER fail").unwrap();
    let mut host = table[0].again(&server).await;
    host.done(start).await;
    assert_eq!(host.room()["phase"], "playing");
}
