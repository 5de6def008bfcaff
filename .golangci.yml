version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, revive, unconvert, unparam]
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [catalog, color]
    errcheck:
      # Progress and warnings go to standard error; there is nowhere to report that failing.
      exclude-functions: [fmt.Fprintf, fmt.Fprintln, fmt.Fprint]
  exclusions:
    generated: lax
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
