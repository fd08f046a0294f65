//! Where a database is: a SQLite file or a PostgreSQL URL.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;

use super::tls;
use crate::model::Invalid;

/// The driver ignores any other parameter, so a mistyped `sslmode` would quietly turn checks off.
const PARAMETERS: [&str; 11] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "host",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
];

/// Where a database is. It prints without its password.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres {
        options: Box<PgConnectOptions>,
        /// The file of the only CAs to trust.
        root_cert: Option<PathBuf>,
    },
}

/// Whether this is a malformed connection string, which must not be taken as the name of a new file.
fn looks_like_connection_string(text: &str) -> bool {
    let first = text.split(['/', '\\']).next().unwrap_or_default().to_ascii_lowercase();
    first.split_once(':').is_some_and(|(scheme, rest)| scheme.starts_with("postgres") || rest.contains('@'))
        || ["host=", "dbname=", "password="].iter().any(|keyword| first.contains(keyword))
        || text.contains("password=")
}

impl FromStr for Location {
    type Err = Invalid;

    /// The errors leave the text out, since it may hold a password.
    fn from_str(text: &str) -> Result<Self, Invalid> {
        let form =
            "give a file path, or a URL like postgres://user:password@host/name with special characters %-encoded";
        let refuse = || Invalid(format!("the database is not valid; {form}"));
        match text.split_once("://") {
            // An unescaped `/`, `?` or `#` in a password would turn the rest of it into the host or the name.
            Some((_, rest)) if rest.rsplit_once('@').is_some_and(|(user, _)| user.contains(['/', '?', '#'])) => {
                Err(refuse())
            }
            Some(("postgres" | "postgresql", rest)) => {
                let query = rest.split_once('?').map_or("", |(_, query)| query);
                if query
                    .split_terminator('&')
                    .filter_map(|pair| pair.split('=').next())
                    .any(|name| !PARAMETERS.contains(&name))
                {
                    let known = PARAMETERS.join(", ");
                    return Err(Invalid(format!("the database URL has an unknown parameter; it takes {known}")));
                }
                let (options, root_cert) = tls::like_psql(text.parse().map_err(|_| refuse())?, query)?;
                // PgBouncer refuses this start-up parameter, and keygrace stores no floats.
                Ok(Self::Postgres { options: Box::new(options.extra_float_digits(None)), root_cert })
            }
            None if !looks_like_connection_string(text) => {
                std::path::absolute(text).map(Self::File).map_err(|_| refuse())
            }
            _ => Err(refuse()),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Postgres { options: it, .. } => {
                write!(f, "postgres://{}:{}/{}", it.get_host(), it.get_port(), it.get_database().unwrap_or_default())
            }
        }
    }
}
