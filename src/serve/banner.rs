//! What the server prints once it is ready.

use std::io::{self, IsTerminal, Write};

use igroteka_server::Address;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::settings::variable;

/// Scripts read the address from the first line.
pub(super) fn print(address: &Address, kept_in: &str) {
    let friends = match address.for_friends() {
        Some(url) => format!("Friends can join at {url}\n{}", qr(&url).unwrap_or_default()),
        None if address.listening_on.ip().is_loopback() => {
            "Only this machine can connect. To let friends on your network in, add --listen 0.0.0.0:8080".to_owned()
        }
        None => "This machine is on no network, so friends cannot connect yet.".to_owned(),
    };
    let banner = format!(
        "Listening on {}://{}\nData is kept in {kept_in}\n{friends}\n",
        address.scheme(),
        address.listening_on
    );
    let _nobody_reads = io::stdout().write_all(banner.as_bytes());
}

fn qr(url: &str) -> Option<String> {
    // The blocks are the light modules, which suits a dark terminal. With colour, it suits any.
    let qr = QrCode::new(url)
        .ok()?
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    let coloured = io::stdout().is_terminal() && variable("NO_COLOR").is_none();
    let lines = qr
        .lines()
        .map(|line| if coloured { format!("\x1b[97;40m{line}\x1b[0m") } else { line.to_owned() });
    Some(lines.collect::<Vec<_>>().join("\n"))
}
