//! Reads a telemetry schema file, of format 1.0 or 1.1.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::Signal;
use crate::import::{Diagnostics, Place};
use crate::model::{Key, Version, unknown_name};
use crate::yaml::Node;

/// In the order in which they apply, however they are written.
const SECTIONS: [&str; 6] = ["all", "resources", "spans", "span_events", "metrics", "logs"];
const SCOPES: [(&str, &str); 3] =
    [("apply_to_spans", "span"), ("apply_to_events", "event"), ("apply_to_metrics", "metric")];
/// An entry holds no more successors than this, and each scope takes one.
const MAX_SCOPES: usize = 64;

#[derive(Default)]
pub(super) struct Schema {
    pub versions: BTreeSet<Version>,
    /// In the order in which they apply.
    pub changes: Vec<Change>,
}

/// Renames that happen at once.
pub(super) struct Change {
    pub version: Version,
    pub signal: Signal,
    /// Where they hold, like `metric system.cpu.time`; everywhere if there is none.
    pub scopes: Vec<String>,
    pub is_split: bool,
    pub renames: Vec<(Key, Key, Place)>,
}

impl Schema {
    pub(super) fn read(root: Node<'_, '_>, diagnostics: &mut Diagnostics) -> Self {
        let mut schema = Self::default();
        let format = root.text_of("file_format").and_then(|text| text.parse::<Version>().ok()?.line());
        if !matches!(format, Some((1, 0 | 1))) {
            let at = root.get("file_format").unwrap_or(root);
            diagnostics.fault(at.fault("this keygrace reads schema files whose `file_format` is 1.0.x or 1.1.x"));
            return schema;
        }
        for (_, key, block) in root.get("versions").map(|versions| diagnostics.fields(versions)).unwrap_or_default() {
            let Some(version) = diagnostics.keep(key.decode::<Version>()) else { continue };
            schema.versions.insert(version);
            only(block, &SECTIONS, diagnostics);
            let mut changes = Vec::new();
            for section in SECTIONS.iter().filter_map(|name| block.get(name)) {
                only(section, &["changes"], diagnostics);
                for item in diagnostics.items(section, "changes") {
                    for (name, key, body) in diagnostics.fields(item) {
                        changes.extend(change(version, name, key, body, diagnostics));
                    }
                }
            }
            refresh_scopes(&mut changes);
            schema.changes.extend(changes);
        }
        schema.changes.sort_by_key(|change| change.version);
        schema
    }
}

fn only(node: Node<'_, '_>, valid: &[&str], diagnostics: &mut Diagnostics) {
    for (name, key, _) in diagnostics.fields(node).into_iter().filter(|(name, ..)| !valid.contains(name)) {
        diagnostics.fault(key.fault(unknown_name("field", name, valid)));
    }
}

fn renames(map: Option<Node<'_, '_>>, diagnostics: &mut Diagnostics) -> Vec<(Key, Key, Place)> {
    let fields = map.map(|map| diagnostics.fields(map)).unwrap_or_default();
    let read = fields.into_iter().filter_map(|(_, old, new)| {
        let place = diagnostics.place(old);
        diagnostics.keep(old.decode()).zip(diagnostics.keep(new.decode())).map(|(old, new)| (old, new, place))
    });
    read.collect()
}

fn change(
    version: Version,
    name: &str,
    key: Node<'_, '_>,
    body: Node<'_, '_>,
    diagnostics: &mut Diagnostics,
) -> Option<Change> {
    let plain = |signal, renames| Change { version, signal, scopes: Vec::new(), is_split: false, renames };
    Some(match name {
        "rename_metrics" => plain(Signal::Metric, renames(Some(body), diagnostics)),
        "rename_events" => {
            only(body, &["name_map"], diagnostics);
            plain(Signal::Event, renames(body.get("name_map"), diagnostics))
        }
        "rename_attributes" => {
            only(body, &["attribute_map", SCOPES[0].0, SCOPES[1].0, SCOPES[2].0], diagnostics);
            let scopes = scopes(body, diagnostics)?;
            Change { scopes, ..plain(Signal::Attribute, renames(body.get("attribute_map"), diagnostics)) }
        }
        "split" => {
            only(body, &["apply_to_metric", "by_attribute", "metrics_from_attributes"], diagnostics);
            let old: Key = diagnostics.required(body, "apply_to_metric")?;
            let parts = body.get("metrics_from_attributes").map(|map| diagnostics.fields(map)).unwrap_or_default();
            let place = diagnostics.place(key);
            let parts =
                parts.into_iter().filter_map(|(_, new, _)| Some((old.clone(), diagnostics.keep(new.decode())?, place)));
            Change { is_split: true, ..plain(Signal::Metric, parts.collect()) }
        }
        _ => {
            let valid = ["rename_attributes", "rename_metrics", "rename_events", "split"];
            diagnostics.fault(key.fault(unknown_name("change", name, &valid)));
            return None;
        }
    })
}

/// Where spans and events are both listed, both must match.
fn scopes(body: Node<'_, '_>, diagnostics: &mut Diagnostics) -> Option<Vec<String>> {
    let mut scopes: Vec<String> = Vec::new();
    for (field, word) in SCOPES {
        let names: Vec<String> = diagnostics.optional(body, field).unwrap_or_default();
        if names.len() * scopes.len().max(1) > MAX_SCOPES {
            diagnostics.fault(body.fault(format!("it applies in more than the limit of {MAX_SCOPES} scopes")));
            return None;
        }
        let own = names.iter().map(|name| format!("{word} {name}"));
        if scopes.is_empty() {
            scopes = own.collect();
        } else if !names.is_empty() {
            scopes = own.flat_map(|own| scopes.iter().map(move |outer| format!("{outer}, {own}"))).collect();
        }
    }
    Some(scopes)
}

/// A version may rename a metric and scope by its old name. Scopes take the names that the version ends with.
fn refresh_scopes(changes: &mut [Change]) {
    let mut renamed = HashMap::default();
    for change in changes.iter().filter(|change| change.signal != Signal::Attribute && !change.is_split) {
        let scope = |name| format!("{} {name}", change.signal);
        renamed.extend(change.renames.iter().map(|(old, new, _)| (scope(old), scope(new))));
    }
    for scope in changes.iter_mut().flat_map(|change| &mut change.scopes) {
        if let Some(new) = renamed.get(scope) {
            scope.clone_from(new);
        }
    }
}
