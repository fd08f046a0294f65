//! Gives `sslmode` and `sslrootcert` the meaning that they have in psql, where sqlx differs.

use std::collections::HashMap;
use std::env;
use std::path::PathBuf;

use sqlx::postgres::{PgConnectOptions, PgSslMode};

use crate::model::Invalid;

/// Corrects `options`, which were parsed from a URL with this query.
/// Also returns the file of the CAs that must have signed the server's certificate, if there is one.
pub(super) fn like_psql(
    options: PgConnectOptions,
    query: &str,
) -> Result<(PgConnectOptions, Option<PathBuf>), Invalid> {
    let parameters: Vec<(String, String)> = serde_html_form::from_str(query).unwrap_or_default();
    let parameters: HashMap<String, String> = parameters.into_iter().collect();
    let setting = |name: &str| {
        let value = parameters.get(name).cloned().or_else(|| env::var(format!("PG{}", name.to_uppercase())).ok());
        value.filter(|value| !value.is_empty())
    };
    // sqlx ignores a misspelt PGSSLMODE.
    let mode = setting("sslmode").map(|mode| mode.parse::<PgSslMode>()).transpose().map_err(|_| {
        Invalid("PGSSLMODE is not valid; use disable, allow, prefer, require, verify-ca or verify-full".into())
    })?;
    let root = setting("sslrootcert");

    if options.get_socket().is_some() || options.get_host().starts_with('/') {
        return Ok((options.ssl_mode(PgSslMode::Disable), None));
    }
    if root.as_deref() == Some("system") {
        return match mode {
            None | Some(PgSslMode::VerifyFull) => {
                Ok((options.ssl_mode(PgSslMode::VerifyFull).ssl_root_cert_from_pem(Vec::new()), None))
            }
            Some(_) => Err(Invalid("sslrootcert=system works only with sslmode=verify-full".into())),
        };
    }
    let default_file = || Some(env::home_dir()?.join(".postgresql/root.crt"));
    let file = root.clone().map(PathBuf::from).or_else(default_file).filter(|file| file.exists());
    match (mode.unwrap_or_default(), file) {
        (PgSslMode::Require | PgSslMode::VerifyCa, Some(file)) => {
            Ok((options.ssl_mode(PgSslMode::VerifyCa).ssl_root_cert(&file), Some(file)))
        }
        (PgSslMode::VerifyFull, Some(file)) => Ok((options.ssl_root_cert(&file), Some(file))),
        // With no file named, the system's CAs are used. That is safe only because the host name is checked too.
        (PgSslMode::VerifyFull, None) if root.is_none() => Ok((options, None)),
        (PgSslMode::VerifyCa | PgSslMode::VerifyFull, None) => {
            Err(Invalid("the root certificate file does not exist; name the server's CA with sslrootcert".into()))
        }
        _ => Ok((options, None)),
    }
}

/// The options to try next if `pg_hba.conf` refuses these: `allow` then tries with TLS, and `prefer` without.
pub(super) fn second_choice(options: &PgConnectOptions) -> Option<PgConnectOptions> {
    match options.get_ssl_mode() {
        PgSslMode::Allow => Some(options.clone().ssl_mode(PgSslMode::Require)),
        PgSslMode::Prefer => Some(options.clone().ssl_mode(PgSslMode::Disable)),
        _ => None,
    }
}
