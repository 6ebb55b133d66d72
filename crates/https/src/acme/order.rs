//! One order, proved over port 80, and its failures in an operator's words.

use std::io;
use std::time::Duration;

use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Error, Identifier, NewAccount, NewOrder, Order,
    OrderStatus, Problem, RetryPolicy,
};

use super::client::account_builder;
use super::folder::{File, Folder};
use crate::{Domain, PlainPort};

const POLLING: RetryPolicy = RetryPolicy::new().timeout(Duration::from_mins(2));

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Authority(#[from] Error),
    #[error("it cannot be stored: {0}. Check the data folder and its free space")]
    Storage(#[from] io::Error),
    #[error("the authority took too long")]
    Slow,
    #[error("the authority sent an unusable one")]
    Unusable,
    #[error("the new one seems old already. Check this machine's clock")]
    ClockAhead,
}

impl Failure {
    pub(super) fn explain(&self, domain: &Domain) -> String {
        let why = match self {
            Self::Authority(Error::Api(problem)) => {
                let advice = match kind(problem) {
                    "dns" => {
                        "DNS has no address for it. Add an A record with this machine's address"
                    }
                    "connection" | "unauthorized" | "incorrectResponse" => {
                        "it does not lead here. Point its A and AAAA records at this machine, and open port 80"
                    }
                    "rateLimited" => {
                        "the authority's limit is reached. Keep the data folder between starts"
                    }
                    _ => "the authority refused the order. Check --domain",
                };
                format!("{advice} (it says: {})", problem.detail.as_deref().unwrap_or_default())
            }
            Self::Authority(error) => format!(
                "the authority cannot be asked: {}. Check the network and --acme-directory",
                root_cause(error)
            ),
            other => other.to_string(),
        };
        format!("no certificate for {domain}: {why}.").replace(char::is_control, " ")
    }
}

/// Returns the new key and its chain, in PEM.
pub(super) async fn order(
    domain: &Domain,
    directory: &str,
    folder: &Folder,
    port: &PlainPort,
) -> Result<Vec<u8>, Failure> {
    let names = [Identifier::Dns(domain.to_string())];
    let mut order = match account(directory, folder).await?.new_order(&NewOrder::new(&names)).await
    {
        Err(Error::Api(problem)) if kind(&problem) == "accountDoesNotExist" => {
            folder.remove(File::Account)?;
            account(directory, folder).await?.new_order(&NewOrder::new(&names)).await?
        }
        order => order?,
    };
    prove(&mut order, port).await?;
    let key = order.finalize().await?;
    Ok([key, order.poll_certificate(&POLLING).await?].join("\n").into_bytes())
}

async fn account(directory: &str, folder: &Folder) -> Result<Account, Failure> {
    if let Some(credentials) = folder.read_json(File::Account) {
        return Ok(account_builder()?.from_credentials(credentials).await?);
    }
    let wish =
        NewAccount { contact: &[], terms_of_service_agreed: true, only_return_existing: false };
    let (account, credentials) =
        account_builder()?.create(&wish, directory.to_owned(), None).await?;
    folder.write_json(File::Account, &credentials)?;
    Ok(account)
}

async fn prove(order: &mut Order, port: &PlainPort) -> Result<(), Error> {
    // An order for one name has one authorization. It may be valid from last time.
    if let Some(mut authorization) = order.authorizations().next().await.transpose()?
        && authorization.status == AuthorizationStatus::Pending
    {
        let mut challenge =
            authorization.challenge(ChallengeType::Http01).ok_or(Error::Unsupported("http-01"))?;
        port.expect(&challenge.token, challenge.key_authorization().as_str());
        challenge.set_ready().await?;
    }
    match order.poll_ready(&POLLING).await {
        Ok(OrderStatus::Ready) => Ok(()),
        outcome => Err(challenge_problem(order)
            .await
            .map(Error::Api)
            .or(outcome.err())
            .unwrap_or(Error::Str("a reason"))),
    }
}

/// The order itself often says only that it has failed.
async fn challenge_problem(order: &mut Order) -> Option<Problem> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    authorization.refresh().await.ok()?.challenges.iter().find_map(|it| it.error.clone())
}

/// The last word of `urn:ietf:params:acme:error:dns`.
fn kind(problem: &Problem) -> &str {
    problem.r#type.as_deref().and_then(|urn| urn.rsplit(':').next()).unwrap_or_default()
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
