//! Sending letters through the operator's SMTP server.

use std::time::Duration;

use igroteka_protocol::Refusal;
use lettre::message::Mailbox;
use lettre::message::header::{ContentType, MIME_VERSION_1_0};
use lettre::transport::smtp;
use lettre::transport::smtp::client::{Tls, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use tokio::sync::Semaphore;

use crate::Email;
use crate::smtp_url::{Security, SmtpUrl};

const TIMEOUT: Duration = Duration::from_secs(20);
/// Past this many letters under way, the server is not taking them, and more would only pile up.
const AT_ONCE: usize = 64;

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    under_way: Semaphore,
}

/// None repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum MailSetupError {
    #[error(
        "--smtp-url should look like smtps://user:password@host or smtp://user:password@host:587."
    )]
    Url,
    #[error(
        "--smtp-url has a /, ?, # or % in its user or password. You need to percent-encode it, as %2F, %3F, %23 or %25."
    )]
    Unencoded,
    #[error("tls in --smtp-url should be required, opportunistic or off.")]
    UnknownTls,
    #[error("cannot set up TLS for --smtp-url: {0}. Install the system's CA certificates.")]
    Tls(smtp::Error),
    #[error("--mail-from should be an address, such as games@example.org.")]
    From,
}

impl Mailer {
    /// It greets the mail server as `domain`, or with none by the machine's name.
    pub fn new(smtp_url: &str, from: &str, domain: Option<&str>) -> Result<Self, MailSetupError> {
        let SmtpUrl { host, port, security, credentials, own_name } = SmtpUrl::parse(smtp_url)?;
        let verified = || TlsParameters::new(host.clone()).map_err(MailSetupError::Tls);
        let tls = match security {
            Security::Tls => Tls::Wrapper(verified()?),
            Security::StartTls => Tls::Required(verified()?),
            Security::StartTlsIfOffered => Tls::Opportunistic(verified()?),
            Security::Clear => Tls::None,
        };
        let own_name = own_name.or(domain.map(str::to_owned));
        let mut transport = AsyncSmtpTransport::<Tokio1Executor>::builder_dangerous(host)
            .port(port)
            .tls(tls)
            .hello_name(own_name.map_or_else(ClientId::default, ClientId::Domain));
        if let Some(credentials) = credentials {
            transport = transport.credentials(credentials);
        }
        let from = from.parse().map_err(|_| MailSetupError::From)?;
        Ok(Self { transport: transport.build(), from, under_way: Semaphore::new(AT_ONCE) })
    }

    /// Connects and logs in, and sends nothing. The error is a line for the operator.
    pub async fn check(&self) -> Result<(), String> {
        let reason = match tokio::time::timeout(TIMEOUT, self.transport.test_connection()).await {
            Ok(Ok(true)) => return Ok(()),
            Ok(Err(error)) => describe(&error),
            Ok(Ok(false)) | Err(_) => "it did not answer".to_owned(),
        };
        Err(format!(
            "cannot use the mail server: {reason}. Check the host, port, user and password in --smtp-url."
        ))
    }

    /// Plain text. A failure is logged for the operator.
    pub async fn send(&self, to: &Email, subject: String, body: String) -> Result<(), Refusal> {
        let _under_way = self.under_way.try_acquire().map_err(|_| Refusal::MailFailed)?;
        let letter =
            Message::builder().from(self.from.clone()).to(to.0.clone().into()).subject(subject);
        let id = format!("<{:032x}@{}>", rand::random::<u128>(), self.from.email.domain());
        let letter = letter
            .message_id(Some(id))
            .header(MIME_VERSION_1_0)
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
    match (error.status(), error.to_string()) {
        (Some(status), _) => format!("it answered {status}"),
        (None, words) if words.contains("STARTTLS") => {
            "it offers no STARTTLS; use smtps://, or add ?tls=off to --smtp-url".to_owned()
        }
        (None, words) => words,
    }
}
