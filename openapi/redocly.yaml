extends:
  - recommended-strict
rules:
  # The project has no licence to name yet, and a self-hosted server's address is its own.
  info-license: off
  info-license-strict: off
  no-server-example.com: off
  no-invalid-media-type-examples:
    severity: error
    allowAdditionalProperties: true
