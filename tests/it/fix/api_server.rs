//! A real API server accepts each fixed object over its original.

use std::net::TcpListener;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Folder, Run, input};

/// etcd and kube-apiserver on loopback, killed at the end of the test.
struct Cluster {
    folder: Folder,
    port: u16,
    processes: Vec<Child>,
}

impl Cluster {
    fn start() -> Self {
        let [client, peer, port] =
            [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()).map(|it| it.local_addr().unwrap().port());
        let mut it = Self { folder: Folder::with_inputs(&[]), port, processes: Vec::new() };
        it.folder.write("tokens.csv", "test,admin,1,system:masters\n");
        Run::of(it.folder.program("openssl").args(["genrsa", "-out", "account.key", "2048"]), b"").exits(0);
        let (client, peer) = (format!("http://127.0.0.1:{client}"), format!("http://127.0.0.1:{peer}"));
        it.spawn(&format!(
            "etcd --data-dir=etcd --unsafe-no-fsync --listen-client-urls={client} --advertise-client-urls={client} \
             --listen-peer-urls={peer} --initial-advertise-peer-urls={peer} --initial-cluster=default={peer}"
        ));
        it.spawn(&format!(
            "kube-apiserver --etcd-servers={client} --secure-port={port} --cert-dir=certs --bind-address=127.0.0.1 \
             --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --disable-admission-plugins=ServiceAccount \
             --token-auth-file=tokens.csv --service-account-key-file=account.key --service-account-signing-key-file=account.key \
             --service-account-issuer=keygrace-test --service-cluster-ip-range=10.0.0.0/24"
        ));
        let deadline = Instant::now() + Duration::from_secs(180);
        while it.kubectl("get namespace default").code != 0 {
            assert!(Instant::now() < deadline, "it did not start:\n{}", it.folder.read("kube-apiserver.log"));
            std::thread::sleep(Duration::from_millis(500));
        }
        it
    }

    fn spawn(&mut self, line: &str) {
        let (program, arguments) = line.split_once(' ').unwrap();
        let log = std::fs::File::create(self.folder.path(&format!("{program}.log"))).unwrap();
        self.processes.push(
            self.folder
                .program(program)
                .args(arguments.split_whitespace())
                .stdout(Stdio::null())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
    }

    fn kubectl(&self, line: &str) -> Run {
        let line = format!(
            "--server=https://127.0.0.1:{} --token=test --insecure-skip-tls-verify --cache-dir=cache {line}",
            self.port
        );
        Run::of(self.folder.program("kubectl").env("KUBECONFIG", self.folder.path("none")).args(line.split(' ')), b"")
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            let _already_gone = process.kill().and_then(|()| process.wait());
        }
    }
}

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
