//! The JSON Schema of project files, made from the types that read them.

use serde_json::{Map, Value, json};
use utoipa::{PartialSchema, ToSchema};

use crate::model::ProjectDocument;

/// A JSON Schema (2020-12) for editors.
pub fn project_schema() -> Value {
    let mut parts = Vec::new();
    ProjectDocument::schemas(&mut parts);
    let mut definitions: Map<String, Value> = parts.into_iter().map(|(name, schema)| (name, json!(schema))).collect();
    definitions.sort_keys();
    // An editor sees an unquoted 1.10 as a number, although keygrace reads it as text.
    definitions["Version"]["type"] = json!(["string", "number"]);
    definitions.remove("Settings");

    let mut schema =
        json!({"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "keygrace project file"});
    if let (Some(schema), Value::Object(own)) = (schema.as_object_mut(), json!(ProjectDocument::schema())) {
        schema.extend(own);
        schema.insert("$defs".into(), definitions.into());
    }
    serde_json::from_str(&schema.to_string().replace("#/components/schemas/", "#/$defs/")).unwrap_or(schema)
}
