//! `igroteka play`, typed at through pipes and through a terminal.

mod accounts;
mod clocks;
mod connection;
mod durak;
mod hosting;
mod other_games;
mod rooms;
mod start_up;
mod terminal;

use crate::support::{Console, Server};

/// Ann, Bob and so on in a room called `den`, which Ann made with these arguments.
async fn den<const N: usize>(server: &Server, arguments: &str) -> [Console; N] {
    den_at(&server.url, arguments).await
}

async fn den_at<const N: usize>(url: &str, arguments: &str) -> [Console; N] {
    let mut consoles = Vec::new();
    for name in ["Ann", "Bob", "Cy"].into_iter().take(N) {
        let mut console = Console::start_at(url, name).await;
        if consoles.is_empty() {
            console.create(&format!("den {arguments}")).await;
        } else {
            console.answers("j den", "You have joined room den.").await;
        }
        consoles.push(console);
    }
    consoles.try_into().ok().unwrap()
}

/// The numbered cards of a printed table, each with whether it is marked as playable.
fn hand(screen: &str) -> Vec<(String, bool)> {
    let mut rows = screen.rsplit_once("\nHand ").unwrap().1.lines();
    let first = rows.next().into_iter();
    let items =
        first.chain(rows.take_while(|row| row.starts_with(' '))).flat_map(|row| row.split("   "));
    let card = |item: &str| {
        Some((item.split_once(": ")?.1.trim_end_matches(']').to_owned(), item.contains('[')))
    };
    items.filter_map(card).collect()
}
