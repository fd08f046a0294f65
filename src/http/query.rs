//! Query strings. An unknown, empty or repeated parameter is an error, so that a typo cannot pass as a clean result.

use serde::de::DeserializeOwned;

use super::problem::Problem;
use crate::model::{Invalid, excerpt, unknown_name};

/// Parameters that are free text, and so may be empty.
const FREE_TEXT: [&str; 3] = ["q", "reason", "exception"];

/// Reads the parameters that `common` names as a `C`, and the rest as a `Q`, which must deny unknown fields.
pub(super) fn parameters<Q: DeserializeOwned, C: DeserializeOwned>(
    query: Option<&str>,
    common: &[&str],
) -> Result<(Q, C), Problem> {
    let query = query.unwrap_or_default();
    let (mut own, mut shared) = (String::with_capacity(query.len() + 1), String::new());
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        if value.is_empty() && !FREE_TEXT.contains(&name) {
            return Err(Problem::parameter(&excerpt(name), "it is empty; give it a value or leave it out"));
        }
        if common.contains(&name) { &mut shared } else { &mut own }.extend([pair, "&"]);
    }
    Ok((read(&own, common)?, read(&shared, &[])?))
}

fn read<T: DeserializeOwned>(query: &str, others: &[&str]) -> Result<T, Problem> {
    // Tracking the path costs time, so only a query that fails is read that way.
    serde_html_form::from_str(query).or_else(|_| {
        let pairs = serde_html_form::Deserializer::from_bytes(query.as_bytes());
        serde_path_to_error::deserialize(pairs).map_err(|error| to_problem(&error, others))
    })
}

/// serde's messages quote names in backticks: first the wrong one, then any that are valid.
fn to_problem(error: &serde_path_to_error::Error<serde_html_form::de::Error>, others: &[&str]) -> Problem {
    let (message, path) = (error.inner().to_string(), error.path().to_string());
    let mut quoted = message.split('`').skip(1).step_by(2);
    let name = excerpt(path.split('[').next().unwrap_or_default());
    if message.starts_with("unknown field") {
        let valid: Vec<&str> = quoted.skip(1).chain(others.iter().copied()).collect();
        Problem { code: "unknown_parameter", ..Invalid(unknown_name("parameter", &name, &valid)).into() }.at(&name)
    } else if message.starts_with("missing field") {
        Problem::parameter(quoted.next().unwrap_or_default(), "it is required; add it to the query")
    } else if message.starts_with("unsupported") || message.starts_with("invalid type: sequence") {
        Problem::parameter(&name, "it is given twice; keep one")
    } else if message.starts_with("invalid digit") {
        Problem::parameter(&name, "give a whole number, 0 or more")
    } else {
        Problem::parameter(&name, message)
    }
}
