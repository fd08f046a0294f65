//! `import crds`, on small repositories that the tests make.

use serde_json::{Value, json};

use super::import;
use crate::support::{Folder, Run};

/// A definition in the group `acme.test`. Each version is its flags, and after a `|` the properties of its `spec`.
pub(super) fn crd(kind: &str, extra: &str, versions: &[&str]) -> String {
    let (group, kind) = kind.split_once('/').unwrap_or(("acme.test", kind));
    let version = |text: &&str| {
        let (flags, fields) = text.split_once('|').unwrap_or((text, "size: {type: integer}"));
        let spec = format!("{{type: object, properties: {{{fields}}}}}");
        format!("  - {{name: {flags}, schema: {{openAPIV3Schema: {{type: object, properties: {{spec: {spec}}}}}}}}}\n")
    };
    let (plural, versions) = (kind.to_lowercase() + "s", versions.iter().map(version).collect::<String>());
    format!(
        "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {{name: {plural}.{group}}}\nspec:\n  \
         group: {group}\n  names: {{kind: {kind}, plural: {plural}}}\n  {extra}\n  versions:\n{versions}---\n"
    )
}

/// A repository in `repo`, with one tagged commit a month. A file with no text is deleted.
pub(super) fn repository(tags: &[(&str, &[(&str, &str)])]) -> Folder {
    let folder = Folder::new();
    let git = |month: usize, line: &str| {
        let mut command = folder.program("git");
        command
            .env("GIT_CONFIG_GLOBAL", "/dev/null")
            .env("GIT_COMMITTER_DATE", format!("2025-{month:02}-10T12:00:00Z"));
        command.args(["-C", "repo", "-c", "user.name=test", "-c", "user.email=test@example.test"]);
        Run::of(command.args(line.split(' ')), b"").exits(0);
    };
    folder.write("repo/README", "");
    git(1, "init");
    for ((tag, files), month) in tags.iter().zip(1..) {
        for (name, text) in *files {
            match text.is_empty() {
                true => std::fs::remove_file(folder.path(&format!("repo/{name}"))).unwrap(),
                false => _ = folder.write(&format!("repo/{name}"), text),
            }
        }
        ["add -A", "commit --allow-empty -m release", &format!("tag {tag}")].iter().for_each(|line| git(month, line));
    }
    folder
}

/// The imported project as JSON.
fn imported(folder: &Folder, arguments: &str) -> Value {
    let run = import(folder, &format!("crds {arguments} --project acme"));
    keygrace::yaml::read(&run.out).unwrap()
}

/// Each entry as its key, its events and its successor.
fn outline(project: &Value) -> Vec<String> {
    let line = |entry: &Value| {
        let events = ["introduced", "deprecated", "removed", "reinstated"].iter();
        let events = events.filter_map(|name| Some(format!(" {name} {}", entry[name].as_str()?)));
        let next = entry["replaced_by"][0]["key"].as_str().or(entry["replaced_by"][0]["field"].as_str());
        let line = events.chain(next.map(|it| format!(" > {it}"))).collect::<String>();
        format!("{}{line}", entry["key"].as_str().unwrap()).replace("acme.test/", "")
    };
    project["entries"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn tags_give_the_calendar_and_each_version_its_lifecycle() {
    let old = "apiVersion: apiextensions.k8s.io/v1beta1\nkind: CustomResourceDefinition\nmetadata:\n  name: widgets.acme.test\n  \
               labels:\n{{- include \"labels\" . | nindent 4 }}\nspec: {group: acme.test, version: v1alpha1, names: {kind: Widget, plural: widgets}}\n";
    let at = |versions| crd("Widget", "", versions);
    let folder = repository(&[
        ("v0.1.0", &[]),
        ("0.2.0", &[("crds/w.yaml", old)]),
        ("v0.3.0-rc.1", &[("crds/w.yaml", &at(&["v9"]))]),
        ("v0.3.0", &[("crds/w.yaml", &at(&["v1alpha1", "v1beta1"]))]),
        ("v0.3.1", &[]),
        ("v0.3.2", &[("crds/w.yaml", &at(&["v1alpha1", "v1beta1, deprecated: true", "v1"]))]),
        ("chart-7.0.0", &[("crds/w.yaml", &at(&["v8"]))]),
        ("v1.0.0", &[("crds/w.yaml", &at(&["v1beta1, served: false", "v1"]))]),
        ("v0.3.3", &[("crds/w.yaml", &at(&["v7"]))]),
    ]);
    let project = imported(&folder, "repo --link https://example.test/{tag}/{path}");
    let expected = [
        "v1/Widget introduced 0.3.2",
        "v1alpha1/Widget removed 1.0 > v1/Widget",
        "v1beta1/Widget introduced 0.3 deprecated 0.3.2 removed 1.0 > v1/Widget",
    ];
    assert_eq!(outline(&project), expected);
    let releases = [("0.2", "02"), ("0.3", "04"), ("0.3.2", "06"), ("1.0", "08")];
    assert_eq!(
        project["releases"],
        json!(releases.map(|(it, month)| json!({"version": it, "date": format!("2025-{month}-10")})))
    );
    assert_eq!(project["entries"][1]["sources"], json!(["https://example.test/v0.3.2/crds/w.yaml"]));

    folder.write("in.yaml", "apiVersion: acme.test/v1beta1\nkind: Widget\nmetadata: {name: a}\n");
    folder.run("scan in.yaml --data out.yaml -t acme@0.2").exits(1).says("not available until 0.3");
    folder.run("fix in.yaml --data out.yaml -t acme@latest").exits(0);
    assert!(folder.read("in.yaml").starts_with("apiVersion: acme.test/v1\n"));
}

#[test]
fn a_new_description_ends_the_deprecation_of_a_field_and_a_missing_one_does_not() {
    let at = |fields: &str| crd("Widget", "", &[&format!("v1|{fields}")]);
    let folder = repository(&[
        ("v1.0.0", &[("w.yaml", &at("a: {}, b: {}"))]),
        ("v1.1.0", &[("w.yaml", &at("a: {description: Deprecated.}, b: {description: Deprecated.}"))]),
        ("v1.2.0", &[("w.yaml", &at("a: {}, b: {description: The size.}"))]),
    ]);
    assert_eq!(outline(&imported(&folder, "repo")), ["v1/Widget", "v1/Widget:spec.a deprecated 1.1"]);
}

#[test]
fn only_the_topmost_of_a_projects_own_fields_get_entries() {
    let pod = "pod: {properties: {containers: {}, dnsPolicy: {}, hostPID: {}, restartPolicy: {}, serviceAccount: {description: 'Deprecated: x'}}}";
    let first =
        format!("v1|{pod}, size: {{}}, old: {{properties: {{inner: {{}}}}}}, free: {{properties: {{a: {{}}}}}}");
    let second = format!(
        "v1|{pod}, size: {{description: 'Deprecated: use Sizes.'}}, sizes: {{}}, free: {{x-kubernetes-preserve-unknown-fields: true}}"
    );
    let folder = repository(&[
        ("v1.0.0", &[("w.yaml", &crd("Widget", "", &[&first]))]),
        ("v1.1.0", &[("w.yaml", &crd("Widget", "", &[&second]))]),
        ("v1.2.0", &[("w.yaml", &crd("Widget", "", &[&second, &format!("v2|{pod}, sizes: {{}}, free: {{}}")]))]),
    ]);
    let expected = [
        "v1/Widget",
        "v2/Widget introduced 1.2",
        "v1/Widget:spec.old removed 1.1",
        "v1/Widget:spec.size deprecated 1.1 > spec.sizes",
        "v2/Widget:spec.size removed 1.2",
    ];
    assert_eq!(outline(&imported(&folder, "repo")), expected);
}

#[test]
fn a_successor_may_be_in_another_group_or_of_another_kind_and_a_stale_copy_does_not_count() {
    let all = |group: &str, kinds: &[&str]| {
        kinds.iter().map(|it| crd(&format!("{group}/{it}"), "", &["v1"])).collect::<String>()
    };
    let (pool, fleet) = (crd("Pool", "", &["v1|a: {}, b: {}"]), crd("Fleet", "", &["v1|a: {}, b: {}, c: {}"]));
    let folder = repository(&[
        ("v1.0.0", &[("old.yaml", &all("old.test", &["A", "B", "C"])), ("pool.yaml", &pool)]),
        (
            "v2.0.0",
            &[
                ("old.yaml", &all("old.test", &["C"])),
                ("new.yaml", &all("new.test", &["A", "B", "C"])),
                ("pool.yaml", &fleet),
            ],
        ),
    ]);
    let lines = outline(&imported(&folder, "repo"));
    for line in ["v1/Pool removed 2.0 > v1/Fleet", "old.test/v1/C removed 2.0 > new.test/v1/C"] {
        assert!(lines.contains(&line.to_owned()), "{lines:?}");
    }
}

#[test]
fn either_channel_serves_a_version_and_copies_of_other_projects_are_left_out() {
    let (both, one) = (crd("Widget", "", &["v1beta1", "v1"]), crd("Widget", "", &["v1beta1, served: false", "v1"]));
    let folder = repository(&[
        ("v1.0.0", &[("a.yaml", &both), ("b.yaml", &both), ("c.yaml", &crd("cert-manager.io/Issuer", "", &["v1"]))]),
        ("v1.1.0", &[("b.yaml", &one), ("c.yaml", ""), ("testdata/d.yaml", "kind: CustomResourceDefinition\n]")]),
    ]);
    assert_eq!(outline(&imported(&folder, "repo")), ["v1/Widget", "v1beta1/Widget"]);
    assert_eq!(
        outline(&imported(&folder, "repo --group cert-manager.io --path c.yaml --path a.yaml --group acme.test")).len(),
        3
    );
}

#[test]
fn what_cannot_be_read_or_has_moved_is_an_error_and_never_a_removal() {
    let (widget, gadget) = (crd("Widget", "", &["v1"]), crd("Gadget", "", &["v1"]));
    let with = |files: &[(&str, &str)]| {
        repository(&[("v1.0.0", &[("crds/w.yaml", &widget), ("crds/g.yaml", &gadget)]), ("v1.1.0", files)])
    };
    let fails = |folder: &Folder, message: &str| {
        let run = folder.run("import crds repo --project acme --path crds").exits(2);
        assert!(run.out.is_empty() && run.err.contains(message), "{run:?}");
    };
    fails(&with(&[("crds/w.yaml", "a: [")]), "cannot read crds/w.yaml at v1.1.0");
    fails(&with(&[("crds/w.yaml", "version https://git-lfs.example.test/spec/v1")]), "found only text");
    fails(&with(&[("crds/w.yaml", ""), ("crds/g.yaml", "")]), "v1.1.0 has no CRDs");
    let moved = with(&[("crds/w.yaml", ""), ("api/widgets.yaml", &widget)]);
    fails(&moved, "widgets.acme.test is in api/widgets.yaml");
    assert_eq!(outline(&imported(&moved, "repo --path crds --path api")), ["v1/Gadget", "v1/Widget"]);

    let blob = Run::of(moved.program("git").args(["-C", "repo", "rev-parse", "v1.0.0:crds/g.yaml"]), b"").out;
    std::fs::remove_file(moved.path(&format!("repo/.git/objects/{}/{}", &blob[..2], blob[2..].trim()))).unwrap();
    fails(&moved, "missing from this clone");
}

#[test]
fn a_successor_says_whether_the_version_alone_can_change() {
    const WEBHOOK: &str = "conversion: {strategy: Webhook}";
    let link = |extra: &str, old: &str, new: &str| {
        let folder = Folder::new();
        folder.write(
            "crds/w.yaml",
            crd("Widget", extra, &[&format!("v1beta1, deprecated: true|{old}"), &format!("v1|{new}")]),
        );
        let mut link = imported(&folder, "crds --as-of 1.0")["entries"][1]["replaced_by"][0].take();
        link.as_object_mut().map(|it| it.remove("key"));
        link
    };
    let requires = |condition: Value| json!({"conversion": {"requires": [condition]}});
    assert_eq!(link(WEBHOOK, "a: {description: x}", "a: {description: y}, b: {}"), json!({}));
    assert_eq!(
        link(WEBHOOK, "a: {}", "b: {}"),
        json!({"manual": "only its conversion webhook knows how to convert it, and these fields differ: spec.a"})
    );
    assert_eq!(link("", "a: {}", "b: {}"), requires(json!({"path": "spec.a", "is": "absent"})));
    assert_eq!(link("", "a: {type: string}", "a: {type: object}"), requires(json!({"path": "spec.a", "is": "absent"})));
    assert_eq!(link("", "a: {enum: [x, z]}", "a: {enum: [x]}"), requires(json!({"path": "spec.a", "one_of": ["x"]})));
    let required = link("", "a: {properties: {b: {}}}", "a: {properties: {b: {}}, required: [b]}");
    assert_eq!(required, requires(json!({"path": "spec.a.b", "is": "present"})));
    let default = link("", "a: {type: string, default: x}", "a: {type: string, default: z}");
    assert_eq!(default, json!({"conversion": {"steps": [{"in": "spec", "default": "a", "value": "x"}]}}));
}

#[test]
fn a_field_that_the_successor_drops_later_stands_in_the_way_and_a_default_does_not() {
    let fields = "a: {}, b: {type: string, default: x}";
    let folder = repository(&[
        ("v1.0.0", &[("w.yaml", &crd("Widget", "", &[&format!("v1beta1|{fields}"), &format!("v1|{fields}")]))]),
        ("v1.1.0", &[("w.yaml", &crd("Widget", "", &[&format!("v1|{fields}")]))]),
        ("v1.2.0", &[("w.yaml", &crd("Widget", "", &["v1|b: {type: string}"]))]),
    ]);
    let conversion = &imported(&folder, "repo")["entries"][1]["replaced_by"][0]["conversion"];
    assert_eq!(*conversion, json!({"requires": [{"path": "spec.a", "is": "absent"}]}));
}

#[test]
fn a_folder_does_not_undo_a_deprecation_that_a_maintainer_recorded() {
    let folder = Folder::new();
    let entry = |kind: &str, key: &str| format!("{{key: '{key}', kind: {kind}, stage: ga, deprecated: 1.0}}");
    let entries = [entry("api", "acme.test/v1/Widget"), entry("field", "acme.test/v1/Widget:spec.size")].join(", ");
    folder
        .write("own.yaml", format!("{{project: acme, entries: [{entries}]}}"))
        .write("crds/w.yaml", crd("Widget", "", &["v1"]));
    let project = imported(&folder, "crds --as-of 1.1 --data own.yaml");
    assert_eq!(outline(&project), ["v1/Widget deprecated 1.0", "v1/Widget:spec.size deprecated 1.0"]);
}

#[test]
fn a_folder_adds_one_release_to_what_the_registry_has() {
    let folder = Folder::new();
    let release = |version: &str, versions: &[&str]| {
        folder.write("crds/w.yaml", format!("\u{feff}{}", crd("Widget", "", versions).replace('\n', "\r\n")));
        let data = if folder.path("out.yaml").exists() { "--data out.yaml" } else { "" };
        imported(&folder, &format!("crds --as-of {version} {data}"))
    };
    release("1.0", &["v1beta1|a: {description: 'Deprecated.'}"]);
    folder.write("out.yaml", folder.read("out.yaml").replacen("kind: api", "kind: api\n    note: Mine.", 1));
    release("1.1", &["v1beta1, deprecated: true|b: {}", "v1|b: {}"]);
    let project = release("1.2", &["v1|b: {}"]);
    let expected = [
        "v1/Widget introduced 1.1",
        "v1beta1/Widget deprecated 1.1 removed 1.2 > v1/Widget",
        "v1beta1/Widget:spec.a deprecated 1.0 removed 1.1",
    ];
    assert_eq!(outline(&project), expected);
    assert_eq!((&project["entries"][1]["note"], &project["verified_through"]), (&json!("Mine."), &json!("1.2")));
    assert_eq!(project["releases"].as_array().unwrap().len(), 3);
    folder
        .run("import crds crds --project acme --as-of 1.1 --data out.yaml")
        .exits(2)
        .says("already has changes from 1.2");
    folder
        .write("crds/w.yaml", "kind: ConfigMap")
        .run("import crds crds --project acme --as-of 1.3")
        .exits(2)
        .says("has no CustomR");
}
