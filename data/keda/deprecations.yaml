format: 1
project: keda

# Deprecations that the CRDs marked late or never.
entries:
  - {key: "keda.sh/v1alpha1/ScaledJob:spec.rolloutStrategy", kind: field, stage: alpha, deprecated: "2.8",
     replaced_by: [{field: spec.rollout.strategy, since: "2.8"}],
     sources: [https://github.com/kedacore/keda/blob/v2.8.0/CHANGELOG.md,
       https://github.com/kedacore/keda/blob/v2.8.0/apis/keda/v1alpha1/scaledjob_types.go]}
