//! The other files that a chart's template depends on: helpers, the templates that call them, and default values.

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};

use super::outline::Outline;
use crate::yaml::{self, Node};

/// One file of a chart's `templates` folder.
pub struct ChartFile {
    pub(super) text: String,
    /// Helm renders it. It does not render a file whose name starts with `_`.
    is_rendered: bool,
    outline: OnceLock<Outline>,
}

/// A chart with its subcharts and dependencies, whose helpers all share one namespace.
#[derive(Default)]
pub struct Chart {
    pub templates: Vec<ChartFile>,
    /// The text of each `values.yaml`, and of files such as `values-prod.yaml` beside it.
    pub values: Vec<String>,
    /// Other charts call its helpers, and it renders nothing itself.
    pub is_library: bool,
    /// For each name: the file and the branch of each definition.
    helpers: OnceLock<HashMap<String, Vec<(usize, usize)>>>,
    set_versions: OnceLock<HashSet<String>>,
}

impl ChartFile {
    pub fn new(text: String, is_rendered: bool) -> Self {
        Self { text, is_rendered, outline: OnceLock::new() }
    }

    pub fn is_rendered(&self) -> bool {
        self.is_rendered
    }

    pub(super) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::new(&self.text))
    }
}

impl Chart {
    /// Every definition of a helper. Which of several wins depends on the order in which Helm loads them.
    pub(super) fn helper(&self, name: &str) -> impl Iterator<Item = (&ChartFile, usize)> {
        let index = self.helpers.get_or_init(|| {
            let mut index = HashMap::<String, Vec<_>>::default();
            for (number, file) in self.templates.iter().enumerate().filter(|(_, file)| file.text.contains("define")) {
                for (name, branch) in file.outline().helpers(&file.text) {
                    index.entry(name.to_owned()).or_default().push((number, branch));
                }
            }
            index
        });
        index.get(name).into_iter().flatten().map(|(file, branch)| (&self.templates[*file], *branch))
    }

    /// Whether any default value with this name, which must have `version` in it, is not empty.
    pub(super) fn sets_version(&self, name: &str) -> bool {
        let names = || {
            let is_set = |value: Node<'_, '_>| {
                !value.is_null() && value.text().map_or(value.descendants().len() > 1, |it| !it.is_empty())
            };
            let mut names = HashSet::default();
            for tree in self.values.iter().filter_map(|text| yaml::parse(text).ok()) {
                let set =
                    tree.nodes().filter(|node| node.is_key() && node.next().is_some_and(is_set)).filter_map(Node::text);
                names.extend(set.filter(|name| name.contains("ersion")).map(str::to_owned));
            }
            names
        };
        self.values.iter().any(|text| text.contains(name)) && self.set_versions.get_or_init(names).contains(name)
    }
}
