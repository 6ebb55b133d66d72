//! Sending letters through the operator's SMTP server.

use std::time::Duration;

use igroteka_protocol::Refusal;
use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::transport::smtp;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use tokio::sync::Semaphore;

use crate::Email;

const TIMEOUT: Duration = Duration::from_secs(20);
/// Past this many letters under way, the server is not taking them, and more would only pile up.
const AT_ONCE: usize = 64;

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    under_way: Semaphore,
}

/// Neither repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum MailSetupError {
    #[error(
        "--smtp-url should look like smtps://user:password@host, or smtp://host:587?tls=required."
    )]
    Url,
    #[error("--mail-from should be an address, such as games@example.org.")]
    From,
}

impl Mailer {
    pub fn new(smtp_url: &str, from: &str) -> Result<Self, MailSetupError> {
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp_url)
            .map_err(|_| MailSetupError::Url)?;
        let from = from.parse().map_err(|_| MailSetupError::From)?;
        Ok(Self { transport: transport.build(), from, under_way: Semaphore::new(AT_ONCE) })
    }

    /// Plain text. A failure is logged for the operator.
    pub async fn send(&self, to: &Email, subject: String, body: String) -> Result<(), Refusal> {
        let _under_way = self.under_way.try_acquire().map_err(|_| Refusal::MailFailed)?;
        let letter =
            Message::builder().from(self.from.clone()).to(to.0.clone().into()).subject(subject);
        let id = format!("<{:032x}@{}>", rand::random::<u128>(), self.from.email.domain());
        let letter = letter
            .message_id(Some(id))
            .header(ContentType::TEXT_PLAIN)
            .body(body)
            .map_err(|_| Refusal::MailFailed)?;
        let reason = match tokio::time::timeout(TIMEOUT, self.transport.send(letter)).await {
            Ok(Ok(_)) => return Ok(()),
            Ok(Err(error)) => describe(&error),
            Err(_) => "it did not answer".to_owned(),
        };
        tracing::warn!(reason, "the mail server did not take a letter");
        Err(Refusal::MailFailed)
    }
}

/// A server's own words often quote the address, which does not belong in a log.
fn describe(error: &smtp::Error) -> String {
    error.status().map_or_else(|| error.to_string(), |status| format!("it answered {status}"))
}
