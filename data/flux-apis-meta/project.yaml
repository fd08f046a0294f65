format: 1
project: flux-apis-meta
title: Flux apis/meta library
verified_through: "0.11.0"
policy:
  enforced_from: "0.12.0"
note: >-
  Covers only the reconcile request annotation. Versions are those of the apis/meta library in fluxcd/pkg, not
  of Flux.
sources:
  - https://github.com/fluxcd/pkg/tree/apis/meta/v0.1.0
  - https://github.com/fluxcd/pkg/tree/apis/meta/v0.11.0-rc.1

releases:
  - {version: "0.1.0", date: 2020-10-20}
  - version: "0.11.0"
    date: 2021-07-13
    note: The date is that of the 0.11.0-rc.1 tag.

entries:
  - key: fluxcd.io/reconcileAt
    kind: annotation
    stage: ga
    deprecated: "0.1.0"
    removed: "0.11.0"
    replaced_by:
      - key: reconcile.fluxcd.io/requestedAt
        since: "0.1.0"
    note: >-
      Request a reconciliation with reconcile.fluxcd.io/requestedAt. These versions are those of the apis/meta
      library in fluxcd/pkg, not of Flux; the removal came in its 0.11.0-rc.1.
    sources:
      - https://github.com/fluxcd/pkg/blob/apis/meta/v0.1.0/apis/meta/annotations.go
      - https://github.com/fluxcd/pkg/blob/apis/meta/v0.11.0-rc.1/apis/meta/annotations.go
