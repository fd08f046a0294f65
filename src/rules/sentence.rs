//! A standing in words.

use super::{Match, Replacement, Status};

impl Match {
    pub(super) fn sentence(&self) -> String {
        let at = |exact: &'static str| if self.approximate { "by" } else { exact };
        let mut parts: Vec<String> = Vec::new();
        match (self.status, self.introduced, self.deprecated, self.removed) {
            (Status::Unavailable, Some(version), ..) => parts.push(format!("not available until {version}")),
            (Status::Removed, .., Some(version)) => parts.push(format!("removed {} {version}", at("in"))),
            (Status::Deprecated, _, Some(version), _) => parts.push(format!("deprecated {} {version}", at("since"))),
            _ => parts.push("current".into()),
        }
        if self.approximate && self.status.is_retired() {
            parts[0].push_str(" (when is not known)");
        }
        if self.scoped {
            parts[0].push_str(" only in some scopes");
        }
        if self.status.is_retired() {
            parts.push(self.advice());
        }
        let ahead = |event: Option<crate::model::Version>| event.filter(|version| *version > self.version);
        if self.status == Status::Current {
            parts.extend(ahead(self.deprecated).map(|version| format!("deprecated {} {version}", at("from"))));
        }
        match (self.status, self.removal_planned, ahead(self.removed)) {
            (_, Some(plan), _) if self.overdue => parts.push(format!("removal overdue (planned for {plan})")),
            (_, Some(plan), _) if self.due => parts.push(format!("removal due (planned for {plan})")),
            (Status::Deprecated, Some(plan), None) => parts.push(format!("removal planned for {plan}")),
            _ => {}
        }
        parts.extend(ahead(self.removed).map(|version| format!("gone {} {version}", at("from"))));
        parts.join(", ")
    }

    fn advice(&self) -> String {
        if self.replacements.is_empty() {
            return format!("no replacement at {}", self.version);
        }
        let name = |next: &Replacement| {
            let name = match (&next.key, &next.field) {
                (Some(key), _) if next.kind != self.kind => format!("the {} {key}", next.kind),
                (Some(key), _) => key.to_string(),
                (None, field) => format!("the field {}", field.as_deref().unwrap_or_default()),
            };
            next.when.as_ref().map_or_else(|| name.clone(), |when| format!("{name} ({when})"))
        };
        let joint = if self.replacements.iter().any(|next| next.when.is_some()) { " or " } else { " and " };
        format!("use {}", self.replacements.iter().map(name).collect::<Vec<_>>().join(joint))
    }

    /// How long the grace runs, for a deprecated key that has one.
    pub fn grace_sentence(&self) -> Option<String> {
        let grace = self.grace.filter(|_| self.status == Status::Deprecated)?;
        let release = grace.until_release.filter(|version| Some(*version) != self.deprecated);
        let date = grace.until_date.filter(|_| grace.timed);
        let until = match (release, date) {
            (Some(release), Some(date)) => format!("release {release} and {date}"),
            (Some(release), None) => format!("release {release}"),
            (None, Some(date)) => date.to_string(),
            (None, None) => return None,
        };
        Some(format!("grace {} until {until}", if grace.expired { "ran" } else { "runs" }))
    }
}
