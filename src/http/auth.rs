//! Who is calling.

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode, header};

use super::App;
use super::problem::Problem;
use crate::store::{Secret, Token};

fn unauthorized(detail: &str) -> Problem {
    Problem::new(StatusCode::UNAUTHORIZED, "unauthorized", detail)
}

/// The token in the `Authorization` header.
pub(super) fn bearer(headers: &HeaderMap) -> Option<Secret> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Secret::new(token))
}

impl App {
    /// The live token with this text, or a 401.
    pub(super) async fn identify(&self, secret: Option<Secret>) -> Result<Arc<Token>, Problem> {
        let missing = || {
            unauthorized("this needs a token; send `Authorization: Bearer TOKEN` (`keygrace token create` makes one)")
        };
        let token = self.store.authenticate(&secret.ok_or_else(missing)?).await?;
        token.ok_or_else(|| {
            unauthorized("the token is wrong, expired or revoked; `keygrace token create` makes a new one")
        })
    }
}
