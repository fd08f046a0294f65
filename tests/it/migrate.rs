//! The steps of a rename on a map of values: `resolve` and `migrate`.

use serde_json::{Value, json};

use crate::support::{Maintainer, Server, input};

/// `a=1 b=2` as a JSON object.
fn map(pairs: &str) -> Value {
    pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap()).collect()
}

#[test]
fn a_reader_prefers_the_beta_proxy_mode_and_falls_back_to_the_experimental_one() {
    let server = Server::start();
    let (old, new) = ("net.experimental.kubernetes.io/proxy-mode", "net.beta.kubernetes.io/proxy-mode");
    for (values, value, from) in
        [(json!({old: "iptables", new: "userspace"}), "userspace", new), (json!({old: "iptables"}), "iptables", old)]
    {
        let body =
            json!({"project": "kubernetes", "version": "1.2", "kind": "annotation", "key": new, "values": values});
        server.post("/v1/resolve", body).is(200).has(json!({"value": value, "from": from}));
    }
}

#[test]
fn the_path_annotation_that_changed_wins_and_two_changes_conflict() {
    let server = Server::start();
    let both = |old, new| json!({"config.kubernetes.io/path": old, "internal.config.kubernetes.io/path": new});
    let migrate = |values| {
        let before = both("a.yaml", "a.yaml");
        let body = json!({"project": "kyaml", "version": "0.12.0", "kind": "annotation", "old": "keep", "values": values, "before": before});
        server.post("/v1/migrate", body).is(200)
    };
    for values in [both("b.yaml", "a.yaml"), both("a.yaml", "b.yaml")] {
        migrate(values).has(json!({"values": both("b.yaml", "b.yaml"), "conflicts": []}));
    }
    let clash = both("b.yaml", "c.yaml");
    migrate(clash.clone()).has(json!({"values": clash, "conflicts": [{"values": clash}]}));
}

#[test]
fn a_reader_honours_the_newest_name_that_works_at_its_version() {
    let it = Maintainer::holding(&input("renames.yaml"));
    for (version, key, values, from) in [
        ("1.4", "first", "first=1 second=2 third=3", Some("third")),
        ("1.4", "third", "first=1 second=2", Some("second")),
        ("1.5", "third", "first=1", Some("first")),
        ("1.6", "third", "first=1", None),
        ("1.3", "third", "second=2 third=3", Some("second")),
        ("1.3", "third", "first=1 third=3", Some("first")),
        ("1.1", "third", "first=1 second=2 third=3", Some("first")),
        ("1.2", "merged", "right=1", Some("right")),
        ("1.2", "new.test/zone", "old.test/zone=1 old.test/rack=2", Some("old.test/zone")),
        ("1.2", "new.test/kept", "old.test/kept=1", None),
        ("1.1", "new.test/kept", "old.test/kept=1", None),
        ("1.1", "new.test/zone", "old.test/zone=1", Some("old.test/zone")),
        ("1.1", "new.test/zone", "new.test/zone=1", None),
        ("1.4", "seconds", "millis=1000", None),
        ("1.2", "host", "address=a:1", None),
        ("1.3", "original", "original=1 detour=2", Some("detour")),
        ("1.4", "detour", "original=1 detour=2", Some("original")),
        ("1.4", "other", "other=1", Some("other")),
    ] {
        let body = json!({"project": "shapes", "version": version, "kind": "label", "key": key, "values": map(values)});
        let answer = it.post("/v1/resolve", &body).is(200).json();
        let value = from.map(|from| &body["values"][from]);
        assert_eq!((&answer["from"], &answer["value"]), (&json!(from), &json!(value)), "{body}");
    }
}

#[test]
fn a_migration_makes_plain_renames_only_and_a_second_changes_nothing() {
    let it = Maintainer::holding(&input("renames.yaml"));
    // The version, what becomes of old names, the map, the result, the conflicts, and the keys left to a person.
    for (version, old, values, result, conflicts, manual) in [
        ("1.1", "drop", "first=1 other=2", "first=1 other=2", 0, ""),
        ("1.4", "keep", "first=1", "first=1 third=1", 0, ""),
        ("1.4", "keep", "third=1", "second=1 third=1", 0, ""),
        ("1.4", "drop", "first=1 second=1 other=2", "third=1 other=2", 0, ""),
        ("1.4", "drop", "first=1 third=3", "first=1 third=3", 1, ""),
        ("1.6", "drop", "first=1", "third=1", 0, ""),
        ("1.2", "drop", "left=1 right=1", "merged=1", 0, ""),
        ("1.2", "drop", "left=1 right=2", "left=1 right=2", 1, ""),
        ("1.2", "keep", "merged=1", "merged=1", 0, ""),
        (
            "1.2",
            "drop",
            "old.test/a=1 old.test/gpu-b=2 old.test/kept=3",
            "new.test/a=1 gpu.test/b=2 old.test/kept=3",
            0,
            "",
        ),
        ("1.2", "keep", "new.test/a=1", "new.test/a=1 old.test/a=1", 0, ""),
        ("1.4", "drop", "millis=1000", "millis=1000", 0, "millis"),
        ("1.6", "drop", "wait=1000", "wait=1000", 0, "wait"),
        ("1.2", "drop", "address=a class=b peer=c", "address=a class=b peer=c", 0, "address class peer"),
        ("1.5", "drop", "orphan=1", "orphan=1", 0, "orphan"),
        ("1.3", "drop", "original=1", "detour=1", 0, ""),
        ("1.4", "drop", "detour=1", "original=1", 0, ""),
    ] {
        for values in [values, result] {
            let body =
                json!({"project": "shapes", "version": version, "kind": "label", "old": old, "values": map(values)});
            let answer = it.post("/v1/migrate", &body).is(200).json();
            assert_eq!(answer["values"], map(result), "{body}");
            assert_eq!(answer["conflicts"].as_array().unwrap().len(), conflicts, "{body}");
            assert_eq!(answer["manual"], json!(manual.split_whitespace().collect::<Vec<_>>()), "{body}");
        }
    }
}

#[test]
fn a_removed_name_is_not_written_beside_its_successor() {
    let it = Maintainer::of_acme();
    for (version, result) in [("1.11", "acme.test/tier=a beta.acme.test/tier=a"), ("1.12", "acme.test/tier=a")] {
        let body = json!({"project": "acme", "version": version, "kind": "label", "old": "keep", "values": map("acme.test/tier=a")});
        assert_eq!(it.post("/v1/migrate", body).json()["values"], map(result));
    }
}
