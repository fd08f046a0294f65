//! Turns the definitions of one release after another into entries.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::conversion::{Standing, compare};
use super::definition::{Api, Definition};
use super::schema::Schema;
use super::successor::{choose, is_same_resource, parts, rank};
use crate::model::{Entry, Key, Kind, Successor, Version};
use crate::rules::Status;

/// One release, as it is read.
pub struct CrdRelease<'a> {
    pub version: Version,
    pub definitions: &'a [&'a Definition],
    /// The address of one of its files.
    pub link: &'a dyn Fn(&str) -> Option<String>,
}

/// An API as it last was.
struct Seen {
    api: Arc<Api>,
    link: Option<String>,
}

/// The entries so far, and what the next release is compared with.
#[derive(Default)]
pub(super) struct History {
    pub entries: BTreeMap<(Kind, Key), Entry>,
    seen: BTreeMap<Key, Seen>,
    /// Each API's last schema, with the fields and values that it has dropped. Old files may still have those.
    widest: BTreeMap<Key, Schema>,
    /// The folders that have had definitions. When one starts to, its APIs may be much older.
    folders: BTreeSet<String>,
    /// The old APIs whose successors were chosen here. Any other is somebody's own work.
    linked: BTreeSet<Key>,
    first_releases: BTreeMap<String, Version>,
    /// The APIs that a webhook converted in the last release.
    had_webhook: BTreeSet<Key>,
    /// Whether the entries hold an earlier release.
    pub has_begun: bool,
}

/// An entry's status after its last event.
pub(super) fn last_status(entry: &Entry) -> Status {
    let is_in_force = |event: Option<Version>| event.is_some() && event >= entry.reinstated;
    match (is_in_force(entry.removed), is_in_force(entry.deprecated)) {
        (true, _) => Status::Removed,
        (_, true) => Status::Deprecated,
        _ => Status::Current,
    }
}

/// Records that an entry has `status` from `version` on, and returns whether that is a change.
fn record(entry: &mut Entry, status: Status, version: Version) -> bool {
    let before = last_status(entry);
    if status == before {
        return false;
    }
    if status < before {
        entry.reinstated = Some(version);
    }
    if status != Status::Current {
        entry.archive_deprecation(version);
        *(if status == Status::Removed { &mut entry.removed } else { &mut entry.deprecated }) = Some(version);
    }
    true
}

/// The status of a key that its definition does not mark. A maintainer may have announced its deprecation elsewhere,
/// so that ends only if an earlier definition was read.
fn unmarked(entry: &Entry, was_read: bool) -> Status {
    if !was_read && last_status(entry) == Status::Deprecated { Status::Deprecated } else { Status::Current }
}

fn folder(file: &str) -> &str {
    file.rsplit_once('/').map_or("", |(folder, _)| folder)
}

impl History {
    pub fn add(&mut self, release: &CrdRelease<'_>) {
        // Of two channels, the one that serves more decides.
        let mut apis: Vec<&Arc<Api>> = release.definitions.iter().flat_map(|it| &it.versions).collect();
        apis.sort_by_key(|api| (api.is_served, !api.is_deprecated, api.schema.size));
        let apis: BTreeMap<&Key, &Arc<Api>> = apis.into_iter().map(|api| (&api.key, api)).collect();
        let listed: Vec<&Arc<Api>> = apis.values().copied().filter(|api| api.is_served).collect();
        let served: Vec<&Arc<Api>> = listed.iter().copied().filter(|api| !self.is_stale_copy(api, &listed)).collect();
        for api in &served {
            self.add_api(api, release);
            if self.seen.get(&api.key).is_none_or(|it| !Arc::ptr_eq(&it.api, api)) {
                self.add_fields(api, &served, release);
                let mut schema = api.schema.clone();
                schema.widen(self.widest.remove(&api.key).unwrap_or_default());
                self.widest.insert(api.key.clone(), schema);
            }
        }
        let mut just_removed = BTreeSet::new();
        for ((_, key), entry) in self.entries.iter_mut().filter(|((kind, _), _)| *kind == Kind::Api) {
            if served.binary_search_by_key(&key, |api| &api.key).is_err()
                && record(entry, Status::Removed, release.version)
            {
                just_removed.insert(key.clone());
                if let Some(link) = self.seen.get(key).and_then(|it| it.link.clone()) {
                    entry.sources = vec![link];
                }
            }
        }
        // A version that is not served often keeps only a stub of its schema.
        for api in apis.values().filter(|api| api.is_served || !self.seen.contains_key(&api.key)).collect::<Vec<_>>() {
            self.seen.insert(api.key.clone(), Seen { api: Arc::clone(api), link: (release.link)(&api.file) });
        }
        self.add_successors(&served, &just_removed, release);
        self.folders.extend(served.iter().map(|api| folder(&api.file).to_owned()));
        self.has_begun = true;
    }

    /// Whether it is the one file that stayed behind when its whole group was renamed.
    fn is_stale_copy(&self, api: &Api, served: &[&Arc<Api>]) -> bool {
        let [group, _, kind] = parts(&api.key);
        let (own, others): (Vec<_>, Vec<_>) = served.iter().map(|it| parts(&it.key)).partition(|it| it[0] == group);
        let known = self.entries.keys().filter(|(kind, _)| *kind == Kind::Api).map(|(_, key)| parts(key));
        let kinds: BTreeSet<&str> = known.filter(|it| it[0] == group).map(|it| it[2]).collect();
        own.iter().all(|it| it[2] == kind)
            && kinds.len() > 2
            && kinds.iter().all(|kind| others.iter().any(|it| it[2] == *kind))
    }

    fn add_api(&mut self, api: &Api, release: &CrdRelease<'_>) {
        self.first_releases.entry(parts(&api.key)[2].to_owned()).or_insert(release.version);
        let is_known_resource = self.entries.keys().any(|(_, key)| is_same_resource(key, &api.key));
        let is_watched = self.folders.is_empty() || self.folders.contains(folder(&api.file));
        let introduced = (self.has_begun && (is_known_resource || is_watched)).then_some(release.version);
        let sources = Vec::from_iter((release.link)(&api.file));
        let entry = self.entries.entry((Kind::Api, api.key.clone())).or_insert_with(|| Entry {
            introduced,
            approximate: api.is_deprecated && introduced.is_none(),
            sources: sources.clone(),
            ..Entry::new(api.key.clone(), Kind::Api, rank(&api.key).1)
        });
        let status =
            if api.is_deprecated { Status::Deprecated } else { unmarked(entry, self.seen.contains_key(&api.key)) };
        // A first schema may only repeat what was announced earlier.
        let had_no_schema = self.seen.get(&api.key).is_some_and(|it| !it.api.schema.is_known());
        entry.approximate |= had_no_schema && api.schema.deprecation.is_some() && entry.deprecated.is_none();
        if record(entry, status, release.version) && !sources.is_empty() {
            entry.sources = sources;
        }
    }

    fn add_fields(&mut self, api: &Api, served: &[&Arc<Api>], release: &CrdRelease<'_>) {
        let (mut deprecated, mut dropped, prefix) = (BTreeMap::new(), Vec::new(), format!("{}:", api.key));
        api.schema.deprecated("", &mut deprecated);
        // A new version is compared with the one before it, since people change the version and keep the fields.
        let all = served.iter().copied().chain(self.seen.values().map(|it| &it.api));
        let older = all.filter(|it| is_same_resource(&it.key, &api.key) && rank(&it.key) < rank(&api.key));
        let last = self.seen.get(&api.key).map(|it| &it.api);
        let approximate = !self.has_begun || last.is_some_and(|it| !it.schema.is_known());
        if let Some(before) = last.or(older.max_by_key(|it| rank(&it.key))) {
            before.schema.dropped(&api.schema, "", &mut dropped);
        }
        let known = self.entries.keys().filter_map(|(_, key)| key.strip_prefix(&prefix).map(str::to_owned));
        let paths: BTreeSet<String> = known.chain(deprecated.keys().cloned()).chain(dropped).collect();
        for path in paths {
            let Ok(key) = format!("{prefix}{path}").parse::<Key>() else { continue };
            let entry = self
                .entries
                .entry((Kind::Field, key.clone()))
                .or_insert_with(|| Entry { approximate, ..Entry::new(key, Kind::Field, rank(&api.key).1) });
            let status = match api.schema.field(&path) {
                Ok(field) if field.deprecation.is_some() => Status::Deprecated,
                // Some builds strip the descriptions, which are a field's only mark.
                Ok(field) => unmarked(entry, last.is_some() && field.has_description),
                Err(true) => last_status(entry).min(Status::Deprecated),
                Err(false) => Status::Removed,
            };
            if let Some(field) = deprecated.remove(&path).flatten().filter(|_| entry.replaced_by.is_empty()) {
                entry.replaced_by.push(Successor { field: Some(field), ..Successor::default() });
            }
            if record(entry, status, release.version) {
                entry.sources = (release.link)(&api.file).map_or(entry.sources.clone(), |link| vec![link]);
            }
        }
    }

    /// The first release that was read with this API's kind, in any group or version.
    fn first_release(&self, key: &str) -> Option<&Version> {
        self.first_releases.get(parts(key)[2])
    }

    fn add_successors(&mut self, served: &[&Arc<Api>], just_removed: &BTreeSet<Key>, release: &CrdRelease<'_>) {
        let is_current = |api: &&Arc<Api>| last_status(&self.entries[&(Kind::Api, api.key.clone())]) == Status::Current;
        let current: Vec<&Arc<Api>> = served.iter().copied().filter(is_current).collect();
        let with_webhook: BTreeSet<&str> =
            release.definitions.iter().filter(|it| it.has_webhook).map(|it| it.name.as_str()).collect();
        let has_webhook = |api: &Api| {
            let mut definitions = release.definitions.iter().filter(|it| with_webhook.contains(it.name.as_str()));
            definitions.any(|it| it.versions.iter().any(|own| own.key == api.key))
        };
        let retired = self.entries.iter().filter(|((kind, key), entry)| {
            // The successor goes on changing after the removal, and a converted object must fit it then too.
            let is_converted = self.linked.contains(key) && entry.replaced_by.iter().all(|it| it.manual.is_none());
            let status = last_status(entry);
            *kind == Kind::Api
                && (status == Status::Deprecated
                    || just_removed.contains(key)
                    || (status == Status::Removed && is_converted))
        });
        for id in retired.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            let old = self.seen.get(&id.1).map_or_else(|| Arc::new(Api::unread(&id.1)), |it| it.api.clone());
            let is_later = |new: &Api| self.first_release(&new.key) > self.first_release(&old.key);
            let link = match &self.entries[&id].replaced_by[..] {
                [] => choose(&old, &current, is_later).map(|new| Successor {
                    key: Some(new.key.clone()),
                    since: self.entries[&(Kind::Api, new.key.clone())].introduced,
                    ..Successor::default()
                }),
                [link] if self.linked.contains(&id.1) => Some(link.clone()),
                _ => None,
            };
            let Some(mut link) = link else { continue };
            if let Some(new) = served.iter().find(|it| Some(&it.key) == link.key.as_ref()) {
                let is_gone = last_status(&self.entries[&id]) == Status::Removed && !just_removed.contains(&id.1);
                let standing = match has_webhook(new) || self.had_webhook.contains(&old.key) {
                    _ if is_gone => Standing::Gone,
                    true => Standing::Webhook,
                    false => Standing::Plain,
                };
                compare(&mut link, &old, self.widest.get(&old.key).unwrap_or(&old.schema), new, standing);
            }
            self.linked.insert(id.1.clone());
            self.entries.entry(id).and_modify(|entry| entry.replaced_by = vec![link]);
        }
        self.had_webhook = served.iter().filter(|api| has_webhook(api)).map(|api| api.key.clone()).collect();
    }
}
