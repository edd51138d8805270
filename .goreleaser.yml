version: 2
project_name: nimhall

builds:
  - main: ./cmd/nimhall
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]

archives:
  - files: [README.md, docs/*, examples/python/*, examples/java/*]
    format_overrides:
      - goos: windows
        formats: [zip]

nfpms:
  - formats: [deb]
    section: games
    maintainer: The Nimhall project
    description: Play Nim and its variants online, against people or a perfect bot.
    contents:
      - src: deploy/nimhall.service
        dst: /usr/lib/systemd/system/nimhall.service
      - src: deploy/nimhall.default
        dst: /etc/default/nimhall
        type: config|noreplace
        file_info:
          mode: 0600 # a Redis URL can hold a password
      - src: deploy/nginx.conf
        dst: /usr/share/doc/nimhall/deploy/nginx.conf
      - src: README.md
        dst: /usr/share/doc/nimhall/README.md
      - src: docs/*
        dst: /usr/share/doc/nimhall/docs/
    scripts:
      postinstall: deploy/postinst
      preremove: deploy/prerm
      postremove: deploy/postrm
