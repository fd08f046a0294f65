//! The document format shared by project files, write bodies and the exported table.

use std::sync::Arc;

use serde::Serialize;
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, Ref, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::{Entry, ProjectName, Record, Release, Settings};

/// The version of the file format that this keygrace reads and writes.
pub const FORMAT: u32 = 1;

/// A project, or the part of one that a file holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ProjectDocument {
    /// The version of this format: 1.
    pub format: u32,
    pub project: ProjectName,
    #[serde(flatten)]
    pub settings: Settings,
    /// The release calendar.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub releases: Vec<Arc<Release>>,
    /// The keys.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<Arc<Entry>>,
}

impl ProjectDocument {
    /// A project with nothing in it.
    pub fn new(project: ProjectName) -> Self {
        Self { format: FORMAT, project, settings: Settings::default(), releases: Vec::new(), entries: Vec::new() }
    }

    /// The settings, then the releases, then the entries.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        std::iter::once(Record::Settings(Arc::new(self.settings.clone())))
            .chain(self.releases.iter().cloned().map(Record::Release))
            .chain(self.entries.iter().cloned().map(Record::Entry))
    }
}

/// One flat object. A derived `allOf` would not work: the settings' schema would reject the document's other fields.
impl PartialSchema for ProjectDocument {
    fn schema() -> RefOr<Schema> {
        let RefOr::T(Schema::Object(settings)) = Settings::schema() else { return Settings::schema() };
        let list = |name, about| ArrayBuilder::new().items(Ref::from_schema_name(name)).description(Some(about));
        let format = ObjectBuilder::new().schema_type(Type::Integer).enum_values(Some([FORMAT]));
        ObjectBuilder::from(settings)
            .description(Some("A project, or the part of one that a file holds."))
            .property("format", format.description(Some("The version of this format.")))
            .property("project", Ref::from_schema_name(ProjectName::name()))
            .property("releases", list(Release::name(), "The release calendar."))
            .property("entries", list(Entry::name(), "The keys."))
            .required("project")
            .into()
    }
}

impl ToSchema for ProjectDocument {
    fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) {
        all.extend([(Release::name().into(), Release::schema()), (Entry::name().into(), Entry::schema())]);
        Settings::schemas(all);
        Release::schemas(all);
        Entry::schemas(all);
    }
}

/// The whole registry.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TableDocument {
    /// The version of this format: 1.
    pub format: u32,
    /// The revision of the registry that it was exported from; 0 if it did not come from a server.
    pub revision: u64,
    /// A digest of `projects`, equal for equal content.
    pub digest: String,
    /// By name.
    pub projects: Vec<ProjectDocument>,
}
