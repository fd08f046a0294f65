format: 1
project: opentelemetry
title: OpenTelemetry semantic conventions
aliases: [otel]
note: >-
  Derived from the OpenTelemetry Authors' schema file and model (Apache-2.0). Stages are those of the newest
  release. Where only the model records a deprecation, its release is not known.
sources:
  - https://github.com/open-telemetry/semantic-conventions/tree/v1.44.0
