//! Every bundled entry at every release.

use std::collections::BTreeSet;

use keygrace::formats::Bundle;
use keygrace::model::{Entry, Project, Table, Version};
use keygrace::rules::ProjectView;
use serde_json::json;

use crate::support::{Folder, Server, repository};

/// The calendar, and every other version at which something happens.
fn versions(project: &Project) -> BTreeSet<Version> {
    let events = project.entries().flat_map(|entry| entry.events().chain(entry.removal_planned));
    project.releases().map(|release| release.version).chain(events).collect()
}

/// Read from the record itself, so that a fault in the rules cannot hide here.
fn works(entry: &Entry, version: Version) -> bool {
    let gone = entry.removed.is_some_and(|it| it <= version) && entry.reinstated < entry.removed;
    !gone && entry.introduced.is_none_or(|it| it <= version)
}

#[test]
fn no_bundled_entry_advises_a_dead_premature_or_circular_replacement_at_any_release() {
    let table = Table::of(&Bundle::built_in().unwrap().projects);
    let mut advised = 0;
    for project in table.projects() {
        for version in versions(project) {
            let at = ProjectView::verified(&table, project, "2027-01-01".parse().unwrap()).with(version);
            for entry in project.entries() {
                let found = at.evaluate(entry, &entry.key);
                let case = || format!("{} {} at {version}: {found:?}", project.name, entry.key);
                assert!(found.status.is_retired() || found.replacements.is_empty(), "{}", case());
                for next in &found.replacements {
                    advised += 1;
                    assert!(next.since.is_none_or(|since| since <= version), "premature: {}", case());
                    let Some(key) = &next.key else { continue };
                    let is_itself = (key, &next.kind) == (&entry.key, &entry.kind);
                    assert!(!is_itself || next.manual.is_some(), "circular: {}", case());
                    let own = table.entry_for(&project.name, &next.kind, key);
                    assert!(own.is_none_or(|own| works(own, version)), "dead: {}", case());
                }
            }
        }
    }
    assert!(advised > 0);
}

#[test]
fn the_bundled_data_keeps_the_policy_and_a_server_takes_all_of_it_in() {
    let folder = Folder::new();
    crate::support::Run::of(folder.command().arg("lint").arg(repository("data")), b"").exits(0).says("No faults");
    let digest = &folder.run("export --format json").exits(0).json()["digest"];
    Server::start().get("/v1/table").has(json!({"digest": digest}));
}

#[test]
fn keys_that_only_look_old_are_not_reported() {
    let keys = json!([
        "service.beta.kubernetes.io/aws-load-balancer-type",
        "service.beta.kubernetes.io/aws-load-balancer-security-groups",
        "kubernetes.io/ingress-bandwidth",
        "kubernetes.io/egress-bandwidth",
        "scheduler.alpha.kubernetes.io/node-selector",
        "scheduler.alpha.kubernetes.io/defaultTolerations",
        "scheduler.alpha.kubernetes.io/tolerationsWhitelist",
        "node.alpha.kubernetes.io/ttl",
        "alpha.kubernetes.io/provided-node-ip",
        "alpha.image-policy.k8s.io/failed-open",
        "storage.alpha.kubernetes.io/migrated-plugins",
        "volume.alpha.kubernetes.io/pre-resize-capacity",
        "pv.beta.kubernetes.io/gid",
        "autoscaling.alpha.kubernetes.io/conditions",
        "applyset.kubernetes.io/id",
        {"key": "batch.kubernetes.io/job-tracking", "kind": "finalizer"},
        "app.kubernetes.io/instance",
        {"key": "sidecar.istio.io/inject", "kind": "label"},
        "config.kubernetes.io/local-config",
        "config.kubernetes.io/function",
    ]);
    let check = Server::start().post("/v1/check", json!({"keys": keys, "fail_on": "deprecated"}));
    check.is(200).has(json!({"passed": true, "findings": []}));
}
