format: 1
project: kubernetes

entries:
  - key: dra.k8s.io/delete-protection
    kind: finalizer
    stage: alpha
    introduced: "1.30"
    removed: "1.31"
    replaced_by:
      - key: resource.kubernetes.io/delete-protection
        since: "1.31"
    applies_to: [ResourceClaim]
    note: >-
      ResourceClaims carry resource.kubernetes.io/delete-protection from 1.31, when the v1alpha3 API arrived.
      Update anything that looks for the old finalizer.
    sources:
      - https://github.com/kubernetes/api/blob/kubernetes-1.30.0/resource/v1alpha2/types.go
      - https://github.com/kubernetes/api/blob/kubernetes-1.31.0/resource/v1alpha3/types.go

  - key: alpha.kubernetes.io/nvidia-gpu
    kind: resource
    stage: alpha
    deprecated: "1.10"
    removal_planned: "1.11"
    removed: "1.11"
    replaced_by:
      - key: nvidia.com/gpu
        manual: The new resource exists only on nodes that run a device plugin.
    applies_to: [Pod, Node]
    note: Install the NVIDIA device plugin on the nodes, then request nvidia.com/gpu with the same quantity.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.9/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.10/release-notes-draft.md
      - https://github.com/kubernetes/minikube/blob/v0.26.0/vendor/k8s.io/api/core/v1/types.go

  - key: "pod.alpha.kubernetes.io/opaque-int-resource-*"
    kind: resource
    stage: alpha
    introduced: "1.5"
    deprecated: "1.8"
    removal_planned: "1.9"
    removed: "1.9"
    applies_to: [Pod, Node]
    note: Advertise and request an extended resource under a domain of your own.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.8/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.9/release-notes-draft.md
      - https://github.com/kubernetes/minikube/blob/v0.23.0/vendor/k8s.io/api/core/v1/types.go

  - key: storage.kubernetes.io/scratch
    kind: resource
    stage: alpha
    introduced: "1.7"
    removed: "1.8"
    replaced_by:
      - key: ephemeral-storage
        since: "1.8"
        manual: The scratch and overlay resources merge into one, and the quantity is not known to carry over.
    note: >-
      Request ephemeral-storage, and review the quantity. The mapping is inferred: both local-storage
      resources of 1.7 vanished in the release that added it.
    sources:
      - https://github.com/kubernetes/minikube/blob/v0.21.0/vendor/k8s.io/kubernetes/pkg/api/types.go
      - https://github.com/kubernetes/api/blob/kubernetes-1.8.0/core/v1/types.go

  - key: storage.kubernetes.io/overlay
    kind: resource
    stage: alpha
    introduced: "1.7"
    removed: "1.8"
    replaced_by:
      - key: ephemeral-storage
        since: "1.8"
        manual: The scratch and overlay resources merge into one, and the quantity is not known to carry over.
    note: >-
      Request ephemeral-storage, and review the quantity. The mapping is inferred: both local-storage
      resources of 1.7 vanished in the release that added it.
    sources:
      - https://github.com/kubernetes/minikube/blob/v0.21.0/vendor/k8s.io/kubernetes/pkg/api/types.go
      - https://github.com/kubernetes/api/blob/kubernetes-1.8.0/core/v1/types.go

  - key: batch.kubernetes.io/job-tracking
    kind: finalizer
    stage: ga
    applies_to: [Pod]
    note: Leave this finalizer to the Job controller. Only the Job annotation with the same name was removed.
    sources:
      - https://github.com/kubernetes/api/blob/kubernetes-1.36.0/batch/v1/types.go
