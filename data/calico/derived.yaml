# Do not edit. Regenerate with: python3 tools/refresh CLONES calico
format: 1
project: calico
derived: true
assumed_version: "3.27"
verified_through: "3.32"
policy:
  enforced_from: "3.33"
releases:
  - version: "3.13.3"
    date: "2020-04-22"
  - version: "3.14"
    date: "2020-05-07"
  - version: "3.15"
    date: "2020-06-19"
  - version: "3.16"
    date: "2020-08-27"
  - version: "3.17"
    date: "2020-11-24"
  - version: "3.18"
    date: "2021-02-22"
  - version: "3.19"
    date: "2021-04-30"
  - version: "3.20"
    date: "2021-07-30"
  - version: "3.21"
    date: "2021-11-08"
  - version: "3.22"
    date: "2022-01-28"
  - version: "3.23"
    date: "2022-05-09"
  - version: "3.24"
    date: "2022-08-18"
  - version: "3.25"
    date: "2023-01-11"
  - version: "3.26"
    date: "2023-05-28"
  - version: "3.27"
    date: "2023-12-15"
  - version: "3.28"
    date: "2024-05-10"
  - version: "3.29"
    date: "2024-10-29"
  - version: "3.30"
    date: "2025-05-05"
  - version: "3.31"
    date: "2025-10-21"
  - version: "3.32"
    date: "2026-04-30"
entries:
  - key: crd.projectcalico.org/v1/BGPConfiguration
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-bgpconfiguration.yaml
  - key: crd.projectcalico.org/v1/BGPFilter
    kind: api
    stage: ga
    introduced: "3.26"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.26.0/libcalico-go/config/crd/crd.projectcalico.org_bgpfilters.yaml
  - key: crd.projectcalico.org/v1/BGPPeer
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-bgppeer.yaml
  - key: crd.projectcalico.org/v1/BlockAffinity
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-blockaffinity.yaml
  - key: crd.projectcalico.org/v1/CalicoNodeStatus
    kind: api
    stage: ga
    introduced: "3.21"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.21.0/_includes/charts/calico/crds/kdd/crd.projectcalico.org_caliconodestatuses.yaml
  - key: crd.projectcalico.org/v1/ClusterInformation
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-clusterinformation.yaml
  - key: crd.projectcalico.org/v1/FelixConfiguration
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-felixconfiguration.yaml
  - key: crd.projectcalico.org/v1/GlobalNetworkPolicy
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-globalnetworkpolicy.yaml
  - key: crd.projectcalico.org/v1/GlobalNetworkSet
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-globalnetworkset.yaml
  - key: crd.projectcalico.org/v1/HostEndpoint
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-hostendpoint.yaml
  - key: crd.projectcalico.org/v1/IPAMBlock
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-ipamblock.yaml
  - key: crd.projectcalico.org/v1/IPAMConfig
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-ipamconfig.yaml
  - key: crd.projectcalico.org/v1/IPAMHandle
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-ipamhandle.yaml
  - key: crd.projectcalico.org/v1/IPPool
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-ippool.yaml
  - key: crd.projectcalico.org/v1/IPReservation
    kind: api
    stage: ga
    introduced: "3.21"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.21.0/_includes/charts/calico/crds/kdd/crd.projectcalico.org_ipreservations.yaml
  - key: crd.projectcalico.org/v1/KubeControllersConfiguration
    kind: api
    stage: ga
    introduced: "3.14"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.14.0/_includes/charts/calico/crds/kdd/02-crd-kubecontrollersconfiguration.yaml
  - key: crd.projectcalico.org/v1/NetworkPolicy
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-networkpolicy.yaml
  - key: crd.projectcalico.org/v1/NetworkSet
    kind: api
    stage: ga
    sources:
      - https://github.com/projectcalico/calico/blob/v3.13.3/_includes/charts/calico/crds/kdd/02-crd-networkset.yaml
  - key: crd.projectcalico.org/v1/StagedGlobalNetworkPolicy
    kind: api
    stage: ga
    introduced: "3.30"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/libcalico-go/config/crd/crd.projectcalico.org_stagedglobalnetworkpolicies.yaml
  - key: crd.projectcalico.org/v1/StagedKubernetesNetworkPolicy
    kind: api
    stage: ga
    introduced: "3.30"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/libcalico-go/config/crd/crd.projectcalico.org_stagedkubernetesnetworkpolicies.yaml
  - key: crd.projectcalico.org/v1/StagedNetworkPolicy
    kind: api
    stage: ga
    introduced: "3.30"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/libcalico-go/config/crd/crd.projectcalico.org_stagednetworkpolicies.yaml
  - key: crd.projectcalico.org/v1/Tier
    kind: api
    stage: ga
    introduced: "3.29"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.29.0/libcalico-go/config/crd/crd.projectcalico.org_tiers.yaml
  - key: crd.projectcalico.org/v1/FelixConfiguration:spec.bpfConnectTimeLoadBalancingEnabled
    kind: field
    stage: ga
    deprecated: "3.30"
    replaced_by:
      - field: spec.bpfConnectTimeLoadBalancing
    sources:
      - https://github.com/projectcalico/calico/blob/v3.30.0/libcalico-go/config/crd/crd.projectcalico.org_felixconfigurations.yaml
  - key: crd.projectcalico.org/v1/FelixConfiguration:spec.bpfKubeProxyEndpointSlicesEnabled
    kind: field
    stage: ga
    deprecated: "3.28"
    removed: "3.32"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.32.0/libcalico-go/config/crd/crd.projectcalico.org_felixconfigurations.yaml
  - key: crd.projectcalico.org/v1/FelixConfiguration:spec.bpfKubeProxyHealtzPort
    kind: field
    stage: ga
    removed: "3.31"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.31.0/libcalico-go/config/crd/crd.projectcalico.org_felixconfigurations.yaml
  - key: crd.projectcalico.org/v1/FelixConfiguration:spec.dataplaneWatchdogTimeout
    kind: field
    stage: ga
    deprecated: "3.25"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.25.0/libcalico-go/config/crd/crd.projectcalico.org_felixconfigurations.yaml
  - key: crd.projectcalico.org/v1/FelixConfiguration:spec.iptablesLockFilePath
    kind: field
    stage: ga
    removed: "3.32"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.32.0/libcalico-go/config/crd/crd.projectcalico.org_felixconfigurations.yaml
  - key: crd.projectcalico.org/v1/FelixConfiguration:spec.iptablesLockTimeout
    kind: field
    stage: ga
    deprecated: "3.30"
    removed: "3.32"
    sources:
      - https://github.com/projectcalico/calico/blob/v3.32.0/libcalico-go/config/crd/crd.projectcalico.org_felixconfigurations.yaml
  - key: crd.projectcalico.org/v1/FelixConfiguration:spec.routeTableRange
    kind: field
    stage: ga
    deprecated: "3.23"
    replaced_by:
      - field: spec.routeTableRanges
    sources:
      - https://github.com/projectcalico/calico/blob/v3.23.0/libcalico-go/config/crd/crd.projectcalico.org_felixconfigurations.yaml
  - key: crd.projectcalico.org/v1/IPPool:spec.ipip
    kind: field
    stage: ga
    deprecated: "3.15"
    removed: "3.32"
    approximate: true
    sources:
      - https://github.com/projectcalico/calico/blob/v3.32.0/libcalico-go/config/crd/crd.projectcalico.org_ippools.yaml
  - key: crd.projectcalico.org/v1/IPPool:spec.nat-outgoing
    kind: field
    stage: ga
    deprecated: "3.15"
    removed: "3.32"
    approximate: true
    sources:
      - https://github.com/projectcalico/calico/blob/v3.32.0/libcalico-go/config/crd/crd.projectcalico.org_ippools.yaml
