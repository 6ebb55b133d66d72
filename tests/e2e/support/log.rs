//! What a process writes to a pipe.

use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::sync::mpsc;

use super::{Server, soon};

pub(crate) struct Log {
    lines: mpsc::UnboundedReceiver<String>,
    /// The lines that have been looked through.
    pub(crate) seen: Vec<String>,
}

impl Log {
    /// Its standard error must have been piped.
    pub(crate) fn of(server: &mut Server) -> Self {
        Self::read(server.process.stderr.take().unwrap())
    }

    pub(crate) fn read(pipe: impl AsyncRead + Send + Unpin + 'static) -> Self {
        let ((sender, lines), mut pipe) = (mpsc::unbounded_channel(), BufReader::new(pipe).lines());
        tokio::spawn(async move {
            while let Ok(Some(line)) = pipe.next_line().await {
                let _nobody_reads = sender.send(line);
            }
        });
        Self { lines, seen: Vec::new() }
    }

    /// The next line with `words`.
    pub(crate) async fn until(&mut self, words: &str) -> String {
        loop {
            let line = soon(&format!("{words:?} after {:#?}", self.seen), self.lines.recv()).await;
            let line = line.unwrap_or_else(|| panic!("no {words:?} in {:#?}", self.seen));
            self.seen.push(line.clone());
            if line.contains(words) {
                return line;
            }
        }
    }
}
