format: 1
project: tekton

# Deprecations that the CRDs marked late or never.
# Run and ClusterTask are in advice.yaml.
entries:
  - {key: tekton.dev/v1alpha1/Condition, kind: api, stage: alpha, deprecated: "0.16",
     note: "Use when expressions in the pipeline.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.36.0/docs/deprecations.md]}
  - {key: tekton.dev/v1alpha1/PipelineResource, kind: api, stage: alpha, deprecated: "0.30",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.36.0/docs/deprecations.md]}
  - {key: tekton.dev/v1beta1/Pipeline, kind: api, stage: beta, deprecated: "0.50",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.50.0/docs/deprecations.md]}
  - {key: tekton.dev/v1beta1/PipelineRun, kind: api, stage: beta, deprecated: "0.50",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.50.0/docs/deprecations.md]}
  - {key: tekton.dev/v1beta1/Task, kind: api, stage: beta, deprecated: "0.50",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.50.0/docs/deprecations.md]}
  - {key: tekton.dev/v1beta1/TaskRun, kind: api, stage: beta, deprecated: "0.50",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.50.0/docs/deprecations.md]}

  # The CRDs have schemas only from 0.70, and they keep fields that the webhook refuses.
  - {key: "tekton.dev/v1beta1/ClusterTask:spec.resources", kind: field, stage: beta, deprecated: "0.30", removed: "0.46",
     note: "PipelineResources are gone. Use tasks, workspaces and results.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.30.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.46.0/docs/deprecations.md]}
  - {key: "tekton.dev/v1beta1/Pipeline:spec.resources", kind: field, stage: beta, deprecated: "0.30", removed: "0.46",
     note: "PipelineResources are gone. Use tasks, workspaces and results.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.30.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.46.0/docs/deprecations.md]}
  - {key: "tekton.dev/v1beta1/Pipeline:spec.finally[*].resources", kind: field, stage: beta, deprecated: "0.30", removed: "0.46",
     note: "PipelineResources are gone. Use tasks, workspaces and results.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.30.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.46.0/docs/deprecations.md]}
  - {key: "tekton.dev/v1beta1/Pipeline:spec.tasks[*].resources", kind: field, stage: beta, deprecated: "0.30", removed: "0.46",
     note: "PipelineResources are gone. Use tasks, workspaces and results.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.30.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.46.0/docs/deprecations.md]}
  - {key: "tekton.dev/v1beta1/PipelineRun:spec.resources", kind: field, stage: beta, deprecated: "0.30", removed: "0.46",
     note: "PipelineResources are gone. Use tasks, workspaces and results.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.30.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.46.0/docs/deprecations.md]}
  - {key: "tekton.dev/v1beta1/Task:spec.resources", kind: field, stage: beta, deprecated: "0.30", removed: "0.46",
     note: "PipelineResources are gone. Use tasks, workspaces and results.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.30.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.46.0/docs/deprecations.md]}
  - {key: "tekton.dev/v1beta1/TaskRun:spec.resources", kind: field, stage: beta, deprecated: "0.30", removed: "0.46",
     note: "PipelineResources are gone. Use tasks, workspaces and results.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.30.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.46.0/docs/deprecations.md]}
  - {key: "tekton.dev/v1beta1/Pipeline:spec.finally[*].taskRef.bundle", kind: field, stage: beta, deprecated: "0.41", removed: "0.61",
     note: "Use the bundles resolver.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.41.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.61.0/pkg/apis/pipeline/v1beta1/taskref_validation.go]}
  - {key: "tekton.dev/v1beta1/Pipeline:spec.tasks[*].taskRef.bundle", kind: field, stage: beta, deprecated: "0.41", removed: "0.61",
     note: "Use the bundles resolver.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.41.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.61.0/pkg/apis/pipeline/v1beta1/taskref_validation.go]}
  - {key: "tekton.dev/v1beta1/PipelineRun:spec.pipelineRef.bundle", kind: field, stage: beta, deprecated: "0.41", removed: "0.61",
     note: "Use the bundles resolver.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.41.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.61.0/pkg/apis/pipeline/v1beta1/pipelineref_validation.go]}
  - {key: "tekton.dev/v1beta1/TaskRun:spec.taskRef.bundle", kind: field, stage: beta, deprecated: "0.41", removed: "0.61",
     note: "Use the bundles resolver.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.41.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.61.0/pkg/apis/pipeline/v1beta1/taskref_validation.go]}
  # These three were deprecated from the first release that has them.
  - {key: "tekton.dev/v1beta1/Pipeline:spec.finally[*].pipelineRef.bundle", kind: field, stage: beta, deprecated: "0.52", removed: "0.61",
     note: "Use the bundles resolver.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.52.0/pkg/apis/pipeline/v1beta1/pipeline_types.go,
       https://github.com/tektoncd/pipeline/blob/v0.61.0/pkg/apis/pipeline/v1beta1/pipelineref_types.go]}
  - {key: "tekton.dev/v1beta1/Pipeline:spec.tasks[*].pipelineRef.bundle", kind: field, stage: beta, deprecated: "0.52", removed: "0.61",
     note: "Use the bundles resolver.",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.52.0/pkg/apis/pipeline/v1beta1/pipeline_types.go,
       https://github.com/tektoncd/pipeline/blob/v0.61.0/pkg/apis/pipeline/v1beta1/pipelineref_types.go]}
  - {key: "tekton.dev/v1beta1/CustomRun:spec.customRef.bundle", kind: field, stage: beta, deprecated: "0.42",
     sources: [https://github.com/tektoncd/pipeline/blob/v0.42.0/pkg/apis/pipeline/v1beta1/customrun_types.go,
       https://github.com/tektoncd/pipeline/blob/v0.42.0/pkg/apis/pipeline/v1beta1/taskref_types.go]}
  - {key: "tekton.dev/v1beta1/PipelineRun:spec.timeout", kind: field, stage: beta, deprecated: "0.36",
     replaced_by: [{field: spec.timeouts.pipeline}],
     sources: [https://github.com/tektoncd/pipeline/blob/v0.36.0/docs/deprecations.md,
       https://github.com/tektoncd/pipeline/blob/v0.36.0/pkg/apis/pipeline/v1beta1/pipelinerun_types.go]}
