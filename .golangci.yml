version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errname
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    depguard:
      rules:
        words:
          list-mode: lax
          files: ["**/internal/words/*.go", "!$test"]
          deny:
            - pkg: github.com/nimhall/nimhall
              desc: imports point down the list in docs/architecture.md
        protocol:
          list-mode: lax
          files: ["**/protocol/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/words
          deny:
            - pkg: github.com/nimhall/nimhall
              desc: imports point down the list in docs/architecture.md
        client:
          list-mode: lax
          files: ["**/client/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/protocol
          deny:
            - pkg: github.com/nimhall/nimhall
              desc: imports point down the list in docs/architecture.md
        rules:
          list-mode: lax
          files: ["**/rules/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/protocol
          deny:
            - pkg: github.com/nimhall/nimhall
              desc: imports point down the list in docs/architecture.md
        bot-and-review:
          list-mode: lax
          files: ["${base-path}/bot/*.go", "**/review/*.go", "**/internal/coach/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/rules
          deny:
            - pkg: github.com/nimhall/nimhall
              desc: imports point down the list in docs/architecture.md
        store:
          list-mode: lax
          files: ["**/internal/platform/store/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/platform/task
          deny:
            - pkg: github.com/nimhall/nimhall
              desc: imports point down the list in docs/architecture.md
        player:
          list-mode: lax
          files: ["**/internal/domain/player/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/platform/store
            - github.com/nimhall/nimhall/internal/platform/siteclock
            - github.com/nimhall/nimhall/internal/platform/jobs
            - github.com/nimhall/nimhall/internal/platform/task
            - github.com/nimhall/nimhall/internal/platform/feed
            - github.com/nimhall/nimhall/internal/domain/glicko
          deny:
            - pkg: github.com/nimhall/nimhall
              desc: imports point down the list in docs/architecture.md
        match:
          files: ["**/match/*.go", "!$test"]
          deny:
            - pkg: github.com/nimhall/nimhall/lobby
              desc: the lobby starts matches, not the other way round
        transport:
          files: ["**/match/*.go", "**/lobby/*.go", "${base-path}/bot/*.go", "**/review/*.go", "**/rules/*.go", "**/internal/domain/player/*.go", "!$test"]
          deny:
            - pkg: github.com/nimhall/nimhall/server
              desc: nothing below the server knows of it
            - pkg: net/http
              desc: nothing below the server knows of HTTP
            - pkg: github.com/gorilla/websocket
              desc: nothing below the server knows of sockets
        back-ends:
          files: ["!**/internal/platform/store/*.go", "!**/internal/testkit/redistest/*.go"]
          deny:
            - pkg: github.com/redis/go-redis
              desc: only internal/platform/store knows the back ends
            - pkg: go.etcd.io/bbolt
              desc: only internal/platform/store knows the back ends
    exhaustive:
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Tests that use internal/testkit/sitetest read as scripts with its names unqualified.
      - path: _test\.go
        linters: [revive]
        text: dot-imports

formatters:
  enable:
    - gofumpt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/nimhall/nimhall

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
