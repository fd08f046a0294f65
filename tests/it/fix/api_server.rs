//! A real API server accepts each fixed object over its original.

use crate::support::{Cluster, input};

#[test]
#[ignore = "needs kube-apiserver, etcd, kubectl and openssl"]
fn the_api_server_accepts_every_fixed_object_and_refuses_what_fix_holds_back() {
    let (cluster, objects) = (Cluster::start(), input("live-objects.yaml"));
    let (folder, apply) = (&cluster.folder, || cluster.kubectl("apply -f objects.yaml"));
    folder.write("objects.yaml", &objects);
    apply().exits(0);

    folder.fix("objects.yaml --stamp").exits(1);
    let changed = "templated stateful scheduled spread pinned-deployment pinned-daemons pinned-state pinned-replicas labelled beta-volume zoned sandboxed selects-controller";
    apply().exits(0);
    let live = cluster.kubectl("get -f objects.yaml -o json").exits(0).json();
    let metadata = live["items"].as_array().unwrap().iter().map(|object| &object["metadata"]);
    let stamped = metadata.filter(|it| it["annotations"]["keygrace/version"].is_string());
    assert_eq!(stamped.map(|it| it["name"].as_str().unwrap()).collect::<Vec<_>>().join(" "), changed);
    folder.fix("objects.yaml --old drop").exits(1);
    apply().exits(0);

    // The places that need --recreate really are immutable. A Pod takes a further toleration, but loses none.
    folder.fix("objects.yaml --recreate");
    let refused = apply().exits(1);
    for name in ["claiming", "one-off", "one-off-annotated", "placed", "tiered-volume"] {
        assert!(refused.err.contains(&format!("\"{name}\" is invalid")), "{name}: {}", refused.err);
    }
}
