//! Clients that take too much, take too long, or send nonsense.

mod limits;
// It reads /proc.
#[cfg(target_os = "linux")]
mod malformed;
mod proxies;
mod slow_clients;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Server, soon};

async fn dial(server: &Server) -> TcpStream {
    TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap()
}

/// A connection on which `bytes` have been sent, as far as the server would take them.
async fn sent(server: &Server, bytes: impl AsRef<[u8]>) -> TcpStream {
    let mut stream = dial(server).await;
    let _cut_off = stream.write_all(bytes.as_ref()).await;
    stream
}

/// How many wrong codes are answered before the refusal, if it comes within `tries`.
async fn wrong_guesses(
    server: &Server,
    tries: usize,
    address: impl Fn(usize) -> String,
) -> Option<usize> {
    for made in 0..tries {
        let guess = format!(
            "GET /api/rooms/AAAAAA HTTP/1.1\r\nx-forwarded-for: {}\r\nconnection: close\r\n\r\n",
            address(made)
        );
        let reply = last_words(sent(server, guess).await).await;
        if !reply.contains("room_not_found") {
            assert!(reply.starts_with("HTTP/1.1 429") && reply.contains("too_many_guesses"));
            return Some(made);
        }
    }
    None
}

/// All that the server says until it hangs up.
async fn last_words(mut stream: TcpStream) -> String {
    let mut words = Vec::new();
    let _reset = soon("the server to hang up", stream.read_to_end(&mut words)).await;
    String::from_utf8_lossy(&words).into_owned()
}
