# Successors, and deprecations and removals that only the release notes give.
# The other facts are in derived-metrics.yaml.
format: 1
project: kubernetes

entries:
  - key: aggregator_unavailable_apiservice_count
    kind: metric
    stage: alpha
    replaced_by:
      - key: aggregator_unavailable_apiservice_total
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.19/release-notes-draft.md

  - key: apiserver_cache_list_fetched_objects_total
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_storage_list_fetched_objects_total
        manual: Select storage="watchcache".
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.37/release-notes/release-notes-draft.md

  - key: apiserver_cache_list_returned_objects_total
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_storage_list_returned_objects_total
        manual: Select storage="watchcache".
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.37/release-notes/release-notes-draft.md

  - key: apiserver_cache_list_total
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_storage_list_total
        manual: Select storage="watchcache".
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.37/release-notes/release-notes-draft.md

  - key: apiserver_dropped_requests
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_dropped_requests_total
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: apiserver_dropped_requests_total
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_request_terminations_total
        manual: The new metric has other labels or another meaning.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.24/release-notes/release-notes-draft.md

  - key: apiserver_encryption_config_controller_automatic_reload_failures_total
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_encryption_config_controller_automatic_reloads_total
        manual: Select by its status label.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.30/release-notes/release-notes-draft.md

  - key: apiserver_encryption_config_controller_automatic_reload_success_total
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_encryption_config_controller_automatic_reloads_total
        manual: Select by its status label.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.30/release-notes/release-notes-draft.md

  - key: apiserver_flowcontrol_request_concurrency_in_use
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_flowcontrol_current_executing_seats
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.28/release-notes/release-notes-draft.md

  - key: apiserver_flowcontrol_request_concurrency_limit
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_flowcontrol_nominal_limit_seats
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.28/release-notes/release-notes-draft.md

  - key: apiserver_longrunning_gauge
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_longrunning_requests
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.25/release-notes/release-notes-draft.md

  - key: apiserver_registered_watchers
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_longrunning_requests
        manual: The new metric has other labels or another meaning.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.25/release-notes/release-notes-draft.md

  - key: apiserver_request_body_sizes
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_request_body_size_bytes
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.29/release-notes/release-notes-draft.md

  - key: apiserver_request_count
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_request_total
        manual: The new metric has other labels or another meaning.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: apiserver_request_latencies
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_request_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: apiserver_request_latencies_summary
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_request_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: apiserver_request_slo_duration_seconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_request_sli_duration_seconds
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.26/release-notes/release-notes-draft.md

  - key: apiserver_storage_data_key_generation_latencies_microseconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_storage_data_key_generation_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: apiserver_storage_db_total_size_in_bytes
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_storage_size_bytes
        manual: The new metric has other labels or another meaning.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.28/release-notes/release-notes-draft.md

  - key: apiserver_storage_objects
    kind: metric
    stage: ga
    replaced_by:
      - key: apiserver_resource_objects
        manual: The new metric has other labels or another meaning.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.34/release-notes/release-notes-draft.md

  - key: apiserver_storage_transformation_failures_total
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_storage_transformation_operations_total
        manual: It counts successes too, so select by its status label.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: apiserver_storage_transformation_latencies_microseconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_storage_transformation_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: etcd_bookmark_counts
    kind: metric
    stage: alpha
    replaced_by:
      - key: etcd_bookmark_total
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.36/release-notes/release-notes-draft.md

  - key: etcd_db_total_size_in_bytes
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_storage_db_total_size_in_bytes
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.26/release-notes/release-notes-draft.md

  - key: etcd_object_counts
    kind: metric
    stage: alpha
    replaced_by:
      - key: apiserver_storage_objects
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.25/release-notes/release-notes-draft.md

  - key: etcd_request_latencies_summary
    kind: metric
    stage: alpha
    replaced_by:
      - key: etcd_request_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_cgroup_manager_latency_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_cgroup_manager_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_device_plugin_alloc_latency_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_device_plugin_alloc_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_device_plugin_registration_count
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_device_plugin_registration_total
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_docker_operations
    kind: metric
    stage: alpha
    deprecated: "1.14"
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/kubernetes/tree/v1.17.0/pkg/kubelet/dockershim/metrics

  - key: kubelet_docker_operations_errors
    kind: metric
    stage: alpha
    deprecated: "1.14"
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/kubernetes/tree/v1.17.0/pkg/kubelet/dockershim/metrics

  - key: kubelet_docker_operations_latency_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/kubernetes/tree/v1.17.0/pkg/kubelet/dockershim/metrics

  - key: kubelet_docker_operations_timeout
    kind: metric
    stage: alpha
    deprecated: "1.14"
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/kubernetes/tree/v1.17.0/pkg/kubelet/dockershim/metrics

  - key: kubelet_eviction_stats_age_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_eviction_stats_age_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_kubelet_credential_provider_plugin_duration
    kind: metric
    stage: alpha
    replaced_by:
      - key: kubelet_credential_provider_plugin_duration
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.26/release-notes/release-notes-draft.md

  - key: kubelet_network_plugin_operations_latency_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/kubernetes/tree/v1.17.0/pkg/kubelet/dockershim/network/metrics

  - key: kubelet_pleg_relist_interval_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_pleg_relist_interval_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_pleg_relist_latency_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_pleg_relist_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_pod_start_latency_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_pod_start_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_pod_worker_latency_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_pod_worker_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_pod_worker_start_latency_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_pod_worker_start_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_running_container_count
    kind: metric
    stage: alpha
    replaced_by:
      - key: kubelet_running_containers
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.19/release-notes-draft.md

  - key: kubelet_running_pod_count
    kind: metric
    stage: alpha
    replaced_by:
      - key: kubelet_running_pods
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.19/release-notes-draft.md

  - key: kubelet_runtime_operations
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_runtime_operations_total
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_runtime_operations_errors
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_runtime_operations_errors_total
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubelet_runtime_operations_latency_microseconds
    kind: metric
    stage: alpha
    deprecated: "1.14"
    replaced_by:
      - key: kubelet_runtime_operations_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.14/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: kubeproxy_sync_proxy_rules_latency_microseconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: kubeproxy_sync_proxy_rules_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: node_collector_evictions_number
    kind: metric
    stage: alpha
    removed: "1.27"
    approximate: true
    replaced_by:
      - key: node_collector_evictions_total
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.27/release-notes/release-notes-draft.md

  - key: scheduler_binding_duration_seconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: scheduler_framework_extension_point_duration_seconds
        manual: Select extension_point="Bind".
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.21/release-notes/release-notes-draft.md

  - key: scheduler_binding_latency_microseconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: scheduler_binding_duration_seconds
        manual: The new metric is in seconds. From 1.20, also select extension_point="Bind".
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: scheduler_e2e_scheduling_duration_seconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: scheduler_scheduling_attempt_duration_seconds
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.23/release-notes/release-notes-draft.md

  - key: scheduler_e2e_scheduling_latency_microseconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: scheduler_e2e_scheduling_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: scheduler_pod_scheduling_duration_seconds
    kind: metric
    stage: ga
    deprecated: "1.29"
    removed: "1.30"
    replaced_by:
      - key: scheduler_pod_scheduling_sli_duration_seconds
        manual: The new metric has other labels or another meaning.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.30/release-notes/release-notes-draft.md

  - key: scheduler_scheduler_cache_size
    kind: metric
    stage: alpha
    removed: "1.34"
    replaced_by:
      - key: scheduler_cache_size
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.34/release-notes/release-notes-draft.md

  - key: scheduler_scheduler_goroutines
    kind: metric
    stage: alpha
    replaced_by:
      - key: scheduler_goroutines
        manual: The new metric has other labels or another meaning.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.28/release-notes/release-notes-draft.md

  - key: scheduler_scheduling_algorithm_latency_microseconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: scheduler_scheduling_algorithm_duration_seconds
        manual: The new metric is in seconds.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: scheduler_scheduling_algorithm_preemption_evaluation
    kind: metric
    stage: alpha
    replaced_by:
      - key: scheduler_scheduling_algorithm_preemption_evaluation_seconds
        manual: The new metric is in seconds. From 1.20, also select extension_point="PostFilter".
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.18/release-notes-draft.md

  - key: scheduler_scheduling_algorithm_preemption_evaluation_seconds
    kind: metric
    stage: alpha
    replaced_by:
      - key: scheduler_framework_extension_point_duration_seconds
        manual: Select extension_point="PostFilter".
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.21/release-notes/release-notes-draft.md

  - key: scheduler_total_preemption_attempts
    kind: metric
    stage: alpha
    replaced_by:
      - key: scheduler_preemption_attempts_total
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.19/release-notes-draft.md

  - key: storage_operation_errors_total
    kind: metric
    stage: alpha
    deprecated: "1.21"
    replaced_by:
      - key: storage_operation_duration_seconds
        manual: Count operations by the histogram's status label.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.21/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.21/release-notes/release-notes-draft.md

  - key: storage_operation_status_count
    kind: metric
    stage: alpha
    deprecated: "1.21"
    replaced_by:
      - key: storage_operation_duration_seconds
        manual: Count operations by the histogram's status label.
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.21/release-notes-draft.md
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.21/release-notes/release-notes-draft.md

  - key: volume_operation_total_errors
    kind: metric
    stage: alpha
    removed: "1.36"
    replaced_by:
      - key: volume_operation_errors_total
    sources:
      - https://github.com/kubernetes/sig-release/blob/e8dfc80571dc/releases/release-1.36/release-notes/release-notes-draft.md
