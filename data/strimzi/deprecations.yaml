format: 1
project: strimzi

# Deprecations that the CRDs marked late or never.
# Others are in advice.yaml and conversions.yaml. A list of successors replaces the derived one, so those of topics
# and users repeat the derived successor last.
# Their versions up to v1beta2 share one schema, and have no conversion webhook.
entries:
  - {key: kafka.strimzi.io/v1alpha1/KafkaTopic, kind: api, stage: alpha, deprecated: "0.12",
     replaced_by: [
       {key: kafka.strimzi.io/v1beta2/KafkaTopic, since: "0.22"},
       {key: kafka.strimzi.io/v1/KafkaTopic, since: "0.49", conversion: {requires: [{path: spec, is: present}]}}],
     sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.19.0/CHANGELOG.md]}
  - {key: kafka.strimzi.io/v1alpha1/KafkaUser, kind: api, stage: alpha, deprecated: "0.12",
     replaced_by: [
       {key: kafka.strimzi.io/v1beta2/KafkaUser, since: "0.22"},
       {key: kafka.strimzi.io/v1/KafkaUser, since: "0.49", conversion: {requires: [{path: spec, is: present}, {path: "spec.authorization.acls[*].operation", is: absent}, {path: "spec.authorization.acls[*].operations", is: present}]}}],
     sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.19.0/CHANGELOG.md]}
  - {key: kafka.strimzi.io/v1beta1/KafkaMirrorMaker, kind: api, stage: beta, deprecated: "0.22",
     sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.22.0/documentation/modules/upgrading/con-upgrade-custom-resources.adoc]}
  - {key: kafka.strimzi.io/v1beta1/KafkaTopic, kind: api, stage: beta, deprecated: "0.22",
     replaced_by: [
       {key: kafka.strimzi.io/v1beta2/KafkaTopic, since: "0.22"},
       {key: kafka.strimzi.io/v1/KafkaTopic, since: "0.49", conversion: {requires: [{path: spec, is: present}]}}],
     sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.22.0/documentation/modules/upgrading/con-upgrade-custom-resources.adoc]}
  - {key: kafka.strimzi.io/v1beta1/KafkaUser, kind: api, stage: beta, deprecated: "0.22",
     replaced_by: [
       {key: kafka.strimzi.io/v1beta2/KafkaUser, since: "0.22"},
       {key: kafka.strimzi.io/v1/KafkaUser, since: "0.49", conversion: {requires: [{path: spec, is: present}, {path: "spec.authorization.acls[*].operation", is: absent}, {path: "spec.authorization.acls[*].operations", is: present}]}}],
     sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.22.0/documentation/modules/upgrading/con-upgrade-custom-resources.adoc]}
  - {key: kafka.strimzi.io/v1alpha1/KafkaConnectS2I, kind: api, stage: alpha, deprecated: "0.12",
     replaced_by: [{key: kafka.strimzi.io/v1beta2/KafkaConnect, since: "0.22", manual: Build the image with its spec.build.}],
     sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.22.0/CHANGELOG.md]}
  - {key: kafka.strimzi.io/v1beta1/KafkaConnectS2I, kind: api, stage: beta, deprecated: "0.22",
     replaced_by: [{key: kafka.strimzi.io/v1beta2/KafkaConnect, since: "0.22", manual: Build the image with its spec.build.}],
     sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.22.0/CHANGELOG.md]}
  - {key: kafka.strimzi.io/v1beta2/KafkaConnectS2I, kind: api, stage: beta, deprecated: "0.22",
     replaced_by: [{key: kafka.strimzi.io/v1beta2/KafkaConnect, since: "0.22", manual: Build the image with its spec.build.}],
     sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.22.0/CHANGELOG.md]}
  - {key: "kafka.strimzi.io/v1beta2/Kafka:spec.entityOperator.tlsSidecar", kind: field, stage: beta, deprecated: "0.41",
     note: The operator ignores it., sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.49.0/CHANGELOG.md]}
  - {key: "kafka.strimzi.io/v1beta2/KafkaMirrorMaker2:spec.mirrors[*].groupsBlacklistPattern", kind: field, stage: beta, deprecated: "0.24",
     replaced_by: [{field: "spec.mirrors[*].groupsExcludePattern"}], sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.49.0/CHANGELOG.md]}
  - {key: "kafka.strimzi.io/v1beta2/KafkaMirrorMaker2:spec.mirrors[*].topicsBlacklistPattern", kind: field, stage: beta, deprecated: "0.24",
     replaced_by: [{field: "spec.mirrors[*].topicsExcludePattern"}], sources: [https://github.com/strimzi/strimzi-kafka-operator/blob/0.49.0/CHANGELOG.md]}
