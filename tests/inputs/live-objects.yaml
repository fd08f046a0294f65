# One object for each place in which a rename was tried against a real API server.
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: templated}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: c, image: example.test/c}]
      nodeSelector: {beta.kubernetes.io/os: linux}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: stateful}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: c, image: example.test/c}]
      nodeSelector: {beta.kubernetes.io/os: linux}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: scheduled}
spec:
  schedule: '@daily'
  jobTemplate:
    spec:
      template:
        spec:
          containers: [{name: c, image: example.test/c}]
          restartPolicy: Never
          nodeSelector: {beta.kubernetes.io/os: linux}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: spread}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: c, image: example.test/c}]
      tolerations: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]
      topologySpreadConstraints:
        - {topologyKey: failure-domain.beta.kubernetes.io/zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: failure-domain.beta.kubernetes.io/zone, operator: In, values: [a]}]}]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: failure-domain.beta.kubernetes.io/zone}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pinned-deployment}
spec:
  selector: {matchLabels: {beta.acme.test/tier: gold}}
  template:
    metadata: {labels: {beta.acme.test/tier: gold}}
    spec:
      containers: [{name: c, image: example.test/c}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: pinned-daemons}
spec:
  selector: {matchLabels: {beta.acme.test/tier: gold}}
  template:
    metadata: {labels: {beta.acme.test/tier: gold}}
    spec:
      containers: [{name: c, image: example.test/c}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: pinned-state}
spec:
  selector: {matchLabels: {beta.acme.test/tier: gold}}
  template:
    metadata: {labels: {beta.acme.test/tier: gold}}
    spec:
      containers: [{name: c, image: example.test/c}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pinned-replicas}
spec:
  selector: {matchLabels: {beta.acme.test/tier: gold}}
  template:
    metadata: {labels: {beta.acme.test/tier: gold}}
    spec:
      containers: [{name: c, image: example.test/c}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: claiming}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: c, image: example.test/c}]
  volumeClaimTemplates:
    - metadata: {name: data, annotations: {acme.test/source: a}}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: one-off}
spec:
  template:
    spec:
      containers: [{name: c, image: example.test/c}]
      restartPolicy: Never
      nodeSelector: {beta.kubernetes.io/os: linux}
---
apiVersion: batch/v1
kind: Job
metadata: {name: one-off-annotated}
spec:
  template:
    metadata: {annotations: {acme.test/source: a}}
    spec:
      containers: [{name: c, image: example.test/c}]
      restartPolicy: Never
---
apiVersion: v1
kind: Pod
metadata: {name: placed}
spec:
  containers: [{name: c, image: example.test/c}]
  nodeSelector: {beta.kubernetes.io/os: linux}
---
apiVersion: v1
kind: Pod
metadata: {name: tolerant}
spec:
  containers: [{name: c, image: example.test/c}]
  tolerations: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]
---
apiVersion: v1
kind: Pod
metadata: {name: labelled, labels: {beta.acme.test/tier: gold}}
spec:
  containers: [{name: c, image: example.test/c}]
---
apiVersion: v1
kind: Node
metadata: {name: tainted}
spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: beta-volume}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: failure-domain.beta.kubernetes.io/zone, operator: In, values: [a]}]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: tiered-volume}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: beta.acme.test/tier, operator: In, values: [a]}]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: selects-volume}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, selector: {matchLabels: {failure-domain.beta.kubernetes.io/zone: a}}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zoned}
provisioner: example.test/disks
allowedTopologies: [{matchLabelExpressions: [{key: failure-domain.beta.kubernetes.io/zone, values: [a]}]}]
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandboxed}
handler: sandbox
scheduling: {nodeSelector: {beta.kubernetes.io/os: linux}}
---
apiVersion: v1
kind: Service
metadata: {name: selects-service}
spec: {ports: [{port: 80}], selector: {beta.acme.test/tier: gold}}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: selects-controller}
spec:
  selector: {beta.acme.test/tier: gold}
  template:
    metadata: {labels: {beta.acme.test/tier: gold}}
    spec:
      containers: [{name: c, image: example.test/c}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: selects-budget}
spec: {minAvailable: 1, selector: {matchLabels: {beta.acme.test/tier: gold}}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: selects-policy}
spec: {podSelector: {matchLabels: {beta.acme.test/tier: gold}}}
