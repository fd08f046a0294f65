format: 1
project: kyaml
title: kyaml and KRM functions
verified_through: "0.21.1"
policy:
  enforced_from: "0.22.0"
note: >-
  Versions are those of the kyaml library, not of kustomize: kyaml 0.12.0 came with kustomize 4.4.0.
sources:
  - https://github.com/kubernetes-sigs/kustomize/tree/kyaml/v0.0.1
  - https://github.com/kubernetes-sigs/kustomize/tree/kyaml/v0.0.4
  - https://github.com/kubernetes-sigs/kustomize/tree/kyaml/v0.0.6
  - https://github.com/kubernetes-sigs/kustomize/tree/kyaml/v0.1.2
  - https://github.com/kubernetes-sigs/kustomize/tree/kyaml/v0.12.0
  - https://github.com/kubernetes-sigs/kustomize/tree/kyaml/v0.21.1

releases:
  - {version: "0.0.1", date: 2019-12-13}
  - {version: "0.0.4", date: 2020-01-02}
  - {version: "0.0.6", date: 2020-01-09}
  - {version: "0.1.2", date: 2020-03-23}
  - {version: "0.12.0", date: 2021-09-24}
  - {version: "0.21.1", date: 2026-02-10}

entries:
  - key: config.kubernetes.io/path
    kind: annotation
    stage: ga
    introduced: "0.0.1"
    deprecated: "0.12.0"
    replaced_by:
      - key: internal.config.kubernetes.io/path
        since: "0.12.0"
    note: >-
      Use internal.config.kubernetes.io/path, and keep the two values equal while functions built on an older
      kyaml are in the pipeline. The old name, deprecated with kustomize 4.4.0, still works in kyaml 0.21.1
      and kustomize 5.8.1.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/kyaml/v0.12.0/kyaml/kio/kioutil/kioutil.go
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/kyaml/kio/kioutil/kioutil.go

  - key: config.kubernetes.io/index
    kind: annotation
    stage: ga
    introduced: "0.0.1"
    deprecated: "0.12.0"
    replaced_by:
      - key: internal.config.kubernetes.io/index
        since: "0.12.0"
    note: >-
      Use internal.config.kubernetes.io/index, and keep the two values equal while functions built on an older
      kyaml are in the pipeline. The old name, deprecated with kustomize 4.4.0, still works in kyaml 0.21.1
      and kustomize 5.8.1.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/kyaml/v0.12.0/kyaml/kio/kioutil/kioutil.go
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/kyaml/kio/kioutil/kioutil.go

  - key: config.k8s.io/id
    kind: annotation
    stage: ga
    introduced: "0.1.2"
    deprecated: "0.12.0"
    replaced_by:
      - key: internal.config.kubernetes.io/id
        since: "0.12.0"
    note: >-
      Use internal.config.kubernetes.io/id, and keep the two values equal while functions built on an older
      kyaml are in the pipeline. The old name, deprecated with kustomize 4.4.0, still works in kyaml 0.21.1
      and kustomize 5.8.1.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/kyaml/v0.12.0/kyaml/kio/kioutil/kioutil.go
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/kyaml/kio/kioutil/kioutil.go

  - key: config.k8s.io/function
    kind: annotation
    stage: ga
    introduced: "0.0.4"
    deprecated: "0.0.6"
    replaced_by:
      - key: config.kubernetes.io/function
        since: "0.0.6"
    note: >-
      Use config.kubernetes.io/function with the same value. The old spelling is still accepted as a fallback.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/kyaml/fn/runtime/runtimeutil/functiontypes.go

  - key: config.kubernetes.io/local-config
    kind: annotation
    stage: ga
    note: >-
      Keep this name. Unlike the path and index annotations, it did not move to internal.config.kubernetes.io.
    sources:
      - https://github.com/kubernetes/website/blob/fb1f34c950beab7116cf6befa7ba69f8ea953df5/content/en/docs/reference/labels-annotations-taints/_index.md

  - key: config.kubernetes.io/function
    kind: annotation
    stage: ga
    note: >-
      Keep this name. Unlike the path and index annotations, it did not move to internal.config.kubernetes.io.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/kyaml/fn/runtime/runtimeutil/functiontypes.go

  - key: config.kubernetes.io/v1alpha1/ResourceList
    kind: api
    stage: alpha
    deprecated: "0.21.1"
    approximate: true
    replaced_by:
      - key: config.kubernetes.io/v1/ResourceList
        manual: The function or orchestrator that reads the list must support version 1 of the specification.
    note: >-
      Use config.kubernetes.io/v1 once the functions that read the list support it. kyaml moved to v1 in a
      change proposed in October 2021; the release that carried it is not verified.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/pull/4249
