//! Helm's functions on known arguments. A function that is not here has an unknown result.

use std::cmp::Ordering;

use regex_lite::{Regex, RegexBuilder};

use super::constraint;
use super::value::Case::{self, Bool, Int, Nil, NonEmpty, Override, Text, Version};
use super::value::MAX_TEXT_BYTES;

/// Functions whose arguments never reach the output: they test them, or stop the rendering.
pub(super) const TESTS: [&str; 22] = [
    "eq",
    "ne",
    "lt",
    "le",
    "gt",
    "ge",
    "not",
    "empty",
    "semverCompare",
    "contains",
    "hasPrefix",
    "hasSuffix",
    "hasKey",
    "has",
    "mustHas",
    "regexMatch",
    "mustRegexMatch",
    "kindIs",
    "typeIs",
    "deepEqual",
    "len",
    "fail",
];

fn regex(pattern: &str) -> Option<Regex> {
    RegexBuilder::new(pattern).size_limit(1 << 14).build().ok()
}

fn order(left: &Case, right: &Case) -> Option<Ordering> {
    match (left, right) {
        (Int(left), Int(right)) => Some(left.cmp(right)),
        (Bool(left), Bool(right)) => Some(left.cmp(right)),
        (Text(left, _), Text(right, _)) => Some(left.cmp(right)),
        (NonEmpty, Text(empty, _)) if empty.is_empty() => Some(Ordering::Greater),
        _ => None,
    }
}

/// `printf` with the verbs `%s`, `%d` and `%v`.
fn printf(format: &str, arguments: &[&Case]) -> Option<Case> {
    let (mut parts, mut arguments) = (format.split('%'), arguments.iter());
    let mut text = parts.next()?.to_owned();
    for part in parts {
        match (part.split_at_checked(1)?, arguments.next()?) {
            (("s" | "v", rest), Text(value, _)) => text.extend([value, rest]),
            (("d" | "v", rest), Int(value)) => text.extend([&value.to_string(), rest]),
            (("v", rest), Bool(value)) => text.extend([&value.to_string(), rest]),
            _ => return None,
        }
    }
    arguments.next().is_none().then(|| Case::text(&text))
}

/// The functions of strings alone.
fn on_texts(name: &str, arguments: &[&str]) -> Option<Case> {
    Some(match (name, arguments) {
        ("semverCompare", [constraint, version]) => Bool(constraint::matches(constraint, version)?),
        ("semver", [version]) => Version(constraint::version(version)?.into()),
        ("contains", [part, text]) => Bool(text.contains(part)),
        ("hasPrefix", [part, text]) => Bool(text.starts_with(part)),
        ("hasSuffix", [part, text]) => Bool(text.ends_with(part)),
        ("regexMatch" | "mustRegexMatch", [pattern, text]) => Bool(regex(pattern)?.is_match(text)),
        ("regexFind" | "mustRegexFind", [pattern, text]) => {
            Case::text(regex(pattern)?.find(text).map_or("", |it| it.as_str()))
        }
        ("regexReplaceAll" | "mustRegexReplaceAll", [pattern, text, new]) => {
            Case::text(&regex(pattern)?.replace_all(text, *new))
        }
        ("replace", [old, new, text]) => Case::text(&text.replace(old, new)),
        ("trim", [text]) => Case::text(text.trim()),
        ("trimAll", [characters, text]) => Case::text(text.trim_matches(|c| characters.contains(c))),
        ("trimPrefix", [part, text]) => Case::text(text.strip_prefix(part).unwrap_or(text)),
        ("trimSuffix", [part, text]) => Case::text(text.strip_suffix(part).unwrap_or(text)),
        ("lower", [text]) => Case::text(&text.to_lowercase()),
        ("print", parts) => Case::text(&parts.concat()),
        // A number that cannot be read is 0, as is the `30+` that some vendors give as the minor version.
        ("int" | "int64" | "atoi", [text]) if text.ends_with('+') || text.is_empty() => Int(0),
        ("int" | "int64" | "atoi", [text]) if !text.starts_with('0') || *text == "0" => Int(text.parse().ok()?),
        _ => return None,
    })
}

/// The result of a function; `None` if it is not known.
pub(super) fn call(name: &str, arguments: &[&Case]) -> Option<Case> {
    Some(match (name, arguments) {
        ("not" | "empty", [only]) => Bool(!only.is_true()?),
        ("eq", [left, others @ ..]) => {
            let orders: Vec<Ordering> = others.iter().map(|right| order(left, right)).collect::<Option<_>>()?;
            Bool(orders.contains(&Ordering::Equal))
        }
        ("ne", [left, right]) => Bool(order(left, right)?.is_ne()),
        ("lt", [left, right]) => Bool(order(left, right)?.is_lt()),
        ("le", [left, right]) => Bool(order(left, right)?.is_le()),
        ("gt", [left, right]) => Bool(order(left, right)?.is_gt()),
        ("ge", [left, right]) => Bool(order(left, right)?.is_ge()),
        ("has" | "mustHas", [_, Nil | Override]) => Bool(false),
        ("int" | "int64", [Int(number)]) => Int(*number),
        ("print" | "toString", [only]) => only.printed(),
        ("printf", [Text(format, _), rest @ ..]) => printf(format, rest)?,
        _ => {
            let texts = arguments.iter().map(|it| match it {
                Text(text, _) if text.len() <= MAX_TEXT_BYTES => Some(&**text),
                _ => None,
            });
            on_texts(name, &texts.collect::<Option<Vec<&str>>>()?)?
        }
    })
}
