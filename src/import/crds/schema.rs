//! The part of an OpenAPI schema that says which objects an API version takes.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::deprecation::Deprecation;
use crate::object::shapes::EMBEDDED_TYPES;
use crate::yaml::{Fault, Node};

/// The name of a list's items among a schema's fields.
pub(super) const ITEMS: &str = "[*]";
/// The name of a map's values. No field entry is made for what lies below it.
pub(super) const VALUES: &str = "*";
/// The fields that every object has, or that no author writes.
const COMMON_FIELDS: [&str; 4] = ["apiVersion", "kind", "metadata", "status"];
/// Aliases can nest a schema deeper than its text is.
const MAX_DEPTH: usize = 100;

#[derive(Clone, Default)]
pub(super) struct Schema {
    pub type_name: Option<String>,
    pub default: Option<Value>,
    /// The values that it is limited to.
    pub allowed: BTreeSet<String>,
    pub is_required: bool,
    /// It keeps fields that it does not list.
    pub is_open: bool,
    pub has_description: bool,
    pub deprecation: Option<Deprecation>,
    pub fields: BTreeMap<String, Schema>,
    /// How many fields it has, at any depth.
    pub size: usize,
}

/// `path`, and then one of its fields.
pub(super) fn joined(path: &str, name: &str) -> String {
    format!("{path}{}{name}", if path.is_empty() || name == ITEMS { "" } else { "." })
}

impl Schema {
    pub fn unknown() -> Self {
        Self { is_open: true, ..Self::default() }
    }

    /// The fields of an object that its author writes and its kind defines, and the schema of its `status`.
    pub fn of_object(node: Option<Node<'_, '_>>, kind: &str, keeps_unknown: bool) -> Result<(Self, Self), Fault> {
        let mut schema =
            node.map_or_else(|| Ok(Self::unknown()), |node| Self::read(node, kind, keeps_unknown, MAX_DEPTH))?;
        let status = schema.fields.remove("status").unwrap_or_else(Self::unknown);
        schema.fields.retain(|name, _| !COMMON_FIELDS.contains(&name.as_str()));
        Ok((schema, status))
    }

    /// Makes it also take the fields and values that an `earlier` schema of the same version listed.
    pub fn widen(&mut self, earlier: Self) {
        if !self.allowed.is_empty() {
            self.allowed.extend(earlier.allowed);
        }
        for (name, field) in earlier.fields {
            match self.fields.get_mut(&name) {
                Some(own) => own.widen(field),
                None => _ = self.fields.insert(name, Self { default: None, ..field }),
            }
        }
    }

    fn read(node: Node<'_, '_>, name: &str, keeps_unknown: bool, depth: usize) -> Result<Self, Fault> {
        node.spend()?;
        let depth = depth.checked_sub(1).ok_or_else(|| node.fault("the schema is nested too deeply"))?;
        let texts = |name| node.get(name).into_iter().flat_map(Node::items).filter_map(Node::text);
        let required: BTreeSet<&str> = texts("required").collect();
        let properties = node.get("properties").into_iter().flat_map(Node::fields);
        let children = properties
            .filter_map(|(key, value)| Some((key.text()?, value)))
            .chain(node.get("items").map(|it| (ITEMS, it)))
            .chain(node.get("additionalProperties").filter(|it| it.is_mapping()).map(|it| (VALUES, it)));
        let field = |(name, value): (&str, _)| {
            let schema = Self::read(value, name, keeps_unknown, depth)?;
            Ok((name.to_owned(), Self { is_required: required.contains(name), ..schema }))
        };
        let fields: BTreeMap<_, _> = children.map(field).collect::<Result<_, Fault>>()?;
        let is_true = |name| node.text_of(name) == Some("true");
        Ok(Self {
            type_name: node.text_of("type").map(str::to_owned),
            default: node.get("default").map(Node::decode).transpose()?,
            allowed: texts("enum").map(str::to_owned).collect(),
            is_required: false,
            is_open: keeps_unknown
                || is_true("x-kubernetes-preserve-unknown-fields")
                || is_true("additionalProperties")
                || fields.contains_key(VALUES),
            has_description: node.text_of("description").is_some(),
            deprecation: node.text_of("description").and_then(|text| Deprecation::read(text, name)),
            size: fields.values().map(|it| it.size + 1).sum(),
            fields,
        })
    }

    /// Whether it says anything about what an object may hold.
    pub fn is_known(&self) -> bool {
        self.fields.get("spec").map_or(!self.is_open, |spec| !spec.fields.is_empty() || !spec.is_open)
    }

    /// Its default with its true type, if that is a scalar. The reader gives a number as text.
    pub fn plain_default(&self) -> Option<Value> {
        match (self.type_name.as_deref()?, self.default.as_ref()?) {
            ("integer", Value::String(text)) => text.parse::<i64>().ok().map(Value::from),
            ("string", value @ Value::String(_)) | ("boolean", value @ Value::Bool(_)) => Some(value.clone()),
            _ => None,
        }
    }

    pub fn allows_default_of(&self, other: &Self) -> bool {
        self.allowed.is_empty()
            || other.default.as_ref().and_then(Value::as_str).is_some_and(|it| self.allowed.contains(it))
    }

    /// The fields that are the project's own, and not those of a Kubernetes type that it embeds.
    fn own_fields(&self) -> impl Iterator<Item = (&String, &Self)> {
        let is_embedded = EMBEDDED_TYPES.iter().any(|names| names.iter().all(|name| self.fields.contains_key(*name)));
        let is_plain =
            |name: &str| name == ITEMS || name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        let is_object = self.fields.contains_key("metadata") && self.fields.contains_key("spec");
        let is_common = move |name: &str| is_object && COMMON_FIELDS.contains(&name);
        self.fields.iter().filter(move |(name, _)| !is_embedded && is_plain(name) && !is_common(name))
    }

    /// The topmost fields that are marked deprecated, each with the field that its description says to use.
    pub fn deprecated(&self, path: &str, found: &mut BTreeMap<String, Option<String>>) {
        for (name, field) in self.own_fields() {
            match field.deprecation.as_ref().filter(|_| name != ITEMS && name != "spec") {
                Some(deprecation) => {
                    let siblings = self.fields.iter().filter(|(_, it)| it.deprecation.is_none()).map(|(name, _)| name);
                    found.insert(joined(path, name), deprecation.successor(siblings).map(|it| joined(path, &it)));
                }
                None => field.deprecated(&joined(path, name), found),
            }
        }
    }

    /// The topmost fields that `new` no longer takes.
    pub fn dropped(&self, new: &Self, path: &str, found: &mut Vec<String>) {
        for (name, field) in self.own_fields() {
            match new.fields.get(name) {
                Some(kept) => field.dropped(kept, &joined(path, name), found),
                None if new.is_open || name == ITEMS || new.type_name != self.type_name => {}
                None => found.push(joined(path, name)),
            }
        }
    }

    /// The field at a path, or else whether an object may have it all the same.
    pub fn field(&self, path: &str) -> Result<&Self, bool> {
        let path = path.replace(ITEMS, &format!(".{ITEMS}"));
        path.split('.').try_fold(self, |parent, name| parent.fields.get(name).ok_or(parent.is_open))
    }

    /// The names of its own fields, at any depth.
    pub fn names(&self) -> BTreeSet<&str> {
        let below = self.own_fields().flat_map(|(name, field)| field.names().into_iter().chain([name.as_str()]));
        below.filter(|name| ![ITEMS, "spec"].contains(name)).collect()
    }
}
