format: 1
project: kubernetes

entries:
  - key: node-role.kubernetes.io/master
    kind: taint
    stage: ga
    deprecated: "1.20"
    removal_planned: "1.25"
    removed: "1.25"
    replaced_by:
      - key: node-role.kubernetes.io/control-plane
        since: "1.24"
    applies_to: [Node]
    still_set_by: [OpenShift]
    note: >-
      Tolerate both this taint and node-role.kubernetes.io/control-plane. kubeadm applies both in 1.24 and strips
      the old one in 1.25, but OpenShift still applies it.
    sources:
      - https://github.com/openshift/machine-config-operator/blob/0521c9128896/templates/master/01-master-kubelet/_base/units/kubelet.service.yaml
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.20/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.24/release-notes/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.25/release-notes/release-notes-draft.md

  - key: node.alpha.kubernetes.io/notReady
    kind: taint
    stage: alpha
    introduced: "1.6"
    deprecated: "1.9"
    removed: "1.14"
    replaced_by:
      - key: node.kubernetes.io/not-ready
        since: "1.9"
    applies_to: [Node]
    note: >-
      Tolerate node.kubernetes.io/not-ready instead. The name after the slash changes too, so swapping the
      prefix is not enough.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.9/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/minikube/blob/v0.18.0/vendor/k8s.io/apimachinery/pkg/apis/meta/v1/well_known_labels.go

  - key: node.alpha.kubernetes.io/unreachable
    kind: taint
    stage: alpha
    introduced: "1.6"
    deprecated: "1.9"
    removed: "1.14"
    replaced_by:
      - key: node.kubernetes.io/unreachable
        since: "1.9"
    applies_to: [Node]
    note: >-
      Tolerate node.kubernetes.io/unreachable instead, and update anything else that looks for the old taint.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.9/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/minikube/blob/v0.18.0/vendor/k8s.io/apimachinery/pkg/apis/meta/v1/well_known_labels.go

  - key: node.kubernetes.io/out-of-disk
    kind: taint
    stage: ga
    introduced: "1.8"
    removed: "1.14"
    applies_to: [Node]
    note: >-
      Delete tolerations of this taint, which is no longer set. The DiskPressure node condition took the place
      of the one behind it.
    sources:
      - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.13.9/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/scheduler/api/well_known_labels.go
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.16/release-notes-draft.md
