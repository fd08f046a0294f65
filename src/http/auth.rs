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

/// The cookie that holds a signed-in reader's token. Browsers let no other host, and nothing but https, set one
/// whose name has this prefix.
pub(super) fn cookie_name(https: bool) -> &'static str {
    if https { "__Host-keygrace" } else { "keygrace" }
}

/// The token for a page or a read: the header's, or else the cookie's. An API write takes only [`bearer`], since a
/// browser sends its cookie with requests that other pages cause.
pub(super) fn reader(headers: &HeaderMap) -> Option<Secret> {
    let cookie = |https| {
        let pairs = headers.get_all(header::COOKIE).iter().flat_map(|line| line.as_bytes().split(|b| *b == b';'));
        let mut pairs = pairs.filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='));
        pairs.find(|(name, _)| *name == cookie_name(https)).map(|(_, token)| Secret::new(token))
    };
    bearer(headers).or_else(|| cookie(true)).or_else(|| cookie(false))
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
