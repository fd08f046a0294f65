//! Assertions on parts of a JSON answer.

use serde_json::Value;

use super::Answer;

/// Objects may have more fields than `part`, and lists must be of the same length. Null also stands for absent.
fn has(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(_), Value::Object(fields)) => fields.iter().all(|(name, part)| has(&whole[name], part)),
        (Value::Array(all), Value::Array(parts)) => {
            all.len() == parts.len() && all.iter().zip(parts).all(|(whole, part)| has(whole, part))
        }
        _ => whole == part,
    }
}

/// Asserts the fields that `part` names, at any depth.
#[track_caller]
pub fn assert_has(whole: &Value, part: Value) {
    assert!(has(whole, &part), "expected {part}\nin {whole:#}");
}

/// One text field of each object in a list.
#[track_caller]
pub fn column(list: &Value, field: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap_or_default().to_owned()).collect()
}

impl Answer {
    /// Asserts the fields that `part` names, at any depth.
    #[track_caller]
    pub fn has(self, part: Value) -> Self {
        assert_has(&self.json(), part);
        self
    }

    /// Asserts that the policy refused the write for exactly these rules.
    #[track_caller]
    pub fn breaks(self, rules: &[&str]) -> Self {
        let answer = self.is(422);
        assert_eq!(column(&answer.json()["violations"], "rule"), rules, "{}", answer.text);
        answer
    }
}
