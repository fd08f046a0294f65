//! The versions at which an answer judged its projects.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ProjectView;
use crate::model::{ProjectName, Version};

/// The version that was used for each project: the caller's, or else the default.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[schema(value_type = BTreeMap<String, Version>, examples(json!({"kubernetes": "1.30"})))]
pub struct Versions(BTreeMap<ProjectName, Version>);

impl Versions {
    pub fn of(projects: &[ProjectView<'_>]) -> Self {
        Self(projects.iter().map(|at| (at.project.name.clone(), at.version)).collect())
    }

    /// Adds a project, unless it is there already.
    pub fn add(&mut self, project: &ProjectName, version: Version) {
        if !self.0.contains_key(project) {
            self.0.insert(project.clone(), version);
        }
    }
}
