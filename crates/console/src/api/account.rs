//! The routes for accounts and history.

use igroteka_games::GameId;
use igroteka_protocol::account::{Account, Credentials, History, Logout, Totals};
use igroteka_protocol::http::{Login, Me, ProfileChange};
use reqwest::Method;
use serde::de::IgnoredAny;

use super::{Api, ApiError, json};

/// With the totals, a page fits a small terminal.
const PAGE: &str = "10";

impl Api {
    pub(crate) async fn me(&self) -> Result<Me, ApiError> {
        json(self.request(Method::GET, &["api", "me"])).await
    }

    pub(crate) async fn change_profile(&self, change: &ProfileChange) -> Result<Me, ApiError> {
        json(self.request(Method::PATCH, &["api", "me"]).json(change)).await
    }

    pub(crate) async fn account(&self) -> Result<Account, ApiError> {
        json(self.request(Method::GET, &["api", "account"])).await
    }

    /// It goes out under the earlier login, which is how the server knows of a guest to merge.
    pub(crate) async fn log_in(&mut self, credentials: &Credentials) -> Result<Login, ApiError> {
        let login: Login =
            json(self.request(Method::POST, &["api", "login"]).json(credentials)).await?;
        self.token = Some(login.token.clone());
        Ok(login)
    }

    pub(crate) async fn log_out(&self) -> Result<IgnoredAny, ApiError> {
        json(self.request(Method::POST, &["api", "logout"]).json(&Logout::default())).await
    }

    pub(crate) async fn answer_merge(&self, agreed: bool) -> Result<Account, ApiError> {
        let method = if agreed { Method::POST } else { Method::DELETE };
        json(self.request(method, &["api", "account", "merge"])).await
    }

    pub(crate) async fn totals(&self) -> Result<Totals, ApiError> {
        json(self.request(Method::GET, &["api", "me", "totals"])).await
    }

    pub(crate) async fn history(
        &self,
        game: Option<GameId>,
        before: Option<i64>,
    ) -> Result<History, ApiError> {
        let mut url = self.server.url(&["api", "me", "matches"]);
        url.query_pairs_mut()
            .append_pair("limit", PAGE)
            .extend_pairs(game.map(|game| ("game", game.name())))
            .extend_pairs(before.map(|id| ("before", id.to_string())));
        json(self.request_to(Method::GET, url)).await
    }
}
