//! A server, with a token that may write to it.

use std::ops::Deref;

use serde_json::Value;

use super::{Answer, Run, Server, input};

pub struct Maintainer {
    pub server: Server,
    pub token: String,
}

impl Deref for Maintainer {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

impl Maintainer {
    pub fn of(server: Server) -> Self {
        Self { token: server.token("maintainer"), server }
    }

    /// A registry whose first revision is these project documents, and nothing else.
    #[track_caller]
    pub fn holding(documents: &str) -> Self {
        let maintainer = Self::of(Server::with("--no-bundled"));
        maintainer.apply("", documents).is(200);
        maintainer
    }

    /// A registry of the acme project alone.
    pub fn of_acme() -> Self {
        Self::holding(&input("acme.yaml"))
    }

    /// Kills the server with SIGKILL, and starts it again.
    pub fn restart(self, options: &str) -> Self {
        Self { server: self.server.restart(options), ..self }
    }

    #[track_caller]
    pub fn call(&self, method: &str, path: &str, body: impl ToString) -> Answer {
        self.write(&self.token, method, path, body)
    }

    /// The same, with one more header.
    #[track_caller]
    pub fn call_if(&self, condition: (&str, &str), method: &str, path: &str, body: impl ToString) -> Answer {
        self.send(method, path, &[("authorization", &format!("Bearer {}", self.token)), condition], body.to_string())
    }

    #[track_caller]
    pub fn apply(&self, query: &str, documents: impl ToString) -> Answer {
        self.call("POST", &format!("/v1/apply?{query}"), documents)
    }

    /// Applies entries to acme, each given as the inside of a YAML flow mapping.
    #[track_caller]
    pub fn set(&self, entries: &[&str]) -> Answer {
        self.apply("", format!("{{project: acme, entries: [{{{}}}]}}", entries.join("}, {")))
    }

    /// A transition in acme, given as the inside of a YAML flow mapping.
    #[track_caller]
    pub fn step(&self, fields: &str) -> Answer {
        self.call("POST", "/v1/projects/acme/transitions", format!("{{{fields}}}"))
    }

    /// Runs a command line with this server as its registry.
    pub fn run(&self, line: &str) -> Run {
        let variables = [("KEYGRACE_REGISTRY", &self.url), ("KEYGRACE_TOKEN", &self.token)];
        Run::of(self.folder.command().envs(variables).args(line.split_whitespace()), b"")
    }
}

impl Server {
    /// The only match of a lookup. `query` is the key, and any more parameters.
    #[track_caller]
    pub fn standing(&self, query: &str) -> Value {
        let mut answer = self.get(&format!("/v1/lookup?key={query}")).is(200).json();
        assert_eq!(answer["matches"].as_array().unwrap().len(), 1, "{answer:#}");
        answer["matches"][0].take()
    }

    #[track_caller]
    pub fn revision(&self) -> u64 {
        self.get("/healthz").json()["revision"].as_u64().unwrap()
    }
}
