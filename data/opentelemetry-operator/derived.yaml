# Do not edit. Regenerate with: python3 tools/refresh CLONES opentelemetry-operator
format: 1
project: opentelemetry-operator
derived: true
assumed_version: "0.107"
verified_through: "0.158"
policy:
  enforced_from: "0.159"
releases:
  - version: "0.11"
    date: "2020-09-30"
  - version: "0.12"
    date: "2020-10-12"
  - version: "0.13"
    date: "2020-10-22"
  - version: "0.14"
    date: "2020-11-09"
  - version: "0.15"
    date: "2020-11-30"
  - version: "0.16"
    date: "2020-12-04"
  - version: "0.17"
    date: "2020-12-16"
  - version: "0.18"
    date: "2021-01-22"
  - version: "0.19"
    date: "2021-01-28"
  - version: "0.20"
    date: "2021-02-11"
  - version: "0.21"
    date: "2021-03-09"
  - version: "0.22"
    date: "2021-03-11"
  - version: "0.23"
    date: "2021-04-07"
  - version: "0.24"
    date: "2021-04-22"
  - version: "0.25"
    date: "2021-05-10"
  - version: "0.27"
    date: "2021-05-21"
  - version: "0.28"
    date: "2021-06-23"
  - version: "0.29"
    date: "2021-06-25"
  - version: "0.30"
    date: "2021-07-15"
  - version: "0.31"
    date: "2021-07-30"
  - version: "0.33"
    date: "2021-08-20"
  - version: "0.34"
    date: "2021-09-13"
  - version: "0.35"
    date: "2021-10-04"
  - version: "0.36"
    date: "2021-10-14"
  - version: "0.37"
    date: "2021-10-18"
  - version: "0.38"
    date: "2021-11-08"
  - version: "0.39"
    date: "2021-11-25"
  - version: "0.40"
    date: "2021-11-29"
  - version: "0.41"
    date: "2021-12-10"
  - version: "0.42"
    date: "2022-01-13"
  - version: "0.43"
    date: "2022-02-10"
  - version: "0.44"
    date: "2022-02-23"
  - version: "0.45"
    date: "2022-02-25"
  - version: "0.46"
    date: "2022-03-10"
  - version: "0.47"
    date: "2022-03-21"
  - version: "0.48"
    date: "2022-04-04"
  - version: "0.49"
    date: "2022-04-22"
  - version: "0.50"
    date: "2022-05-09"
  - version: "0.51"
    date: "2022-05-18"
  - version: "0.52"
    date: "2022-06-08"
  - version: "0.53"
    date: "2022-06-15"
  - version: "0.54"
    date: "2022-07-01"
  - version: "0.55"
    date: "2022-07-12"
  - version: "0.56"
    date: "2022-07-25"
  - version: "0.57.2"
    date: "2022-08-22"
  - version: "0.58"
    date: "2022-08-23"
  - version: "0.59"
    date: "2022-09-05"
  - version: "0.60"
    date: "2022-09-16"
  - version: "0.61"
    date: "2022-10-19"
  - version: "0.62.1"
    date: "2022-11-08"
  - version: "0.63.1"
    date: "2022-11-01"
  - version: "0.64.1"
    date: "2022-11-22"
  - version: "0.66"
    date: "2022-11-30"
  - version: "0.67"
    date: "2023-01-06"
  - version: "0.68"
    date: "2023-01-24"
  - version: "0.69"
    date: "2023-02-08"
  - version: "0.70"
    date: "2023-02-17"
  - version: "0.71"
    date: "2023-03-02"
  - version: "0.72"
    date: "2023-03-15"
  - version: "0.73"
    date: "2023-03-23"
  - version: "0.74"
    date: "2023-03-29"
  - version: "0.75"
    date: "2023-04-12"
  - version: "0.76.1"
    date: "2023-05-09"
  - version: "0.77"
    date: "2023-05-18"
  - version: "0.78"
    date: "2023-06-02"
  - version: "0.79"
    date: "2023-06-08"
  - version: "0.80"
    date: "2023-06-28"
  - version: "0.81"
    date: "2023-07-07"
  - version: "0.82"
    date: "2023-08-09"
  - version: "0.83"
    date: "2023-08-18"
  - version: "0.84"
    date: "2023-09-13"
  - version: "0.85"
    date: "2023-09-20"
  - version: "0.86"
    date: "2023-10-10"
  - version: "0.87"
    date: "2023-10-18"
  - version: "0.88"
    date: "2023-11-01"
  - version: "0.89"
    date: "2023-11-17"
  - version: "0.90"
    date: "2023-12-06"
  - version: "0.91"
    date: "2024-01-08"
  - version: "0.92"
    date: "2024-01-15"
  - version: "0.93"
    date: "2024-02-02"
  - version: "0.94"
    date: "2024-02-16"
  - version: "0.95"
    date: "2024-03-04"
  - version: "0.96"
    date: "2024-03-11"
  - version: "0.97"
    date: "2024-04-03"
  - version: "0.98"
    date: "2024-04-12"
  - version: "0.99"
    date: "2024-05-01"
  - version: "0.100"
    date: "2024-05-20"
  - version: "0.101"
    date: "2024-05-29"
  - version: "0.102"
    date: "2024-06-06"
  - version: "0.103"
    date: "2024-06-25"
  - version: "0.104"
    date: "2024-07-18"
  - version: "0.105"
    date: "2024-07-30"
  - version: "0.106"
    date: "2024-08-07"
  - version: "0.107"
    date: "2024-08-15"
  - version: "0.108"
    date: "2024-09-05"
  - version: "0.109"
    date: "2024-09-20"
  - version: "0.110"
    date: "2024-10-09"
  - version: "0.111"
    date: "2024-10-21"
  - version: "0.112"
    date: "2024-10-30"
  - version: "0.113"
    date: "2024-11-08"
  - version: "0.114"
    date: "2024-11-27"
  - version: "0.115"
    date: "2024-12-11"
  - version: "0.116"
    date: "2024-12-23"
  - version: "0.117"
    date: "2025-01-24"
  - version: "0.118"
    date: "2025-02-10"
  - version: "0.119"
    date: "2025-02-24"
  - version: "0.120"
    date: "2025-03-06"
  - version: "0.121"
    date: "2025-04-01"
  - version: "0.122"
    date: "2025-04-11"
  - version: "0.123"
    date: "2025-04-17"
  - version: "0.124"
    date: "2025-04-24"
  - version: "0.125"
    date: "2025-05-15"
  - version: "0.126"
    date: "2025-05-22"
  - version: "0.127"
    date: "2025-06-04"
  - version: "0.129.1"
    date: "2025-07-04"
  - version: "0.131"
    date: "2025-08-04"
  - version: "0.132"
    date: "2025-09-02"
  - version: "0.134"
    date: "2025-09-12"
  - version: "0.135"
    date: "2025-09-16"
  - version: "0.136"
    date: "2025-09-30"
  - version: "0.137"
    date: "2025-10-20"
  - version: "0.138"
    date: "2025-10-31"
  - version: "0.139"
    date: "2025-11-07"
  - version: "0.140"
    date: "2025-11-20"
  - version: "0.141"
    date: "2025-12-09"
  - version: "0.142"
    date: "2026-01-10"
  - version: "0.143"
    date: "2026-01-14"
  - version: "0.144"
    date: "2026-01-26"
  - version: "0.145"
    date: "2026-02-18"
  - version: "0.146"
    date: "2026-03-09"
  - version: "0.147"
    date: "2026-03-18"
  - version: "0.148"
    date: "2026-03-23"
  - version: "0.149"
    date: "2026-04-23"
  - version: "0.150"
    date: "2026-04-27"
  - version: "0.151"
    date: "2026-05-12"
  - version: "0.152"
    date: "2026-05-25"
  - version: "0.153"
    date: "2026-06-10"
  - version: "0.154"
    date: "2026-07-02"
  - version: "0.155"
    date: "2026-07-13"
  - version: "0.156"
    date: "2026-07-13"
  - version: "0.157"
    date: "2026-08-13"
  - version: "0.158"
    date: "2026-08-17"
entries:
  - key: opentelemetry.io/v1alpha1/ClusterObservability
    kind: api
    stage: alpha
    introduced: "0.145"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.145.0/config/crd/bases/opentelemetry.io_clusterobservabilities.yaml
  - key: opentelemetry.io/v1alpha1/Instrumentation
    kind: api
    stage: alpha
    introduced: "0.38"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.38.0/config/crd/bases/opentelemetry.io_instrumentations.yaml
  - key: opentelemetry.io/v1alpha1/OpAMPBridge
    kind: api
    stage: alpha
    introduced: "0.88"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.88.0/config/crd/bases/opentelemetry.io_opampbridges.yaml
  - key: opentelemetry.io/v1alpha1/OpenTelemetryCollector
    kind: api
    stage: alpha
    deprecated: "0.99"
    replaced_by:
      - key: opentelemetry.io/v1beta1/OpenTelemetryCollector
        since: "0.99"
        manual: "only its conversion webhook knows how to convert it, and these fields differ: spec.config, spec.maxReplicas, spec.minReplicas, spec.updateStrategy and 5 more"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.99.0/config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml
  - key: opentelemetry.io/v1alpha1/TargetAllocator
    kind: api
    stage: alpha
    introduced: "0.101"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.101.0/config/crd/bases/opentelemetry.io_targetallocators.yaml
  - key: opentelemetry.io/v1beta1/OpenTelemetryCollector
    kind: api
    stage: beta
    introduced: "0.99"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.99.0/config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml
  - key: opentelemetry.io/v1beta1/TargetAllocator
    kind: api
    stage: beta
    introduced: "0.99"
    removed: "0.101"
    replaced_by:
      - key: opentelemetry.io/v1alpha1/TargetAllocator
        since: "0.101"
        conversion:
          requires:
            - path: spec.autoscaler
              is: absent
            - path: spec.collectorSelector
              is: absent
            - path: spec.volumeClaimTemplates
              is: absent
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.100.1/config/crd/bases/opentelemetry.io_targetallocators.yaml
  - key: opentelemetry.io/v1alpha1/OpenTelemetryCollector:spec.maxReplicas
    kind: field
    stage: alpha
    deprecated: "0.67"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.67.0/config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml
  - key: opentelemetry.io/v1alpha1/OpenTelemetryCollector:spec.minReplicas
    kind: field
    stage: alpha
    deprecated: "0.67"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.67.0/config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml
  - key: opentelemetry.io/v1alpha1/TargetAllocator:spec.autoscaler
    kind: field
    stage: alpha
    removed: "0.103"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.103.0/config/crd/bases/opentelemetry.io_targetallocators.yaml
  - key: opentelemetry.io/v1alpha1/TargetAllocator:spec.collectorSelector
    kind: field
    stage: alpha
    removed: "0.103"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.103.0/config/crd/bases/opentelemetry.io_targetallocators.yaml
  - key: opentelemetry.io/v1alpha1/TargetAllocator:spec.volumeClaimTemplates
    kind: field
    stage: alpha
    removed: "0.103"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.103.0/config/crd/bases/opentelemetry.io_targetallocators.yaml
  - key: opentelemetry.io/v1beta1/OpenTelemetryCollector:spec.maxReplicas
    kind: field
    stage: beta
    removed: "0.99"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.99.0/config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml
  - key: opentelemetry.io/v1beta1/OpenTelemetryCollector:spec.minReplicas
    kind: field
    stage: beta
    removed: "0.99"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.99.0/config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml
  - key: opentelemetry.io/v1beta1/OpenTelemetryCollector:spec.observability.metrics.DisablePrometheusAnnotations
    kind: field
    stage: beta
    removed: "0.99"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.99.0/config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml
  - key: opentelemetry.io/v1beta1/OpenTelemetryCollector:spec.targetAllocator.observability.metrics.DisablePrometheusAnnotations
    kind: field
    stage: beta
    removed: "0.99"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.99.0/config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml
  - key: opentelemetry.io/v1beta1/OpenTelemetryCollector:spec.updateStrategy
    kind: field
    stage: beta
    removed: "0.99"
    sources:
      - https://github.com/open-telemetry/opentelemetry-operator/blob/v0.99.0/config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml
