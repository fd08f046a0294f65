format: 1
project: calico

# Deprecations that the CRDs marked late or never.
entries:
  - {key: "crd.projectcalico.org/v1/BGPPeer:spec.keepOriginalNextHop", kind: field, stage: ga, deprecated: "3.30.2",
     replaced_by: [{field: spec.nextHopMode, since: "3.30.2", manual: Write Keep in place of true.}],
     sources: [https://github.com/projectcalico/calico/blob/v3.30.2/api/pkg/apis/projectcalico/v3/bgppeer.go,
       https://github.com/tigera/docs/blob/f2a2762432b5/calico/reference/resources/bgppeer.mdx]}
  # Only 3.30.4 has this spelling.
  - {key: "crd.projectcalico.org/v1/FelixConfiguration:spec.bpfKubeProxyHealtzPort", kind: field, stage: ga, introduced: "3.30.4", removed: "3.30.5",
     replaced_by: [{field: spec.bpfKubeProxyHealthzPort, since: "3.30.5"}],
     sources: [https://github.com/projectcalico/calico/blob/v3.30.7/release-notes/v3.30.4-release-notes.md,
       https://github.com/projectcalico/calico/blob/v3.30.7/release-notes/v3.30.5-release-notes.md]}
