//! `serve`: starts the service.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::BoolishValueParser;
use tokio::net::{TcpListener, TcpSocket};

use super::admin::DatabaseOption;
use super::{AnswerFormat, Passed, files};
use crate::formats::{Bundle, ProjectFiles};
use crate::http::{self, App, Options};
use crate::store::{Database, Missing, Store, Token};

/// Run the registry service: the API, its docs and the web pages
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  keygrace serve
  keygrace serve --listen 0.0.0.0:8080 --database /var/lib/keygrace/keygrace.db --private")]
pub(super) struct Serve {
    /// The address to answer on
    #[arg(long, env = "KEYGRACE_LISTEN", default_value = "127.0.0.1:8080", value_name = "HOST:PORT")]
    listen: String,
    #[command(flatten)]
    database: DatabaseOption,
    /// Make reads need a token too
    #[arg(long, env = "KEYGRACE_PRIVATE", value_parser = BoolishValueParser::new())]
    private: bool,
    /// Take in no bundled data
    #[arg(long, env = "KEYGRACE_NO_BUNDLED", value_parser = BoolishValueParser::new())]
    no_bundled: bool,
    /// Take in this folder, laid out like `data/`, in place of the data inside the binary
    #[arg(long, env = "KEYGRACE_BUNDLE", value_name = "FOLDER", conflicts_with = "no_bundled")]
    bundle: Option<PathBuf>,
    /// How long a client may take to send a request's headers or its body, or to take more of an answer
    #[arg(long, env = "KEYGRACE_CLIENT_TIMEOUT", default_value_t = 30, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3600))]
    client_timeout: u64,
    /// Log every request, not only writes and faults
    #[arg(long, env = "KEYGRACE_LOG_REQUESTS", value_parser = BoolishValueParser::new())]
    log_requests: bool,
    /// The form of the log, which goes to standard error
    #[arg(long, env = "KEYGRACE_LOG_FORMAT", value_enum, default_value_t, ignore_case = true)]
    log_format: AnswerFormat,
}

impl Serve {
    pub fn run(self) -> Passed {
        let log = tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).log_internal_errors(false);
        match self.log_format {
            AnswerFormat::Text => log.with_ansi(std::io::stderr().is_terminal()).init(),
            AnswerFormat::Json => log.json().flatten_event(true).with_span_list(false).init(),
        }
        // Each connection takes a file descriptor, and the usual soft limit is 1,024.
        let _best_effort = rlimit::increase_nofile_limit(1 << 16);
        tokio::runtime::Runtime::new()?.block_on(self.serve()).map(|()| true)
    }

    fn bundle(&self) -> Result<Option<Bundle>> {
        let Some(folder) = &self.bundle else { return Ok((!self.no_bundled).then(Bundle::built_in).transpose()?) };
        let projects = ProjectFiles::read(&files::sources(std::slice::from_ref(folder))?).checked()?.projects;
        Ok(Some(Bundle::new(&files::source(&folder.join("edition"))?, projects)?))
    }

    async fn serve(self) -> Result<()> {
        let listener = listen(&self.listen)
            .await
            .with_context(|| format!("cannot listen on {} (--listen names another address)", self.listen))?;
        let (location, stop) = (self.database.location()?, stop_signal()?);
        let store = Store::open(Database::open(&location, Missing::Create).await?, self.bundle()?).await?;
        if !store.database().tokens().await?.iter().any(Token::is_live) {
            let needs = if self.private { "reads and writes need" } else { "writes need" };
            tracing::info!(
                "{needs} a token, and there is none; make the first with `keygrace token create NAME` and the same --database"
            );
        }
        tracing::info!(
            "serving revision {} of {location} on http://{}",
            store.snapshot().revision(),
            listener.local_addr()?
        );
        let client_timeout = Duration::from_secs(self.client_timeout);
        let app = App::new(store, Options { private: self.private, log_requests: self.log_requests, client_timeout });
        http::serve(listener, app, stop).await;
        Ok(())
    }
}

/// The queue of `TcpListener::bind` is too short for a thousand clients that connect at once.
async fn listen(address: &str) -> std::io::Result<TcpListener> {
    let address = tokio::net::lookup_host(address).await?.min().ok_or(std::io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// Completes on SIGTERM or Ctrl-C.
fn stop_signal() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    })
}
