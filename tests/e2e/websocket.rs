//! The WebSocket protocol itself, below the messages.

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role};

use crate::support::{Server, soon};

/// The key and its answer are the example of RFC 6455.
const HANDSHAKE: &str = "connection: keep-alive, Upgrade\r\nupgrade: websocket\r\n\
    sec-websocket-version: 13\r\nsec-websocket-key: dGhlIHNhbXBsZSBub25jZQ==\r\n";
const ACCEPT: &str = "sec-websocket-accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=";

/// Asks for a big screen's socket, with `early` in the same write. Returns the response's head.
async fn open(
    server: &Server,
    headers: &str,
    early: &[u8],
) -> (String, WebSocketStream<BufReader<TcpStream>>) {
    let code = server.guest("Ann").await.create_room(server, serde_json::json!({})).await;
    let request = format!("GET /api/rooms/{code}/screen HTTP/1.1\r\n{headers}\r\n");
    let stream = TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
    let (mut stream, mut head) = (BufReader::new(stream), String::new());
    stream.write_all(&[request.as_bytes(), early].concat()).await.unwrap();
    while !head.ends_with("\r\n\r\n") {
        assert_ne!(soon("a response", stream.read_line(&mut head)).await.unwrap(), 0, "{head}");
    }
    (head, WebSocketStream::from_raw_socket(stream, Role::Client, None).await)
}

#[tokio::test]
async fn a_handshake_gets_only_a_subprotocol_that_it_offered() {
    let server = Server::start().await;
    for (offer, agreed) in [("", false), ("chat", false), ("chat, igroteka", true)] {
        let headers = format!("{HANDSHAKE}sec-websocket-protocol: {offer}\r\n");
        let (head, _) = open(&server, &headers, b"").await;
        assert!(head.starts_with("HTTP/1.1 101") && head.contains(ACCEPT), "{head}");
        assert_eq!(head.contains("sec-websocket-protocol: igroteka"), agreed, "{head}");
    }
    let (head, _) = open(&server, &HANDSHAKE.replace("13", "8"), b"").await;
    assert!(head.starts_with("HTTP/1.1 426"), "{head}");
}

#[tokio::test]
async fn control_frames_are_answered_in_their_place_among_the_messages() {
    let server = Server::start().await;
    let ping_behind_the_handshake = b"\x89\x81\0\0\0\0a";
    let (_, mut socket) = open(&server, HANDSHAKE, ping_behind_the_handshake).await;
    let goodbye = Message::Close(Some(CloseFrame { code: CloseCode::Away, reason: "".into() }));
    for message in [Message::text(r#"{"type":"ping"}"#), Message::Ping("b".into()), goodbye.clone()]
    {
        socket.feed(message).await.unwrap();
    }
    socket.flush().await.unwrap();

    let heard: Vec<_> = soon("the end", socket.map(Result::unwrap).collect()).await;
    assert!(heard[0].to_text().unwrap().starts_with(r#"{"type":"state""#), "{heard:?}");
    let pong = Message::text(r#"{"type":"pong"}"#);
    assert_eq!(heard[1..], [Message::Pong("a".into()), pong, Message::Pong("b".into()), goodbye]);
}

#[tokio::test]
async fn invalid_text_and_a_bad_frame_get_their_close_codes() {
    let server = Server::start().await;
    for (frame, expected) in [
        (&b"\x81\x82\0\0\0\0\xc3\x28"[..], CloseCode::Invalid),
        // An unknown opcode, a reserved bit, and no mask.
        (b"\x83\x80\0\0\0\0", CloseCode::Protocol),
        (b"\xc1\x80\0\0\0\0", CloseCode::Protocol),
        (b"\x81\x00", CloseCode::Protocol),
    ] {
        let (_, mut socket) = open(&server, HANDSHAKE, frame).await;
        let last = soon("the state and a goodbye", socket.by_ref().skip(1).next()).await;
        let Some(Ok(Message::Close(Some(goodbye)))) = last else { panic!("{frame:?}: {last:?}") };
        assert_eq!(goodbye.code, expected, "{frame:?}");
    }
}
