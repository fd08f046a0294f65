//! Helm is the oracle: whatever it renders on a real API server is reported, and nothing that is called dead.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use keygrace::yaml::Node;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::Value;

use crate::support::repo::findings;
use crate::support::{Cluster, Folder, Run, repository, seeded};

const TEMPLATES: usize = 400;
const HELPERS: &str = r#"
{{- define "version" -}}{{ default .Capabilities.KubeVersion.Version .Values.kubeVersion }}{{- end -}}
{{- define "atLeast" -}}
  {{- if semverCompare (printf ">=%s-0" .version) (include "version" .context) -}}true{{- end -}}
{{- end -}}
{{- define "spaced" }}{{ if .Values.a }}{{ end }} {{ end }}
{{- define "api" -}}
{{- if .Capabilities.APIVersions.Has "policy/v1" }}{{ print "new" }}{{ else }}old{{ end -}}
{{- end -}}
"#;

/// A condition that is true or false for one cluster, whatever the values are.
fn facts() -> impl Strategy<Value = String> {
    let comparison = (
        select(&["", "=", "!=", ">", "<", ">=", "<=", "~", "^", ">= "][..]),
        select(&["1", "1.x", "1.21", "1.30", "1.30.5", "v1.34", "1.34.0", "1.34.x", "1.40", "2"][..]),
        select(&["", "-0"][..]),
    )
        .prop_map(|(operator, version, pre)| format!("{operator}{version}{pre}"));
    let constraint = (prop::collection::vec(comparison, 1..3), select(&[" ", ", ", " || "][..]))
        .prop_map(|(all, joint)| all.join(joint));
    let version = select(
        &["$.Capabilities.KubeVersion.Version", "$.Capabilities.KubeVersion.GitVersion", r#"(include "version" $)"#][..],
    );
    let apis = [
        "policy/v1",
        "policy/v1beta1",
        "policy/v1beta1/PodSecurityPolicy",
        "batch/v1/CronJob",
        "batch/v1beta1",
        "autoscaling/v2",
        "autoscaling/v2beta2",
        "extensions/v1beta1",
        "networking.k8s.io/v1/Ingress",
        "networking.k8s.io/v1beta1/Ingress",
        "apps/v1",
    ];
    let others = [
        r#"(include "atLeast" (dict "version" "1.25" "context" $))"#,
        r#"(include "atLeast" (dict "version" "1.99" "context" $))"#,
        r#"(include "spaced" $)"#,
        r#"(eq (include "api" $) "old")"#,
        r#"(ge (int $.Capabilities.KubeVersion.Minor) 25)"#,
        r#"(lt (semver $.Capabilities.KubeVersion.Version).Minor 25)"#,
        r#"(regexMatch "^v1\\.[12]" $.Capabilities.KubeVersion.Version)"#,
    ];
    prop_oneof![
        3 => (constraint, version).prop_map(|(constraint, version)| format!("(semverCompare \"{constraint}\" {version})")),
        2 => select(apis.to_vec()).prop_map(|api| format!("($.Capabilities.APIVersions.Has \"{api}\")")),
        2 => select(others.to_vec()).prop_map(String::from),
    ]
}

fn conditions() -> impl Strategy<Value = String> {
    let leaves = prop_oneof![3 => facts(), 1 => select(&["$.Values.a", "$.Values.b"][..]).prop_map(String::from)];
    leaves.prop_recursive(2, 5, 3, |inner| {
        let forms = [
            "(and A B)",
            "(or A B)",
            "(not A)",
            "(empty A)",
            "(default A B)",
            "(ternary A B (not C))",
            "(coalesce A B)",
        ];
        (select(forms.to_vec()), [inner.clone(), inner.clone(), inner]).prop_map(|(form, parts)| {
            form.chars().map(|c| "ABC".find(c).map_or(c.to_string(), |at| parts[at].clone())).collect()
        })
    })
}

/// A ConfigMap that has an old label in some renderings.
fn templates() -> impl Strategy<Value = String> {
    let forms = [
        "{{ if @1 }}KEY: a{{ end }}",
        "{{ if @1 }}{{ else }}KEY: a{{ end }}",
        "{{ if @1 }}{{ else if @2 }}KEY: a{{ end }}",
        "{{ with @1 }}{{ if @2 }}KEY: a{{ end }}{{ end }}",
        "{{ $on := @1 }}{{ if @2 }}{{ $on = false }}{{ end }}{{ if $on }}KEY: a{{ end }}",
        "{{ $key := \"KEY\" }}{{ if @1 }}{{ $key = \"b\" }}{{ end }}{{ $key }}: a",
        "{{ ternary \"b\" \"KEY\" (not @1) }}: a",
    ];
    (select(forms.to_vec()), conditions(), conditions()).prop_map(|(form, first, second)| {
        let label = form.replace("@1", &first).replace("@2", &second).replace("KEY", "beta.kubernetes.io/os");
        format!("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: NAME\n  labels:\n    own: a\n    {label}\n")
    })
}

/// The keys that are errors or warnings, each with the file that `field` names, from its `templates` folder on.
fn reported(report: &Value, field: &str) -> BTreeSet<(String, String)> {
    let loud = findings(report).iter().filter(|it| it["level"] != "note");
    let file =
        |it: &Value| it[field].as_str().unwrap().split_once("templates/").map_or("values", |(_, name)| name).to_owned();
    loud.map(|it| (file(it), it["pattern"].as_str().or(it["key"].as_str()).unwrap().to_owned())).collect()
}

fn scan_rendered(output: &str, version: &str) -> BTreeSet<(String, String)> {
    reported(&Folder::new().pipe(&format!("scan - -t k8s@{version} --format json"), output).json(), "template")
}

#[test]
#[ignore = "needs helm, kube-apiserver, etcd, kubectl and openssl"]
fn generated_conditions_are_judged_as_helm_renders_them() {
    let (cluster, mut runner) = (Cluster::start(), TestRunner::new(seeded(1)));
    let folder = cluster
        .folder
        .write("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 0.1.0}")
        .write("shop/templates/_a.tpl", HELPERS);
    let texts: Vec<String> = (0..TEMPLATES).map(|_| templates().new_tree(&mut runner).unwrap().current()).collect();
    for (index, text) in texts.iter().enumerate() {
        folder.write(&format!("shop/templates/{index}.yaml"), text.replace("NAME", &format!("n{index}")));
    }
    let own = cluster.version();
    // No server has a vendor's version, so that is simulated. Capabilities are then Helm's guess, and are left out.
    for (version, mode) in [(&*own, "--dry-run=server"), ("v1.30.5-gke.1014001", "--kube-version=v1.30.5-gke.1014001")]
    {
        let render = |values| {
            scan_rendered(&cluster.client("helm", ["template", "shop", mode, "--set", values]).exits(0).out, version)
        };
        let rendered: BTreeSet<_> = ["a=false,b=false", "a=true,b=false", "a=false,b=true", "a=true,b=true"]
            .into_iter()
            .flat_map(render)
            .collect();
        let raw = reported(&folder.run(&format!("scan shop -t k8s@{version} --format json")).json(), "file");
        let (mut compared, mut needless) = (0, 0);
        for (index, text) in texts
            .iter()
            .enumerate()
            .filter(|(_, text)| version == own || !(text.contains("Has") || text.contains("\"api\"")))
        {
            let finding = (format!("{index}.yaml"), "beta.kubernetes.io/os".to_owned());
            assert!(raw.contains(&finding) || !rendered.contains(&finding), "missed at {version}:\n{text}");
            // Each test of a value is taken on its own, so only a template that has several may be reported needlessly.
            let is_needless = raw.contains(&finding) && !rendered.contains(&finding);
            assert!(!is_needless || version != own || text.matches(".Values").count() > 1, "needless:\n{text}");
            (compared, needless) = (compared + 1, needless + usize::from(is_needless));
        }
        println!("{version}: {compared} templates compared, {needless} reported needlessly");
        assert!((TEMPLATES / 4..TEMPLATES * 3 / 4).contains(&rendered.len()) && needless * 8 < compared);
    }
}

/// The paths of the switches in a chart's values that are off.
fn switches(node: Node<'_, '_>, path: &str, found: &mut Vec<String>) {
    for (key, value) in node.pairs() {
        let path = format!("{path}.{}", key.text().unwrap().replace('.', "\\."));
        found.extend((value.text() == Some("false")).then(|| format!("{}=true", &path[1..])));
        switches(value, &path, found);
    }
}

/// Copies a chart so that it renders one ConfigMap, with each template's output as a value. Helm prints nothing if
/// the server does not know the API of some object, which is just what is to be seen.
fn copy_wrapped(chart: &Path, to: &Folder, name: &str) {
    let (mut aliases, mut values) = (String::new(), String::new());
    for file in ignore::Walk::new(chart).map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()) {
        let (path, own) = (file.strip_prefix(chart).unwrap(), file.file_name().unwrap().to_str().unwrap());
        let is_rendered = path.starts_with("templates") && own.ends_with(".yaml") && !own.starts_with('_');
        let hidden = if is_rendered { path.with_file_name(format!("_{own}")) } else { path.to_owned() };
        let (path, hidden) = (path.display(), hidden.display());
        to.write(&format!("{name}/{hidden}"), std::fs::read(&file).unwrap());
        if is_rendered {
            aliases +=
                &format!("{{{{ define \"{name}/{path}\" }}}}{{{{ include \"{name}/{hidden}\" . }}}}{{{{ end }}}}");
            values += &format!("  {path}: {{{{ include \"{name}/{path}\" . | toJson }}}}\n");
        }
    }
    if !values.is_empty() {
        to.write(&format!("{name}/templates/_aliases.tpl"), aliases);
        to.write(
            &format!("{name}/templates/all.yaml"),
            format!("apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: all}}\ndata:\n{values}"),
        );
        // Only the library among its dependencies is at hand.
        to.write(
            &format!("{name}/Chart.yaml"),
            format!("{{apiVersion: v2, name: {name}, version: 0.1.0, appVersion: '1'}}"),
        );
    }
}

fn charts() -> PathBuf {
    std::env::var_os("KEYGRACE_CHARTS").map_or(repository("../shared/charts"), Into::into)
}

#[test]
#[ignore = "needs real charts, at KEYGRACE_CHARTS"]
fn every_labelled_key_of_real_charts_is_reported_only_if_it_can_render() {
    let report =
        Run::of(Folder::new().command().current_dir(charts()).args("scan . -t k8s@1.33 --format json".split(' ')), b"")
            .json();
    let expected = std::fs::read_to_string(charts().join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = expected.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() > 30);
    for row in rows {
        let finding = findings(&report)
            .iter()
            .find(|it| it["file"] == row[0] && it["line"] == row[1].parse::<u64>().unwrap())
            .unwrap();
        assert_eq!(finding["usage"], if row[3] == "yes" { "used" } else { "not_rendered" }, "{row:?}");
    }
}

#[test]
#[ignore = "needs helm, kube-apiserver, etcd, kubectl, openssl, and real charts at KEYGRACE_CHARTS"]
fn whatever_helm_renders_of_real_charts_with_their_switches_on_is_reported_in_the_raw_scan() {
    let cluster = Cluster::start();
    let (folder, version, mut seen) = (&cluster.folder, cluster.version(), BTreeSet::new());
    let manifests =
        ignore::Walk::new(charts()).map(|entry| entry.unwrap().into_path()).filter(|path| path.ends_with("Chart.yaml"));
    for chart in manifests.map(|path| path.parent().unwrap().to_owned()).filter(|chart| !chart.ends_with("common")) {
        let name = chart.file_name().unwrap().to_str().unwrap();
        copy_wrapped(&chart, folder, name);
        if chart.with_file_name("common").exists() {
            copy_wrapped(&chart.with_file_name("common"), folder, &format!("{name}/charts/common"));
        }
        let (values, mut all) = (folder.read(&format!("{name}/values.yaml")), Vec::new());
        switches(keygrace::yaml::parse(&values).unwrap().documents().next().unwrap(), "", &mut all);
        let render = |mode: &str, on: &[String]| {
            cluster.client("helm", ["template", name, mode].into_iter().chain(on.iter().flat_map(|it| ["--set", it])))
        };
        if render("--dry-run=client", &[]).code != 0 {
            println!("{name} does not render as it is");
            continue;
        }
        // Some switches make a chart fail unless other values are given, so those stay off.
        let (mut on, mut waiting) = (Vec::new(), vec![&all[..]]);
        while let Some(more) = waiting.pop() {
            match render("--dry-run=client", &[&on[..], more].concat()).code {
                0 => on.extend_from_slice(more),
                _ => waiting.extend(more.chunks(more.len().div_ceil(2)).filter(|_| more.len() > 1)),
            }
        }
        println!("{name}: {} of {} switches on", on.len(), all.len());
        let outputs = Folder::new();
        for (number, on) in [&[], &on[..]].into_iter().enumerate() {
            let output = render("--dry-run=server", on).exits(0).out;
            for (path, text) in
                keygrace::yaml::parse(&output).unwrap().documents().flat_map(|it| it.get("data").unwrap().pairs())
            {
                outputs.write(&format!("{number}/{}", path.text().unwrap()), text.text().unwrap());
            }
        }
        let scan =
            |path: &str| reported(&outputs.run(&format!("scan {path} -t k8s@{version} --format json")).json(), "file");
        let raw = scan(&format!("{} {}", chart.display(), charts().join("bitnami/common").display()));
        for (file, key) in scan(".") {
            let is_source = |own: &str| own == file || own == "values" || own.ends_with(".tpl");
            assert!(raw.iter().any(|it| it.1 == key && is_source(&it.0)), "{name}: {file} renders {key}");
            seen.insert((name.to_owned(), file, key));
        }
    }
    println!("{seen:?}");
    assert!(seen.len() >= 6, "{seen:?}");
}
