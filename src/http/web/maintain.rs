//! The forms that add an entry and move it through its lifecycle.

use std::sync::Arc;

use axum::response::Response;

use super::action::Action;
use super::draft::Draft;
use super::field::Values;
use super::form::Form;
use super::links;
use super::parts::Link;
use crate::http::problem::Problem;
use crate::model::{Entry, Key, Kind, ProjectName, Record, RecordId, RecordKey, Successor, Version};
use crate::rules::ProjectView;
use crate::rules::plan::{Step, Transition};
use crate::store::{Intent, Precondition, today};

fn successors(form: &mut Form<'_>) -> Vec<Successor> {
    let (since, manual, keys) = (form.value("since"), form.values.prose("manual"), form.list("replaced_by"));
    if keys.is_empty() && (since.is_some() || manual.is_some()) {
        form.refuse_field("replaced_by", "name the new key that the next fields describe");
    }
    keys.into_iter()
        .map(|key| Successor { key: Some(key), since, manual: manual.clone(), ..Default::default() })
        .collect()
}

fn new_entry(form: &mut Form<'_>) -> Option<Entry> {
    let (key, kind, stage) = (form.value("key"), form.value("kind"), form.value("stage"));
    Some(Entry {
        introduced: form.value("introduced"),
        deprecated: form.value("deprecated"),
        removal_planned: form.value("removal_planned"),
        replaced_by: successors(form),
        owner: form.values.prose("owner"),
        note: form.values.prose("note"),
        sources: form.values.text("sources").split_whitespace().map(str::to_owned).collect(),
        ..Entry::new(key?, kind?, stage?)
    })
}

fn transition(form: &mut Form<'_>, action: Action, kind: Kind, key: Key, entry: Option<&Entry>) -> Option<Transition> {
    let (at, stage, removal_planned) = (form.value("at"), form.value("stage"), form.value("removal_planned"));
    let replaced_by = Some(successors(form)).filter(|successors| !successors.is_empty());
    let (to, at) = match action {
        Action::Add | Action::Promote => (stage?, at?),
        Action::Deprecate => (Step::Deprecated, at?),
        Action::Remove => (Step::Removed, at?),
        Action::Reinstate => (Step::Reinstated, at?),
        Action::Postpone => {
            let deprecated = entry.and_then(|entry| entry.deprecated.filter(|it| Some(*it) > entry.reinstated));
            form.errors.extend(deprecated.is_none().then(|| "the key is not deprecated; deprecate it first".into()));
            (Step::Deprecated, deprecated?)
        }
    };
    Some(Transition { kind, key, to, at, reason: None, replaced_by, removal_planned, exception: None })
}

async fn add_entry(draft: &Draft, project: ProjectName, example: Version) -> Result<Response, Problem> {
    let back = Link::new(&project, format!("/projects/{project}"));
    let mut form = Form::new(draft, Action::Add.words(), back, Action::Add.fields(example, None));
    if draft.posted.is_none() {
        ["kind", "key"].into_iter().for_each(|name| form.values.set(name, draft.query.text(name)));
    }
    form.answer(|form| {
        let record = Record::Entry(Arc::new(new_entry(form)?));
        form.record = Some(record.id(&project));
        Some(Intent::Put { project, record, expect: Precondition::Absent })
    })
    .await
}

pub(super) async fn change_entry(draft: Draft) -> Result<Response, Problem> {
    let (action, (project, stored)): (Action, _) = (draft.path.get("action")?, draft.project()?);
    let at = stored.map(|stored| ProjectView::verified(draft.snapshot.table(), stored, today()));
    let example = at.map(|at| at.version).filter(|it| *it != Version::FIRST).unwrap_or(Version::minor(1, 0));
    if action == Action::Add {
        return add_entry(&draft, project, example).await;
    }
    let missing = || Problem::not_found(format!("{project} has no such entry; open the form from the entry's page"));
    let (kind, key): (Kind, Key) = draft.parameter("kind")?.zip(draft.parameter("key")?).ok_or_else(missing)?;
    let id = RecordId { project: project.clone(), key: RecordKey::Entry(kind.clone(), key.clone()) };
    let entry = stored.and_then(|stored| stored.entry(&kind, &key)).map(Arc::as_ref);

    let mut form =
        Form::new(&draft, action.words(), Link::new(&key, links::record(&id)), action.fields(example, entry));
    // If it was withdrawn while its page was open, the form says by whom.
    draft.require(entry.is_some() || form.unseen(&id).next().is_some(), missing)?;
    let plan_of = |record: &Record| record.entry().and_then(|entry| entry.removal_planned);
    form.fill_from(id, |record| Values::default().with("removal_planned", plan_of(record)));
    form.answer(|form| {
        let step = transition(form, action, kind, key, entry)?;
        Some(Intent::Transition { project, step, expect: Precondition::Present })
    })
    .await
}
