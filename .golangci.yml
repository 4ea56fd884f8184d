version: "2"

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - dupl
    - durationcheck
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - lll
    - mirror
    - misspell
    - modernize
    - nakedret
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      explicit-exhaustive: true # only the switches marked //exhaustive:enforce
    gocognit:
      min-complexity: 35
    lll:
      line-length: 150
      tab-width: 4
    misspell:
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      # The runtime's exported names are for emitted code, and the trees' for other stages; each is documented where that helps.
      - linters: [revive]
        text: "^exported: exported (method|const)"

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
