//! What the server counts and times, for Prometheus. Like the log, it is one for the process.

mod instruments;

use std::sync::LazyLock;

use igroteka_protocol::Refusal;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::{Metric, Registry};

pub use instruments::{Counted, Latency, Level};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

type Label = [(&'static str, &'static str); 1];

pub struct Metrics {
    pub rooms: Gauge,
    pub connections: Level,
    pub sockets: Level,
    pub commands: Latency,
    pub commits: Latency,
    pub telegram_queue: Level,
    pub telegram_throttled: Counter,
    pub panics: Counter,
    refusals: Family<Label, Counter>,
    telegram_state: Family<Label, Gauge>,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("igroteka");
        let all = &mut registry;
        let refusals: Family<Label, Counter> =
            add(all, "refusals", "Refused requests and commands, by code");
        // `rate` misses the first refusal of a series that was not there before it.
        for refusal in Refusal::all() {
            refusals.get_or_create(&[("code", refusal.code())]).inc_by(0);
        }
        Self {
            rooms: add(all, "rooms", "Rooms in memory"),
            connections: Level(add(all, "connections", "Open connections, WebSockets included")),
            sockets: Level(add(all, "sockets", "Open WebSockets")),
            commands: Latency::new(all, "command", "From a command's arrival to its answer"),
            commits: Latency::new(all, "commit", "A room's wait for the database"),
            telegram_queue: Level(add(all, "telegram_queue", "Messages on their way to Telegram")),
            telegram_throttled: add(all, "telegram_throttled", "Telegram's 429 replies"),
            panics: add(all, "panics", "Tasks that panicked"),
            refusals,
            telegram_state: add(all, "telegram_state", "1 for the state that the bot is in"),
            registry,
        }
    }

    /// A static `code` keeps the number of series bounded.
    pub fn count_refusal(&self, code: &'static str) {
        self.refusals.get_or_create(&[("code", code)]).inc();
    }

    pub fn set_telegram_state(&self, state: &'static str, is_current: bool) {
        self.telegram_state.get_or_create(&[("state", state)]).set(is_current.into());
    }

    /// As [`CONTENT_TYPE`].
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        let _infallible = encode(&mut text, &self.registry);
        text
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
