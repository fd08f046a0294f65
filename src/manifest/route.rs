//! The ways from a document's root to a node: the one that is written, and one for each use of an anchor above it.

use crate::yaml::Node;

/// How many steps are kept from the end of a route. Places are recognised by no more.
const NEAR: usize = 6;
/// How many steps are followed for one node, in all its routes.
const MAX_STEPS: usize = 4096;
const MAX_FIELD_DEPTH: usize = 32;
const MAX_ROUTES: usize = 32;

/// One step down, into a mapping or a list.
#[derive(Clone, Copy)]
pub(super) struct Step<'a, 't> {
    /// The key; `[]` for a list.
    pub name: &'a str,
    /// The mapping or list. For a merged pair, the mapping that it is merged into.
    pub container: Node<'a, 't>,
}

pub(super) const ITEM: &str = "[]";

pub(super) struct Route<'a, 't> {
    /// The last steps, the innermost first.
    pub near: Vec<Step<'a, 't>>,
    /// The route ends at a key, which is then its first step.
    pub is_key: bool,
    /// The document's root, or the item of a list of objects that the route is in.
    pub object: Node<'a, 't>,
    /// The names of the steps down from the object, the innermost first; none if they are too many for a field.
    pub below_object: Vec<&'a str>,
    /// False for prose and for copies that machines write.
    pub in_use: bool,
    /// The kind of object that does not let this part of it change.
    pub frozen_by: Option<&'a str>,
}

/// The parts of an object that the API server will not update, as measured on 1.34 or read from its source.
/// Selectors are left out, since no fix touches them anywhere.
fn is_immutable(kind: &str, below_spec: &str) -> bool {
    matches!(
        (kind, below_spec),
        ("Pod" | "ResourceClaim" | "ResourceClaimTemplate" | "CSINode", _)
            | ("Job", "template")
            | ("StatefulSet", "volumeClaimTemplates")
            | ("PersistentVolume", "nodeAffinity")
            | ("PersistentVolumeClaim", _)
    )
}

/// keygrace's own project files, tables, baselines and reports name old keys without using them.
fn is_our_own(root: Node<'_, '_>) -> bool {
    let has = |node: Node<'_, '_>, names: &[&str]| names.iter().all(|name| node.own(name).is_some());
    let first_entry = root.own("project").and(root.own("entries")).and_then(|list| list.items().next());
    let marks =
        [&["format", "digest", "projects"][..], &["keygrace_baseline"], &["revision", "passed", "summary", "findings"]];
    first_entry.is_some_and(|entry| has(entry, &["key", "kind", "stage"])) || marks.iter().any(|names| has(root, names))
}

impl<'a, 't> Route<'a, 't> {
    fn new(mut steps: Vec<Step<'a, 't>>, is_key: bool, root: Node<'a, 't>) -> Self {
        let mut below = &steps[..];
        let mut object = root;
        loop {
            below = match below {
                [rest @ .., item] if item.name == ITEM && item.container == root => rest,
                [rest @ .., item, list] if item.name == ITEM && matches!(list.name, "items" | "objects") => rest,
                _ => break,
            };
            object = below.last().map_or(object, |step| step.container);
        }
        let is_prose = || {
            let in_schema = steps
                .iter()
                .any(|step| matches!(step.name, "properties" | "openAPIV3Schema" | "definitions" | "$defs"));
            steps[0].name == "description" && (in_schema || steps[0].container.own("type").is_some())
        };
        let is_copy = |pair: &[Step<'_, '_>]| {
            matches!(
                (pair[1].name, pair[0].name),
                ("metadata", "managedFields") | ("annotations", "kubectl.kubernetes.io/last-applied-configuration")
            )
        };
        let is_status = below.len() > usize::from(is_key)
            && below[below.len() - 1].name == "status"
            && object.get("kind").is_some();
        let in_use = !(is_status
            || steps.windows(2).any(is_copy)
            || (!is_key && !steps.is_empty() && is_prose())
            || is_our_own(root));
        let frozen_by = steps
            .windows(2)
            .filter(|pair| pair[1].name == "spec")
            .find_map(|pair| pair[1].container.text_of("kind").filter(|kind| is_immutable(kind, pair[0].name)));
        let below_object = below
            .iter()
            .take(if below.len() <= MAX_FIELD_DEPTH { below.len() } else { 0 })
            .map(|step| step.name)
            .collect();
        steps.truncate(NEAR);
        steps.shrink_to_fit();
        Self { near: steps, is_key, object, below_object, in_use, frozen_by }
    }

    /// The name of a step, counted from the end; empty past the root.
    pub fn name(&self, from_end: usize) -> &'a str {
        self.near.get(from_end).map_or("", |step| step.name)
    }

    /// The mapping or list of a step, counted from the end.
    pub fn container(&self, from_end: usize) -> Option<Node<'a, 't>> {
        self.near.get(from_end).map(|step| step.container)
    }
}

/// The routes to a node, the written one first, and whether those are all.
pub(super) fn routes<'a, 't>(start: Node<'a, 't>) -> (Vec<Route<'a, 't>>, bool) {
    let (mut found, mut budget, mut is_whole) = (Vec::new(), MAX_STEPS, true);
    let mut waiting = vec![(start, Vec::<Step<'a, 't>>::with_capacity(12), None)];
    while let Some((mut node, mut steps, mut is_key)) = waiting.pop() {
        loop {
            for alias in node.aliases() {
                is_whole &= found.len() + waiting.len() < MAX_ROUTES && budget > 0;
                if !is_whole {
                    break;
                }
                waiting.push((alias, steps.clone(), is_key));
            }
            let Some(container) = node.parent() else { break };
            budget = budget.saturating_sub(1);
            is_key.get_or_insert(node.is_key());
            let name =
                if node.is_key() { Some(node) } else { node.key() }.map_or(ITEM, |key| key.text().unwrap_or("?"));
            if node.key().is_some_and(Node::is_merge_key) {
                steps.pop_if(|step| step.name == ITEM);
                steps.last_mut().into_iter().for_each(|step| step.container = container);
            } else {
                steps.push(Step { name, container });
            }
            node = container;
        }
        found.push(Route::new(steps, is_key == Some(true), node));
    }
    (found, is_whole)
}
