//! OpenTelemetry: a schema file has the renames and their versions, and a model has today's truth with no versions.

mod history;
mod merge;
mod model;
mod schema;

use history::History;
use model::Model;
use schema::Schema;

use super::{Draft, Import, Options, Place, each_document};
use crate::formats::Source;
use crate::model::{Key, ScanMode, Settings, Version, words};

words! {
    /// What a name is the name of. Each is a namespace of its own.
    Signal, "a kind" {
        Attribute = "attribute",
        Event = "event",
        Metric = "metric",
    }
}

type Name = (Signal, Key);

pub(super) fn read(sources: &[Source], options: &Options<'_>) -> Import {
    let mut import = Import::default();
    let (mut schema, mut model) = (None::<Schema>, Model::default());
    each_document(sources, &mut import.remarks, |root, remarks| {
        if root.get("versions").is_none() {
            model.read(root, remarks);
        } else if schema.is_some() {
            remarks.fault(root.fault("this is a second schema file; give only the newest, which has all versions"));
        } else {
            schema = Some(Schema::read(root, remarks));
        }
    });
    let (schema, remarks) = (schema.unwrap_or_default(), &mut import.remarks);
    let Some(project) = &options.project else {
        remarks.refuse(Place::default(), "these files name no project; give one with --project");
        return import;
    };
    let newest: Option<Version> = schema.versions.last().copied();
    let stated = options.as_of.map(|version| (version, Place::default())).or(model.version);
    let Some(horizon) = stated.map(|(version, _)| version).or(newest) else {
        if !model.is_empty() {
            remarks.refuse(Place::default(), "a model has no versions; add its schema file, or give --as-of VERSION");
        }
        return import;
    };
    if let Some(((_, place), newest)) = stated.zip(newest).filter(|(_, newest)| horizon < *newest) {
        let message =
            format!("the model is of {horizon}, and the schema goes on to {newest}; give files of one release");
        remarks.refuse(place, message);
        return import;
    }
    let mut history = History::of(&schema, remarks);
    if !model.is_empty() {
        merge::merge(&mut history, &model, horizon, remarks);
    }
    let draft = Draft {
        settings: Settings { scan: Some(ScanMode::OnRequest), verified_through: Some(horizon), ..Settings::default() },
        releases: schema.versions.iter().map(|version| (*version, None)).collect(),
        rows: history.entries(&model, options, remarks),
    };
    import.projects.insert(options.resolve(project), draft);
    import
}
