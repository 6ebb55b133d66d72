//! A client's stream, with or without TLS, which gives up on a client that does not take what it is sent.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use igroteka_metrics::{Counted, METRICS};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::server::TlsStream;
use tokio_util::either::Either;

use crate::limits::ConnectionPlace;

const USE_HTTPS: &str = "HTTP/1.0 400 Bad Request\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n\
    Put https:// before this address.\nДобавьте https:// перед этим адресом.\n";
const MAX_PLAIN_BYTES: u64 = 32 * 1024;

/// It outlives the HTTP connection when that becomes a WebSocket, and so it holds the place.
pub(crate) struct Wire {
    /// Boxed, so that a plain connection keeps no room for TLS.
    stream: Either<TcpStream, Box<TlsStream<TcpStream>>>,
    patience: Duration,
    /// Runs from the first write that has to wait until all is written: a trickle does not renew it.
    deadline: Option<Pin<Box<Sleep>>>,
    _held: (Option<ConnectionPlace>, Counted),
}

impl Wire {
    pub(crate) fn new(
        stream: TcpStream,
        place: Option<ConnectionPlace>,
        patience: Duration,
    ) -> Self {
        let _only_slower = stream.set_nodelay(true);
        let stream = Either::Left(stream);
        Self { stream, patience, deadline: None, _held: (place, METRICS.connections.count()) }
    }

    /// Shakes hands, within the client's time.
    pub(crate) async fn secured(self, tls: &TlsAcceptor) -> io::Result<Self> {
        let Either::Left(plain) = self.stream else { return Ok(self) };
        let secured = timeout(self.patience, shake_hands(plain, tls)).await??;
        Ok(Self { stream: Either::Right(Box::new(secured)), ..self })
    }

    fn in_time<T>(
        &mut self,
        cx: &mut Context<'_>,
        written: Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        if written.is_ready() {
            return written;
        }
        ready!(
            self.deadline.get_or_insert_with(|| Box::pin(sleep(self.patience))).as_mut().poll(cx)
        );
        let tcp = match &self.stream {
            Either::Left(plain) => plain,
            Either::Right(secured) => secured.get_ref().0,
        };
        // Or the kernel would go on offering the client what is in its buffer.
        let _freed_later = socket2::SockRef::from(tcp).set_linger(Some(Duration::ZERO));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

/// Someone who has typed the address with its port has most likely come by plain HTTP.
async fn shake_hands(mut plain: TcpStream, tls: &TlsAcceptor) -> io::Result<TlsStream<TcpStream>> {
    let mut first = [0];
    plain.peek(&mut first).await?;
    if !first[0].is_ascii_uppercase() {
        return tls.accept(plain).await;
    }
    plain.write_all(USE_HTTPS.as_bytes()).await?;
    plain.shutdown().await?;
    // Closing with unread input would reset the connection, and lose the answer.
    tokio::io::copy(&mut plain.take(MAX_PLAIN_BYTES), &mut tokio::io::sink()).await?;
    Err(io::Error::other("plain HTTP"))
}

impl AsyncRead for Wire {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(cx, buffer)
    }
}

impl AsyncWrite for Wire {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(cx, bytes);
        self.in_time(cx, written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(cx, slices);
        self.in_time(cx, written)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    /// HTTP and WebSocket alike flush once their own buffer is empty. TLS has one more to empty.
    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let flushed = Pin::new(&mut self.stream).poll_flush(cx);
        if flushed.is_ready() {
            self.deadline = None;
        }
        self.in_time(cx, flushed)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let shut = Pin::new(&mut self.stream).poll_shutdown(cx);
        self.in_time(cx, shut)
    }
}
