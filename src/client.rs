//! Talks to a keygrace server. The only outbound network.

use std::time::Duration;

use serde_json::Value;
use ureq::http::Response;
use ureq::{Agent, Body, RequestBuilder};

const MAX_ANSWER_BYTES: u64 = 1 << 30;

/// A server, and the token to send to it.
pub struct Client {
    base: String,
    token: Option<String>,
    agent: Agent,
}

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("cannot reach the registry {url}: {cause}")]
    Unreachable { url: String, cause: String },
    /// The server answered with an error, and `problem` is its body.
    #[error("the registry {url} answered {status}: {}", .problem["detail"].as_str().unwrap_or("is it a keygrace server?"))]
    Refused { url: String, status: u16, problem: Value },
}

/// Whether a `--registry` names a server, not a file.
pub fn is_url(registry: &str) -> bool {
    registry.split_once("://").is_some_and(|(scheme, _)| ["http", "https"].contains(&&*scheme.to_ascii_lowercase()))
}

impl Client {
    pub fn new(url: &str, token: Option<&str>) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            // A redirect would turn a write into a read that looks like success.
            .max_redirects(0)
            .timeout_connect(Some(Duration::from_secs(10)))
            .timeout_global(Some(Duration::from_secs(120)))
            .user_agent(concat!("keygrace/", env!("CARGO_PKG_VERSION")));
        let base = url.trim_end_matches('/').trim_end_matches("/v1/table").to_owned();
        Self { base, token: token.map(|token| token.trim().to_owned()), agent: config.build().into() }
    }

    /// The server's address, without any user and password in it.
    pub fn url(&self) -> String {
        match self.base.split_once("://").zip(self.base.rsplit_once('@')) {
            Some(((scheme, _), (_, host))) => format!("{scheme}://{host}"),
            None => self.base.clone(),
        }
    }

    /// The whole table, as JSON, at the newest revision or at the one given.
    pub fn table(&self, revision: Option<u64>) -> Result<Vec<u8>, ClientError> {
        let request = self.agent.get(format!("{}/v1/table", self.base));
        self.answer(self.signed(request.query_pairs(revision.map(|number| ("revision", number.to_string())))).call())
    }

    /// Applies project documents, given as JSON, with the parameters of `POST /v1/apply`.
    pub fn apply(&self, documents: &[u8], parameters: Vec<(&str, String)>) -> Result<Vec<u8>, ClientError> {
        let request = self.agent.post(format!("{}/v1/apply", self.base)).content_type("application/json");
        self.answer(self.signed(request.query_pairs(parameters)).send(documents))
    }

    /// Asks a server on this machine whether it is ready, past any proxy that the environment names.
    pub fn ready(&self) -> Result<(), ClientError> {
        let request = self.agent.get(format!("{}/readyz", self.base)).config();
        self.answer(request.proxy(None).timeout_global(Some(Duration::from_secs(3))).build().call()).map(drop)
    }

    fn signed<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        match &self.token {
            Some(token) => request.header("authorization", format!("Bearer {token}")),
            None => request,
        }
    }

    fn answer(&self, response: Result<Response<Body>, ureq::Error>) -> Result<Vec<u8>, ClientError> {
        let unreachable = |error: ureq::Error| ClientError::Unreachable {
            url: self.url(),
            cause: error.to_string().replace(&self.base, &self.url()),
        };
        let mut response = response.map_err(unreachable)?;
        let body = response.body_mut().with_config().limit(MAX_ANSWER_BYTES).read_to_vec().map_err(unreachable)?;
        if response.status().is_success() {
            return Ok(body);
        }
        let problem = match response.headers().get("location").and_then(|to| to.to_str().ok()) {
            Some(to) => serde_json::json!({"detail": format!("it redirects to {to}; name the server's own address")}),
            None => serde_json::from_slice(&body).unwrap_or_default(),
        };
        Err(ClientError::Refused { url: self.url(), status: response.status().as_u16(), problem })
    }
}
