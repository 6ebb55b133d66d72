//! Loads running servers from one thread, and prints one line of JSON.
//!
//! `measuring` and `measured` on standard error mark the window, for whoever samples the servers.

use std::error::Error;
use std::iter;
use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use futures_util::{StreamExt, TryStreamExt, stream};
use igroteka_bench::{LoadRoom, Result, RoomPlan, loopback};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

const PACE: Duration = Duration::from_secs(1);
const OPENING_AT_ONCE: usize = 64;
const PATIENCE_WITH_OPENING: Duration = Duration::from_secs(120);
const PATIENCE_WITH_LAST_ACTION: Duration = Duration::from_secs(10);

#[derive(Parser)]
struct Args {
    /// The nodes, each started with --no-rate-limits. Rooms are dealt out among them
    #[arg(required = true, value_parser = loopback, value_name = "URL")]
    nodes: Vec<SocketAddr>,
    /// Deal each room's players out among the nodes too
    #[arg(long)]
    spread: bool,
    #[command(flatten)]
    plan: RoomPlan,
    #[arg(long, default_value_t = 250)]
    rooms: usize,
    /// One action a second in each room, in place of one always in flight
    #[arg(long)]
    paced: bool,
    #[arg(long, default_value = "2", value_parser = seconds, value_name = "SECONDS")]
    warm: Duration,
    #[arg(long, default_value = "5", value_parser = seconds, value_name = "SECONDS")]
    measure: Duration,
    /// Keep the players connected at the end, until standard input closes
    #[arg(long)]
    hold: bool,
}

#[derive(Clone, Copy)]
struct Window {
    opens: Instant,
    closes: Instant,
}

/// What was completed inside the window.
#[derive(Default)]
struct Tally {
    latencies: Vec<Duration>,
    matches: usize,
    bytes: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match drive(&Args::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let causes = iter::successors(Some(&*error as &dyn Error), |&cause| cause.source());
            causes.for_each(|cause| eprintln!("driver: {cause}"));
            ExitCode::FAILURE
        }
    }
}

async fn drive(args: &Args) -> Result<()> {
    let tables = timeout(PATIENCE_WITH_OPENING, open(args)).await.or(Err("the rooms never opened"));
    let tables = tables??;
    let opens = Instant::now() + args.warm;
    let window = Window { opens, closes: opens + args.measure };
    let mut playing: JoinSet<_> =
        tables.into_iter().map(|table| play(table, args.paced, window)).collect();
    tokio::spawn(async move {
        sleep_until(window.opens).await;
        eprintln!("measuring");
        sleep_until(window.closes).await;
        eprintln!("measured");
    });

    let (mut connected, mut tallies) = (Vec::new(), Vec::new());
    let deadline = window.closes + PATIENCE_WITH_LAST_ACTION;
    while let Some(outcome) =
        timeout_at(deadline, playing.join_next()).await.or(Err("an action was never answered"))?
    {
        let (table, tally) = outcome??;
        connected.push(table);
        tallies.push(tally);
    }
    println!("{}", summary(&tallies, args)?);
    if args.hold {
        tokio::task::spawn_blocking(|| std::io::read_to_string(std::io::stdin())).await??;
    }
    Ok(())
}

async fn open(args: &Args) -> Result<Vec<LoadRoom>> {
    let http = reqwest::Client::builder().no_proxy().build()?;
    let node = |room, seat| args.nodes[(room + seat * usize::from(args.spread)) % args.nodes.len()];
    let table = |room| LoadRoom::open(&http, &args.plan, move |seat| node(room, seat));
    stream::iter(0..args.rooms).map(table).buffer_unordered(OPENING_AT_ONCE).try_collect().await
}

async fn play(mut table: LoadRoom, paced: bool, window: Window) -> Result<(LoadRoom, Tally)> {
    let mut tally = Tally::default();
    let mut due = Instant::now() + PACE.mul_f64(rand::random());
    loop {
        if paced {
            sleep_until(due).await;
            due += PACE;
        }
        let (sent, bytes_before) = (Instant::now(), table.bytes_read());
        if sent >= window.closes {
            return Ok((table, tally));
        }
        table.act().await?;
        let shown = Instant::now();
        if (window.opens..window.closes).contains(&shown) {
            tally.latencies.push(shown - sent);
            tally.matches += usize::from(!table.is_playing());
            tally.bytes += table.bytes_read() - bytes_before;
        }
    }
}

fn summary(tallies: &[Tally], args: &Args) -> Result<Value> {
    let mut latencies: Vec<_> = tallies.iter().flat_map(|tally| &tally.latencies).collect();
    latencies.sort_unstable();
    let actions = latencies.len();
    let last = actions.checked_sub(1).ok_or("no action was completed in the window")?;
    let percentile = |rank: usize| latencies[last * rank / 100].as_secs_f64() * 1000.0;
    let bytes: usize = tallies.iter().map(|tally| tally.bytes).sum();
    Ok(json!({
        "actionsPerS": actions as f64 / args.measure.as_secs_f64(),
        "p50Ms": percentile(50),
        "p99Ms": percentile(99),
        "matches": tallies.iter().map(|tally| tally.matches).sum::<usize>(),
        "bytesPerUpdate": bytes / actions / usize::from(args.plan.seats),
    }))
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=600.0).contains(seconds));
    Ok(Duration::from_secs_f64(seconds.ok_or("expected 0 to 600")?))
}
