//! Work over a whole table or project, done once for a revision and date, off the async threads.

use std::any::{Any, TypeId};
use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use crate::http::App;
use crate::http::extract::Read;
use crate::http::problem::Problem;
use crate::model::Day;
use crate::rules::View;

const MEMO_BYTES: u64 = 128 << 20;

/// The lineage, the revision, the date, the type of the result, and what else it depends on.
type MemoKey = (u64, u64, Day, TypeId, String);
type Kept = (Arc<dyn Any + Send + Sync>, usize);

/// A result that may be kept.
pub(super) trait Weighed: Send + Sync + 'static {
    /// Roughly how much memory it holds.
    fn bytes(&self) -> usize;
}

#[derive(Clone)]
struct BySize;

impl Weighter<MemoKey, Kept> for BySize {
    fn weight(&self, key: &MemoKey, (_, bytes): &Kept) -> u64 {
        (1024 + key.4.len() + bytes) as u64
    }
}

pub(in crate::http) struct Memo(Cache<MemoKey, Kept, BySize>);

impl Default for Memo {
    fn default() -> Self {
        Self(crate::http::cache::bounded(MEMO_BYTES, BySize))
    }
}

/// What `work` gives for the registry as `read` sees it, with no targets. `about` names all else that it depends on.
pub(super) async fn once<T: Weighed, Q>(
    app: &App,
    read: &Read<Q>,
    about: String,
    work: impl FnOnce(&View) -> Result<T, Problem> + Send + 'static,
) -> Result<Arc<T>, Problem> {
    let key = (read.snapshot.lineage(), read.revision(), read.date, TypeId::of::<T>(), about);
    let view = read.view(&[])?;
    let working = app.offload(move || {
        let result = work(&view)?;
        let bytes = result.bytes();
        Ok::<Kept, _>((Arc::new(result), bytes))
    });
    let (kept, _) = app.caches.pages.0.get_or_insert_async(&key, working).await?;
    kept.downcast().map_err(|_| Problem::internal("a kept result has another type than its key"))
}
