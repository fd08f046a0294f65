format: 1
project: knative-eventing

# Deprecations that the CRDs marked late or never.
# The 1.13 release notes list EventType v1beta2 as deprecated, but the change that they link to deprecates PingSource v1beta2.
entries:
  - {key: "eventing.knative.dev/v1beta1/EventType:spec.broker", kind: field, stage: beta, deprecated: "1.11",
     replaced_by: [{field: spec.reference, since: "1.11", manual: "Give the apiVersion, kind and name of the Broker."}],
     sources: [https://github.com/knative/docs/blob/de125bfad88b/docs/blog/releases/announcing-knative-v1-11-release.md,
       https://github.com/knative/eventing/blob/knative-v1.11.0/pkg/apis/eventing/v1beta1/eventtype_types.go]}
  - {key: "eventing.knative.dev/v1beta2/EventType:spec.broker", kind: field, stage: beta, deprecated: "1.11",
     replaced_by: [{field: spec.reference, since: "1.11", manual: "Give the apiVersion, kind and name of the Broker."}],
     sources: [https://github.com/knative/docs/blob/de125bfad88b/docs/blog/releases/announcing-knative-v1-11-release.md,
       https://github.com/knative/eventing/blob/knative-v1.11.0/pkg/apis/eventing/v1beta2/eventtype_types.go]}
