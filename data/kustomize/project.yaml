format: 1
project: kustomize
title: Kustomize
verified_through: "5.8.1"
policy:
  enforced_from: "5.9.0"
note: >-
  Covers the fields of a kustomization file. The annotations that kustomize puts on resources belong to the
  kyaml project.
sources:
  - https://github.com/kubernetes-sigs/kustomize/tree/v1.0.0
  - https://github.com/kubernetes-sigs/kustomize/tree/v1.0.2
  - https://github.com/kubernetes-sigs/kustomize/tree/v1.0.5
  - https://github.com/kubernetes-sigs/kustomize/tree/v1.0.8
  - https://github.com/kubernetes-sigs/kustomize/tree/v2.0.0
  - https://github.com/kubernetes-sigs/kustomize/tree/v2.1.0
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v3.4.0
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v3.5.5
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v3.8.7
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v4.1.0
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v4.1.3
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v4.4.0
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v5.0.0
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v5.3.0
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v5.7.0
  - https://github.com/kubernetes-sigs/kustomize/tree/kustomize/v5.8.1

releases:
  - {version: "1.0.0", date: 2018-05-21}
  - {version: "1.0.2", date: 2018-06-11}
  - {version: "1.0.5", date: 2018-07-25}
  - {version: "1.0.8", date: 2018-09-13}
  - {version: "2.0.0", date: 2019-02-05}
  - {version: "2.1.0", date: 2019-06-18}
  - {version: "3.4.0", date: 2019-11-11}
  - {version: "3.5.5", date: 2020-05-11}
  - {version: "3.8.7", date: 2020-11-11}
  - {version: "4.1.0", date: 2021-04-13}
  - {version: "4.1.3", date: 2021-05-20}
  - {version: "4.4.0", date: 2021-09-27}
  - {version: "5.0.0", date: 2023-02-02}
  - {version: "5.3.0", date: 2023-12-07}
  - {version: "5.7.0", date: 2025-06-27}
  - {version: "5.8.1", date: 2026-02-10}

entries:
  - key: bases
    kind: field
    stage: ga
    introduced: "1.0.0"
    deprecated: "5.0.0"
    replaced_by:
      - field: resources
        conversion: {steps: [{take: resources}]}
    applies_to: [Kustomization]
    note: Move the entries to resources, unchanged. The field still works, with a warning from 5.0.0.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/api/types/kustomization.go

  - key: commonLabels
    kind: field
    stage: ga
    introduced: "1.0.0"
    deprecated: "5.3.0"
    replaced_by:
      - field: labels
        since: "4.1.0"
        conversion:
          steps:
            - {take: labels, values: {"*": [{pairs: "*", includeSelectors: true}]}}
    applies_to: [Kustomization]
    note: >-
      Add an entry to labels with the map under pairs and includeSelectors set to true. Without
      includeSelectors, the selectors in the output change.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/api/types/kustomization.go

  - key: patchesStrategicMerge
    kind: field
    stage: ga
    introduced: "1.0.8"
    deprecated: "5.0.0"
    replaced_by:
      - field: patches
        manual: Before 5.7.0, patches fails on some files that are empty or hold several patches.
      - field: patches
        since: "5.7.0"
        conversion:
          requires:
            - {path: patches, is: absent, reason: The old entries must go before those that are there.}
          steps:
            - take: patches
            - map: patches[*]
              values: {"*.yaml": {path: "*.yaml"}, "*.yml": {path: "*.yml"}, "*.json": {path: "*.json"}}
              reason: An inline patch goes under `patch`.
    applies_to: [Kustomization]
    note: >-
      Add an entry to patches for each item: path for a file, or patch for inline text.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/api/types/kustomization.go

  - key: patchesJson6902
    kind: field
    stage: ga
    introduced: "1.0.8"
    deprecated: "5.0.0"
    replaced_by:
      - field: patches
        manual: >-
          Entries of patches run before the namespace, prefixes and labels are set, and references follow a
          name that they change, so the build may differ.
    applies_to: [Kustomization]
    note: Move the entries to patches; their shape stays the same.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/api/types/kustomization.go

  - key: vars
    kind: field
    stage: ga
    introduced: "1.0.2"
    deprecated: "5.0.0"
    replaced_by:
      - field: replacements
        since: "4.1.3"
        manual: Replacements are a different mechanism from variables.
    applies_to: [Kustomization]
    note: >-
      Rewrite each variable as an entry of replacements, and compare the built output before and after.
      Kustomize's own conversion is experimental.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/api/types/kustomization.go

  - key: imageTags
    kind: field
    stage: ga
    introduced: "1.0.5"
    deprecated: "5.0.0"
    replaced_by:
      - field: images
        since: "2.0.0"
        conversion: {steps: [{take: images}]}
    applies_to: [Kustomization]
    note: >-
      Rename the field to images. Releases from 2.0.0 until 5.0.0 do not have imageTags at all; 5.0.0 brought
      it back as a deprecated field.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/api/types/kustomization.go

  - key: helmChartInflationGenerator
    kind: field
    stage: ga
    introduced: "3.8.7"
    deprecated: "4.1.0"
    replaced_by:
      - field: helmCharts
        since: "4.1.0"
        manual: One field splits into helmCharts and helmGlobals.
      - field: helmGlobals
        since: "4.1.0"
        manual: One field splits into helmCharts and helmGlobals.
    applies_to: [Kustomization]
    note: >-
      Move the settings of each chart to helmCharts and the shared ones to helmGlobals. Kustomize still
      converts the old field when it builds.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/api/types/kustomization.go

  - key: "configMapGenerator[*].env"
    kind: field
    stage: ga
    deprecated: "2.1.0"
    replaced_by:
      - field: "configMapGenerator[*].envs"
        since: "2.1.0"
        conversion: &envs {steps: [{take: envs, values: {"*": ["*"]}}]}
    applies_to: [Kustomization]
    note: List the file under envs. Releases from 3.3.0 until 4.0.5 do not have the singular field at all.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/api/types/kvpairsources.go

  - key: "secretGenerator[*].env"
    kind: field
    stage: ga
    deprecated: "2.1.0"
    replaced_by:
      - field: "secretGenerator[*].envs"
        since: "2.1.0"
        conversion: *envs
    applies_to: [Kustomization]
    note: List the file under envs. Releases from 3.3.0 until 4.0.5 do not have the singular field at all.
    sources:
      - https://github.com/kubernetes-sigs/kustomize/blob/12f9e6391464/api/types/kvpairsources.go
