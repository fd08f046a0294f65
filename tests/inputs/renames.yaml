# Every shape of rename. The policy gives no grace, so each key may go at any time.
format: 1
project: shapes
verified_through: "1.9"
entries:
  # A chain.
  - {key: first, kind: label, stage: ga, deprecated: "1.2", removed: "1.6", replaced_by: [{key: second, since: "1.2"}]}
  - {key: second, kind: label, stage: ga, introduced: "1.2", deprecated: "1.4", replaced_by: [{key: third, since: "1.4"}]}
  # A merge.
  - {key: left, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{key: merged, since: "1.2"}]}
  - {key: right, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{key: merged, since: "1.2"}]}
  # A split, and a successor that a newer one overtakes.
  - {key: address, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{key: host}, {key: port}]}
  - {key: moved, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{key: near, since: "1.2"}, {key: far, since: "1.5"}]}
  # A reversal.
  - {key: original, kind: label, stage: ga, introduced: "1.0", deprecated: "1.2", reinstated: "1.4", replaced_by: [{key: detour, since: "1.2"}]}
  - {key: detour, kind: label, stage: ga, introduced: "1.2", deprecated: "1.4", replaced_by: [{key: original, since: "1.0"}]}
  # Hops that no tool may take.
  - {key: wait, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{key: millis, since: "1.2"}]}
  - {key: millis, kind: label, stage: ga, introduced: "1.2", deprecated: "1.4", removed: "1.6", replaced_by: [{key: seconds, since: "1.4", manual: The unit changes.}]}
  - {key: inject, kind: annotation, stage: ga, deprecated: "1.2", replaced_by: [{key: inject, kind: label}]}
  - {key: class, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{field: spec.class}]}
  # Scopes.
  - {key: peer, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{key: server, when: client spans}, {key: client, when: server spans}]}
  # Wildcards.
  - {key: old.test/*, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{key: new.test/*, since: "1.2"}]}
  - {key: old.test/gpu-*, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{key: gpu.test/*, since: "1.2"}]}
  - {key: old.test/kept, kind: label, stage: ga}
  # A successor that comes late and does not last.
  - {key: orphan, kind: label, stage: ga, deprecated: "1.2", replaced_by: [{key: brief, since: "1.3"}]}
  - {key: brief, kind: label, stage: ga, introduced: "1.3", deprecated: "1.4", removed: "1.5"}
  # Plans, on either side of what is verified.
  - {key: late, kind: label, stage: alpha, promoted: {beta: "1.1", ga: "1.3"}, deprecated: "1.2", removal_planned: "1.5"}
  - {key: doomed, kind: label, stage: ga, deprecated: "1.2", removal_planned: "1.11"}
