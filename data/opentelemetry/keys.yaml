format: 1
project: opentelemetry
scan: on_request
verified_through: "1.44.0"
policy:
  enforced_from: "1.45"
releases:
  - version: "1.4.0"
  - version: "1.5.0"
  - version: "1.6.1"
  - version: "1.7.0"
  - version: "1.8.0"
  - version: "1.9.0"
  - version: "1.10.0"
  - version: "1.11.0"
  - version: "1.12.0"
  - version: "1.13.0"
  - version: "1.14.0"
  - version: "1.15.0"
  - version: "1.16.0"
  - version: "1.17.0"
  - version: "1.18.0"
  - version: "1.19.0"
  - version: "1.20.0"
  - version: "1.21.0"
    date: "2023-07-13"
  - version: "1.22.0"
    date: "2023-10-12"
  - version: "1.23.0"
    date: "2023-11-03"
  - version: "1.23.1"
    date: "2023-11-17"
  - version: "1.24.0"
    date: "2023-12-15"
  - version: "1.25.0"
    date: "2024-04-04"
  - version: "1.26.0"
    date: "2024-05-21"
  - version: "1.27.0"
    date: "2024-08-02"
  - version: "1.28.0"
    date: "2024-10-07"
  - version: "1.29.0"
    date: "2024-11-28"
  - version: "1.30.0"
    date: "2025-01-24"
  - version: "1.31.0"
    date: "2025-03-10"
  - version: "1.32.0"
    date: "2025-03-31"
  - version: "1.33.0"
    date: "2025-05-02"
  - version: "1.34.0"
    date: "2025-05-19"
  - version: "1.35.0"
    date: "2025-06-30"
  - version: "1.36.0"
    date: "2025-07-05"
  - version: "1.37.0"
    date: "2025-08-25"
  - version: "1.38.0"
    date: "2025-10-29"
  - version: "1.39.0"
    date: "2026-01-12"
  - version: "1.40.0"
    date: "2026-02-19"
  - version: "1.41.0"
    date: "2026-04-28"
  - version: "1.41.1"
    date: "2026-05-11"
  - version: "1.42.0"
    date: "2026-06-12"
  - version: "1.43.0"
    date: "2026-07-03"
  - version: "1.44.0"
    date: "2026-08-04"
entries:
  - key: action
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.gc.action
        when: metric jvm.gc.duration
    shared_name: true
  - key: android.app.state
    kind: attribute
    stage: experimental
  - key: android.os.api_level
    kind: attribute
    stage: experimental
  - key: android.state
    kind: attribute
    stage: experimental
    deprecated: "1.31.0"
    replaced_by:
      - key: android.app.state
  - key: app.build_id
    kind: attribute
    stage: experimental
  - key: app.crash.id
    kind: attribute
    stage: experimental
  - key: app.installation.id
    kind: attribute
    stage: experimental
  - key: app.jank.frame_count
    kind: attribute
    stage: experimental
  - key: app.jank.period
    kind: attribute
    stage: experimental
  - key: app.jank.threshold
    kind: attribute
    stage: experimental
  - key: app.screen.coordinate.x
    kind: attribute
    stage: experimental
  - key: app.screen.coordinate.y
    kind: attribute
    stage: experimental
  - key: app.screen.id
    kind: attribute
    stage: experimental
  - key: app.screen.name
    kind: attribute
    stage: experimental
  - key: app.widget.id
    kind: attribute
    stage: experimental
  - key: app.widget.name
    kind: attribute
    stage: experimental
  - key: artifact.attestation.filename
    kind: attribute
    stage: experimental
  - key: artifact.attestation.hash
    kind: attribute
    stage: experimental
  - key: artifact.attestation.id
    kind: attribute
    stage: experimental
  - key: artifact.filename
    kind: attribute
    stage: experimental
  - key: artifact.hash
    kind: attribute
    stage: experimental
  - key: artifact.purl
    kind: attribute
    stage: experimental
  - key: artifact.version
    kind: attribute
    stage: experimental
  - key: aspnetcore.authentication.result
    kind: attribute
    stage: experimental
  - key: aspnetcore.authentication.scheme
    kind: attribute
    stage: experimental
  - key: aspnetcore.authorization.policy
    kind: attribute
    stage: experimental
  - key: aspnetcore.authorization.result
    kind: attribute
    stage: experimental
  - key: aspnetcore.diagnostics.exception.result
    kind: attribute
    stage: ga
  - key: aspnetcore.diagnostics.handler.type
    kind: attribute
    stage: ga
  - key: aspnetcore.identity.error_code
    kind: attribute
    stage: experimental
  - key: aspnetcore.identity.password_check_result
    kind: attribute
    stage: experimental
  - key: aspnetcore.identity.result
    kind: attribute
    stage: experimental
  - key: aspnetcore.identity.sign_in.result
    kind: attribute
    stage: experimental
  - key: aspnetcore.identity.sign_in.type
    kind: attribute
    stage: experimental
  - key: aspnetcore.identity.token_purpose
    kind: attribute
    stage: experimental
  - key: aspnetcore.identity.token_verified
    kind: attribute
    stage: experimental
  - key: aspnetcore.identity.user.update_type
    kind: attribute
    stage: experimental
  - key: aspnetcore.identity.user_type
    kind: attribute
    stage: experimental
  - key: aspnetcore.memory_pool.owner
    kind: attribute
    stage: experimental
  - key: aspnetcore.rate_limiting.policy
    kind: attribute
    stage: ga
  - key: aspnetcore.rate_limiting.result
    kind: attribute
    stage: ga
  - key: aspnetcore.request.is_unhandled
    kind: attribute
    stage: ga
  - key: aspnetcore.routing.is_fallback
    kind: attribute
    stage: ga
  - key: aspnetcore.routing.match_status
    kind: attribute
    stage: ga
  - key: aspnetcore.sign_in.is_persistent
    kind: attribute
    stage: experimental
  - key: aspnetcore.user.is_authenticated
    kind: attribute
    stage: ga
  - key: aws.bedrock.guardrail.id
    kind: attribute
    stage: experimental
  - key: aws.bedrock.knowledge_base.id
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.attribute_definitions
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.attributes_to_get
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.consistent_read
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.consumed_capacity
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.count
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.exclusive_start_table
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.global_secondary_index_updates
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.global_secondary_indexes
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.index_name
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.item_collection_metrics
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.limit
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.local_secondary_indexes
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.projection
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.provisioned_read_capacity
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.provisioned_write_capacity
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.scan_forward
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.scanned_count
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.segment
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.select
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.table_count
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.table_names
    kind: attribute
    stage: experimental
  - key: aws.dynamodb.total_segments
    kind: attribute
    stage: experimental
  - key: aws.ecs.cluster.arn
    kind: attribute
    stage: experimental
  - key: aws.ecs.container.arn
    kind: attribute
    stage: experimental
  - key: aws.ecs.launchtype
    kind: attribute
    stage: experimental
  - key: aws.ecs.task.arn
    kind: attribute
    stage: experimental
  - key: aws.ecs.task.family
    kind: attribute
    stage: experimental
  - key: aws.ecs.task.id
    kind: attribute
    stage: experimental
  - key: aws.ecs.task.revision
    kind: attribute
    stage: experimental
  - key: aws.eks.cluster.arn
    kind: attribute
    stage: experimental
  - key: aws.extended_request_id
    kind: attribute
    stage: experimental
  - key: aws.kinesis.stream_name
    kind: attribute
    stage: experimental
  - key: aws.lambda.invoked_arn
    kind: attribute
    stage: experimental
  - key: aws.lambda.resource_mapping.id
    kind: attribute
    stage: experimental
  - key: aws.log.group.arns
    kind: attribute
    stage: experimental
  - key: aws.log.group.names
    kind: attribute
    stage: experimental
  - key: aws.log.stream.arns
    kind: attribute
    stage: experimental
  - key: aws.log.stream.names
    kind: attribute
    stage: experimental
  - key: aws.request_id
    kind: attribute
    stage: experimental
  - key: aws.s3.bucket
    kind: attribute
    stage: experimental
  - key: aws.s3.copy_source
    kind: attribute
    stage: experimental
  - key: aws.s3.delete
    kind: attribute
    stage: experimental
  - key: aws.s3.key
    kind: attribute
    stage: experimental
  - key: aws.s3.part_number
    kind: attribute
    stage: experimental
  - key: aws.s3.upload_id
    kind: attribute
    stage: experimental
  - key: aws.secretsmanager.secret.arn
    kind: attribute
    stage: experimental
  - key: aws.sns.topic.arn
    kind: attribute
    stage: experimental
  - key: aws.sqs.queue.url
    kind: attribute
    stage: experimental
  - key: aws.step_functions.activity.arn
    kind: attribute
    stage: experimental
  - key: aws.step_functions.state_machine.arn
    kind: attribute
    stage: experimental
  - key: az.namespace
    kind: attribute
    stage: experimental
    deprecated: "1.35.0"
    replaced_by:
      - key: azure.resource_provider.namespace
  - key: az.service_request_id
    kind: attribute
    stage: experimental
    deprecated: "1.35.0"
    replaced_by:
      - key: azure.service.request.id
  - key: azure.client.id
    kind: attribute
    stage: experimental
  - key: azure.cosmosdb.connection.mode
    kind: attribute
    stage: experimental
  - key: azure.cosmosdb.consistency.level
    kind: attribute
    stage: experimental
  - key: azure.cosmosdb.operation.contacted_regions
    kind: attribute
    stage: experimental
  - key: azure.cosmosdb.operation.request_charge
    kind: attribute
    stage: experimental
  - key: azure.cosmosdb.request.body.size
    kind: attribute
    stage: experimental
  - key: azure.cosmosdb.response.sub_status_code
    kind: attribute
    stage: experimental
  - key: azure.resource_group.name
    kind: attribute
    stage: experimental
  - key: azure.resource_provider.namespace
    kind: attribute
    stage: experimental
  - key: azure.service.request.id
    kind: attribute
    stage: experimental
  - key: browser.brands
    kind: attribute
    stage: experimental
  - key: browser.document.url.full
    kind: attribute
    stage: experimental
  - key: browser.language
    kind: attribute
    stage: experimental
  - key: browser.mobile
    kind: attribute
    stage: experimental
  - key: browser.platform
    kind: attribute
    stage: experimental
  - key: browser.user_agent
    kind: attribute
    stage: experimental
    deprecated: "1.19.0"
    replaced_by:
      - key: user_agent.original
  - key: browser.web_vital.delta
    kind: attribute
    stage: experimental
  - key: browser.web_vital.id
    kind: attribute
    stage: experimental
  - key: browser.web_vital.name
    kind: attribute
    stage: experimental
  - key: browser.web_vital.navigation_type
    kind: attribute
    stage: experimental
  - key: browser.web_vital.rating
    kind: attribute
    stage: experimental
  - key: browser.web_vital.value
    kind: attribute
    stage: experimental
  - key: cassandra.consistency.level
    kind: attribute
    stage: experimental
  - key: cassandra.coordinator.dc
    kind: attribute
    stage: experimental
  - key: cassandra.coordinator.id
    kind: attribute
    stage: experimental
  - key: cassandra.page.size
    kind: attribute
    stage: experimental
  - key: cassandra.query.idempotent
    kind: attribute
    stage: experimental
  - key: cassandra.speculative_execution.count
    kind: attribute
    stage: experimental
  - key: cicd.pipeline.action.name
    kind: attribute
    stage: beta
  - key: cicd.pipeline.name
    kind: attribute
    stage: beta
  - key: cicd.pipeline.result
    kind: attribute
    stage: beta
  - key: cicd.pipeline.run.id
    kind: attribute
    stage: beta
  - key: cicd.pipeline.run.state
    kind: attribute
    stage: beta
  - key: cicd.pipeline.run.url.full
    kind: attribute
    stage: beta
  - key: cicd.pipeline.task.name
    kind: attribute
    stage: beta
  - key: cicd.pipeline.task.run.id
    kind: attribute
    stage: beta
  - key: cicd.pipeline.task.run.result
    kind: attribute
    stage: beta
  - key: cicd.pipeline.task.run.url.full
    kind: attribute
    stage: beta
  - key: cicd.pipeline.task.type
    kind: attribute
    stage: beta
  - key: cicd.system.component
    kind: attribute
    stage: beta
  - key: cicd.worker.id
    kind: attribute
    stage: beta
  - key: cicd.worker.name
    kind: attribute
    stage: beta
  - key: cicd.worker.state
    kind: attribute
    stage: beta
  - key: cicd.worker.url.full
    kind: attribute
    stage: beta
  - key: client.address
    kind: attribute
    stage: ga
  - key: client.port
    kind: attribute
    stage: ga
  - key: cloud.account.id
    kind: attribute
    stage: experimental
  - key: cloud.availability_zone
    kind: attribute
    stage: experimental
  - key: cloud.platform
    kind: attribute
    stage: experimental
  - key: cloud.provider
    kind: attribute
    stage: experimental
  - key: cloud.region
    kind: attribute
    stage: experimental
  - key: cloud.resource_id
    kind: attribute
    stage: experimental
  - key: cloudevents.event_id
    kind: attribute
    stage: experimental
  - key: cloudevents.event_source
    kind: attribute
    stage: experimental
  - key: cloudevents.event_spec_version
    kind: attribute
    stage: experimental
  - key: cloudevents.event_subject
    kind: attribute
    stage: experimental
  - key: cloudevents.event_type
    kind: attribute
    stage: experimental
  - key: cloudfoundry.app.id
    kind: attribute
    stage: experimental
  - key: cloudfoundry.app.instance.id
    kind: attribute
    stage: experimental
  - key: cloudfoundry.app.name
    kind: attribute
    stage: experimental
  - key: cloudfoundry.org.id
    kind: attribute
    stage: experimental
  - key: cloudfoundry.org.name
    kind: attribute
    stage: experimental
  - key: cloudfoundry.process.id
    kind: attribute
    stage: experimental
  - key: cloudfoundry.process.type
    kind: attribute
    stage: experimental
  - key: cloudfoundry.space.id
    kind: attribute
    stage: experimental
  - key: cloudfoundry.space.name
    kind: attribute
    stage: experimental
  - key: cloudfoundry.system.id
    kind: attribute
    stage: experimental
  - key: cloudfoundry.system.instance.id
    kind: attribute
    stage: experimental
  - key: code.column
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: code.column.number
  - key: code.column.number
    kind: attribute
    stage: ga
  - key: code.file.path
    kind: attribute
    stage: ga
  - key: code.filepath
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: code.file.path
  - key: code.function
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: code.function.name
        manual: The model does not call this a plain rename.
  - key: code.function.name
    kind: attribute
    stage: ga
  - key: code.line.number
    kind: attribute
    stage: ga
  - key: code.lineno
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: code.line.number
  - key: code.namespace
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: code.function.name
        manual: Only the model's note names it; read that first.
  - key: code.stacktrace
    kind: attribute
    stage: ga
  - key: container.command
    kind: attribute
    stage: experimental
  - key: container.command_args
    kind: attribute
    stage: experimental
  - key: container.command_line
    kind: attribute
    stage: experimental
  - key: container.cpu.state
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: cpu.mode
  - key: container.csi.plugin.name
    kind: attribute
    stage: experimental
  - key: container.csi.volume.id
    kind: attribute
    stage: experimental
  - key: container.id
    kind: attribute
    stage: ga
  - key: container.image.id
    kind: attribute
    stage: experimental
  - key: container.image.name
    kind: attribute
    stage: ga
  - key: container.image.repo_digests
    kind: attribute
    stage: ga
  - key: container.image.tags
    kind: attribute
    stage: ga
  - key: container.label.*
    kind: attribute
    stage: experimental
  - key: container.labels.*
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: container.label.*
  - key: container.name
    kind: attribute
    stage: experimental
  - key: container.runtime
    kind: attribute
    stage: experimental
    deprecated: "1.37.0"
    replaced_by:
      - key: container.runtime.name
  - key: container.runtime.description
    kind: attribute
    stage: experimental
  - key: container.runtime.name
    kind: attribute
    stage: experimental
  - key: container.runtime.version
    kind: attribute
    stage: experimental
  - key: cpu
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: system.cpu.logical_number
        when: metric system.cpu.time
      - key: system.cpu.logical_number
        when: metric system.cpu.utilization
    shared_name: true
  - key: cpu.logical_number
    kind: attribute
    stage: experimental
  - key: cpu.mode
    kind: attribute
    stage: beta
  - key: cpython.gc.generation
    kind: attribute
    stage: experimental
  - key: daemon
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: thread.daemon
        when: metric jvm.threads.count
    shared_name: true
  - key: db.cassandra.consistency_level
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: cassandra.consistency.level
  - key: db.cassandra.coordinator.dc
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: cassandra.coordinator.dc
  - key: db.cassandra.coordinator.id
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: cassandra.coordinator.id
  - key: db.cassandra.idempotence
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: cassandra.query.idempotent
  - key: db.cassandra.keyspace
    kind: attribute
    stage: experimental
    deprecated: "1.8.0"
    replaced_by:
      - key: db.name
  - key: db.cassandra.page_size
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: cassandra.page.size
  - key: db.cassandra.speculative_execution_count
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: cassandra.speculative_execution.count
  - key: db.cassandra.table
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: db.collection.name
  - key: db.client.connection.pool.name
    kind: attribute
    stage: experimental
  - key: db.client.connection.state
    kind: attribute
    stage: experimental
  - key: db.client.connections.pool.name
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: db.client.connection.pool.name
  - key: db.client.connections.state
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: db.client.connection.state
  - key: db.collection.name
    kind: attribute
    stage: ga
  - key: db.connection_string
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: server.address
        manual: Only the model's note names it; read that first.
      - key: server.port
        manual: Only the model's note names it; read that first.
  - key: db.cosmosdb.client_id
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: azure.client.id
  - key: db.cosmosdb.connection_mode
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: azure.cosmosdb.connection.mode
  - key: db.cosmosdb.consistency_level
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: azure.cosmosdb.consistency.level
  - key: db.cosmosdb.container
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: db.collection.name
  - key: db.cosmosdb.operation_type
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: db.cosmosdb.regions_contacted
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: azure.cosmosdb.operation.contacted_regions
  - key: db.cosmosdb.request_charge
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: azure.cosmosdb.operation.request_charge
  - key: db.cosmosdb.request_content_length
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: azure.cosmosdb.request.body.size
  - key: db.cosmosdb.status_code
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: db.response.status_code
        manual: Only the model's note names it; read that first.
  - key: db.cosmosdb.sub_status_code
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: azure.cosmosdb.response.sub_status_code
  - key: db.elasticsearch.cluster.name
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: db.namespace
  - key: db.elasticsearch.node.name
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: elasticsearch.node.name
  - key: db.elasticsearch.path_parts.*
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: db.operation.parameter.*
  - key: db.hbase.namespace
    kind: attribute
    stage: experimental
    deprecated: "1.8.0"
    replaced_by:
      - key: db.name
  - key: db.instance.id
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: db.elasticsearch.node.name
        manual: Only the model's note names it; read that first.
  - key: db.jdbc.driver_classname
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: db.mongodb.collection
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: db.collection.name
  - key: db.mssql.instance_name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: db.name
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: db.namespace
  - key: db.namespace
    kind: attribute
    stage: ga
  - key: db.operation
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: db.operation.name
  - key: db.operation.batch.size
    kind: attribute
    stage: ga
  - key: db.operation.name
    kind: attribute
    stage: ga
  - key: db.operation.parameter.*
    kind: attribute
    stage: experimental
  - key: db.query.parameter.*
    kind: attribute
    stage: experimental
  - key: db.query.summary
    kind: attribute
    stage: ga
  - key: db.query.text
    kind: attribute
    stage: ga
  - key: db.redis.database_index
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: db.namespace
        manual: Only the model's note names it; read that first.
  - key: db.response.returned_rows
    kind: attribute
    stage: experimental
  - key: db.response.status_code
    kind: attribute
    stage: ga
  - key: db.sql.table
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: db.collection.name
        manual: The model does not call this a plain rename.
  - key: db.statement
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: db.query.text
  - key: db.stored_procedure.name
    kind: attribute
    stage: ga
  - key: db.system
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: db.system.name
        manual: Some values change.
  - key: db.system.name
    kind: attribute
    stage: ga
  - key: db.user
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: deployment.environment
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: deployment.environment.name
  - key: deployment.environment.name
    kind: attribute
    stage: ga
  - key: deployment.id
    kind: attribute
    stage: experimental
  - key: deployment.name
    kind: attribute
    stage: experimental
  - key: deployment.status
    kind: attribute
    stage: experimental
  - key: destination.address
    kind: attribute
    stage: experimental
  - key: destination.port
    kind: attribute
    stage: experimental
  - key: device
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: system.device
        when: metric system.disk.io
      - key: system.device
        when: metric system.disk.operations
      - key: system.device
        when: metric system.disk.io_time
      - key: system.device
        when: metric system.disk.operation_time
      - key: system.device
        when: metric system.disk.merged
      - key: system.device
        when: metric system.filesystem.usage
      - key: system.device
        when: metric system.filesystem.utilization
      - key: system.device
        when: metric system.network.dropped
      - key: system.device
        when: metric system.network.packets
      - key: system.device
        when: metric system.network.errors
      - key: system.device
        when: metric system.network.io
      - key: system.device
        when: metric system.network.connections
    shared_name: true
  - key: device.id
    kind: attribute
    stage: experimental
  - key: device.manufacturer
    kind: attribute
    stage: experimental
  - key: device.model.identifier
    kind: attribute
    stage: experimental
  - key: device.model.name
    kind: attribute
    stage: experimental
  - key: direction
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: system.paging.direction
        when: metric system.paging.faults
      - key: system.paging.direction
        when: metric system.paging.operations
      - key: system.disk.direction
        when: metric system.disk.io
        manual: The model does not define the new name.
      - key: system.disk.direction
        when: metric system.disk.operations
        manual: The model does not define the new name.
      - key: system.disk.direction
        when: metric system.disk.io_time
        manual: The model does not define the new name.
      - key: system.disk.direction
        when: metric system.disk.operation_time
        manual: The model does not define the new name.
      - key: system.disk.direction
        when: metric system.disk.merged
        manual: The model does not define the new name.
      - key: system.network.direction
        when: metric system.network.dropped
        manual: The model does not define the new name.
      - key: system.network.direction
        when: metric system.network.packets
        manual: The model does not define the new name.
      - key: system.network.direction
        when: metric system.network.errors
        manual: The model does not define the new name.
      - key: system.network.direction
        when: metric system.network.io
        manual: The model does not define the new name.
      - key: system.network.direction
        when: metric system.network.connections
        manual: The model does not define the new name.
      - key: disk.io.direction
        since: "1.25.0"
        when: metric process.disk.io
      - key: network.io.direction
        since: "1.25.0"
        when: metric process.network.io
    shared_name: true
  - key: disk.io.direction
    kind: attribute
    stage: beta
  - key: dns.answers
    kind: attribute
    stage: experimental
  - key: dns.question.name
    kind: attribute
    stage: experimental
  - key: dotnet.gc.heap.generation
    kind: attribute
    stage: ga
  - key: elasticsearch.node.name
    kind: attribute
    stage: experimental
  - key: enduser.id
    kind: attribute
    stage: experimental
    deprecated: "1.26.0"
    reinstated: "1.44.0"
    approximate: true
    replaced_by:
      - key: user.id
        manual: The old name is still in the model.
  - key: enduser.pseudo.id
    kind: attribute
    stage: experimental
  - key: enduser.role
    kind: attribute
    stage: experimental
    deprecated: "1.37.0"
    replaced_by:
      - key: user.roles
        manual: The model does not call this a plain rename.
  - key: enduser.scope
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: error.message
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: feature_flag.error.message
        manual: Only the model's note names it; read that first.
  - key: error.type
    kind: attribute
    stage: ga
  - key: event.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: exception.escaped
    kind: attribute
    stage: ga
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: exception.message
    kind: attribute
    stage: ga
  - key: exception.stacktrace
    kind: attribute
    stage: ga
  - key: exception.type
    kind: attribute
    stage: ga
  - key: faas.coldstart
    kind: attribute
    stage: experimental
  - key: faas.cron
    kind: attribute
    stage: experimental
  - key: faas.document.collection
    kind: attribute
    stage: experimental
  - key: faas.document.name
    kind: attribute
    stage: experimental
  - key: faas.document.operation
    kind: attribute
    stage: experimental
  - key: faas.document.time
    kind: attribute
    stage: experimental
  - key: faas.execution
    kind: attribute
    stage: experimental
    deprecated: "1.19.0"
    replaced_by:
      - key: faas.invocation_id
  - key: faas.id
    kind: attribute
    stage: experimental
    deprecated: "1.19.0"
    replaced_by:
      - key: cloud.resource_id
  - key: faas.instance
    kind: attribute
    stage: experimental
  - key: faas.invocation_id
    kind: attribute
    stage: experimental
  - key: faas.invoked_name
    kind: attribute
    stage: experimental
  - key: faas.invoked_provider
    kind: attribute
    stage: experimental
  - key: faas.invoked_region
    kind: attribute
    stage: experimental
  - key: faas.max_memory
    kind: attribute
    stage: experimental
  - key: faas.name
    kind: attribute
    stage: experimental
  - key: faas.time
    kind: attribute
    stage: experimental
  - key: faas.trigger
    kind: attribute
    stage: experimental
  - key: faas.version
    kind: attribute
    stage: experimental
  - key: feature_flag.context.id
    kind: attribute
    stage: beta
  - key: feature_flag.error.message
    kind: attribute
    stage: beta
  - key: feature_flag.evaluation.error.message
    kind: attribute
    stage: experimental
    deprecated: "1.33.0"
    replaced_by:
      - key: error.message
      - key: feature_flag.error.message
        since: "1.40.0"
  - key: feature_flag.evaluation.reason
    kind: attribute
    stage: experimental
    deprecated: "1.32.0"
    replaced_by:
      - key: feature_flag.result.reason
  - key: feature_flag.key
    kind: attribute
    stage: beta
  - key: feature_flag.provider.name
    kind: attribute
    stage: beta
  - key: feature_flag.provider_name
    kind: attribute
    stage: experimental
    deprecated: "1.33.0"
    replaced_by:
      - key: feature_flag.provider.name
  - key: feature_flag.result.reason
    kind: attribute
    stage: beta
  - key: feature_flag.result.value
    kind: attribute
    stage: beta
  - key: feature_flag.result.variant
    kind: attribute
    stage: beta
  - key: feature_flag.set.id
    kind: attribute
    stage: beta
  - key: feature_flag.variant
    kind: attribute
    stage: experimental
    deprecated: "1.32.0"
    replaced_by:
      - key: feature_flag.result.variant
  - key: feature_flag.version
    kind: attribute
    stage: beta
  - key: file.accessed
    kind: attribute
    stage: experimental
  - key: file.attributes
    kind: attribute
    stage: experimental
  - key: file.changed
    kind: attribute
    stage: experimental
  - key: file.created
    kind: attribute
    stage: experimental
  - key: file.directory
    kind: attribute
    stage: experimental
  - key: file.extension
    kind: attribute
    stage: experimental
  - key: file.fork_name
    kind: attribute
    stage: experimental
  - key: file.group.id
    kind: attribute
    stage: experimental
  - key: file.group.name
    kind: attribute
    stage: experimental
  - key: file.inode
    kind: attribute
    stage: experimental
  - key: file.lock.mechanism
    kind: attribute
    stage: experimental
  - key: file.lock.mode
    kind: attribute
    stage: experimental
  - key: file.lock.type
    kind: attribute
    stage: experimental
  - key: file.mode
    kind: attribute
    stage: experimental
  - key: file.modified
    kind: attribute
    stage: experimental
  - key: file.name
    kind: attribute
    stage: experimental
  - key: file.owner.id
    kind: attribute
    stage: experimental
  - key: file.owner.name
    kind: attribute
    stage: experimental
  - key: file.path
    kind: attribute
    stage: experimental
  - key: file.size
    kind: attribute
    stage: experimental
  - key: file.symbolic_link.target_path
    kind: attribute
    stage: experimental
  - key: gcp.apphub.application.container
    kind: attribute
    stage: experimental
  - key: gcp.apphub.application.id
    kind: attribute
    stage: experimental
  - key: gcp.apphub.application.location
    kind: attribute
    stage: experimental
  - key: gcp.apphub.service.criticality_type
    kind: attribute
    stage: experimental
  - key: gcp.apphub.service.environment_type
    kind: attribute
    stage: experimental
  - key: gcp.apphub.service.id
    kind: attribute
    stage: experimental
  - key: gcp.apphub.workload.criticality_type
    kind: attribute
    stage: experimental
  - key: gcp.apphub.workload.environment_type
    kind: attribute
    stage: experimental
  - key: gcp.apphub.workload.id
    kind: attribute
    stage: experimental
  - key: gcp.apphub_destination.application.container
    kind: attribute
    stage: experimental
  - key: gcp.apphub_destination.application.id
    kind: attribute
    stage: experimental
  - key: gcp.apphub_destination.application.location
    kind: attribute
    stage: experimental
  - key: gcp.apphub_destination.service.criticality_type
    kind: attribute
    stage: experimental
  - key: gcp.apphub_destination.service.environment_type
    kind: attribute
    stage: experimental
  - key: gcp.apphub_destination.service.id
    kind: attribute
    stage: experimental
  - key: gcp.apphub_destination.workload.criticality_type
    kind: attribute
    stage: experimental
  - key: gcp.apphub_destination.workload.environment_type
    kind: attribute
    stage: experimental
  - key: gcp.apphub_destination.workload.id
    kind: attribute
    stage: experimental
  - key: gcp.client.service
    kind: attribute
    stage: experimental
  - key: gcp.cloud_run.job.execution
    kind: attribute
    stage: experimental
  - key: gcp.cloud_run.job.task_index
    kind: attribute
    stage: experimental
  - key: gcp.gce.instance.hostname
    kind: attribute
    stage: experimental
  - key: gcp.gce.instance.labels.*
    kind: attribute
    stage: experimental
  - key: gcp.gce.instance.name
    kind: attribute
    stage: experimental
  - key: gcp.gce.instance_group_manager.name
    kind: attribute
    stage: experimental
  - key: gcp.gce.instance_group_manager.region
    kind: attribute
    stage: experimental
  - key: gcp.gce.instance_group_manager.zone
    kind: attribute
    stage: experimental
  - key: gen_ai.agent.description
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.agent.id
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.agent.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.agent.version
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.completion
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: gen_ai.conversation.id
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.data_source.id
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.embeddings.dimension.count
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.evaluation.explanation
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.evaluation.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.evaluation.score.label
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.evaluation.score.value
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.input.messages
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.openai.request.response_format
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: gen_ai.output.type
        manual: Only the model's note names it; read that first.
  - key: gen_ai.openai.request.seed
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: gen_ai.request.seed
        manual: The model does not call this a plain rename.
  - key: gen_ai.openai.request.service_tier
    kind: attribute
    stage: experimental
    deprecated: "1.37.0"
    replaced_by:
      - key: openai.request.service_tier
        manual: The model does not call this a plain rename.
  - key: gen_ai.openai.response.service_tier
    kind: attribute
    stage: experimental
    deprecated: "1.37.0"
    replaced_by:
      - key: openai.response.service_tier
        manual: The model does not call this a plain rename.
  - key: gen_ai.openai.response.system_fingerprint
    kind: attribute
    stage: experimental
    deprecated: "1.37.0"
    replaced_by:
      - key: openai.response.system_fingerprint
        manual: The model does not call this a plain rename.
  - key: gen_ai.operation.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.output.messages
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.output.type
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.prompt
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: gen_ai.prompt.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.provider.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.choice.count
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.encoding_formats
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.frequency_penalty
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.max_tokens
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.model
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.presence_penalty
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.seed
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.stop_sequences
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.stream
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.temperature
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.top_k
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.request.top_p
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.response.finish_reasons
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.response.id
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.response.model
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.response.time_to_first_chunk
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.retrieval.documents
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.retrieval.query.text
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.system
    kind: attribute
    stage: experimental
    deprecated: "1.37.0"
    replaced_by:
      - key: gen_ai.provider.name
        manual: The model does not call this a plain rename.
  - key: gen_ai.system_instructions
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.token.type
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.tool.call.arguments
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.tool.call.id
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.tool.call.result
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.tool.definitions
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.tool.description
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.tool.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.tool.type
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.usage.cache_creation.input_tokens
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.usage.cache_read.input_tokens
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.usage.completion_tokens
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: gen_ai.usage.output_tokens
        manual: The model does not call this a plain rename.
  - key: gen_ai.usage.input_tokens
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.usage.output_tokens
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.usage.prompt_tokens
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: gen_ai.usage.input_tokens
        manual: The model does not call this a plain rename.
  - key: gen_ai.usage.reasoning.output_tokens
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.workflow.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: geo.continent.code
    kind: attribute
    stage: experimental
  - key: geo.country.iso_code
    kind: attribute
    stage: experimental
  - key: geo.locality.name
    kind: attribute
    stage: experimental
  - key: geo.location.lat
    kind: attribute
    stage: experimental
  - key: geo.location.lon
    kind: attribute
    stage: experimental
  - key: geo.postal_code
    kind: attribute
    stage: experimental
  - key: geo.region.iso_code
    kind: attribute
    stage: experimental
  - key: go.cpu.detailed_state
    kind: attribute
    stage: experimental
  - key: go.cpu.state
    kind: attribute
    stage: experimental
  - key: go.memory.detailed_type
    kind: attribute
    stage: experimental
  - key: go.memory.type
    kind: attribute
    stage: experimental
  - key: graphql.document
    kind: attribute
    stage: experimental
  - key: graphql.operation.name
    kind: attribute
    stage: experimental
  - key: graphql.operation.type
    kind: attribute
    stage: experimental
  - key: heroku.app.id
    kind: attribute
    stage: experimental
  - key: heroku.release.commit
    kind: attribute
    stage: experimental
  - key: heroku.release.creation_timestamp
    kind: attribute
    stage: experimental
  - key: host.arch
    kind: attribute
    stage: experimental
  - key: host.cpu.cache.l2.size
    kind: attribute
    stage: experimental
  - key: host.cpu.family
    kind: attribute
    stage: experimental
  - key: host.cpu.model.id
    kind: attribute
    stage: experimental
  - key: host.cpu.model.name
    kind: attribute
    stage: experimental
  - key: host.cpu.stepping
    kind: attribute
    stage: experimental
  - key: host.cpu.vendor.id
    kind: attribute
    stage: experimental
  - key: host.id
    kind: attribute
    stage: experimental
  - key: host.image.id
    kind: attribute
    stage: experimental
  - key: host.image.name
    kind: attribute
    stage: experimental
  - key: host.image.version
    kind: attribute
    stage: experimental
  - key: host.ip
    kind: attribute
    stage: experimental
  - key: host.mac
    kind: attribute
    stage: experimental
  - key: host.name
    kind: attribute
    stage: experimental
  - key: host.type
    kind: attribute
    stage: experimental
  - key: http.client_ip
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: client.address
  - key: http.connection.state
    kind: attribute
    stage: experimental
  - key: http.flavor
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: network.protocol.name
        manual: Only the model's note names it; read that first.
      - key: network.protocol.version
        manual: Only the model's note names it; read that first.
  - key: http.host
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: server.address
        manual: Only the model's note names it; read that first.
      - key: client.address
        manual: Only the model's note names it; read that first.
      - key: http.request.header.host
        manual: Only the model's note names it; read that first.
  - key: http.method
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: http.request.method
  - key: http.request.body.size
    kind: attribute
    stage: experimental
  - key: http.request.header.*
    kind: attribute
    stage: ga
  - key: http.request.header.content-length
    kind: attribute
    stage: experimental
  - key: http.request.header.host
    kind: attribute
    stage: experimental
  - key: http.request.method
    kind: attribute
    stage: ga
  - key: http.request.method_original
    kind: attribute
    stage: ga
  - key: http.request.resend_count
    kind: attribute
    stage: ga
  - key: http.request.size
    kind: attribute
    stage: experimental
  - key: http.request_content_length
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: http.request.body.size
        manual: The model does not call this a plain rename.
      - key: http.request.header.content-length
        since: "1.44.0"
        manual: Only the model's note names it; read that first.
  - key: http.request_content_length_uncompressed
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: http.request.body.size
  - key: http.resend_count
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: http.request.resend_count
  - key: http.response.body.size
    kind: attribute
    stage: experimental
  - key: http.response.header.*
    kind: attribute
    stage: ga
  - key: http.response.header.content-length
    kind: attribute
    stage: experimental
  - key: http.response.size
    kind: attribute
    stage: experimental
  - key: http.response.status_code
    kind: attribute
    stage: ga
  - key: http.response_content_length
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: http.response.body.size
        manual: The model does not call this a plain rename.
      - key: http.response.header.content-length
        since: "1.44.0"
        manual: Only the model's note names it; read that first.
  - key: http.response_content_length_uncompressed
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: http.response.body.size
  - key: http.retry_count
    kind: attribute
    stage: experimental
    deprecated: "1.15.0"
    replaced_by:
      - key: http.resend_count
  - key: http.route
    kind: attribute
    stage: ga
  - key: http.scheme
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: url.scheme
  - key: http.server_name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: server.address
  - key: http.status_code
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: http.response.status_code
  - key: http.target
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: url.path
        manual: Only the model's note names it; read that first.
      - key: url.query
        manual: Only the model's note names it; read that first.
  - key: http.url
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: url.full
  - key: http.user_agent
    kind: attribute
    stage: experimental
    deprecated: "1.19.0"
    replaced_by:
      - key: user_agent.original
  - key: hw.battery.capacity
    kind: attribute
    stage: experimental
  - key: hw.battery.chemistry
    kind: attribute
    stage: experimental
  - key: hw.battery.state
    kind: attribute
    stage: experimental
  - key: hw.bios_version
    kind: attribute
    stage: experimental
  - key: hw.driver_version
    kind: attribute
    stage: experimental
  - key: hw.enclosure.type
    kind: attribute
    stage: experimental
  - key: hw.firmware_version
    kind: attribute
    stage: experimental
  - key: hw.gpu.task
    kind: attribute
    stage: experimental
  - key: hw.id
    kind: attribute
    stage: experimental
  - key: hw.limit_type
    kind: attribute
    stage: experimental
  - key: hw.logical_disk.raid_level
    kind: attribute
    stage: experimental
  - key: hw.logical_disk.state
    kind: attribute
    stage: experimental
  - key: hw.memory.type
    kind: attribute
    stage: experimental
  - key: hw.model
    kind: attribute
    stage: experimental
  - key: hw.name
    kind: attribute
    stage: experimental
  - key: hw.network.logical_addresses
    kind: attribute
    stage: experimental
  - key: hw.network.physical_address
    kind: attribute
    stage: experimental
  - key: hw.parent
    kind: attribute
    stage: experimental
  - key: hw.physical_disk.smart_attribute
    kind: attribute
    stage: experimental
  - key: hw.physical_disk.state
    kind: attribute
    stage: experimental
  - key: hw.physical_disk.type
    kind: attribute
    stage: experimental
  - key: hw.sensor_location
    kind: attribute
    stage: experimental
  - key: hw.serial_number
    kind: attribute
    stage: experimental
  - key: hw.state
    kind: attribute
    stage: experimental
  - key: hw.tape_drive.operation_type
    kind: attribute
    stage: experimental
  - key: hw.type
    kind: attribute
    stage: experimental
  - key: hw.vendor
    kind: attribute
    stage: experimental
  - key: io.state
    kind: attribute
    stage: experimental
    deprecated: "1.31.0"
    replaced_by:
      - key: ios.app.state
  - key: ios.app.state
    kind: attribute
    stage: experimental
  - key: ios.state
    kind: attribute
    stage: experimental
    deprecated: "1.37.0"
    replaced_by:
      - key: ios.app.state
  - key: jsonrpc.protocol.version
    kind: attribute
    stage: experimental
  - key: jsonrpc.request.id
    kind: attribute
    stage: experimental
  - key: jvm.buffer.pool.name
    kind: attribute
    stage: experimental
  - key: jvm.gc.action
    kind: attribute
    stage: ga
  - key: jvm.gc.cause
    kind: attribute
    stage: experimental
  - key: jvm.gc.name
    kind: attribute
    stage: ga
  - key: jvm.memory.pool.name
    kind: attribute
    stage: ga
  - key: jvm.memory.type
    kind: attribute
    stage: ga
  - key: jvm.thread.daemon
    kind: attribute
    stage: ga
  - key: jvm.thread.state
    kind: attribute
    stage: ga
  - key: k8s.cluster.name
    kind: attribute
    stage: ga
  - key: k8s.cluster.uid
    kind: attribute
    stage: ga
  - key: k8s.container.ephemeral_storage.fs_type
    kind: attribute
    stage: experimental
  - key: k8s.container.name
    kind: attribute
    stage: ga
  - key: k8s.container.restart_count
    kind: attribute
    stage: ga
  - key: k8s.container.status.last_terminated_reason
    kind: attribute
    stage: experimental
  - key: k8s.container.status.reason
    kind: attribute
    stage: experimental
  - key: k8s.container.status.state
    kind: attribute
    stage: experimental
  - key: k8s.cronjob.annotation.*
    kind: attribute
    stage: ga
  - key: k8s.cronjob.label.*
    kind: attribute
    stage: ga
  - key: k8s.cronjob.name
    kind: attribute
    stage: ga
  - key: k8s.cronjob.uid
    kind: attribute
    stage: ga
  - key: k8s.daemonset.annotation.*
    kind: attribute
    stage: ga
  - key: k8s.daemonset.label.*
    kind: attribute
    stage: ga
  - key: k8s.daemonset.name
    kind: attribute
    stage: ga
  - key: k8s.daemonset.uid
    kind: attribute
    stage: ga
  - key: k8s.deployment.annotation.*
    kind: attribute
    stage: ga
  - key: k8s.deployment.label.*
    kind: attribute
    stage: ga
  - key: k8s.deployment.name
    kind: attribute
    stage: ga
  - key: k8s.deployment.uid
    kind: attribute
    stage: ga
  - key: k8s.hpa.metric.type
    kind: attribute
    stage: experimental
  - key: k8s.hpa.name
    kind: attribute
    stage: experimental
  - key: k8s.hpa.scaletargetref.api_version
    kind: attribute
    stage: experimental
  - key: k8s.hpa.scaletargetref.kind
    kind: attribute
    stage: experimental
  - key: k8s.hpa.scaletargetref.name
    kind: attribute
    stage: experimental
  - key: k8s.hpa.uid
    kind: attribute
    stage: experimental
  - key: k8s.hugepage.size
    kind: attribute
    stage: experimental
  - key: k8s.job.annotation.*
    kind: attribute
    stage: ga
  - key: k8s.job.label.*
    kind: attribute
    stage: ga
  - key: k8s.job.name
    kind: attribute
    stage: ga
  - key: k8s.job.uid
    kind: attribute
    stage: ga
  - key: k8s.namespace.annotation.*
    kind: attribute
    stage: ga
  - key: k8s.namespace.label.*
    kind: attribute
    stage: ga
  - key: k8s.namespace.name
    kind: attribute
    stage: ga
  - key: k8s.namespace.phase
    kind: attribute
    stage: experimental
  - key: k8s.node.annotation.*
    kind: attribute
    stage: ga
  - key: k8s.node.condition.status
    kind: attribute
    stage: experimental
  - key: k8s.node.condition.type
    kind: attribute
    stage: experimental
  - key: k8s.node.label.*
    kind: attribute
    stage: ga
  - key: k8s.node.name
    kind: attribute
    stage: ga
  - key: k8s.node.system_container.name
    kind: attribute
    stage: experimental
  - key: k8s.node.uid
    kind: attribute
    stage: ga
  - key: k8s.persistentvolume.annotation.*
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolume.label.*
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolume.name
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolume.reclaim_policy
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolume.status.phase
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolume.uid
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolumeclaim.annotation.*
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolumeclaim.label.*
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolumeclaim.name
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolumeclaim.status.phase
    kind: attribute
    stage: experimental
  - key: k8s.persistentvolumeclaim.uid
    kind: attribute
    stage: experimental
  - key: k8s.pod.annotation.*
    kind: attribute
    stage: ga
  - key: k8s.pod.hostname
    kind: attribute
    stage: ga
  - key: k8s.pod.ip
    kind: attribute
    stage: ga
  - key: k8s.pod.label.*
    kind: attribute
    stage: ga
  - key: k8s.pod.labels.*
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: k8s.pod.label.*
  - key: k8s.pod.name
    kind: attribute
    stage: ga
  - key: k8s.pod.start_time
    kind: attribute
    stage: ga
  - key: k8s.pod.status.phase
    kind: attribute
    stage: experimental
  - key: k8s.pod.status.reason
    kind: attribute
    stage: experimental
  - key: k8s.pod.uid
    kind: attribute
    stage: ga
  - key: k8s.replicaset.annotation.*
    kind: attribute
    stage: ga
  - key: k8s.replicaset.label.*
    kind: attribute
    stage: ga
  - key: k8s.replicaset.name
    kind: attribute
    stage: ga
  - key: k8s.replicaset.uid
    kind: attribute
    stage: ga
  - key: k8s.replicationcontroller.name
    kind: attribute
    stage: experimental
  - key: k8s.replicationcontroller.uid
    kind: attribute
    stage: experimental
  - key: k8s.resourcequota.name
    kind: attribute
    stage: experimental
  - key: k8s.resourcequota.resource_name
    kind: attribute
    stage: experimental
  - key: k8s.resourcequota.uid
    kind: attribute
    stage: experimental
  - key: k8s.service.annotation.*
    kind: attribute
    stage: experimental
  - key: k8s.service.endpoint.address_type
    kind: attribute
    stage: experimental
  - key: k8s.service.endpoint.condition
    kind: attribute
    stage: experimental
  - key: k8s.service.endpoint.zone
    kind: attribute
    stage: experimental
  - key: k8s.service.label.*
    kind: attribute
    stage: experimental
  - key: k8s.service.name
    kind: attribute
    stage: experimental
  - key: k8s.service.publish_not_ready_addresses
    kind: attribute
    stage: experimental
  - key: k8s.service.selector.*
    kind: attribute
    stage: experimental
  - key: k8s.service.traffic_distribution
    kind: attribute
    stage: experimental
  - key: k8s.service.type
    kind: attribute
    stage: experimental
  - key: k8s.service.uid
    kind: attribute
    stage: experimental
  - key: k8s.statefulset.annotation.*
    kind: attribute
    stage: ga
  - key: k8s.statefulset.label.*
    kind: attribute
    stage: ga
  - key: k8s.statefulset.name
    kind: attribute
    stage: ga
  - key: k8s.statefulset.uid
    kind: attribute
    stage: ga
  - key: k8s.storageclass.name
    kind: attribute
    stage: experimental
  - key: k8s.volume.name
    kind: attribute
    stage: experimental
  - key: k8s.volume.type
    kind: attribute
    stage: experimental
  - key: linux.memory.slab.state
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: system.memory.linux.slab.state
  - key: log.file.name
    kind: attribute
    stage: experimental
  - key: log.file.name_resolved
    kind: attribute
    stage: experimental
  - key: log.file.path
    kind: attribute
    stage: experimental
  - key: log.file.path_resolved
    kind: attribute
    stage: experimental
  - key: log.iostream
    kind: attribute
    stage: experimental
  - key: log.record.original
    kind: attribute
    stage: experimental
  - key: log.record.uid
    kind: attribute
    stage: experimental
  - key: mainframe.lpar.name
    kind: attribute
    stage: experimental
  - key: mcp.method.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: mcp.protocol.version
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: mcp.resource.uri
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: mcp.session.id
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: message.compressed_size
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: rpc.message.compressed_size
        manual: The model does not call this a plain rename.
  - key: message.id
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: rpc.message.id
        manual: The model does not call this a plain rename.
  - key: message.type
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: rpc.message.type
        manual: The model does not call this a plain rename.
  - key: message.uncompressed_size
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: rpc.message.uncompressed_size
        manual: The model does not call this a plain rename.
  - key: messaging.batch.message_count
    kind: attribute
    stage: experimental
  - key: messaging.client.id
    kind: attribute
    stage: experimental
  - key: messaging.client_id
    kind: attribute
    stage: experimental
    deprecated: "1.26.0"
    replaced_by:
      - key: messaging.client.id
  - key: messaging.consumer.group.name
    kind: attribute
    stage: experimental
  - key: messaging.consumer.id
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: The model does not define this name.
  - key: messaging.consumer_id
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.consumer.id
        manual: The model does not define the new name.
  - key: messaging.conversation_id
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.message.conversation_id
  - key: messaging.destination
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.destination.name
  - key: messaging.destination.anonymous
    kind: attribute
    stage: experimental
  - key: messaging.destination.kind
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: The model does not define this name.
  - key: messaging.destination.name
    kind: attribute
    stage: experimental
  - key: messaging.destination.partition.id
    kind: attribute
    stage: experimental
  - key: messaging.destination.subscription.name
    kind: attribute
    stage: experimental
  - key: messaging.destination.template
    kind: attribute
    stage: experimental
  - key: messaging.destination.temporary
    kind: attribute
    stage: experimental
  - key: messaging.destination_kind
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.destination.kind
        manual: The model does not define the new name.
  - key: messaging.destination_publish.anonymous
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: messaging.destination_publish.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: messaging.eventhubs.consumer.group
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: messaging.consumer.group.name
  - key: messaging.eventhubs.message.enqueued_time
    kind: attribute
    stage: experimental
  - key: messaging.gcp_pubsub.message.ack_deadline
    kind: attribute
    stage: experimental
  - key: messaging.gcp_pubsub.message.ack_id
    kind: attribute
    stage: experimental
  - key: messaging.gcp_pubsub.message.delivery_attempt
    kind: attribute
    stage: experimental
  - key: messaging.gcp_pubsub.message.ordering_key
    kind: attribute
    stage: experimental
  - key: messaging.kafka.client_id
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: messaging.client_id
  - key: messaging.kafka.cluster.id
    kind: attribute
    stage: experimental
  - key: messaging.kafka.consumer.group
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: messaging.consumer.group.name
  - key: messaging.kafka.consumer_group
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.kafka.consumer.group
  - key: messaging.kafka.destination.partition
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: messaging.destination.partition.id
        manual: The model does not call this a plain rename.
  - key: messaging.kafka.message.key
    kind: attribute
    stage: experimental
  - key: messaging.kafka.message.offset
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: messaging.kafka.offset
  - key: messaging.kafka.message.tombstone
    kind: attribute
    stage: experimental
  - key: messaging.kafka.message_key
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.kafka.message.key
  - key: messaging.kafka.offset
    kind: attribute
    stage: experimental
  - key: messaging.kafka.partition
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.kafka.destination.partition
  - key: messaging.kafka.tombstone
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.kafka.message.tombstone
  - key: messaging.message.body.size
    kind: attribute
    stage: experimental
  - key: messaging.message.conversation_id
    kind: attribute
    stage: experimental
  - key: messaging.message.envelope.size
    kind: attribute
    stage: experimental
  - key: messaging.message.id
    kind: attribute
    stage: experimental
  - key: messaging.message.payload_compressed_size_bytes
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: The model does not define this name.
  - key: messaging.message.payload_size_bytes
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: messaging.message.body.size
  - key: messaging.message_id
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.message.id
  - key: messaging.message_payload_compressed_size_bytes
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.message.payload_compressed_size_bytes
        manual: The model does not define the new name.
  - key: messaging.message_payload_size_bytes
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.message.payload_size_bytes
  - key: messaging.operation
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: messaging.operation.type
  - key: messaging.operation.name
    kind: attribute
    stage: experimental
  - key: messaging.operation.type
    kind: attribute
    stage: experimental
  - key: messaging.protocol
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: net.app.protocol.name
  - key: messaging.protocol_version
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: net.app.protocol.version
  - key: messaging.rabbitmq.destination.routing_key
    kind: attribute
    stage: experimental
  - key: messaging.rabbitmq.message.delivery_tag
    kind: attribute
    stage: experimental
  - key: messaging.rabbitmq.routing_key
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.rabbitmq.destination.routing_key
  - key: messaging.rocketmq.client_group
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: messaging.consumer.group.name
        manual: The model does not call this a plain rename.
  - key: messaging.rocketmq.client_id
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: messaging.client_id
  - key: messaging.rocketmq.consumption_model
    kind: attribute
    stage: experimental
  - key: messaging.rocketmq.message.delay_time_level
    kind: attribute
    stage: experimental
  - key: messaging.rocketmq.message.delivery_timestamp
    kind: attribute
    stage: experimental
  - key: messaging.rocketmq.message.group
    kind: attribute
    stage: experimental
  - key: messaging.rocketmq.message.keys
    kind: attribute
    stage: experimental
  - key: messaging.rocketmq.message.tag
    kind: attribute
    stage: experimental
  - key: messaging.rocketmq.message.type
    kind: attribute
    stage: experimental
  - key: messaging.rocketmq.message_keys
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.rocketmq.message.keys
  - key: messaging.rocketmq.message_tag
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.rocketmq.message.tag
  - key: messaging.rocketmq.message_type
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.rocketmq.message.type
  - key: messaging.rocketmq.namespace
    kind: attribute
    stage: experimental
  - key: messaging.servicebus.destination.subscription_name
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: messaging.destination.subscription.name
  - key: messaging.servicebus.disposition_status
    kind: attribute
    stage: experimental
  - key: messaging.servicebus.message.delivery_count
    kind: attribute
    stage: experimental
  - key: messaging.servicebus.message.enqueued_time
    kind: attribute
    stage: experimental
  - key: messaging.system
    kind: attribute
    stage: experimental
  - key: messaging.temp_destination
    kind: attribute
    stage: experimental
    deprecated: "1.17.0"
    replaced_by:
      - key: messaging.destination.temporary
  - key: mode
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: system.filesystem.mode
        when: metric system.filesystem.usage
      - key: system.filesystem.mode
        when: metric system.filesystem.utilization
    shared_name: true
  - key: mountpoint
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: system.filesystem.mountpoint
        when: metric system.filesystem.usage
      - key: system.filesystem.mountpoint
        when: metric system.filesystem.utilization
    shared_name: true
  - key: name
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.gc.name
        when: metric jvm.gc.duration
    shared_name: true
  - key: net.app.protocol.name
    kind: attribute
    stage: experimental
    deprecated: "1.20.0"
    replaced_by:
      - key: net.protocol.name
  - key: net.app.protocol.version
    kind: attribute
    stage: experimental
    deprecated: "1.20.0"
    replaced_by:
      - key: net.protocol.version
  - key: net.host.carrier.icc
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: network.carrier.icc
  - key: net.host.carrier.mcc
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: network.carrier.mcc
  - key: net.host.carrier.mnc
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: network.carrier.mnc
  - key: net.host.carrier.name
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: network.carrier.name
  - key: net.host.connection.subtype
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: network.connection.subtype
  - key: net.host.connection.type
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: network.connection.type
  - key: net.host.ip
    kind: attribute
    stage: experimental
    deprecated: "1.13.0"
    replaced_by:
      - key: net.sock.host.addr
      - key: network.local.address
        since: "1.44.0"
  - key: net.host.name
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: server.address
  - key: net.host.port
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: server.port
  - key: net.peer.ip
    kind: attribute
    stage: experimental
    deprecated: "1.13.0"
    replaced_by:
      - key: net.sock.peer.addr
      - key: network.peer.address
        since: "1.44.0"
  - key: net.peer.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: server.address
        manual: Only the model's note names it; read that first.
      - key: client.address
        manual: Only the model's note names it; read that first.
  - key: net.peer.port
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: server.port
        manual: Only the model's note names it; read that first.
      - key: client.port
        manual: Only the model's note names it; read that first.
  - key: net.protocol.name
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: network.protocol.name
  - key: net.protocol.version
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: network.protocol.version
  - key: net.sock.family
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: network.transport
        manual: Only the model's note names it; read that first.
      - key: network.type
        manual: Only the model's note names it; read that first.
  - key: net.sock.host.addr
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: server.socket.address
        manual: The model does not define the new name.
      - key: network.local.address
        since: "1.44.0"
  - key: net.sock.host.port
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: server.socket.port
        manual: The model does not define the new name.
      - key: network.local.port
        since: "1.44.0"
  - key: net.sock.peer.addr
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: network.peer.address
  - key: net.sock.peer.name
    kind: attribute
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: server.socket.domain
        manual: The model does not call this a plain rename.
  - key: net.sock.peer.port
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: network.peer.port
  - key: net.transport
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: network.transport
        manual: Some values change.
  - key: network.carrier.icc
    kind: attribute
    stage: experimental
  - key: network.carrier.mcc
    kind: attribute
    stage: experimental
  - key: network.carrier.mnc
    kind: attribute
    stage: experimental
  - key: network.carrier.name
    kind: attribute
    stage: experimental
  - key: network.connection.state
    kind: attribute
    stage: experimental
  - key: network.connection.subtype
    kind: attribute
    stage: experimental
  - key: network.connection.type
    kind: attribute
    stage: experimental
  - key: network.interface.name
    kind: attribute
    stage: beta
  - key: network.io.direction
    kind: attribute
    stage: beta
  - key: network.local.address
    kind: attribute
    stage: ga
  - key: network.local.port
    kind: attribute
    stage: ga
  - key: network.peer.address
    kind: attribute
    stage: ga
  - key: network.peer.port
    kind: attribute
    stage: ga
  - key: network.protocol
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: The model does not define this name.
  - key: network.protocol.name
    kind: attribute
    stage: ga
  - key: network.protocol.version
    kind: attribute
    stage: ga
  - key: network.transport
    kind: attribute
    stage: ga
  - key: network.type
    kind: attribute
    stage: ga
  - key: nfs.operation.name
    kind: attribute
    stage: experimental
  - key: nfs.server.repcache.status
    kind: attribute
    stage: experimental
  - key: nodejs.eventloop.state
    kind: attribute
    stage: experimental
  - key: oci.manifest.digest
    kind: attribute
    stage: experimental
  - key: onc_rpc.procedure.name
    kind: attribute
    stage: experimental
  - key: onc_rpc.procedure.number
    kind: attribute
    stage: experimental
  - key: onc_rpc.program.name
    kind: attribute
    stage: experimental
  - key: onc_rpc.version
    kind: attribute
    stage: experimental
  - key: openai.api.type
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: openai.request.service_tier
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: openai.response.service_tier
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: openai.response.system_fingerprint
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: openshift.clusterquota.name
    kind: attribute
    stage: experimental
  - key: openshift.clusterquota.uid
    kind: attribute
    stage: experimental
  - key: opentracing.ref_type
    kind: attribute
    stage: experimental
  - key: oracle.db.domain
    kind: attribute
    stage: beta
  - key: oracle.db.instance.name
    kind: attribute
    stage: beta
  - key: oracle.db.name
    kind: attribute
    stage: beta
  - key: oracle.db.pdb
    kind: attribute
    stage: beta
  - key: oracle.db.service
    kind: attribute
    stage: beta
  - key: oracle_cloud.realm
    kind: attribute
    stage: experimental
  - key: os.build_id
    kind: attribute
    stage: experimental
  - key: os.description
    kind: attribute
    stage: experimental
  - key: os.name
    kind: attribute
    stage: experimental
  - key: os.type
    kind: attribute
    stage: experimental
  - key: os.version
    kind: attribute
    stage: experimental
  - key: otel.component.name
    kind: attribute
    stage: experimental
  - key: otel.component.type
    kind: attribute
    stage: experimental
  - key: otel.event.name
    kind: attribute
    stage: ga
  - key: otel.library.name
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: otel.scope.name
  - key: otel.library.version
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: otel.scope.version
  - key: otel.scope.name
    kind: attribute
    stage: ga
  - key: otel.scope.schema_url
    kind: attribute
    stage: experimental
  - key: otel.scope.version
    kind: attribute
    stage: ga
  - key: otel.span.parent.origin
    kind: attribute
    stage: experimental
  - key: otel.span.sampling_result
    kind: attribute
    stage: experimental
  - key: otel.status_code
    kind: attribute
    stage: ga
  - key: otel.status_description
    kind: attribute
    stage: ga
  - key: peer.service
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: service.peer.name
  - key: pool
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.memory.pool.name
        when: metric jvm.memory.usage
      - key: jvm.memory.pool.name
        when: metric jvm.memory.committed
      - key: jvm.memory.pool.name
        when: metric jvm.memory.limit
      - key: jvm.memory.pool.name
        when: metric jvm.memory.usage_after_last_gc
      - key: jvm.memory.pool.name
        when: metric jvm.memory.init
      - key: jvm.buffer.pool.name
        when: metric jvm.buffer.memory.usage
      - key: jvm.buffer.pool.name
        when: metric jvm.buffer.memory.limit
      - key: jvm.buffer.pool.name
        when: metric jvm.buffer.count
    shared_name: true
  - key: pool.name
    kind: attribute
    stage: experimental
    deprecated: "1.26.0"
    replaced_by:
      - key: db.client.connections.pool.name
        when: metric db.client.connection.count
      - key: db.client.connections.pool.name
        when: metric db.client.connection.idle.max
      - key: db.client.connections.pool.name
        when: metric db.client.connection.idle.min
      - key: db.client.connections.pool.name
        when: metric db.client.connection.max
      - key: db.client.connections.pool.name
        when: metric db.client.connection.pending_requests
      - key: db.client.connections.pool.name
        when: metric db.client.connection.timeouts
      - key: db.client.connections.pool.name
        when: metric db.client.connections.create_time
      - key: db.client.connections.pool.name
        when: metric db.client.connections.wait_time
      - key: db.client.connections.pool.name
        when: metric db.client.connections.use_time
    shared_name: true
  - key: pprof.location.is_folded
    kind: attribute
    stage: experimental
  - key: pprof.mapping.has_filenames
    kind: attribute
    stage: experimental
  - key: pprof.mapping.has_functions
    kind: attribute
    stage: experimental
  - key: pprof.mapping.has_inline_frames
    kind: attribute
    stage: experimental
  - key: pprof.mapping.has_line_numbers
    kind: attribute
    stage: experimental
  - key: pprof.profile.comment
    kind: attribute
    stage: experimental
  - key: pprof.profile.doc_url
    kind: attribute
    stage: experimental
  - key: pprof.profile.drop_frames
    kind: attribute
    stage: experimental
  - key: pprof.profile.keep_frames
    kind: attribute
    stage: experimental
  - key: pprof.scope.default_sample_type
    kind: attribute
    stage: experimental
  - key: pprof.scope.sample_type_order
    kind: attribute
    stage: experimental
  - key: process.args_count
    kind: attribute
    stage: beta
  - key: process.command
    kind: attribute
    stage: beta
  - key: process.command_args
    kind: attribute
    stage: beta
  - key: process.command_line
    kind: attribute
    stage: beta
  - key: process.context_switch.type
    kind: attribute
    stage: beta
  - key: process.context_switch_type
    kind: attribute
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: process.context_switch.type
  - key: process.cpu.state
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: cpu.mode
        manual: Some values change.
  - key: process.creation.time
    kind: attribute
    stage: beta
  - key: process.environment_variable.*
    kind: attribute
    stage: beta
  - key: process.executable.build_id.gnu
    kind: attribute
    stage: beta
  - key: process.executable.build_id.go
    kind: attribute
    stage: beta
  - key: process.executable.build_id.htlhash
    kind: attribute
    stage: beta
  - key: process.executable.build_id.profiling
    kind: attribute
    stage: experimental
    deprecated: "1.29.0"
    replaced_by:
      - key: process.executable.build_id.htlhash
  - key: process.executable.name
    kind: attribute
    stage: beta
  - key: process.executable.path
    kind: attribute
    stage: beta
  - key: process.exit.code
    kind: attribute
    stage: beta
  - key: process.exit.time
    kind: attribute
    stage: beta
  - key: process.group_leader.pid
    kind: attribute
    stage: beta
  - key: process.interactive
    kind: attribute
    stage: beta
  - key: process.linux.cgroup
    kind: attribute
    stage: beta
  - key: process.owner
    kind: attribute
    stage: beta
  - key: process.paging.fault_type
    kind: attribute
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: system.paging.fault.type
  - key: process.parent_pid
    kind: attribute
    stage: beta
  - key: process.pid
    kind: attribute
    stage: beta
  - key: process.real_user.id
    kind: attribute
    stage: beta
  - key: process.real_user.name
    kind: attribute
    stage: beta
  - key: process.runtime.description
    kind: attribute
    stage: beta
  - key: process.runtime.name
    kind: attribute
    stage: beta
  - key: process.runtime.version
    kind: attribute
    stage: beta
  - key: process.saved_user.id
    kind: attribute
    stage: beta
  - key: process.saved_user.name
    kind: attribute
    stage: beta
  - key: process.session_leader.pid
    kind: attribute
    stage: beta
  - key: process.state
    kind: attribute
    stage: beta
  - key: process.title
    kind: attribute
    stage: beta
  - key: process.user.id
    kind: attribute
    stage: beta
  - key: process.user.name
    kind: attribute
    stage: beta
  - key: process.vpid
    kind: attribute
    stage: beta
  - key: process.working_directory
    kind: attribute
    stage: beta
  - key: profile.frame.type
    kind: attribute
    stage: experimental
  - key: protocol
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: network.protocol
        when: metric system.network.dropped
        manual: The model does not define the new name.
      - key: network.protocol
        when: metric system.network.packets
        manual: The model does not define the new name.
      - key: network.protocol
        when: metric system.network.errors
        manual: The model does not define the new name.
      - key: network.protocol
        when: metric system.network.io
        manual: The model does not define the new name.
      - key: network.protocol
        when: metric system.network.connections
        manual: The model does not define the new name.
    shared_name: true
  - key: rpc.connect_rpc.error_code
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: rpc.response.status_code
  - key: rpc.connect_rpc.request.metadata.*
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: rpc.request.metadata.*
  - key: rpc.connect_rpc.response.metadata.*
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: rpc.response.metadata.*
  - key: rpc.grpc.request.metadata.*
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: rpc.request.metadata.*
  - key: rpc.grpc.response.metadata.*
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: rpc.response.metadata.*
  - key: rpc.grpc.status_code
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: rpc.response.status_code
        manual: Only the model's note names it; read that first.
  - key: rpc.jsonrpc.error_code
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: rpc.response.status_code
        manual: Only the model's note names it; read that first.
  - key: rpc.jsonrpc.error_message
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: rpc.jsonrpc.request_id
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: jsonrpc.request.id
  - key: rpc.jsonrpc.version
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: jsonrpc.protocol.version
  - key: rpc.message.compressed_size
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.message.id
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.message.type
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.message.uncompressed_size
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.method
    kind: attribute
    stage: beta
  - key: rpc.method_original
    kind: attribute
    stage: beta
  - key: rpc.request.metadata.*
    kind: attribute
    stage: experimental
  - key: rpc.response.metadata.*
    kind: attribute
    stage: experimental
  - key: rpc.response.status_code
    kind: attribute
    stage: beta
  - key: rpc.service
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: rpc.method
        manual: Only the model's note names it; read that first.
  - key: rpc.system
    kind: attribute
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: rpc.system.name
        manual: Some values change.
  - key: rpc.system.name
    kind: attribute
    stage: beta
  - key: security_rule.category
    kind: attribute
    stage: experimental
  - key: security_rule.description
    kind: attribute
    stage: experimental
  - key: security_rule.license
    kind: attribute
    stage: experimental
  - key: security_rule.name
    kind: attribute
    stage: experimental
  - key: security_rule.reference
    kind: attribute
    stage: experimental
  - key: security_rule.ruleset.name
    kind: attribute
    stage: experimental
  - key: security_rule.uuid
    kind: attribute
    stage: experimental
  - key: security_rule.version
    kind: attribute
    stage: experimental
  - key: server.address
    kind: attribute
    stage: ga
  - key: server.port
    kind: attribute
    stage: ga
  - key: server.socket.address
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: The model does not define this name.
  - key: server.socket.domain
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: The model does not define this name.
  - key: server.socket.port
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: The model does not define this name.
  - key: service.criticality
    kind: attribute
    stage: alpha
  - key: service.instance.id
    kind: attribute
    stage: ga
  - key: service.name
    kind: attribute
    stage: ga
  - key: service.namespace
    kind: attribute
    stage: ga
  - key: service.peer.name
    kind: attribute
    stage: experimental
  - key: service.peer.namespace
    kind: attribute
    stage: experimental
  - key: service.version
    kind: attribute
    stage: ga
  - key: session.id
    kind: attribute
    stage: experimental
  - key: session.previous_id
    kind: attribute
    stage: experimental
  - key: signalr.connection.status
    kind: attribute
    stage: ga
  - key: signalr.transport
    kind: attribute
    stage: ga
  - key: source.address
    kind: attribute
    stage: experimental
  - key: source.port
    kind: attribute
    stage: experimental
  - key: state
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: system.cpu.state
        when: metric system.cpu.time
      - key: system.cpu.state
        when: metric system.cpu.utilization
      - key: system.memory.state
        when: metric system.memory.usage
      - key: system.memory.state
        when: metric system.memory.utilization
      - key: system.paging.state
        when: metric system.paging.usage
      - key: system.paging.state
        when: metric system.paging.utilization
      - key: system.filesystem.state
        when: metric system.filesystem.usage
      - key: system.filesystem.state
        when: metric system.filesystem.utilization
      - key: system.network.state
        when: metric system.network.dropped
      - key: system.network.state
        when: metric system.network.packets
      - key: system.network.state
        when: metric system.network.errors
      - key: system.network.state
        when: metric system.network.io
      - key: system.network.state
        when: metric system.network.connections
      - key: process.cpu.state
        since: "1.25.0"
        when: metric process.cpu.time
      - key: process.cpu.state
        since: "1.25.0"
        when: metric process.cpu.utilization
      - key: db.client.connections.state
        since: "1.26.0"
        when: metric db.client.connection.count
    shared_name: true
  - key: status
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: system.processes.status
        when: metric system.processes.count
    shared_name: true
  - key: system.cpu.logical_number
    kind: attribute
    stage: experimental
    deprecated: "1.31.0"
    replaced_by:
      - key: cpu.logical_number
  - key: system.cpu.state
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: cpu.mode
  - key: system.device
    kind: attribute
    stage: experimental
    deprecated: "1.29.0"
    replaced_by:
      - key: network.interface.name
        when: metric container.network.io
      - key: network.interface.name
        when: metric system.network.dropped
      - key: network.interface.name
        when: metric system.network.errors
      - key: network.interface.name
        when: metric system.network.io
      - key: network.interface.name
        when: metric system.network.connections
  - key: system.disk.direction
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: The model does not define this name.
  - key: system.disk.io.direction
    kind: attribute
    stage: experimental
    deprecated: "1.24.0"
    replaced_by:
      - key: disk.io.direction
  - key: system.filesystem.mode
    kind: attribute
    stage: experimental
  - key: system.filesystem.mountpoint
    kind: attribute
    stage: experimental
  - key: system.filesystem.state
    kind: attribute
    stage: experimental
  - key: system.filesystem.type
    kind: attribute
    stage: experimental
  - key: system.memory.linux.hugepages.state
    kind: attribute
    stage: experimental
  - key: system.memory.linux.slab.state
    kind: attribute
    stage: experimental
  - key: system.memory.state
    kind: attribute
    stage: experimental
  - key: system.network.direction
    kind: attribute
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: The model does not define this name.
  - key: system.network.io.direction
    kind: attribute
    stage: experimental
    deprecated: "1.24.0"
    replaced_by:
      - key: network.io.direction
  - key: system.network.state
    kind: attribute
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: network.connection.state
        manual: Some values change.
  - key: system.paging.direction
    kind: attribute
    stage: experimental
  - key: system.paging.fault.type
    kind: attribute
    stage: beta
  - key: system.paging.state
    kind: attribute
    stage: experimental
  - key: system.paging.type
    kind: attribute
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: system.paging.fault.type
  - key: system.process.status
    kind: attribute
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: process.state
  - key: system.processes.status
    kind: attribute
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: system.process.status
      - key: process.state
        since: "1.38.0"
  - key: telemetry.auto.version
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: telemetry.distro.version
  - key: telemetry.distro.name
    kind: attribute
    stage: ga
  - key: telemetry.distro.version
    kind: attribute
    stage: ga
  - key: telemetry.sdk.language
    kind: attribute
    stage: ga
  - key: telemetry.sdk.name
    kind: attribute
    stage: ga
  - key: telemetry.sdk.version
    kind: attribute
    stage: ga
  - key: test.case.name
    kind: attribute
    stage: experimental
  - key: test.case.result.status
    kind: attribute
    stage: experimental
  - key: test.suite.name
    kind: attribute
    stage: experimental
  - key: test.suite.run.status
    kind: attribute
    stage: experimental
  - key: thread.daemon
    kind: attribute
    stage: experimental
    deprecated: "1.23.0"
    replaced_by:
      - key: jvm.thread.daemon
        when: metric jvm.thread.count
  - key: thread.id
    kind: attribute
    stage: experimental
  - key: thread.name
    kind: attribute
    stage: experimental
  - key: tls.cipher
    kind: attribute
    stage: experimental
  - key: tls.client.certificate
    kind: attribute
    stage: experimental
  - key: tls.client.certificate_chain
    kind: attribute
    stage: experimental
  - key: tls.client.hash.md5
    kind: attribute
    stage: experimental
  - key: tls.client.hash.sha1
    kind: attribute
    stage: experimental
  - key: tls.client.hash.sha256
    kind: attribute
    stage: experimental
  - key: tls.client.issuer
    kind: attribute
    stage: experimental
  - key: tls.client.ja3
    kind: attribute
    stage: experimental
  - key: tls.client.not_after
    kind: attribute
    stage: experimental
  - key: tls.client.not_before
    kind: attribute
    stage: experimental
  - key: tls.client.server_name
    kind: attribute
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: server.address
  - key: tls.client.subject
    kind: attribute
    stage: experimental
  - key: tls.client.supported_ciphers
    kind: attribute
    stage: experimental
  - key: tls.curve
    kind: attribute
    stage: experimental
  - key: tls.established
    kind: attribute
    stage: experimental
  - key: tls.next_protocol
    kind: attribute
    stage: experimental
  - key: tls.protocol.name
    kind: attribute
    stage: experimental
  - key: tls.protocol.version
    kind: attribute
    stage: experimental
  - key: tls.resumed
    kind: attribute
    stage: experimental
  - key: tls.server.certificate
    kind: attribute
    stage: experimental
  - key: tls.server.certificate_chain
    kind: attribute
    stage: experimental
  - key: tls.server.hash.md5
    kind: attribute
    stage: experimental
  - key: tls.server.hash.sha1
    kind: attribute
    stage: experimental
  - key: tls.server.hash.sha256
    kind: attribute
    stage: experimental
  - key: tls.server.issuer
    kind: attribute
    stage: experimental
  - key: tls.server.ja3s
    kind: attribute
    stage: experimental
  - key: tls.server.not_after
    kind: attribute
    stage: experimental
  - key: tls.server.not_before
    kind: attribute
    stage: experimental
  - key: tls.server.subject
    kind: attribute
    stage: experimental
  - key: type
    kind: attribute
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.memory.type
        when: metric jvm.memory.usage
      - key: jvm.memory.type
        when: metric jvm.memory.committed
      - key: jvm.memory.type
        when: metric jvm.memory.limit
      - key: jvm.memory.type
        when: metric jvm.memory.usage_after_last_gc
      - key: jvm.memory.type
        when: metric jvm.memory.init
      - key: system.paging.type
        when: metric system.paging.faults
      - key: system.paging.type
        when: metric system.paging.operations
      - key: system.filesystem.type
        when: metric system.filesystem.usage
      - key: system.filesystem.type
        when: metric system.filesystem.utilization
      - key: process.context_switch_type
        since: "1.25.0"
        when: metric process.context_switches
      - key: process.paging.fault_type
        since: "1.25.0"
        when: metric process.paging.faults
    shared_name: true
  - key: url.domain
    kind: attribute
    stage: experimental
  - key: url.extension
    kind: attribute
    stage: experimental
  - key: url.fragment
    kind: attribute
    stage: ga
  - key: url.full
    kind: attribute
    stage: ga
  - key: url.original
    kind: attribute
    stage: experimental
  - key: url.path
    kind: attribute
    stage: ga
  - key: url.port
    kind: attribute
    stage: experimental
  - key: url.query
    kind: attribute
    stage: ga
  - key: url.registered_domain
    kind: attribute
    stage: experimental
  - key: url.scheme
    kind: attribute
    stage: ga
  - key: url.subdomain
    kind: attribute
    stage: experimental
  - key: url.template
    kind: attribute
    stage: experimental
  - key: url.top_level_domain
    kind: attribute
    stage: experimental
  - key: user.email
    kind: attribute
    stage: experimental
  - key: user.full_name
    kind: attribute
    stage: experimental
  - key: user.hash
    kind: attribute
    stage: experimental
  - key: user.id
    kind: attribute
    stage: experimental
  - key: user.name
    kind: attribute
    stage: experimental
  - key: user.roles
    kind: attribute
    stage: experimental
  - key: user_agent.name
    kind: attribute
    stage: experimental
  - key: user_agent.original
    kind: attribute
    stage: ga
  - key: user_agent.os.name
    kind: attribute
    stage: experimental
  - key: user_agent.os.version
    kind: attribute
    stage: experimental
  - key: user_agent.synthetic.type
    kind: attribute
    stage: experimental
  - key: user_agent.version
    kind: attribute
    stage: experimental
  - key: v8js.gc.type
    kind: attribute
    stage: experimental
  - key: v8js.heap.space.name
    kind: attribute
    stage: experimental
  - key: v8js.resource.type
    kind: attribute
    stage: experimental
  - key: vcs.change.id
    kind: attribute
    stage: beta
  - key: vcs.change.state
    kind: attribute
    stage: beta
  - key: vcs.change.title
    kind: attribute
    stage: beta
  - key: vcs.line_change.type
    kind: attribute
    stage: beta
  - key: vcs.owner.name
    kind: attribute
    stage: beta
  - key: vcs.provider.name
    kind: attribute
    stage: beta
  - key: vcs.ref.base.name
    kind: attribute
    stage: beta
  - key: vcs.ref.base.revision
    kind: attribute
    stage: beta
  - key: vcs.ref.base.type
    kind: attribute
    stage: beta
  - key: vcs.ref.head.name
    kind: attribute
    stage: beta
  - key: vcs.ref.head.revision
    kind: attribute
    stage: beta
  - key: vcs.ref.head.type
    kind: attribute
    stage: beta
  - key: vcs.ref.type
    kind: attribute
    stage: beta
  - key: vcs.repository.change.id
    kind: attribute
    stage: experimental
    deprecated: "1.29.0"
    replaced_by:
      - key: vcs.change.id
  - key: vcs.repository.change.title
    kind: attribute
    stage: experimental
    deprecated: "1.29.0"
    replaced_by:
      - key: vcs.change.title
  - key: vcs.repository.name
    kind: attribute
    stage: beta
  - key: vcs.repository.ref.name
    kind: attribute
    stage: experimental
    deprecated: "1.29.0"
    replaced_by:
      - key: vcs.ref.head.name
  - key: vcs.repository.ref.revision
    kind: attribute
    stage: experimental
    deprecated: "1.29.0"
    replaced_by:
      - key: vcs.ref.head.revision
  - key: vcs.repository.ref.type
    kind: attribute
    stage: experimental
    deprecated: "1.29.0"
    replaced_by:
      - key: vcs.ref.head.type
  - key: vcs.repository.url.full
    kind: attribute
    stage: beta
  - key: vcs.revision_delta.direction
    kind: attribute
    stage: beta
  - key: webengine.description
    kind: attribute
    stage: experimental
  - key: webengine.name
    kind: attribute
    stage: experimental
  - key: webengine.version
    kind: attribute
    stage: experimental
  - key: zos.smf.id
    kind: attribute
    stage: experimental
  - key: zos.sysplex.name
    kind: attribute
    stage: experimental
  - key: app.crash
    kind: event
    stage: experimental
  - key: app.jank
    kind: event
    stage: experimental
  - key: app.screen.click
    kind: event
    stage: experimental
  - key: app.widget.click
    kind: event
    stage: experimental
  - key: az.resource.log
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: azure.resource.log
  - key: azure.resource.log
    kind: event
    stage: experimental
  - key: browser.web_vital
    kind: event
    stage: experimental
  - key: db.client.operation.exception
    kind: event
    stage: experimental
  - key: device.app.lifecycle
    kind: event
    stage: experimental
  - key: exception
    kind: event
    stage: ga
  - key: faas.invocation.exception
    kind: event
    stage: experimental
  - key: feature_flag.evaluation
    kind: event
    stage: beta
  - key: gen_ai.assistant.message
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: gen_ai.input.messages
        kind: attribute
        manual: Only the model's note names it; read that first.
      - key: gen_ai.client.inference.operation.details
        manual: Only the model's note names it; read that first.
  - key: gen_ai.choice
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: gen_ai.output.messages
        kind: attribute
        manual: Only the model's note names it; read that first.
      - key: gen_ai.client.inference.operation.details
        manual: Only the model's note names it; read that first.
  - key: gen_ai.client.inference.operation.details
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.client.operation.exception
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.evaluation.result
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.system.message
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: gen_ai.system_instructions
        kind: attribute
        manual: Only the model's note names it; read that first.
      - key: gen_ai.client.inference.operation.details
        manual: Only the model's note names it; read that first.
  - key: gen_ai.tool.message
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: gen_ai.input.messages
        kind: attribute
        manual: Only the model's note names it; read that first.
      - key: gen_ai.client.inference.operation.details
        manual: Only the model's note names it; read that first.
  - key: gen_ai.user.message
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: gen_ai.input.messages
        kind: attribute
        manual: Only the model's note names it; read that first.
      - key: gen_ai.client.inference.operation.details
        manual: Only the model's note names it; read that first.
  - key: http.client.request.exception
    kind: event
    stage: experimental
  - key: http.server.request.exception
    kind: event
    stage: experimental
  - key: messaging.create.exception
    kind: event
    stage: experimental
  - key: messaging.process.exception
    kind: event
    stage: experimental
  - key: messaging.receive.exception
    kind: event
    stage: experimental
  - key: messaging.send.exception
    kind: event
    stage: experimental
  - key: messaging.settle.exception
    kind: event
    stage: experimental
  - key: rpc.client.call.exception
    kind: event
    stage: experimental
  - key: rpc.message
    kind: event
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.server.call.exception
    kind: event
    stage: experimental
  - key: session.end
    kind: event
    stage: experimental
  - key: session.start
    kind: event
    stage: experimental
  - key: aspnetcore.authentication.authenticate.duration
    kind: metric
    stage: experimental
  - key: aspnetcore.authentication.challenges
    kind: metric
    stage: experimental
  - key: aspnetcore.authentication.forbids
    kind: metric
    stage: experimental
  - key: aspnetcore.authentication.sign_ins
    kind: metric
    stage: experimental
  - key: aspnetcore.authentication.sign_outs
    kind: metric
    stage: experimental
  - key: aspnetcore.authorization.attempts
    kind: metric
    stage: experimental
  - key: aspnetcore.diagnostics.exceptions
    kind: metric
    stage: ga
  - key: aspnetcore.identity.sign_in.authenticate.duration
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.sign_in.check_password_attempts
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.sign_in.sign_ins
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.sign_in.sign_outs
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.sign_in.two_factor_clients_forgotten
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.sign_in.two_factor_clients_remembered
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.user.check_password_attempts
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.user.create.duration
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.user.delete.duration
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.user.generated_tokens
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.user.update.duration
    kind: metric
    stage: experimental
  - key: aspnetcore.identity.user.verify_token_attempts
    kind: metric
    stage: experimental
  - key: aspnetcore.memory_pool.allocated
    kind: metric
    stage: experimental
  - key: aspnetcore.memory_pool.evicted
    kind: metric
    stage: experimental
  - key: aspnetcore.memory_pool.pooled
    kind: metric
    stage: experimental
  - key: aspnetcore.memory_pool.rented
    kind: metric
    stage: experimental
  - key: aspnetcore.rate_limiting.active_request_leases
    kind: metric
    stage: ga
  - key: aspnetcore.rate_limiting.queued_requests
    kind: metric
    stage: ga
  - key: aspnetcore.rate_limiting.request.time_in_queue
    kind: metric
    stage: ga
  - key: aspnetcore.rate_limiting.request_lease.duration
    kind: metric
    stage: ga
  - key: aspnetcore.rate_limiting.requests
    kind: metric
    stage: ga
  - key: aspnetcore.routing.match_attempts
    kind: metric
    stage: ga
  - key: azure.cosmosdb.client.active_instance.count
    kind: metric
    stage: experimental
  - key: azure.cosmosdb.client.operation.request_charge
    kind: metric
    stage: experimental
  - key: cicd.pipeline.run.active
    kind: metric
    stage: beta
  - key: cicd.pipeline.run.duration
    kind: metric
    stage: beta
  - key: cicd.pipeline.run.errors
    kind: metric
    stage: beta
  - key: cicd.system.errors
    kind: metric
    stage: beta
  - key: cicd.worker.count
    kind: metric
    stage: beta
  - key: container.cpu.time
    kind: metric
    stage: beta
  - key: container.cpu.usage
    kind: metric
    stage: experimental
  - key: container.disk.io
    kind: metric
    stage: experimental
  - key: container.filesystem.available
    kind: metric
    stage: experimental
  - key: container.filesystem.capacity
    kind: metric
    stage: experimental
  - key: container.filesystem.usage
    kind: metric
    stage: experimental
  - key: container.memory.available
    kind: metric
    stage: beta
  - key: container.memory.paging.faults
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    replaced_by:
      - key: container.paging.faults
  - key: container.memory.rss
    kind: metric
    stage: beta
  - key: container.memory.usage
    kind: metric
    stage: beta
  - key: container.memory.working_set
    kind: metric
    stage: beta
  - key: container.network.io
    kind: metric
    stage: experimental
  - key: container.paging.faults
    kind: metric
    stage: experimental
  - key: container.uptime
    kind: metric
    stage: experimental
  - key: cpu.frequency
    kind: metric
    stage: experimental
    deprecated: "1.34.0"
    replaced_by:
      - key: system.cpu.frequency
        manual: The unit or the instrument changes.
  - key: cpu.time
    kind: metric
    stage: experimental
    deprecated: "1.34.0"
    replaced_by:
      - key: system.cpu.time
  - key: cpu.utilization
    kind: metric
    stage: experimental
    deprecated: "1.34.0"
    replaced_by:
      - key: system.cpu.utilization
  - key: cpython.gc.collected_objects
    kind: metric
    stage: experimental
  - key: cpython.gc.collections
    kind: metric
    stage: experimental
  - key: cpython.gc.uncollectable_objects
    kind: metric
    stage: experimental
  - key: db.client.connection.count
    kind: metric
    stage: experimental
  - key: db.client.connection.create_time
    kind: metric
    stage: experimental
  - key: db.client.connection.idle.max
    kind: metric
    stage: experimental
  - key: db.client.connection.idle.min
    kind: metric
    stage: experimental
  - key: db.client.connection.max
    kind: metric
    stage: experimental
  - key: db.client.connection.pending_requests
    kind: metric
    stage: experimental
  - key: db.client.connection.timeouts
    kind: metric
    stage: experimental
  - key: db.client.connection.use_time
    kind: metric
    stage: experimental
  - key: db.client.connection.wait_time
    kind: metric
    stage: experimental
  - key: db.client.connections.create_time
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: db.client.connection.create_time
        manual: Only the model's note names it; read that first.
  - key: db.client.connections.idle.max
    kind: metric
    stage: experimental
    deprecated: "1.26.0"
    replaced_by:
      - key: db.client.connection.idle.max
  - key: db.client.connections.idle.min
    kind: metric
    stage: experimental
    deprecated: "1.26.0"
    replaced_by:
      - key: db.client.connection.idle.min
  - key: db.client.connections.max
    kind: metric
    stage: experimental
    deprecated: "1.26.0"
    replaced_by:
      - key: db.client.connection.max
  - key: db.client.connections.pending_requests
    kind: metric
    stage: experimental
    deprecated: "1.26.0"
    replaced_by:
      - key: db.client.connection.pending_requests
  - key: db.client.connections.timeouts
    kind: metric
    stage: experimental
    deprecated: "1.26.0"
    replaced_by:
      - key: db.client.connection.timeouts
  - key: db.client.connections.usage
    kind: metric
    stage: experimental
    deprecated: "1.26.0"
    replaced_by:
      - key: db.client.connection.count
  - key: db.client.connections.use_time
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: db.client.connection.use_time
        manual: Only the model's note names it; read that first.
  - key: db.client.connections.wait_time
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: db.client.connection.wait_time
        manual: Only the model's note names it; read that first.
  - key: db.client.cosmosdb.active_instance.count
    kind: metric
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: azure.cosmosdb.client.active_instance.count
  - key: db.client.cosmosdb.operation.request_charge
    kind: metric
    stage: experimental
    deprecated: "1.30.0"
    replaced_by:
      - key: azure.cosmosdb.client.operation.request_charge
  - key: db.client.operation.duration
    kind: metric
    stage: ga
  - key: db.client.response.returned_rows
    kind: metric
    stage: experimental
  - key: dns.lookup.duration
    kind: metric
    stage: experimental
  - key: dotnet.assembly.count
    kind: metric
    stage: ga
  - key: dotnet.exceptions
    kind: metric
    stage: ga
  - key: dotnet.gc.collections
    kind: metric
    stage: ga
  - key: dotnet.gc.heap.total_allocated
    kind: metric
    stage: ga
  - key: dotnet.gc.last_collection.heap.fragmentation.size
    kind: metric
    stage: ga
  - key: dotnet.gc.last_collection.heap.size
    kind: metric
    stage: ga
  - key: dotnet.gc.last_collection.memory.committed_size
    kind: metric
    stage: ga
  - key: dotnet.gc.pause.time
    kind: metric
    stage: ga
  - key: dotnet.jit.compilation.time
    kind: metric
    stage: ga
  - key: dotnet.jit.compiled_il.size
    kind: metric
    stage: ga
  - key: dotnet.jit.compiled_methods
    kind: metric
    stage: ga
  - key: dotnet.monitor.lock_contentions
    kind: metric
    stage: ga
  - key: dotnet.process.cpu.count
    kind: metric
    stage: ga
  - key: dotnet.process.cpu.time
    kind: metric
    stage: ga
  - key: dotnet.process.memory.working_set
    kind: metric
    stage: ga
  - key: dotnet.thread_pool.queue.length
    kind: metric
    stage: ga
  - key: dotnet.thread_pool.thread.count
    kind: metric
    stage: ga
  - key: dotnet.thread_pool.work_item.count
    kind: metric
    stage: ga
  - key: dotnet.timer.count
    kind: metric
    stage: ga
  - key: faas.coldstarts
    kind: metric
    stage: experimental
  - key: faas.cpu_usage
    kind: metric
    stage: experimental
  - key: faas.errors
    kind: metric
    stage: experimental
  - key: faas.init_duration
    kind: metric
    stage: experimental
  - key: faas.invocations
    kind: metric
    stage: experimental
  - key: faas.invoke_duration
    kind: metric
    stage: experimental
  - key: faas.mem_usage
    kind: metric
    stage: experimental
  - key: faas.net_io
    kind: metric
    stage: experimental
  - key: faas.timeouts
    kind: metric
    stage: experimental
  - key: gen_ai.client.operation.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.client.operation.time_per_output_chunk
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.client.operation.time_to_first_chunk
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.client.token.usage
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.server.request.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.server.time_per_output_token
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: gen_ai.server.time_to_first_token
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: go.config.gogc
    kind: metric
    stage: experimental
  - key: go.cpu.time
    kind: metric
    stage: experimental
  - key: go.goroutine.count
    kind: metric
    stage: experimental
  - key: go.memory.allocated
    kind: metric
    stage: experimental
  - key: go.memory.allocations
    kind: metric
    stage: experimental
  - key: go.memory.gc.cycles
    kind: metric
    stage: experimental
  - key: go.memory.gc.goal
    kind: metric
    stage: experimental
  - key: go.memory.gc.pause.duration
    kind: metric
    stage: experimental
  - key: go.memory.limit
    kind: metric
    stage: experimental
  - key: go.memory.used
    kind: metric
    stage: experimental
  - key: go.processor.limit
    kind: metric
    stage: experimental
  - key: go.schedule.duration
    kind: metric
    stage: experimental
  - key: http.client.active_requests
    kind: metric
    stage: experimental
  - key: http.client.connection.duration
    kind: metric
    stage: experimental
  - key: http.client.duration
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: http.client.request.duration
        manual: The model lacks the old metric, so its unit may differ.
  - key: http.client.open_connections
    kind: metric
    stage: experimental
  - key: http.client.request.body.size
    kind: metric
    stage: experimental
  - key: http.client.request.duration
    kind: metric
    stage: ga
  - key: http.client.response.body.size
    kind: metric
    stage: experimental
  - key: http.server.active_requests
    kind: metric
    stage: experimental
  - key: http.server.duration
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: http.server.request.duration
        manual: The model lacks the old metric, so its unit may differ.
  - key: http.server.request.body.size
    kind: metric
    stage: experimental
  - key: http.server.request.duration
    kind: metric
    stage: ga
  - key: http.server.request.size
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: http.server.request.body.size
        manual: The model lacks the old metric, so its unit may differ.
  - key: http.server.response.body.size
    kind: metric
    stage: experimental
  - key: http.server.response.size
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: http.server.response.body.size
        manual: The model lacks the old metric, so its unit may differ.
  - key: hw.battery.charge
    kind: metric
    stage: experimental
  - key: hw.battery.charge.limit
    kind: metric
    stage: experimental
  - key: hw.battery.time_left
    kind: metric
    stage: experimental
  - key: hw.cpu.speed
    kind: metric
    stage: experimental
  - key: hw.cpu.speed.limit
    kind: metric
    stage: experimental
  - key: hw.energy
    kind: metric
    stage: experimental
  - key: hw.errors
    kind: metric
    stage: experimental
  - key: hw.fan.speed
    kind: metric
    stage: experimental
  - key: hw.fan.speed.limit
    kind: metric
    stage: experimental
  - key: hw.fan.speed_ratio
    kind: metric
    stage: experimental
  - key: hw.gpu.io
    kind: metric
    stage: experimental
  - key: hw.gpu.memory.limit
    kind: metric
    stage: experimental
  - key: hw.gpu.memory.usage
    kind: metric
    stage: experimental
  - key: hw.gpu.memory.utilization
    kind: metric
    stage: experimental
  - key: hw.gpu.utilization
    kind: metric
    stage: experimental
  - key: hw.host.ambient_temperature
    kind: metric
    stage: experimental
  - key: hw.host.energy
    kind: metric
    stage: experimental
  - key: hw.host.heating_margin
    kind: metric
    stage: experimental
  - key: hw.host.power
    kind: metric
    stage: experimental
  - key: hw.logical_disk.limit
    kind: metric
    stage: experimental
  - key: hw.logical_disk.usage
    kind: metric
    stage: experimental
  - key: hw.logical_disk.utilization
    kind: metric
    stage: experimental
  - key: hw.memory.size
    kind: metric
    stage: experimental
  - key: hw.network.bandwidth.limit
    kind: metric
    stage: experimental
  - key: hw.network.bandwidth.utilization
    kind: metric
    stage: experimental
  - key: hw.network.io
    kind: metric
    stage: experimental
  - key: hw.network.packets
    kind: metric
    stage: experimental
  - key: hw.network.up
    kind: metric
    stage: experimental
  - key: hw.physical_disk.endurance_utilization
    kind: metric
    stage: experimental
  - key: hw.physical_disk.size
    kind: metric
    stage: experimental
  - key: hw.physical_disk.smart
    kind: metric
    stage: experimental
  - key: hw.power
    kind: metric
    stage: experimental
  - key: hw.power_supply.limit
    kind: metric
    stage: experimental
  - key: hw.power_supply.usage
    kind: metric
    stage: experimental
  - key: hw.power_supply.utilization
    kind: metric
    stage: experimental
  - key: hw.status
    kind: metric
    stage: experimental
  - key: hw.tape_drive.operations
    kind: metric
    stage: experimental
  - key: hw.temperature
    kind: metric
    stage: experimental
  - key: hw.temperature.limit
    kind: metric
    stage: experimental
  - key: hw.voltage
    kind: metric
    stage: experimental
  - key: hw.voltage.limit
    kind: metric
    stage: experimental
  - key: hw.voltage.nominal
    kind: metric
    stage: experimental
  - key: jvm.buffer.count
    kind: metric
    stage: experimental
  - key: jvm.buffer.memory.limit
    kind: metric
    stage: experimental
  - key: jvm.buffer.memory.usage
    kind: metric
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: jvm.buffer.memory.used
  - key: jvm.buffer.memory.used
    kind: metric
    stage: experimental
  - key: jvm.class.count
    kind: metric
    stage: ga
  - key: jvm.class.loaded
    kind: metric
    stage: ga
  - key: jvm.class.unloaded
    kind: metric
    stage: ga
  - key: jvm.cpu.count
    kind: metric
    stage: ga
  - key: jvm.cpu.recent_utilization
    kind: metric
    stage: ga
  - key: jvm.cpu.time
    kind: metric
    stage: ga
  - key: jvm.file_descriptor.count
    kind: metric
    stage: experimental
  - key: jvm.file_descriptor.limit
    kind: metric
    stage: experimental
  - key: jvm.gc.duration
    kind: metric
    stage: ga
  - key: jvm.memory.committed
    kind: metric
    stage: ga
  - key: jvm.memory.init
    kind: metric
    stage: experimental
  - key: jvm.memory.limit
    kind: metric
    stage: ga
  - key: jvm.memory.usage
    kind: metric
    stage: experimental
    deprecated: "1.24.0"
    replaced_by:
      - key: jvm.memory.used
        manual: The model lacks the old metric, so its unit may differ.
  - key: jvm.memory.usage_after_last_gc
    kind: metric
    stage: experimental
    deprecated: "1.24.0"
    replaced_by:
      - key: jvm.memory.used_after_last_gc
        manual: The model lacks the old metric, so its unit may differ.
  - key: jvm.memory.used
    kind: metric
    stage: ga
  - key: jvm.memory.used_after_last_gc
    kind: metric
    stage: ga
  - key: jvm.system.cpu.load_1m
    kind: metric
    stage: experimental
  - key: jvm.system.cpu.utilization
    kind: metric
    stage: experimental
  - key: jvm.thread.count
    kind: metric
    stage: ga
  - key: k8s.container.cpu.limit
    kind: metric
    stage: experimental
    deprecated: "1.41.0"
    replaced_by:
      - key: k8s.container.cpu.limit.desired
  - key: k8s.container.cpu.limit.current
    kind: metric
    stage: experimental
  - key: k8s.container.cpu.limit.desired
    kind: metric
    stage: experimental
  - key: k8s.container.cpu.limit.utilization
    kind: metric
    stage: experimental
  - key: k8s.container.cpu.limit_utilization
    kind: metric
    stage: experimental
    deprecated: "1.41.0"
    replaced_by:
      - key: k8s.container.cpu.limit.utilization
  - key: k8s.container.cpu.request
    kind: metric
    stage: experimental
    deprecated: "1.41.0"
    replaced_by:
      - key: k8s.container.cpu.request.desired
  - key: k8s.container.cpu.request.current
    kind: metric
    stage: experimental
  - key: k8s.container.cpu.request.desired
    kind: metric
    stage: experimental
  - key: k8s.container.cpu.request.utilization
    kind: metric
    stage: experimental
  - key: k8s.container.cpu.request_utilization
    kind: metric
    stage: experimental
    deprecated: "1.41.0"
    replaced_by:
      - key: k8s.container.cpu.request.utilization
  - key: k8s.container.ephemeral_storage.limit
    kind: metric
    stage: experimental
  - key: k8s.container.ephemeral_storage.request
    kind: metric
    stage: experimental
  - key: k8s.container.ephemeral_storage.usage
    kind: metric
    stage: experimental
  - key: k8s.container.memory.limit
    kind: metric
    stage: experimental
    deprecated: "1.41.0"
    replaced_by:
      - key: k8s.container.memory.limit.desired
  - key: k8s.container.memory.limit.current
    kind: metric
    stage: experimental
  - key: k8s.container.memory.limit.desired
    kind: metric
    stage: experimental
  - key: k8s.container.memory.request
    kind: metric
    stage: experimental
    deprecated: "1.41.0"
    replaced_by:
      - key: k8s.container.memory.request.desired
  - key: k8s.container.memory.request.current
    kind: metric
    stage: experimental
  - key: k8s.container.memory.request.desired
    kind: metric
    stage: experimental
  - key: k8s.container.ready
    kind: metric
    stage: experimental
  - key: k8s.container.restart.count
    kind: metric
    stage: experimental
  - key: k8s.container.status.reason
    kind: metric
    stage: experimental
  - key: k8s.container.status.state
    kind: metric
    stage: experimental
  - key: k8s.container.storage.limit
    kind: metric
    stage: experimental
  - key: k8s.container.storage.request
    kind: metric
    stage: experimental
  - key: k8s.cronjob.active_jobs
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.cronjob.job.active
  - key: k8s.cronjob.job.active
    kind: metric
    stage: experimental
  - key: k8s.daemonset.current_scheduled_nodes
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.daemonset.node.current_scheduled
  - key: k8s.daemonset.desired_scheduled_nodes
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.daemonset.node.desired_scheduled
  - key: k8s.daemonset.misscheduled_nodes
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.daemonset.node.misscheduled
  - key: k8s.daemonset.node.current_scheduled
    kind: metric
    stage: experimental
  - key: k8s.daemonset.node.desired_scheduled
    kind: metric
    stage: experimental
  - key: k8s.daemonset.node.misscheduled
    kind: metric
    stage: experimental
  - key: k8s.daemonset.node.ready
    kind: metric
    stage: experimental
  - key: k8s.daemonset.ready_nodes
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.daemonset.node.ready
  - key: k8s.deployment.available_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.deployment.pod.available
  - key: k8s.deployment.desired_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.deployment.pod.desired
  - key: k8s.deployment.pod.available
    kind: metric
    stage: experimental
  - key: k8s.deployment.pod.desired
    kind: metric
    stage: experimental
  - key: k8s.hpa.current_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.hpa.pod.current
  - key: k8s.hpa.desired_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.hpa.pod.desired
  - key: k8s.hpa.max_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.hpa.pod.max
  - key: k8s.hpa.metric.target.cpu.average_utilization
    kind: metric
    stage: experimental
  - key: k8s.hpa.metric.target.cpu.average_value
    kind: metric
    stage: experimental
  - key: k8s.hpa.metric.target.cpu.value
    kind: metric
    stage: experimental
  - key: k8s.hpa.min_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.hpa.pod.min
  - key: k8s.hpa.pod.current
    kind: metric
    stage: experimental
  - key: k8s.hpa.pod.desired
    kind: metric
    stage: experimental
  - key: k8s.hpa.pod.max
    kind: metric
    stage: experimental
  - key: k8s.hpa.pod.min
    kind: metric
    stage: experimental
  - key: k8s.job.active_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.job.pod.active
  - key: k8s.job.desired_successful_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.job.pod.desired_successful
  - key: k8s.job.failed_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.job.pod.failed
  - key: k8s.job.max_parallel_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.job.pod.max_parallel
  - key: k8s.job.pod.active
    kind: metric
    stage: experimental
  - key: k8s.job.pod.desired_successful
    kind: metric
    stage: experimental
  - key: k8s.job.pod.failed
    kind: metric
    stage: experimental
  - key: k8s.job.pod.max_parallel
    kind: metric
    stage: experimental
  - key: k8s.job.pod.successful
    kind: metric
    stage: experimental
  - key: k8s.job.successful_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.job.pod.successful
  - key: k8s.namespace.phase
    kind: metric
    stage: experimental
  - key: k8s.node.allocatable.cpu
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.node.cpu.allocatable
  - key: k8s.node.allocatable.ephemeral_storage
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.node.ephemeral_storage.allocatable
  - key: k8s.node.allocatable.memory
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.node.memory.allocatable
  - key: k8s.node.allocatable.pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.node.pod.allocatable
  - key: k8s.node.condition.status
    kind: metric
    stage: experimental
  - key: k8s.node.cpu.allocatable
    kind: metric
    stage: experimental
  - key: k8s.node.cpu.time
    kind: metric
    stage: beta
  - key: k8s.node.cpu.usage
    kind: metric
    stage: experimental
  - key: k8s.node.ephemeral_storage.allocatable
    kind: metric
    stage: experimental
  - key: k8s.node.filesystem.available
    kind: metric
    stage: experimental
  - key: k8s.node.filesystem.capacity
    kind: metric
    stage: experimental
  - key: k8s.node.filesystem.inode.count
    kind: metric
    stage: experimental
  - key: k8s.node.filesystem.inode.free
    kind: metric
    stage: experimental
  - key: k8s.node.filesystem.usage
    kind: metric
    stage: experimental
  - key: k8s.node.memory.allocatable
    kind: metric
    stage: experimental
  - key: k8s.node.memory.available
    kind: metric
    stage: beta
  - key: k8s.node.memory.paging.faults
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    replaced_by:
      - key: k8s.node.paging.faults
  - key: k8s.node.memory.rss
    kind: metric
    stage: beta
  - key: k8s.node.memory.usage
    kind: metric
    stage: beta
  - key: k8s.node.memory.working_set
    kind: metric
    stage: beta
  - key: k8s.node.network.errors
    kind: metric
    stage: experimental
  - key: k8s.node.network.io
    kind: metric
    stage: experimental
  - key: k8s.node.paging.faults
    kind: metric
    stage: experimental
  - key: k8s.node.pod.allocatable
    kind: metric
    stage: experimental
  - key: k8s.node.system_container.cpu.time
    kind: metric
    stage: experimental
  - key: k8s.node.system_container.cpu.usage
    kind: metric
    stage: experimental
  - key: k8s.node.system_container.memory.usage
    kind: metric
    stage: experimental
  - key: k8s.node.system_container.memory.working_set
    kind: metric
    stage: experimental
  - key: k8s.node.uptime
    kind: metric
    stage: experimental
  - key: k8s.persistentvolume.status.phase
    kind: metric
    stage: experimental
  - key: k8s.persistentvolume.storage.capacity
    kind: metric
    stage: experimental
  - key: k8s.persistentvolumeclaim.status.phase
    kind: metric
    stage: experimental
  - key: k8s.persistentvolumeclaim.storage.capacity
    kind: metric
    stage: experimental
  - key: k8s.persistentvolumeclaim.storage.request
    kind: metric
    stage: experimental
  - key: k8s.pod.cpu.time
    kind: metric
    stage: beta
  - key: k8s.pod.cpu.usage
    kind: metric
    stage: experimental
  - key: k8s.pod.filesystem.available
    kind: metric
    stage: experimental
  - key: k8s.pod.filesystem.capacity
    kind: metric
    stage: experimental
  - key: k8s.pod.filesystem.usage
    kind: metric
    stage: experimental
  - key: k8s.pod.memory.available
    kind: metric
    stage: beta
  - key: k8s.pod.memory.paging.faults
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    replaced_by:
      - key: k8s.pod.paging.faults
  - key: k8s.pod.memory.rss
    kind: metric
    stage: beta
  - key: k8s.pod.memory.usage
    kind: metric
    stage: beta
  - key: k8s.pod.memory.working_set
    kind: metric
    stage: beta
  - key: k8s.pod.network.errors
    kind: metric
    stage: experimental
  - key: k8s.pod.network.io
    kind: metric
    stage: experimental
  - key: k8s.pod.paging.faults
    kind: metric
    stage: experimental
  - key: k8s.pod.status.phase
    kind: metric
    stage: experimental
  - key: k8s.pod.status.reason
    kind: metric
    stage: experimental
  - key: k8s.pod.uptime
    kind: metric
    stage: experimental
  - key: k8s.pod.volume.available
    kind: metric
    stage: experimental
  - key: k8s.pod.volume.capacity
    kind: metric
    stage: experimental
  - key: k8s.pod.volume.inode.count
    kind: metric
    stage: experimental
  - key: k8s.pod.volume.inode.free
    kind: metric
    stage: experimental
  - key: k8s.pod.volume.inode.used
    kind: metric
    stage: experimental
  - key: k8s.pod.volume.usage
    kind: metric
    stage: experimental
  - key: k8s.replicaset.available_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.replicaset.pod.available
  - key: k8s.replicaset.desired_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.replicaset.pod.desired
  - key: k8s.replicaset.pod.available
    kind: metric
    stage: experimental
  - key: k8s.replicaset.pod.desired
    kind: metric
    stage: experimental
  - key: k8s.replication_controller.available_pods
    kind: metric
    stage: experimental
    deprecated: "1.31.0"
    replaced_by:
      - key: k8s.replicationcontroller.available_pods
      - key: k8s.replicationcontroller.pod.available
        since: "1.38.0"
  - key: k8s.replication_controller.desired_pods
    kind: metric
    stage: experimental
    deprecated: "1.31.0"
    replaced_by:
      - key: k8s.replicationcontroller.desired_pods
      - key: k8s.replicationcontroller.pod.desired
        since: "1.38.0"
  - key: k8s.replicationcontroller.available_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.replicationcontroller.pod.available
  - key: k8s.replicationcontroller.desired_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.replicationcontroller.pod.desired
  - key: k8s.replicationcontroller.pod.available
    kind: metric
    stage: experimental
  - key: k8s.replicationcontroller.pod.desired
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.cpu.limit.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.cpu.limit.used
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.cpu.request.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.cpu.request.used
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.ephemeral_storage.limit.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.ephemeral_storage.limit.used
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.ephemeral_storage.request.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.ephemeral_storage.request.used
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.hugepage_count.request.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.hugepage_count.request.used
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.memory.limit.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.memory.limit.used
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.memory.request.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.memory.request.used
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.object_count.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.object_count.used
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.persistentvolumeclaim_count.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.persistentvolumeclaim_count.used
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.storage.request.hard
    kind: metric
    stage: experimental
  - key: k8s.resourcequota.storage.request.used
    kind: metric
    stage: experimental
  - key: k8s.service.endpoint.count
    kind: metric
    stage: experimental
  - key: k8s.service.load_balancer.ingress.count
    kind: metric
    stage: experimental
  - key: k8s.statefulset.current_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.statefulset.pod.current
  - key: k8s.statefulset.desired_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.statefulset.pod.desired
  - key: k8s.statefulset.pod.current
    kind: metric
    stage: experimental
  - key: k8s.statefulset.pod.desired
    kind: metric
    stage: experimental
  - key: k8s.statefulset.pod.ready
    kind: metric
    stage: experimental
  - key: k8s.statefulset.pod.updated
    kind: metric
    stage: experimental
  - key: k8s.statefulset.ready_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.statefulset.pod.ready
  - key: k8s.statefulset.updated_pods
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: k8s.statefulset.pod.updated
  - key: kestrel.active_connections
    kind: metric
    stage: ga
  - key: kestrel.active_tls_handshakes
    kind: metric
    stage: ga
  - key: kestrel.connection.duration
    kind: metric
    stage: ga
  - key: kestrel.queued_connections
    kind: metric
    stage: ga
  - key: kestrel.queued_requests
    kind: metric
    stage: ga
  - key: kestrel.rejected_connections
    kind: metric
    stage: ga
  - key: kestrel.tls_handshake.duration
    kind: metric
    stage: ga
  - key: kestrel.upgraded_connections
    kind: metric
    stage: ga
  - key: mcp.client.operation.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: mcp.client.session.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: mcp.server.operation.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: mcp.server.session.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: See its note in the model.
  - key: messaging.client.consumed.messages
    kind: metric
    stage: experimental
  - key: messaging.client.operation.duration
    kind: metric
    stage: experimental
  - key: messaging.client.published.messages
    kind: metric
    stage: experimental
    deprecated: "1.28.0"
    replaced_by:
      - key: messaging.client.sent.messages
  - key: messaging.client.sent.messages
    kind: metric
    stage: experimental
  - key: messaging.process.duration
    kind: metric
    stage: experimental
  - key: messaging.process.messages
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: messaging.client.consumed.messages
  - key: messaging.publish.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: messaging.client.operation.duration
  - key: messaging.publish.messages
    kind: metric
    stage: experimental
    deprecated: "1.27.0"
    replaced_by:
      - key: messaging.client.published.messages
  - key: messaging.receive.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: messaging.client.operation.duration
  - key: messaging.receive.messages
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: messaging.client.consumed.messages
  - key: nfs.client.net.count
    kind: metric
    stage: experimental
  - key: nfs.client.net.tcp.connection.accepted
    kind: metric
    stage: experimental
  - key: nfs.client.operation.count
    kind: metric
    stage: experimental
  - key: nfs.client.procedure.count
    kind: metric
    stage: experimental
  - key: nfs.client.rpc.authrefresh.count
    kind: metric
    stage: experimental
  - key: nfs.client.rpc.count
    kind: metric
    stage: experimental
  - key: nfs.client.rpc.retransmit.count
    kind: metric
    stage: experimental
  - key: nfs.server.fh.stale.count
    kind: metric
    stage: experimental
  - key: nfs.server.io
    kind: metric
    stage: experimental
  - key: nfs.server.net.count
    kind: metric
    stage: experimental
  - key: nfs.server.net.tcp.connection.accepted
    kind: metric
    stage: experimental
  - key: nfs.server.operation.count
    kind: metric
    stage: experimental
  - key: nfs.server.procedure.count
    kind: metric
    stage: experimental
  - key: nfs.server.repcache.requests
    kind: metric
    stage: experimental
  - key: nfs.server.rpc.count
    kind: metric
    stage: experimental
  - key: nfs.server.thread.count
    kind: metric
    stage: experimental
  - key: nodejs.eventloop.delay.max
    kind: metric
    stage: experimental
  - key: nodejs.eventloop.delay.mean
    kind: metric
    stage: experimental
  - key: nodejs.eventloop.delay.min
    kind: metric
    stage: experimental
  - key: nodejs.eventloop.delay.p50
    kind: metric
    stage: experimental
  - key: nodejs.eventloop.delay.p90
    kind: metric
    stage: experimental
  - key: nodejs.eventloop.delay.p99
    kind: metric
    stage: experimental
  - key: nodejs.eventloop.delay.stddev
    kind: metric
    stage: experimental
  - key: nodejs.eventloop.time
    kind: metric
    stage: experimental
  - key: nodejs.eventloop.utilization
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.cpu.limit.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.cpu.limit.used
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.cpu.request.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.cpu.request.used
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.ephemeral_storage.limit.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.ephemeral_storage.limit.used
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.ephemeral_storage.request.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.ephemeral_storage.request.used
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.hugepage_count.request.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.hugepage_count.request.used
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.memory.limit.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.memory.limit.used
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.memory.request.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.memory.request.used
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.object_count.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.object_count.used
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.persistentvolumeclaim_count.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.persistentvolumeclaim_count.used
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.storage.request.hard
    kind: metric
    stage: experimental
  - key: openshift.clusterquota.storage.request.used
    kind: metric
    stage: experimental
  - key: otel.sdk.exporter.log.exported
    kind: metric
    stage: experimental
  - key: otel.sdk.exporter.log.inflight
    kind: metric
    stage: experimental
  - key: otel.sdk.exporter.metric_data_point.exported
    kind: metric
    stage: experimental
  - key: otel.sdk.exporter.metric_data_point.inflight
    kind: metric
    stage: experimental
  - key: otel.sdk.exporter.operation.duration
    kind: metric
    stage: experimental
  - key: otel.sdk.exporter.span.exported
    kind: metric
    stage: experimental
  - key: otel.sdk.exporter.span.exported.count
    kind: metric
    stage: experimental
    deprecated: "1.32.0"
    replaced_by:
      - key: otel.sdk.exporter.span.exported
        manual: The unit or the instrument changes.
  - key: otel.sdk.exporter.span.inflight
    kind: metric
    stage: experimental
  - key: otel.sdk.exporter.span.inflight.count
    kind: metric
    stage: experimental
    deprecated: "1.32.0"
    replaced_by:
      - key: otel.sdk.exporter.span.inflight
  - key: otel.sdk.log.created
    kind: metric
    stage: experimental
  - key: otel.sdk.metric_reader.collection.duration
    kind: metric
    stage: experimental
  - key: otel.sdk.processor.log.processed
    kind: metric
    stage: experimental
  - key: otel.sdk.processor.log.queue.capacity
    kind: metric
    stage: experimental
  - key: otel.sdk.processor.log.queue.size
    kind: metric
    stage: experimental
  - key: otel.sdk.processor.span.processed
    kind: metric
    stage: experimental
  - key: otel.sdk.processor.span.processed.count
    kind: metric
    stage: experimental
    deprecated: "1.32.0"
    replaced_by:
      - key: otel.sdk.processor.span.processed
        manual: The unit or the instrument changes.
  - key: otel.sdk.processor.span.queue.capacity
    kind: metric
    stage: experimental
  - key: otel.sdk.processor.span.queue.size
    kind: metric
    stage: experimental
  - key: otel.sdk.span.ended
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: otel.sdk.span.ended.count
    kind: metric
    stage: experimental
    deprecated: "1.32.0"
    replaced_by:
      - key: otel.sdk.span.ended
        manual: The model does not call this a plain rename.
  - key: otel.sdk.span.live
    kind: metric
    stage: experimental
  - key: otel.sdk.span.live.count
    kind: metric
    stage: experimental
    deprecated: "1.32.0"
    replaced_by:
      - key: otel.sdk.span.live
  - key: otel.sdk.span.started
    kind: metric
    stage: experimental
  - key: process.context_switches
    kind: metric
    stage: beta
  - key: process.cpu.time
    kind: metric
    stage: beta
  - key: process.cpu.utilization
    kind: metric
    stage: beta
  - key: process.disk.io
    kind: metric
    stage: beta
  - key: process.disk.operations
    kind: metric
    stage: experimental
  - key: process.memory.usage
    kind: metric
    stage: beta
  - key: process.memory.utilization
    kind: metric
    stage: experimental
  - key: process.memory.virtual
    kind: metric
    stage: beta
  - key: process.network.io
    kind: metric
    stage: beta
  - key: process.open_file_descriptor.count
    kind: metric
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: process.unix.file_descriptor.count
  - key: process.open_file_descriptors
    kind: metric
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: process.open_file_descriptor.count
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.paging.faults
    kind: metric
    stage: beta
  - key: process.runtime.jvm.buffer.count
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.buffer.count
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.buffer.limit
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.buffer.memory.limit
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.buffer.usage
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.buffer.memory.usage
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.classes.current_loaded
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.class.count
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.classes.loaded
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.class.loaded
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.classes.unloaded
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.class.unloaded
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.cpu.recent_utilization
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.cpu.recent_utilization
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.cpu.time
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.cpu.time
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.cpu.utilization
    kind: metric
    stage: experimental
    deprecated: "1.21.0"
    replaced_by:
      - key: process.runtime.jvm.cpu.recent_utilization
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.gc.duration
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.gc.duration
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.memory.committed
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.memory.committed
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.memory.init
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.memory.init
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.memory.limit
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.memory.limit
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.memory.usage
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.memory.usage
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.memory.usage_after_last_gc
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.memory.usage_after_last_gc
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.system.cpu.load_1m
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.system.cpu.load_1m
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.system.cpu.utilization
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.system.cpu.utilization
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.runtime.jvm.threads.count
    kind: metric
    stage: experimental
    deprecated: "1.22.0"
    replaced_by:
      - key: jvm.thread.count
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.signals_pending
    kind: metric
    stage: experimental
  - key: process.thread.count
    kind: metric
    stage: beta
  - key: process.threads
    kind: metric
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: process.thread.count
        manual: The model lacks the old metric, so its unit may differ.
  - key: process.unix.file_descriptor.count
    kind: metric
    stage: beta
  - key: process.uptime
    kind: metric
    stage: beta
  - key: process.windows.handle.count
    kind: metric
    stage: beta
  - key: rpc.client.call.duration
    kind: metric
    stage: beta
  - key: rpc.client.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: rpc.client.call.duration
        manual: Only the model's note names it; read that first.
  - key: rpc.client.request.size
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.client.requests_per_rpc
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.client.response.size
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.client.responses_per_rpc
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.server.call.duration
    kind: metric
    stage: beta
  - key: rpc.server.duration
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: rpc.server.call.duration
        manual: Only the model's note names it; read that first.
  - key: rpc.server.request.size
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.server.requests_per_rpc
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.server.response.size
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: rpc.server.responses_per_rpc
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    note: Stop emitting it.
  - key: signalr.server.active_connections
    kind: metric
    stage: ga
  - key: signalr.server.connection.duration
    kind: metric
    stage: ga
  - key: system.cpu.frequency
    kind: metric
    stage: experimental
    deprecated: "1.31.0"
    reinstated: "1.34.0"
    replaced_by:
      - key: cpu.frequency
        manual: The unit or the instrument changes.
  - key: system.cpu.logical.count
    kind: metric
    stage: experimental
  - key: system.cpu.physical.count
    kind: metric
    stage: experimental
  - key: system.cpu.time
    kind: metric
    stage: experimental
    deprecated: "1.31.0"
    reinstated: "1.34.0"
    replaced_by:
      - key: cpu.time
  - key: system.cpu.utilization
    kind: metric
    stage: experimental
    deprecated: "1.31.0"
    reinstated: "1.34.0"
    replaced_by:
      - key: cpu.utilization
  - key: system.disk.io
    kind: metric
    stage: experimental
  - key: system.disk.io_time
    kind: metric
    stage: experimental
  - key: system.disk.limit
    kind: metric
    stage: experimental
  - key: system.disk.merged
    kind: metric
    stage: experimental
  - key: system.disk.operation_time
    kind: metric
    stage: experimental
  - key: system.disk.operations
    kind: metric
    stage: experimental
  - key: system.filesystem.limit
    kind: metric
    stage: experimental
  - key: system.filesystem.lock.count
    kind: metric
    stage: experimental
  - key: system.filesystem.usage
    kind: metric
    stage: experimental
  - key: system.filesystem.utilization
    kind: metric
    stage: experimental
  - key: system.linux.memory.available
    kind: metric
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: system.memory.linux.available
        manual: The unit or the instrument changes.
  - key: system.linux.memory.slab.usage
    kind: metric
    stage: experimental
    deprecated: "1.39.0"
    replaced_by:
      - key: system.memory.linux.slab.usage
        manual: The unit or the instrument changes.
  - key: system.memory.limit
    kind: metric
    stage: experimental
  - key: system.memory.linux.available
    kind: metric
    stage: experimental
  - key: system.memory.linux.hugepages.limit
    kind: metric
    stage: experimental
  - key: system.memory.linux.hugepages.page_size
    kind: metric
    stage: experimental
  - key: system.memory.linux.hugepages.reserved
    kind: metric
    stage: experimental
  - key: system.memory.linux.hugepages.surplus
    kind: metric
    stage: experimental
  - key: system.memory.linux.hugepages.usage
    kind: metric
    stage: experimental
  - key: system.memory.linux.hugepages.utilization
    kind: metric
    stage: experimental
  - key: system.memory.linux.shared
    kind: metric
    stage: experimental
  - key: system.memory.linux.slab.usage
    kind: metric
    stage: experimental
  - key: system.memory.shared
    kind: metric
    stage: experimental
    deprecated: "1.40.0"
    replaced_by:
      - key: system.memory.linux.shared
  - key: system.memory.usage
    kind: metric
    stage: experimental
  - key: system.memory.utilization
    kind: metric
    stage: experimental
  - key: system.network.connection.count
    kind: metric
    stage: experimental
  - key: system.network.connections
    kind: metric
    stage: experimental
    deprecated: "1.35.0"
    replaced_by:
      - key: system.network.connection.count
  - key: system.network.dropped
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: system.network.packet.dropped
  - key: system.network.errors
    kind: metric
    stage: experimental
  - key: system.network.io
    kind: metric
    stage: experimental
  - key: system.network.packet.count
    kind: metric
    stage: experimental
  - key: system.network.packet.dropped
    kind: metric
    stage: experimental
  - key: system.network.packets
    kind: metric
    stage: experimental
    deprecated: "1.44.0"
    approximate: true
    replaced_by:
      - key: system.network.packet.count
  - key: system.paging.faults
    kind: metric
    stage: experimental
  - key: system.paging.operations
    kind: metric
    stage: experimental
  - key: system.paging.usage
    kind: metric
    stage: experimental
  - key: system.paging.utilization
    kind: metric
    stage: experimental
  - key: system.process.count
    kind: metric
    stage: experimental
  - key: system.process.created
    kind: metric
    stage: experimental
  - key: system.process.limit
    kind: metric
    stage: experimental
  - key: system.processes.count
    kind: metric
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: system.process.count
        manual: The model lacks the old metric, so its unit may differ.
  - key: system.processes.created
    kind: metric
    stage: experimental
    deprecated: "1.25.0"
    replaced_by:
      - key: system.process.created
        manual: The model lacks the old metric, so its unit may differ.
  - key: system.uptime
    kind: metric
    stage: experimental
  - key: v8js.gc.duration
    kind: metric
    stage: experimental
  - key: v8js.heap.space.available_size
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: v8js.memory.heap.space.available_size
  - key: v8js.heap.space.physical_size
    kind: metric
    stage: experimental
    deprecated: "1.38.0"
    replaced_by:
      - key: v8js.memory.heap.space.physical_size
  - key: v8js.memory.heap.limit
    kind: metric
    stage: experimental
    deprecated: "1.42.0"
    replaced_by:
      - key: v8js.memory.heap.space.size
  - key: v8js.memory.heap.space.available_size
    kind: metric
    stage: experimental
  - key: v8js.memory.heap.space.physical_size
    kind: metric
    stage: experimental
  - key: v8js.memory.heap.space.size
    kind: metric
    stage: experimental
  - key: v8js.memory.heap.used
    kind: metric
    stage: experimental
  - key: v8js.resource.active
    kind: metric
    stage: experimental
  - key: vcs.change.count
    kind: metric
    stage: beta
  - key: vcs.change.duration
    kind: metric
    stage: beta
  - key: vcs.change.time_to_approval
    kind: metric
    stage: experimental
  - key: vcs.change.time_to_merge
    kind: metric
    stage: experimental
  - key: vcs.contributor.count
    kind: metric
    stage: beta
  - key: vcs.ref.count
    kind: metric
    stage: beta
  - key: vcs.ref.lines_delta
    kind: metric
    stage: beta
  - key: vcs.ref.revisions_delta
    kind: metric
    stage: beta
  - key: vcs.ref.time
    kind: metric
    stage: beta
  - key: vcs.repository.count
    kind: metric
    stage: beta
