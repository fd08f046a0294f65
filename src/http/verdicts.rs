//! Verdicts with their findings already serialised, since writing JSON is most of a check's work.

use std::sync::Arc;

use quick_cache::sync::Cache;
use quick_cache::{Equivalent, Weighter};
use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{Kind, ProjectName, Version};
use crate::rules::{FailOn, Level, Match, Status, View, verdict_within};

const BYTES_FOR_EACH_VIEW: u64 = 8 << 20;

/// A match that is not current.
#[derive(Serialize, ToSchema)]
pub(super) struct CheckFinding<'a> {
    /// The key's index in the request, from 0.
    index: usize,
    level: Level,
    #[serde(flatten)]
    #[schema(value_type = Match)]
    found: &'a Match,
}

pub(super) struct Prepared {
    pub status: Status,
    pub level: Level,
    pub notice: Option<String>,
    /// The projects that have the key, each with the version that it was judged at.
    pub versions: Vec<(ProjectName, Version)>,
    /// The JSON of each finding, from just after its index.
    pub findings: Vec<Box<[u8]>>,
}

type CacheKey = (String, Option<Kind>);

/// Hashes as [`CacheKey`] does, and needs no allocation.
#[derive(Hash)]
struct BorrowedKey<'a>(&'a str, Option<&'a Kind>);

impl Equivalent<CacheKey> for BorrowedKey<'_> {
    fn equivalent(&self, key: &CacheKey) -> bool {
        self.0 == key.0 && self.1 == key.1.as_ref()
    }
}

#[derive(Clone)]
struct BySize;

impl Weighter<CacheKey, Arc<Prepared>> for BySize {
    fn weight(&self, key: &CacheKey, prepared: &Arc<Prepared>) -> u64 {
        (256 + key.0.len() + prepared.findings.iter().map(|json| json.len()).sum::<usize>()) as u64
    }
}

/// The verdicts of one view.
pub(super) struct Verdicts(Cache<CacheKey, Arc<Prepared>, BySize>);

impl Default for Verdicts {
    fn default() -> Self {
        Self(Cache::with_weighter(4096, BYTES_FOR_EACH_VIEW, BySize))
    }
}

impl Verdicts {
    pub(super) fn cached(&self, key: &str, kind: Option<&Kind>) -> Option<Arc<Prepared>> {
        self.0.get(&BorrowedKey(key, kind))
    }

    pub(super) fn get(
        &self,
        view: &View,
        only: &[ProjectName],
        key: &str,
        kind: Option<&Kind>,
        fail_on: FailOn,
    ) -> Arc<Prepared> {
        self.cached(key, kind).unwrap_or_else(|| {
            let verdict = verdict_within(view, only, key, kind, fail_on);
            let findings = verdict.findings().map(|(found, level)| {
                let json = serde_json::to_vec(&CheckFinding { index: 0, level: *level, found });
                json.expect("a match has no maps")[r#"{"index":0"#.len()..].into()
            });
            let findings = findings.collect();
            let versions = verdict.matches.iter().map(|(it, _)| (it.project.clone(), it.version)).collect();
            let prepared = Arc::new(Prepared {
                status: verdict.status,
                level: verdict.level,
                notice: verdict.notice,
                versions,
                findings,
            });
            self.0.insert((key.to_owned(), kind.cloned()), prepared.clone());
            prepared
        })
    }
}
