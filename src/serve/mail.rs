//! The flags for sending mail.

use igroteka_accounts::{MailSetupError, Mailer};
use igroteka_server::Address;

#[derive(clap::Args)]
#[group(id = "mail")]
#[command(next_help_heading = "Mail")]
pub(crate) struct Args {
    /// The server for verification and reset letters, such as smtps://user:password@host
    #[arg(long, env = "IGROTEKA_SMTP_URL", hide_env_values = true, value_name = "URL")]
    smtp_url: Option<String>,
    /// The letters' sender [default: igroteka@ and the public URL's domain]
    #[arg(long, env = "IGROTEKA_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,
}

impl Args {
    /// `None` if no mail is to be sent.
    pub(crate) fn mailer(self, address: &Address) -> Result<Option<Mailer>, MailSetupError> {
        let domain = address.public.as_ref().and_then(|url| url.domain());
        let usual = || format!("Igroteka <igroteka@{}>", domain.unwrap_or("localhost"));
        let from = self.mail_from.unwrap_or_else(usual);
        self.smtp_url.map(|url| Mailer::new(&url, &from, domain)).transpose()
    }
}
