//! The authority is reached as Telegram is: with the system's roots, and through any proxy.

use std::pin::Pin;
use std::time::Duration;

use bytes::Bytes;
use http::{Request, Response};
use instant_acme::{Account, AccountBuilder, BodyWrapper, BytesResponse, Error, HttpClient};

const PATIENCE: Duration = Duration::from_secs(30);

struct Client(reqwest::Client);

pub(super) fn account_builder() -> Result<AccountBuilder, Error> {
    let client = reqwest::Client::builder().timeout(PATIENCE).build().map_err(other)?;
    Ok(Account::builder_with_http(Box::new(Client(client))))
}

impl HttpClient for Client {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        let client = self.0.clone();
        Box::pin(async move {
            let request = request.map(reqwest::Body::wrap).try_into().map_err(other)?;
            Ok(Response::<reqwest::Body>::from(client.execute(request).await.map_err(other)?)
                .into())
        })
    }
}

fn other(error: reqwest::Error) -> Error {
    Error::Other(error.into())
}
