//! Copies a whole registry between databases of either kind: a backup, a restore or a move.

use super::{Database, StoreError};

/// What a copy holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Copied {
    pub revisions: usize,
    pub tokens: usize,
}

/// Copies the history and tokens of `from`, which may be in use, into `to`, all or nothing.
/// Gives `None`, and changes nothing, if `to` is not empty.
pub async fn copy(from: &Database, to: &Database) -> Result<Option<Copied>, StoreError> {
    // The log only grows, so one query of it is a state that the registry really had.
    let (edition, revisions, tokens) = (from.edition().await?, from.revisions_from(0).await?, from.token_rows().await?);
    let mut transaction = to.begin().await?;
    if !to.revisions_from(0).await?.is_empty() || !to.token_rows().await?.is_empty() {
        return Ok(None);
    }
    for revision in &revisions {
        transaction.add_revision(revision).await?;
    }
    for token in &tokens {
        transaction.add_token(token).await?;
    }
    if let Some(edition) = edition {
        transaction.add_edition(&edition).await?;
    }
    transaction.commit().await?;
    Ok(Some(Copied { revisions: revisions.len(), tokens: tokens.len() }))
}
