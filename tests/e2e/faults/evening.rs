//! Tables that play on by themselves while a test breaks things.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::ledger::Ledger;
use super::player::Player;
use crate::support::{Guest, Server, soon};

/// A game, how many people play it, and whether a bot joins them.
pub(super) type TablePlan = (&'static str, usize, bool);

pub(super) const EVERY_GAME: &[TablePlan] = &[
    ("dice_board", 2, false),
    ("dice_board", 2, true),
    ("durak", 2, false),
    ("durak", 2, true),
    ("uno", 2, false),
    ("uno", 2, true),
    ("liars_dice", 2, false),
    ("mafia", 5, false),
    ("spy", 3, false),
    ("clues", 4, false),
];
/// Their phases can run out, which raises the version with no command.
const GAMES_OF_PHASES: [&str; 3] = ["mafia", "spy", "clues"];
const SHORTEST_PHASE: Duration = Duration::from_secs(30);

/// What the test tells the players.
pub(super) struct Orders {
    pub(super) nodes: Vec<String>,
    /// Start no more matches.
    pub(super) is_late: bool,
}

struct Table {
    host: Guest,
    code: String,
    first_version: u64,
    /// A bot's moves raise the version too, so it cannot be accounted for exactly.
    has_bot: bool,
    has_phases: bool,
    ledger: watch::Receiver<Ledger>,
}

pub(super) struct Evening {
    tables: Vec<Table>,
    orders: watch::Sender<Orders>,
    players: JoinSet<()>,
    began: Instant,
}

impl Evening {
    /// The players are spread over `nodes`.
    pub(super) async fn begin(
        server: &Server,
        nodes: &[&str],
        tables: &[TablePlan],
        seed: u64,
    ) -> Self {
        let orders = watch::Sender::new(Orders { nodes: Vec::new(), is_late: false });
        let (players, began) = (JoinSet::new(), Instant::now());
        let mut evening = Self { tables: Vec::new(), orders, players, began };
        evening.direct_to(nodes);
        for &plan in tables {
            evening.seat(server, plan, seed).await;
        }
        evening
    }

    async fn seat(&mut self, server: &Server, (game, people, has_bot): TablePlan, seed: u64) {
        let mut sockets = server.table(game, people).await;
        let has_phases = GAMES_OF_PHASES.contains(&game);
        if has_bot {
            sockets[0].done(json!({ "type": "add_bot", "bot": "random" })).await;
        }
        let first_version = sockets[0].done(json!({ "type": "configure", "clock": "off" })).await;
        let (ledger, code) = (watch::Sender::new(Ledger::default()), sockets[0].code.clone());
        for (number, socket) in sockets.iter().enumerate() {
            let player = Player {
                number,
                bot_seat: has_bot.then_some(people),
                talks: !has_phases,
                token: socket.guest.token.clone().unwrap(),
                code: code.clone(),
                orders: self.orders.subscribe(),
                ledger: ledger.clone(),
                rng: StdRng::seed_from_u64(seed + self.players.len() as u64),
                unanswered: None,
            };
            self.players.spawn(player.play());
        }
        let (host, ledger) = (sockets[0].guest.clone(), ledger.subscribe());
        self.tables.push(Table { host, code, first_version, has_bot, has_phases, ledger });
    }

    pub(super) fn direct_to(&self, nodes: &[&str]) {
        let nodes = nodes.iter().map(|&node| node.to_owned()).collect();
        self.orders.send_modify(|orders| orders.nodes = nodes);
    }

    /// Waits until every table has made `moves` more, and returns how long that took.
    pub(super) async fn play(&mut self, moves: u64) -> Duration {
        self.until("moves at every table", |ledger| ledger.moves, moves).await
    }

    /// Waits until every table has had a command refused or cut off, or has been held up.
    pub(super) async fn suffer(&mut self) {
        self.until("a setback at every table", |it| it.setbacks + it.hold_ups, 1).await;
    }

    async fn until(&mut self, what: &str, count: fn(&Ledger) -> u64, more: u64) -> Duration {
        let began = Instant::now();
        let goals: Vec<_> =
            self.tables.iter().map(|it| count(&it.ledger.borrow()) + more).collect();
        let reached = async {
            for (table, goal) in self.tables.iter_mut().zip(goals) {
                drop(table.ledger.wait_for(|ledger| count(ledger) >= goal).await);
            }
        };
        tokio::select! {
            biased;
            ended = self.players.join_next() => panic!("a player gave up: {ended:?}"),
            () = soon(what, reached) => began.elapsed(),
        }
    }

    /// Lets every match finish, and checks the rooms against what their players were told.
    pub(super) async fn end(self, server: &Server) -> String {
        self.orders.send_modify(|orders| orders.is_late = true);
        soon("every match to finish", self.players.join_all()).await;
        let (mut commands, mut matches, mut setbacks) = (0, 0, 0);
        let phase_ends = self.began.elapsed().as_secs() / SHORTEST_PHASE.as_secs();
        for Table { host, code, first_version, has_bot, has_phases, ledger } in self.tables {
            let last = host.connect(server, &code).await;
            let history = host.get(server, "/api/me/totals").await.ok();
            let ledger = ledger.borrow();
            let counted = last.version() - first_version;
            assert!(counted >= ledger.acknowledged, "an acknowledged command was lost");
            let most = ledger.acknowledged + if has_phases { phase_ends } else { 0 };
            assert!(has_bot || counted <= most, "a command counted twice");
            assert_eq!(last.room()["phase"], "finished");
            let played =
                history["games"].as_array().unwrap().iter().map(|it| it["played"].as_u64());
            assert_eq!(played.sum::<Option<u64>>(), Some(ledger.matches));
            commands += ledger.acknowledged;
            matches += ledger.matches;
            setbacks += ledger.setbacks;
        }
        format!("{commands} commands, {setbacks} resent, {matches} matches")
    }
}
