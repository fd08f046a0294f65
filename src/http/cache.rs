//! The server's caches. Each entry belongs to one revision, and each cache has a size limit.

use std::sync::Arc;

use axum::http::Uri;
use bytes::Bytes;
use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

use super::memory::Budget;
use super::problem::Problem;
use super::verdicts::Verdicts;
use crate::model::{Day, ProjectName};
use crate::rules::{FailOn, View};
use crate::scan::Scanner;
use crate::store::Snapshot;

const LOOKUP_BYTES: u64 = 8 << 20;

/// Everything that a verdict on a key depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct ViewKey {
    snapshot: (u64, u64),
    date: Day,
    /// As text, since answers repeat `1.30` and `1.30.0` as typed.
    targets: Vec<String>,
    fail_on: FailOn,
    /// The only projects that count; all if it is empty.
    projects: Vec<ProjectName>,
}

impl ViewKey {
    pub fn new(snapshot: &Snapshot, view: &View, fail_on: FailOn) -> Self {
        let (date, targets) = (
            view.date(),
            view.targets().iter().map(|it| format!("{it}{}", it.suffix.as_deref().unwrap_or_default())).collect(),
        );
        Self { snapshot: (snapshot.generation(), snapshot.revision()), date, targets, fail_on, projects: Vec::new() }
    }

    pub fn within(self, projects: &[ProjectName]) -> Self {
        Self { projects: projects.to_vec(), ..self }
    }
}

/// Everything that the answer to a GET depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct AnswerKey {
    /// Its lineage and revision.
    pub snapshot: (u64, u64),
    date: Day,
    path_and_query: Box<str>,
}

impl AnswerKey {
    pub fn new(snapshot: &Snapshot, date: Day, uri: &Uri) -> Self {
        let path_and_query = uri.path_and_query().map_or("", |it| it.as_str()).into();
        Self { snapshot: (snapshot.generation(), snapshot.revision()), date, path_and_query }
    }

    /// The key of an answer that repeats the server's address. One caller's `Host` must not reach another's links.
    pub fn at(self, address: &str) -> Self {
        Self { path_and_query: format!("{address}{}", self.path_and_query).into(), ..self }
    }
}

/// A rendered response body, with its ETag and media type.
#[derive(Clone)]
pub(super) struct Answer {
    pub tag: Arc<str>,
    pub media: &'static str,
    pub body: Bytes,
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
    pub answers: Cache<AnswerKey, Answer, BySize>,
    /// Counts the cached answers, including evicted ones that a client is still reading.
    pub budget: Budget,
    scanners: Cache<ViewKey, Arc<Scanner>>,
    pub lookups: Cache<AnswerKey, Bytes, BySize>,
    pub verdicts: Cache<ViewKey, Arc<Verdicts>>,
}

impl Caches {
    pub fn new(max_bytes: u32) -> Self {
        Self {
            // An item must fit in its shard, and the table can be large.
            answers: bounded(u64::from(max_bytes / 2), OptionsBuilder::new().shards(1).estimated_items_capacity(1024)),
            budget: Budget::new(max_bytes),
            lookups: bounded(LOOKUP_BYTES, OptionsBuilder::new().estimated_items_capacity(8192)),
            verdicts: Cache::new(16),
            scanners: Cache::new(16),
        }
    }

    /// The scanner for a view. Building one reads the whole table, so call this off the async threads.
    pub fn scanner(&self, snapshot: &Snapshot, view: &View, fail_on: FailOn) -> Result<Arc<Scanner>, Problem> {
        let make = || Ok(Arc::new(Scanner::new(view.clone(), fail_on)?));
        self.scanners.get_or_insert_with(&ViewKey::new(snapshot, view, fail_on), make)
    }
}

/// A cache of at most `bytes`. Once it is full, it keeps a new answer only if it remembers having evicted it. So it
/// remembers as many as it can, or it would not learn a pipeline's questions again after a write.
fn bounded<V: Clone>(bytes: u64, options: &mut OptionsBuilder) -> Cache<AnswerKey, V, BySize>
where
    BySize: Weighter<AnswerKey, V>,
{
    let options = options.ghost_allocation(1.0).weight_capacity(bytes).build();
    Cache::with_options(options.expect("the capacities are set"), BySize, Default::default(), Default::default())
}
