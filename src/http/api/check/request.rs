//! The body of a check. Keys are borrowed from it, not copied.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::formats::key_lines;
use crate::http::body::Body;
use crate::http::problem::Problem;
use crate::model::{Key, Kind, Table, Target, Targets, Version, excerpt};
use crate::rules::FailOn;
use crate::yaml;

const MAX_KEYS: usize = 100_000;

/// Keys to check.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "keys": ["beta.kubernetes.io/os", {"key": "node-role.kubernetes.io/master", "kind": "taint"}],
    "targets": {"kubernetes": "1.30"}
})))]
pub(super) struct CheckRequest<'a> {
    /// Each is a key, or a key with its kind.
    #[serde(borrow)]
    #[schema(schema_with = keys_schema, required = true)]
    pub keys: Vec<Item<'a>>,
    /// The caller's version of each project.
    // Kept as text, so that an unquoted 1.30 is not read as the number 1.3.
    #[serde(borrow)]
    #[schema(value_type = Option<std::collections::BTreeMap<String, Version>>)]
    targets: Option<&'a RawValue>,
    pub fail_on: Option<FailOn>,
    /// Also fail on a key that the registry does not know.
    pub fail_on_unknown: Option<bool>,
}

fn keys_schema() -> utoipa::openapi::Array {
    use utoipa::openapi::{ArrayBuilder, OneOfBuilder, Ref};
    let item =
        OneOfBuilder::new().item(Ref::from_schema_name("Key")).item(<KeyOfKind as utoipa::PartialSchema>::schema());
    let keys = ArrayBuilder::new().items(item).min_items(Some(1)).max_items(Some(MAX_KEYS));
    keys.description(Some("Each is a key, or a key with its kind.")).build()
}

pub(super) struct Item<'a> {
    pub key: Cow<'a, str>,
    pub kind: Option<Kind>,
}

/// A key with its kind.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(title = "KeyOfKind")]
struct KeyOfKind {
    key: Key,
    kind: Option<Kind>,
}

impl<'de: 'a, 'a> Deserialize<'de> for Item<'a> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(ItemVisitor)
    }
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Item<'de>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a key, or an object with `key` and `kind`")
    }

    fn visit_borrowed_str<E: de::Error>(self, key: &'de str) -> Result<Item<'de>, E> {
        Key::check(key).map(|()| Item { key: key.into(), kind: None }).or_else(|_| self.visit_str(key))
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Item<'de>, E> {
        Ok(Item { key: key.parse::<Key>().map_err(E::custom)?.to_string().into(), kind: None })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Item<'de>, A::Error> {
        let KeyOfKind { key, kind } = KeyOfKind::deserialize(MapAccessDeserializer::new(map))?;
        Ok(Item { key: key.to_string().into(), kind })
    }
}

impl<'a> CheckRequest<'a> {
    pub fn read(body: &Body, text: &'a str, table: &Table) -> Result<Self, Problem> {
        let request = match text.trim_start().chars().next() {
            Some('[') => {
                return Err(Problem::field("keys", "put the list in an object, like {\"keys\": [\"a\", \"b\"]}"));
            }
            first if body.is_json || first == Some('{') => Self::json(text)?,
            _ => Self::lines(text, table, body.is_form)?,
        };
        match request.keys.len() {
            0 => {
                Err(Problem::field("keys", "there are none, and an empty check would prove nothing; send at least one"))
            }
            1..=MAX_KEYS => Ok(request),
            _ => Err(Problem::too_large("there are more than 100,000 keys; send them in parts").at("keys")),
        }
    }

    fn json(text: &'a str) -> Result<Self, Problem> {
        // Tracking the path costs time, so only a body that fails is read that way.
        serde_json::from_str(text).map_err(|error| {
            let tracked = serde_path_to_error::deserialize::<_, Self>(&mut serde_json::Deserializer::from_str(text));
            let message: String = error.to_string().chars().take(400).collect();
            match tracked.err().map(|error| excerpt(&error.path().to_string())) {
                Some(path) if error.is_data() && path != "." => Problem::field(&path, message),
                _ => Problem::body(format!(
                    "{message}; send JSON like {{\"keys\": [\"a\"]}}, or text/plain with one key a line"
                )),
            }
        })
    }

    fn lines(text: &'a str, table: &Table, is_form: bool) -> Result<Self, Problem> {
        const ADVICE: &str = "`curl -d` strips line breaks, so use `--data-binary`";
        let may_be_joined = is_form && !text.contains(['\n', '\r']);
        let keys = key_lines(text).take(MAX_KEYS + 1).map(|key| key.map(|key| Item { key: key.into(), kind: None }));
        let keys: Vec<Item<'_>> = keys.collect::<Result<_, _>>().map_err(|error| match may_be_joined {
            true => Problem::field("keys", format!("{error}; if this was a file, {ADVICE}")),
            false => Problem::field("keys", error),
        })?;
        if may_be_joined && keys.first().is_some_and(|only| hides_a_key(&only.key, table)) {
            return Err(Problem::field("keys", format!("this looks like several keys run together; {ADVICE}")));
        }
        Ok(Self { keys, ..Self::default() })
    }

    pub fn targets(&self) -> Result<Vec<Target>, Problem> {
        let targets = self.targets.map(|json| yaml::read::<Targets>(json.get())).transpose();
        Ok(targets.map_err(|fault| Problem::field("targets", fault))?.unwrap_or_default().0)
    }
}

/// Whether `name` has a known key inside it, and is not simply one itself.
fn hides_a_key(name: &str, table: &Table) -> bool {
    if table.knows(name) {
        // A wildcard may have swallowed the keys that follow.
        return table
            .entries_matching(name)
            .any(|it| it.entry.key.capture(name).is_some_and(|part| part.contains('/')));
    }
    let mut parts =
        (0..name.len()).flat_map(|start| (start + 8..=name.len()).filter_map(move |end| name.get(start..end)));
    parts.any(|part| table.knows(part))
}
