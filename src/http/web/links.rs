//! The addresses of pages.

use axum::http::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::model::{Kind, ProjectName, Version};
use crate::rules::At;

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b'/');

/// Text as a query value or the end of a path.
pub(super) fn encoded(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

pub(super) fn entry(project: &ProjectName, kind: &Kind, key: &str, version: Option<Version>) -> String {
    // Browsers resolve `.` and `..` between slashes, even when encoded. A space after a key is not part of it.
    let key = match key.split('/').any(|part| matches!(part, "." | "..")) {
        true => encoded(key).replace('/', "%2F") + "%20",
        false => encoded(key),
    };
    format!("/projects/{project}/entries/{kind}/{key}{}", version_query(version))
}

/// An entry's page, at the version that the reader picked, if any.
pub(super) fn entry_at(at: At<'_>, kind: &Kind, key: &str) -> String {
    entry(&at.project.name, kind, key, at.stated.then_some(at.version))
}

pub(super) fn project_at(at: At<'_>) -> String {
    format!("/projects/{}{}", at.project.name, version_query(at.stated.then_some(at.version)))
}

fn version_query(version: Option<Version>) -> String {
    version.map(|version| format!("?version={version}")).unwrap_or_default()
}

pub(super) fn with_pairs(path: &str, pairs: &[&str]) -> String {
    if pairs.is_empty() { path.to_owned() } else { format!("{path}?{}", pairs.join("&")) }
}

/// The same address with one parameter set, or left out if `value` is empty, and back on its first page.
pub(super) fn setting(uri: &Uri, name: &str, value: &str) -> String {
    let new = format!("{name}={}", encoded(value));
    let stays = |pair: &&str| pair.split_once('=').is_some_and(|(own, _)| own != name && own != "page");
    let kept = uri.query().unwrap_or_default().split('&').filter(stays);
    with_pairs(uri.path(), &kept.chain((!value.is_empty()).then_some(new.as_str())).collect::<Vec<_>>())
}
