//! With the real kustomize, a build after `fix` equals the build before it, apart from the renames.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::support::{Folder, Run, seeded};

const RENAMES: [(&str, &str); 5] = [
    ("batch/v1beta1", "batch/v1"),
    ("beta.kubernetes.io/os", "kubernetes.io/os"),
    ("node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"),
    ("acme.test/source", "internal.acme.test/source"),
    ("beta.acme.test/tier", "acme.test/tier"),
];
const POD: &str = "/spec/jobTemplate/spec/template/spec";

fn job(metadata: Value, pod: Value) -> Value {
    let spec = json!({"jobTemplate": {"spec": {"template": {"spec": pod}}}});
    json!({"apiVersion": "batch/v1beta1", "kind": "CronJob", "metadata": metadata, "spec": spec})
}

fn bases() -> impl Strategy<Value = Value> {
    let tolerations = Just(vec!["node-role.kubernetes.io/master", "dedicated", "spot"]).prop_shuffle();
    (tolerations, select(&["batch/v1beta1", "batch/v1beta1", "batch/v1"][..])).prop_map(|(keys, api)| {
        let tolerations: Vec<Value> = keys.iter().map(|key| json!({"key": key, "value": "base"})).collect();
        let metadata = json!({"name": "digest", "labels": {"beta.acme.test/tier": "gold"}, "annotations": {"acme.test/source": "git"}});
        let mut base = job(metadata, json!({"nodeSelector": {"beta.kubernetes.io/os": "linux"}, "tolerations": tolerations}));
        base["apiVersion"] = api.into();
        base
    })
}

/// A field of a kustomization, and one item for it.
fn changes() -> Vec<(&'static str, Value)> {
    let any = json!({"kind": "CronJob"});
    let patch = |target: &Value, patch: Value| ("patches", json!({"target": target, "patch": patch.to_string()}));
    let set = |path: &str| json!([{"op": "add", "path": path, "value": "overlay"}]);
    let merge = |metadata: Value, pod: Value| {
        let mut object = job(metadata, pod);
        (object["apiVersion"], object["metadata"]["name"]) = ("batch/v1".into(), "digest".into());
        patch(&any, object)
    };
    let replace = |select: Value, path: &str| {
        let target = json!({"select": select, "fieldPaths": [path], "options": {"create": true}});
        ("replacements", json!({"source": {"kind": "CronJob", "fieldPath": "metadata.name"}, "targets": [target]}))
    };
    vec![
        patch(&json!({"group": "batch", "version": "v1beta1", "kind": "CronJob"}), set("/spec/old")),
        patch(&json!({"version": "v1"}), set("/spec/new")),
        patch(&json!({"version": "v1.+"}), set("/spec/unstable")),
        patch(&json!({"group": "batch"}), set("/spec/grouped")),
        patch(&json!({"annotationSelector": "acme.test/source=git"}), set("/spec/annotated")),
        patch(&json!({"labelSelector": "beta.acme.test/tier"}), set("/spec/labelled")),
        patch(&any, set(&format!("{POD}/tolerations/1/value"))),
        patch(&any, json!([{"op": "remove", "path": format!("{POD}/tolerations/2")}])),
        patch(&any, json!([{"op": "add", "path": format!("{POD}/tolerations/-"), "value": {"key": "gpu"}}])),
        patch(&any, set(&format!("{POD}/nodeSelector/beta.kubernetes.io~1os"))),
        merge(json!({}), json!({"nodeSelector": {"beta.kubernetes.io/os": null}})),
        merge(json!({"labels": {"beta.acme.test/tier": "silver"}}), json!({})),
        merge(json!({"annotations": {"acme.test/source": null}}), json!({})),
        replace(json!({"version": "v1beta1"}), "spec.replaced"),
        replace(any.clone(), "spec.jobTemplate.spec.template.spec.tolerations.0.effect"),
        replace(
            any.clone(),
            "spec.jobTemplate.spec.template.spec.tolerations.[key=node-role.kubernetes.io/master].effect",
        ),
        replace(any.clone(), "metadata.annotations.[acme.test/source]"),
    ]
}

/// A node with every old name made new, and with what then stands twice in it once. Pairs that disagree both stay.
fn renamed(node: keygrace::yaml::Node<'_, '_>) -> String {
    let Some(text) = node.text() else {
        let pairs = node.pairs().map(|(key, value)| format!("{}: {}", renamed(key), renamed(value)));
        let mut parts: Vec<String> = pairs.chain(node.items().map(renamed)).collect();
        if node.is_mapping() {
            parts.sort();
        }
        parts.dedup();
        return format!("[{}]", parts.join(", "));
    };
    RENAMES.iter().find(|(old, _)| *old == text).map_or(text, |(_, new)| new).to_owned()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 30, ..seeded(60) })]

    #[test]
    #[ignore = "needs kustomize"]
    fn the_build_changes_only_by_the_renames(
        base in bases(),
        changes in subsequence(changes(), 0..=3),
        in_files: bool,
        options in select(&["", "--old keep", "--old drop"][..]),
    ) {
        let folder = Folder::with_inputs(&[]);
        let mut overlay = json!({"resources": ["../base"], "patches": [], "replacements": []});
        for (index, (field, mut item)) in changes.into_iter().enumerate() {
            if in_files {
                let text = item.as_object_mut().unwrap().remove("patch").map(|patch| patch.as_str().unwrap().to_owned());
                let text = text.unwrap_or_else(|| std::mem::take(&mut item).to_string());
                folder.write(&format!("in/overlay/{index}.yaml"), text);
                item["path"] = format!("{index}.yaml").into();
            }
            overlay[field].as_array_mut().unwrap().push(item);
        }
        folder.write("in/base/job.yaml", serde_saphyr::to_string(&base).unwrap());
        folder.write("in/base/kustomization.yaml", "resources: [job.yaml]");
        folder.write("in/overlay/kustomization.yaml", serde_saphyr::to_string(&overlay).unwrap());
        let build = || Run::of(folder.program("kustomize").args(["build", "in/overlay"]), b"");
        let content = |run: Run| renamed(keygrace::yaml::parse(&run.exits(0).out).unwrap().documents().next().unwrap());
        let before = build();
        prop_assume!(before.code == 0);

        let fix = folder.fix(&format!("in {options}"));
        prop_assert!(fix.code < 2 && !fix.out.contains("Fixed 0"), "{fix:?}");
        prop_assert_eq!(content(build()), content(before), "{}", fix.out);
    }
}
