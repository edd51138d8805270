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
      # Each package may import from the project only what is listed for it. docs/architecture.md has the layers.
      rules:
        words:
          list-mode: lax
          files: ["${base-path}/internal/words/*.go", "${base-path}/rules/internal/octal/*.go", "${base-path}/internal/domain/home/*.go", "!$test"]
          deny: &project
            - pkg: github.com/nimhall/nimhall
              desc: imports point down the layers in docs/architecture.md
        protocol:
          list-mode: lax
          files: ["${base-path}/protocol/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/words
          deny: *project
        values:
          list-mode: lax
          files: ["${base-path}/client/*.go", "${base-path}/internal/words/refuse/*.go", "${base-path}/internal/words/typed/*.go", "${base-path}/internal/domain/gameoption/*.go", "${base-path}/internal/domain/names/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
          deny: *project
        platform:
          list-mode: lax
          files: ["${base-path}/internal/platform/*/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/protocol
          deny: *project
        rules:
          list-mode: lax
          files: ["${base-path}/rules/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/domain/gameoption
            - github.com/nimhall/nimhall/rules/internal/octal
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
          deny: *project
        theory:
          list-mode: lax
          files: ["${base-path}/bot/*.go", "${base-path}/review/*.go", "${base-path}/internal/domain/coach/*.go", "${base-path}/internal/domain/contest/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/domain/gameoption
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/rules
          deny: *project
        machine:
          list-mode: lax
          files: ["${base-path}/internal/domain/machine/*.go", "${base-path}/internal/domain/glicko/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/domain/home
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/rules
            - github.com/nimhall/nimhall/internal/platform/siteclock
          deny: *project
        matchview:
          list-mode: lax
          files: ["${base-path}/internal/domain/matchview/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/rules
            - github.com/nimhall/nimhall/bot
            - github.com/nimhall/nimhall/internal/domain/machine
            - github.com/nimhall/nimhall/internal/platform/siteclock
            - github.com/nimhall/nimhall/internal/platform/feed
          deny: *project
        records:
          list-mode: lax
          files: ["${base-path}/internal/domain/matchlog/*.go", "${base-path}/internal/domain/lobbystate/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/domain/home
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/internal/domain/machine
            - github.com/nimhall/nimhall/internal/domain/matchlog
          deny: *project
        player:
          list-mode: lax
          files: ["${base-path}/internal/domain/player/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/domain/names
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/internal/domain/glicko
          deny: *project
        match:
          list-mode: lax
          files: ["${base-path}/match/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/domain/home
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/bot
            - github.com/nimhall/nimhall/review
            - github.com/nimhall/nimhall/rules
            - github.com/nimhall/nimhall/internal/domain/machine
            - github.com/nimhall/nimhall/internal/domain/matchlog
            - github.com/nimhall/nimhall/internal/domain/matchview
            - github.com/nimhall/nimhall/internal/domain/player
          deny: *project
        beside-match:
          list-mode: lax
          files: ["${base-path}/internal/domain/matchlist/*.go", "${base-path}/internal/domain/presence/*.go", "${base-path}/internal/domain/retention/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/match
            - github.com/nimhall/nimhall/internal/domain/machine
            - github.com/nimhall/nimhall/internal/domain/matchlog
            - github.com/nimhall/nimhall/internal/domain/matchview
            - github.com/nimhall/nimhall/internal/domain/player
          deny: *project
        lobby:
          list-mode: lax
          files: ["${base-path}/lobby/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/rules
            - github.com/nimhall/nimhall/bot
            - github.com/nimhall/nimhall/match
            - github.com/nimhall/nimhall/internal/domain/contest
            - github.com/nimhall/nimhall/internal/domain/glicko
            - github.com/nimhall/nimhall/internal/domain/lobbystate
            - github.com/nimhall/nimhall/internal/domain/machine
            - github.com/nimhall/nimhall/internal/domain/matchlist
            - github.com/nimhall/nimhall/internal/domain/matchlog
            - github.com/nimhall/nimhall/internal/domain/matchview
            - github.com/nimhall/nimhall/internal/domain/player
          deny: *project
        room:
          list-mode: lax
          files: ["${base-path}/room/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/domain/names
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/rules
            - github.com/nimhall/nimhall/review
            - github.com/nimhall/nimhall/match
            - github.com/nimhall/nimhall/lobby
            - github.com/nimhall/nimhall/internal/domain/coach
            - github.com/nimhall/nimhall/internal/domain/contest
            - github.com/nimhall/nimhall/internal/domain/machine
            - github.com/nimhall/nimhall/internal/domain/matchlog
            - github.com/nimhall/nimhall/internal/domain/matchview
            - github.com/nimhall/nimhall/internal/domain/player
          deny: *project
        progress:
          list-mode: lax
          files: ["${base-path}/internal/domain/progress/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/rules
            - github.com/nimhall/nimhall/bot
            - github.com/nimhall/nimhall/review
            - github.com/nimhall/nimhall/match
            - github.com/nimhall/nimhall/internal/domain/coach
            - github.com/nimhall/nimhall/internal/domain/machine
            - github.com/nimhall/nimhall/internal/domain/player
          deny: *project
        moderation:
          list-mode: lax
          files: ["${base-path}/internal/domain/moderation/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/domain/names
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/lobby
            - github.com/nimhall/nimhall/room
            - github.com/nimhall/nimhall/match
            - github.com/nimhall/nimhall/internal/domain/player
          deny: *project
        account:
          list-mode: lax
          files: ["${base-path}/internal/domain/account/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/lobby
            - github.com/nimhall/nimhall/room
            - github.com/nimhall/nimhall/match
            - github.com/nimhall/nimhall/internal/domain/player
            - github.com/nimhall/nimhall/internal/domain/moderation
          deny: *project
        server:
          list-mode: lax
          files: ["${base-path}/server/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/internal/domain/names
            - github.com/nimhall/nimhall/internal/domain/gameoption
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/internal/words
            - github.com/nimhall/nimhall/internal/platform/
            - github.com/nimhall/nimhall/rules
            - github.com/nimhall/nimhall/bot
            - github.com/nimhall/nimhall/review
            - github.com/nimhall/nimhall/match
            - github.com/nimhall/nimhall/lobby
            - github.com/nimhall/nimhall/room
            - github.com/nimhall/nimhall/web
            - github.com/nimhall/nimhall/internal/domain/account
            - github.com/nimhall/nimhall/internal/domain/moderation
            - github.com/nimhall/nimhall/internal/domain/coach
            - github.com/nimhall/nimhall/internal/domain/matchlist
            - github.com/nimhall/nimhall/internal/domain/matchview
            - github.com/nimhall/nimhall/internal/domain/player
            - github.com/nimhall/nimhall/internal/domain/presence
            - github.com/nimhall/nimhall/internal/domain/progress
          deny: *project
        programs:
          list-mode: lax
          files: ["${base-path}/internal/app/{program,tournament,sitebot}/*.go", "!$test"]
          allow:
            - github.com/nimhall/nimhall/protocol
            - github.com/nimhall/nimhall/client
            - github.com/nimhall/nimhall/rules
            - github.com/nimhall/nimhall/bot
            - github.com/nimhall/nimhall/review
            - github.com/nimhall/nimhall/internal/platform/child
            - github.com/nimhall/nimhall/internal/domain/contest
            - github.com/nimhall/nimhall/internal/app/program
          deny: *project
        a-new-package:
          files:
            - "!$test"
            - "!${base-path}/internal/words/*.go"
            - "!${base-path}/protocol/*.go"
            - "!${base-path}/client/*.go"
            - "!${base-path}/internal/words/refuse/*.go"
            - "!${base-path}/internal/platform/*/*.go"
            - "!${base-path}/internal/words/typed/*.go"
            - "!${base-path}/internal/domain/gameoption/*.go"
            - "!${base-path}/internal/domain/names/*.go"
            - "!${base-path}/rules/*.go"
            - "!${base-path}/rules/internal/octal/*.go"
            - "!${base-path}/internal/domain/home/*.go"
            - "!${base-path}/bot/*.go"
            - "!${base-path}/review/*.go"
            - "!${base-path}/internal/domain/coach/*.go"
            - "!${base-path}/internal/domain/machine/*.go"
            - "!${base-path}/internal/domain/glicko/*.go"
            - "!${base-path}/internal/domain/matchview/*.go"
            - "!${base-path}/internal/domain/matchlog/*.go"
            - "!${base-path}/internal/domain/lobbystate/*.go"
            - "!${base-path}/internal/domain/player/*.go"
            - "!${base-path}/match/*.go"
            - "!${base-path}/internal/domain/matchlist/*.go"
            - "!${base-path}/internal/domain/presence/*.go"
            - "!${base-path}/internal/domain/retention/*.go"
            - "!${base-path}/lobby/*.go"
            - "!${base-path}/room/*.go"
            - "!${base-path}/internal/domain/contest/*.go"
            - "!${base-path}/internal/domain/account/*.go"
            - "!${base-path}/internal/domain/moderation/*.go"
            - "!${base-path}/internal/domain/progress/*.go"
            - "!${base-path}/server/*.go"
            - "!${base-path}/cmd/*/*.go"
            - "!${base-path}/internal/app/*/*.go"
            - "!${base-path}/internal/testkit/*/*.go"
            - "!${base-path}/examples/*/*.go"
            - "!${base-path}/tools/*/*.go"
          deny:
            - pkg: github.com/nimhall/nimhall
              desc: give the package a rule in .golangci.yml, and a row in docs/architecture.md
        test-support:
          files: ["!$test", "!${base-path}/internal/testkit/*/*.go", "!${base-path}/tools/*/*.go"]
          deny:
            - pkg: github.com/nimhall/nimhall/internal/testkit
              desc: it is no part of the program
        transport:
          files: ["${base-path}/{match,lobby,room,bot,review,rules}/*.go", "${base-path}/internal/domain/*/*.go", "!$test"]
          deny:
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
