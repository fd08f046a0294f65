//! Pluto's version files.

use super::{found, import, outline, samples};
use crate::support::Server;

#[test]
fn each_component_is_a_project_whose_replacements_are_manual() {
    let folder = samples();
    import(&folder, "pluto pluto.yaml").says("project: widgets").says("project: kubernetes");
    for (question, expected) in [
        ("v1beta1/Widget --target widgets@1.9", "deprecated: widgets.acme.test/v1/Widget (manual)"),
        ("v1beta1/Widget", "removed: widgets.acme.test/v1/Widget (manual)"),
        ("v1/Widget --target widgets@1.7", "unavailable"),
        ("v1alpha1/Anything", "removed: widgets.acme.test/v1beta1/Anything (manual)"),
    ] {
        assert_eq!(outline(&found(&folder, &format!("widgets.acme.test/{question} --data out.yaml"))), expected);
    }
}

#[test]
fn rows_for_k8s_add_to_the_bundled_facts_and_replace_none() {
    let folder = samples();
    let before = found(&folder, "extensions/v1beta1/Ingress");
    import(&folder, "pluto pluto.yaml")
        .says("pluto.yaml:17:5: left out extensions/v1beta1/Ingress: kubernetes has it already")
        .says("removed 1.25.0");
    assert_eq!(found(&folder, "extensions/v1beta1/Ingress --data out.yaml"), before);
    let gadget = found(&folder, "gadgets.acme.test/v1beta1/Gadget --data out.yaml --target k8s@1.40");
    assert_eq!(gadget["status"], "removed");

    let server = Server::start();
    let written = server.write(&server.token("ci"), "POST", "/v1/apply", folder.read("out.yaml")).is(200).json();
    let changed = written["changes"].as_array().unwrap().iter().filter(|change| change["project"] == "kubernetes");
    assert_eq!(changed.count(), 1, "{written}");
}

#[test]
fn replacing_known_entries_is_asked_for_and_announced() {
    import(&samples(), "pluto pluto.yaml --known replace")
        .says("this would replace the entry that kubernetes has for extensions/v1beta1/Ingress")
        .says("this would replace settings of kubernetes");
}

#[test]
fn no_row_is_dropped_in_silence_and_all_faults_come_at_once() {
    let folder = samples();
    let rows = "deprecated-versions:
- {version: a.test/v1, kind: A, removed-in: v1.2.0, component: a}
- {version: a.test/v1, kind: A, removed-in: v1.3.0, component: a}
- {version: a.test/v1, kind: B, component: a}
";
    folder.write("few.yaml", rows);
    import(&folder, "pluto few.yaml")
        .says("few.yaml:3:3: left out a.test/v1/A")
        .says("few.yaml:4:3: left out a.test/v1/B");
    let bad = "- {version: a.test/v1, kind: C, removed_in: v1.2.0, component: a}
- {version: a.test/v1, kind: D, removed-in: soon}
- {version: a.test/v1, kind: E, deprecated-in: v1.3.0, removed-in: v1.2.0, component: a}
";
    folder.write("bad.yaml", [rows, bad].concat());
    let run = folder.run("import pluto bad.yaml").exits(2).says("did you mean `removed-in`").says("`soon` is not");
    run.says("bad.yaml:6:3: deprecated-versions[4]: it has no `component`").says("bad.yaml:7:3: stage-order");
}
