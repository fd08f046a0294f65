//! The columns of a sheet, and the headings that people give them.

use crate::model::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Project,
    Kind,
    Old,
    New,
    NewKind,
    Field,
    Since,
    When,
    Manual,
    Stage,
    Status,
    Introduced,
    Deprecated,
    RemovalPlanned,
    Removed,
    Approximate,
    SharedName,
    Owner,
    Note,
    Source,
    Version,
    Date,
}

/// Each column's headings, without the words of [`FILLERS`], spaces or punctuation.
pub(super) type Headings = [(Column, &'static [&'static str])];

/// The first column is the one that every such sheet has.
pub(super) const RENAMES: &Headings = &[
    (Column::Old, &["old", "from", "previous", "former", "legacy", "original", "before", "renamedfrom", "oldapi"]),
    (
        Column::New,
        &[
            "new",
            "to",
            "replacement",
            "replacedby",
            "replacewith",
            "successor",
            "renamedto",
            "useinstead",
            "after",
            "newapi",
        ],
    ),
    (Column::Project, &["project", "component", "product"]),
    (Column::Kind, &["kind", "type", "category"]),
    (Column::NewKind, &["tokind", "newkind", "newtype"]),
    (Column::Field, &["field", "tofield", "newfield"]),
    (Column::Since, &["since", "availablesince", "available", "replacementavailable", "newsince"]),
    (Column::When, &["when", "scope"]),
    (Column::Manual, &["manual", "manualreason"]),
    (Column::Stage, &["stage", "stability", "maturity"]),
    (Column::Status, &["status", "state"]),
    (Column::Introduced, &["introduced", "added"]),
    (
        Column::Deprecated,
        &["deprecated", "deprecation", "deprecatedsince", "deprecatedfrom", "deprecatedasof", "renamed"],
    ),
    (
        Column::RemovalPlanned,
        &[
            "removal",
            "removalplanned",
            "plannedremoval",
            "remove",
            "removeby",
            "removeafter",
            "removaltarget",
            "targetremoval",
            "sunset",
            "deadline",
            "eol",
            "endoflife",
        ],
    ),
    (Column::Removed, &["removed"]),
    (Column::Approximate, &["approximate"]),
    (Column::SharedName, &["shared"]),
    (Column::Owner, &["owner", "team", "contact"]),
    (Column::Note, &["note", "notes", "comment", "comments", "description", "remark", "remarks", "reason", "advice"]),
    (Column::Source, &["link", "url", "sources", "reference", "docs"]),
];

pub(super) const CALENDAR: &Headings =
    &[(Column::Version, &["version", "release", "tag"]), (Column::Date, &["date", "released", "releasedate", "day"])];

/// Words that say that a column holds keys. All but the first four are kinds.
const NOUNS: [&str; 9] = ["key", "keys", "name", "names", "label", "annotation", "attribute", "metric", "taint"];
/// Other words that add nothing to a heading.
const FILLERS: [&str; 6] = ["in", "on", "at", "date", "version", "release"];

/// The kind that a heading such as "Old annotation" names.
pub(super) fn kind_in(heading: &str) -> Option<Kind> {
    let heading = heading.to_lowercase();
    NOUNS[4..].iter().find(|kind| heading.contains(**kind))?.parse().ok()
}

/// The column that a heading names. Letter case, punctuation and a remark in brackets do not count.
pub(super) fn column_of(heading: &str, headings: &Headings) -> Option<Column> {
    let mut spaced = String::new();
    for c in heading.split(['(', '[']).next()?.chars().take(100) {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let spaced = spaced.to_lowercase();
    let words: Vec<&str> = spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let find = |text: &str| headings.iter().find(|(_, names)| names.contains(&text)).map(|(column, _)| *column);
    let core: String = words.iter().copied().filter(|word| !NOUNS.contains(word) && !FILLERS.contains(word)).collect();
    let has = |list: &[&str]| words.iter().any(|word| list.contains(word));
    match find(&words.concat()).or_else(|| find(&core)) {
        // "Deprecated key" is the old key, and "Old version" is not.
        Some(Column::Deprecated) if has(&NOUNS) && !has(&FILLERS) => find("old"),
        Some(Column::Old | Column::New) if has(&FILLERS) => None,
        None if words == ["key"] => find("old"),
        None if words == ["version"] || words == ["date"] => find("deprecated"),
        found => found,
    }
}
