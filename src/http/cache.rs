//! Work that is done once for a revision and reused, within fixed bounds of memory.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};

use super::App;
use super::api::check::Verdicts;
use super::extract::{Read, tags};
use super::memory::Budget;
use super::problem::Problem;
use crate::manifest::Scanner;
use crate::model::{Day, Target};
use crate::rules::{FailOn, View};
use crate::store::Snapshot;

const LOOKUP_BYTES: u64 = 8 << 20;

pub(super) const JSON: &str = "application/json";

/// All that a verdict on a key depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct ViewKey {
    snapshot: (u64, u64),
    date: Day,
    /// As text, since answers repeat `1.30` and `1.30.0` as typed.
    targets: Vec<String>,
    fail_on: FailOn,
}

impl ViewKey {
    pub fn new(snapshot: &Snapshot, view: &View, fail_on: FailOn) -> Self {
        let (date, targets) = (view.date(), view.targets().iter().map(Target::to_string).collect());
        Self { snapshot: (snapshot.generation(), snapshot.revision()), date, targets, fail_on }
    }
}

/// All that the answer to a GET depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct AnswerKey {
    snapshot: (u64, u64),
    date: Day,
    path_and_query: Box<str>,
}

impl AnswerKey {
    pub fn new(snapshot: &Snapshot, date: Day, uri: &Uri) -> Self {
        let path_and_query = uri.path_and_query().map_or("", |it| it.as_str()).into();
        Self { snapshot: (snapshot.generation(), snapshot.revision()), date, path_and_query }
    }
}

#[derive(Clone)]
struct Answer {
    tag: Arc<str>,
    media: &'static str,
    body: Bytes,
}

#[derive(Clone)]
pub(super) struct BySize;

impl Weighter<AnswerKey, Bytes> for BySize {
    fn weight(&self, key: &AnswerKey, body: &Bytes) -> u64 {
        (256 + key.path_and_query.len() + body.len()) as u64
    }
}

impl Weighter<AnswerKey, Answer> for BySize {
    fn weight(&self, key: &AnswerKey, answer: &Answer) -> u64 {
        self.weight(key, &answer.body)
    }
}

pub(super) struct Caches {
    answers: Cache<AnswerKey, Answer, BySize>,
    /// Covers the cached answers, and those that have left the cache while a client still reads them.
    budget: Budget,
    scanners: Cache<ViewKey, Arc<Scanner>>,
    pub lookups: Cache<AnswerKey, Bytes, BySize>,
    pub verdicts: Cache<ViewKey, Arc<Verdicts>>,
}

impl Caches {
    pub fn new(max_bytes: u32) -> Self {
        Self {
            answers: bounded(u64::from(max_bytes / 2)),
            budget: Budget::new(max_bytes),
            lookups: Cache::with_weighter(8192, LOOKUP_BYTES, BySize),
            verdicts: Cache::new(16),
            scanners: Cache::new(16),
        }
    }

    /// The scanner of a view. Making one reads the whole table, so call this off the async threads.
    pub fn scanner(&self, snapshot: &Snapshot, view: &View, fail_on: FailOn) -> Result<Arc<Scanner>, Problem> {
        let make = || Ok(Arc::new(Scanner::new(view.clone(), fail_on)?));
        self.scanners.get_or_insert_with(&ViewKey::new(snapshot, view, fail_on), make)
    }
}

/// A cache of at most `bytes`. It has one shard, since an item must fit in its shard, and the table can be large.
fn bounded(bytes: u64) -> Cache<AnswerKey, Answer, BySize> {
    let mut options = quick_cache::OptionsBuilder::new();
    let options = options.shards(1).estimated_items_capacity(1024).weight_capacity(bytes).build();
    Cache::with_options(options.expect("the capacities are set"), BySize, Default::default(), Default::default())
}

/// A GET whose answer is rendered once for each revision and date, and has an ETag.
pub(super) struct Cached {
    app: Arc<App>,
    uri: Uri,
    /// What `If-None-Match` says.
    held: Vec<String>,
}

impl FromRequestParts<Arc<App>> for Cached {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let uri = parts.uri.clone();
        Ok(Self { app: app.clone(), uri, held: tags(&parts.headers, header::IF_NONE_MATCH).unwrap_or_default() })
    }
}

impl Cached {
    /// Answers with what `render` gives, a media type and a body, or with 304 if the caller holds that already.
    pub async fn answer<Q: Send + 'static>(
        self,
        read: Read<Q>,
        render: impl FnOnce(&Read<Q>) -> Result<(&'static str, Vec<u8>), Problem> + Send + 'static,
    ) -> Result<Response, Problem> {
        let key = AnswerKey::new(&read.snapshot, read.date, &self.uri);
        let (app, snapshot) = (self.app.clone(), key.snapshot);
        let rendering = self.app.offload(move || {
            // Answers of older revisions were asked for often, and would crowd out the new ones.
            app.caches.answers.retain(|other, _| other.snapshot >= snapshot);
            let (media, mut body) = render(&read)?;
            body.shrink_to_fit();
            let tag = hex::encode(&Sha256::digest(&body)[..16]).into();
            Ok(Answer { tag, media, body: app.caches.budget.keep(body.into())? })
        });
        let answer = self.app.caches.answers.get_or_insert_async(&key, rendering).await?;
        // The tag is weak because the same one stands for the compressed form.
        let validators =
            [(header::ETAG, format!("W/\"{}\"", answer.tag)), (header::CACHE_CONTROL, "no-cache".to_owned())];
        Ok(match self.held.iter().any(|tag| tag == "*" || **tag == *answer.tag) {
            true => (StatusCode::NOT_MODIFIED, validators).into_response(),
            false => (validators, [(header::CONTENT_TYPE, answer.media)], answer.body).into_response(),
        })
    }
}

/// A value as the JSON body of a cached answer.
pub(super) fn json(value: &impl serde::Serialize) -> Result<(&'static str, Vec<u8>), Problem> {
    Ok((JSON, serde_json::to_vec(value).map_err(Problem::internal)?))
}
