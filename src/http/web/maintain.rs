//! The forms that add an entry and move it through its lifecycle.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::action::Action;
use super::form::{Form, Values};
use super::frame::{Page, Visit};
use super::links;
use super::parts::project_at;
use crate::http::App;
use crate::http::body::Body;
use crate::http::extract::{PathParams, Read};
use crate::http::problem::Problem;
use crate::model::{Entry, Key, Kind, Record, RecordId, Successor};
use crate::rules::ProjectView;
use crate::rules::plan::{Step, Transition};
use crate::store::{Forbidden, Intent, Precondition, WriteError};

#[derive(Deserialize)]
pub(super) struct Subject {
    kind: Option<Kind>,
    key: Option<Key>,
}

fn successors(form: &mut Form) -> Vec<Successor> {
    let (since, manual, keys) = (form.value("since"), form.values.prose("manual"), form.list("replaced_by"));
    if keys.is_empty() && (since.is_some() || manual.is_some()) {
        let field = form.fields.iter_mut().find(|field| field.name == "replaced_by" && field.errors.is_empty());
        field.into_iter().for_each(|field| field.errors.push("name the new key that the next fields describe".into()));
    }
    keys.into_iter()
        .map(|key| Successor { key: Some(key), since, manual: manual.clone(), ..Default::default() })
        .collect()
}

fn new_entry(form: &mut Form) -> Option<Entry> {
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

fn transition(form: &mut Form, action: Action, entry: &Entry) -> Option<Transition> {
    let (at, stage, removal_planned) = (form.value("at"), form.value("stage"), form.value("removal_planned"));
    let replaced_by = Some(successors(form)).filter(|successors| !successors.is_empty());
    let (to, at) = match action {
        Action::Add | Action::Promote => (stage?, at?),
        Action::Deprecate => (Step::Deprecated, at?),
        Action::Remove => (Step::Removed, at?),
        Action::Reinstate => (Step::Reinstated, at?),
        Action::Postpone => {
            form.errors.extend(entry.deprecated.is_none().then(|| "it is not deprecated; deprecate it first".into()));
            (Step::Deprecated, entry.deprecated?)
        }
    };
    let (kind, key) = (entry.kind.clone(), entry.key.clone());
    Some(Transition { kind, key, to, at, reason: None, replaced_by, removal_planned, exception: None })
}

/// The form that an address names, and the entry that it is about unless it adds one.
fn open<'t>(
    visit: &Visit,
    at: ProjectView<'t>,
    action: Action,
    subject: &Subject,
    values: Values,
) -> Result<(Form, Option<&'t Arc<Entry>>), Problem> {
    let project = &at.project.name;
    if !visit.token.clone()?.may_write(project) {
        return Err(WriteError::from(Forbidden::Project(project.clone())).into());
    }
    let stored = subject.kind.as_ref().zip(subject.key.as_ref()).and_then(|(kind, key)| at.project.entry(kind, key));
    let missing = || Problem::not_found(format!("{project} has no such entry; open the form from the entry's page"));
    let entry = (action != Action::Add).then(|| stored.ok_or_else(missing)).transpose()?;
    let back = entry.map_or(links::project_at(at), |entry| links::entry_at(at, &entry.kind, &entry.key));
    let (title, lead) = action.words();
    let mut form = Form::new(title.into(), lead.into(), back, action.fields(at, entry.map(Arc::as_ref)), values);
    form.subject = Some(entry.map_or(project.to_string(), |entry| entry.key.to_string()));
    Ok((form, entry))
}

pub(super) async fn show_form(
    Extension(visit): Extension<Visit>,
    path: PathParams,
    read: Read<Subject>,
) -> Result<Page, Problem> {
    let (at, given) = (project_at(&read, &path, None)?, Values::read(visit.uri.query().unwrap_or_default())?);
    let mut values = Values::default();
    ["kind", "key"].into_iter().for_each(|name| values.set(name, given.text(name)));
    let (mut form, entry) = open(&visit, at, path.get("action")?, &read.query, values)?;
    if let Some(entry) = entry {
        form.values.set("tag", Record::Entry(entry.clone()).tag());
        entry.removal_planned.into_iter().for_each(|version| form.values.set("removal_planned", version));
    }
    form.page(&visit)
}

pub(super) async fn submit_form(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    path: PathParams,
    read: Read<Subject>,
    body: Body,
) -> Result<Response, Problem> {
    let (at, action) = (project_at(&read, &path, None)?, path.get("action")?);
    let (mut form, entry) = open(&visit, at, action, &read.query, Values::posted(&app, body).await?)?;
    let project = at.project.name.clone();
    let write = match entry {
        Some(entry) => transition(&mut form, action, entry).map(|step| {
            let expect = Precondition::Tags(vec![form.values.text("tag").to_owned()]);
            (RecordId::entry(&project, entry), Intent::Transition { project, step, expect })
        }),
        None => new_entry(&mut form).map(|entry| {
            let record = Record::Entry(Arc::new(entry));
            (record.id(&project), Intent::Put { project, record, expect: Precondition::Absent })
        }),
    };
    let (subject, intent) = write.unzip();
    form.submit(&app, &visit, intent, subject).await
}
