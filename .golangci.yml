version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - lll
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    gocyclo:
      min-complexity: 15
    lll:
      line-length: 120
      tab-width: 4
    # The layers of docs/architecture.md. TestLayers holds those that an indirect import could break.
    depguard:
      rules:
        engine:
          files: ["**/engine/**"]
          deny:
            - {pkg: fyne.io, desc: the engine has no window}
            - {pkg: queens/ui, desc: the engine has no window}
        below-the-views:
          files: ["**/ui/**", "!**/ui/*.go", "!**/ui/internal/views/**", "!**/ui/internal/testkit/**", "!$test"]
          deny:
            - {pkg: queens/ui/internal/views, desc: only the frame sees the views}
        not-watch:
          files: ["**/ui/internal/views/**", "!**/ui/internal/views/watch/**"]
          deny:
            - {pkg: queens/ui/internal/views/watch, desc: a view imports no other view}
        not-play-or-solutions:
          files: ["**/ui/internal/views/**"]
          deny:
            - {pkg: queens/ui/internal/views/play, desc: a view imports no other view}
            - {pkg: queens/ui/internal/views/solutions, desc: a view imports no other view}
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
