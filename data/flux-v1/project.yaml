format: 1
project: flux-v1
title: Flux v1
verified_through: "1.14.0"
policy:
  enforced_from: "1.15.0"
note: Covers only the change of annotation prefix. Flux v1 is itself deprecated.
sources:
  - https://github.com/endoflife-date/release-data/blob/f626bdef8bf9/releases/flux.json

releases:
  - {version: "1.14.0", date: 2019-08-21}

entries:
  - key: "flux.weave.works/*"
    kind: annotation
    stage: ga
    deprecated: "1.14.0"
    replaced_by:
      - key: "fluxcd.io/*"
        since: "1.14.0"
    note: >-
      Use the prefix fluxcd.io and keep the rest of the key. Flux v1 accepts the old prefix to its last
      release, but is itself deprecated.
    sources:
      - https://github.com/fluxcd/flux/blob/c2317f813d94/CHANGELOG.md
      - https://github.com/fluxcd/flux/blob/c2317f813d94/pkg/cluster/kubernetes/resource/resource.go
