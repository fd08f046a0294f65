format: 1
project: argo-cd

# Deprecations that the CRDs marked late or never.
entries:
  - {key: "argoproj.io/v1alpha1/Application:operation.sync.source.ksonnet", kind: field, stage: alpha, deprecated: "1.4",
     note: "Move the application to another tool, such as Jsonnet, or run Ksonnet in a config management plugin.",
     sources: [https://github.com/argoproj/argo-cd/blob/v1.4.0/docs/user-guide/ksonnet.md,
       https://github.com/argoproj/argo-cd/blob/v2.4.0/docs/operator-manual/upgrading/2.3-2.4.md]}
  - {key: "argoproj.io/v1alpha1/Application:spec.source.ksonnet", kind: field, stage: alpha, deprecated: "1.4",
     note: "Move the application to another tool, such as Jsonnet, or run Ksonnet in a config management plugin.",
     sources: [https://github.com/argoproj/argo-cd/blob/v1.4.0/docs/user-guide/ksonnet.md,
       https://github.com/argoproj/argo-cd/blob/v2.4.0/docs/operator-manual/upgrading/2.3-2.4.md]}
  - {key: "argoproj.io/v1alpha1/ApplicationSet:spec.applyNestedSelectors", kind: field, stage: alpha, deprecated: "3.0",
     note: "Delete it once you are on 3.0, which acts as if it were true. If it is false, check the selectors of nested generators before you upgrade.",
     sources: [https://github.com/argoproj/argo-cd/blob/v3.0.0/docs/operator-manual/upgrading/2.14-3.0.md,
       https://github.com/argoproj/argo-cd/blob/v3.0.0/pkg/apis/application/v1alpha1/applicationset_types.go]}
