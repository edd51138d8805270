# Sourced by the other scripts: installs what they need and is missing, saying so first.

say() { printf '\n== %s\n' "$*"; }
have() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# install_package WHAT APT DNF PACMAN BREW: the names of one package under each package manager.
install_package() {
  say "$1 is missing: installing it with the system's package manager"
  if have apt-get; then
    { as_root apt-get update -qq || true; } &&
      as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $2
  elif have dnf; then
    as_root dnf install -y $3
  elif have pacman; then
    as_root pacman -S --needed --noconfirm $4
  elif have brew; then
    brew install $5
  else
    false
  fi || fail "Could not install $1. Install it yourself (on Debian: apt install $2), and run this again."
}

need_go() { have go || fail "Go is missing. Install Go 1.26 or later, and run this again."; }

need_redis() { have redis-server || install_package Redis redis-server redis valkey redis; }

# The tests run the configurations that hosts are given.
need_proxies() {
  PATH=$PATH:/usr/sbin
  have nginx || install_package nginx nginx-light nginx nginx nginx
  have caddy || install_package Caddy caddy caddy caddy caddy
}

need_python() { have python3 || install_package Python python3 python3 python python; }

# The race detector needs a C compiler, except on macOS.
need_compiler() {
  [ "$(uname)" = Darwin ] || have cc || install_package "A C compiler" "gcc libc6-dev" gcc gcc gcc
}

# Text is measured in the tests, so each script needs a real font.
need_fonts() {
  [ "$(uname)" = Darwin ] || { fc-list -q "Noto Sans Arabic" && fc-list -q :lang=ja; } ||
    install_package "A font for Arabic or Japanese" "fonts-noto-core fonts-noto-cjk" \
      "google-noto-sans-arabic-fonts google-noto-sans-cjk-fonts" "noto-fonts noto-fonts-cjk" ""
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || have chromium || have chromium-browser || have google-chrome ||
    [ -d "/Applications/Google Chrome.app" ] ||
    install_package Chromium "chromium-headless-shell fonts-dejavu-core" chromium chromium "--cask google-chrome"
}

# Firefox and WebKitGTK with their WebDriver servers, and a display for WebKit. Debian has no geckodriver.
need_other_browsers() {
  have firefox || have firefox-esr || install_package Firefox firefox-esr firefox firefox "--cask firefox"
  have WebKitWebDriver || install_package WebKitGTK webkit2gtk-driver webkitgtk6.0 webkitgtk-6.0 webkitgtk
  have xvfb-run || install_package Xvfb "xvfb xauth" xorg-x11-server-Xvfb xorg-server-xvfb xorg-server

  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/nimhall/geckodriver
  PATH=$PATH:$prefix/bin
  have geckodriver && return
  say "geckodriver is missing: installing it in $prefix"
  { have micromamba && micromamba create -y -q -p "$prefix" -c conda-forge geckodriver; } ||
    fail "Could not install it. Put Mozilla's geckodriver on the PATH, and run this again."
}

need_node() {
  have npm || install_package Node.js "nodejs npm" "nodejs npm" "nodejs npm" node
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] ||
    fail "Node.js $(node --version) is too old. Install version 20 or later, and run this again."
}

# need_npm_packages FOLDER
need_npm_packages() {
  need_node
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  say "Installing the npm packages of $1"
  (cd "$1" && npm ci --no-audit --no-fund) || fail "Could not install them. Run npm ci in $1, and run this again."
  cp "$1/package-lock.json" "$1/node_modules/.installed"
}

# The version is fixed, since each one finds other things. It goes into the user's cache folder.
need_golangci_lint() {
  local version=2.12.2
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/nimhall/golangci-lint-$version
  PATH=$prefix/bin:$PATH
  [ -x "$prefix/bin/golangci-lint" ] && return
  say "golangci-lint $version is missing: installing it in $prefix"
  { have micromamba && micromamba create -y -q -p "$prefix" -c conda-forge "golangci-lint=$version"; } ||
    GOBIN=$prefix/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version" ||
    fail "Could not install it. Put golangci-lint $version in $prefix/bin, and run this again."
}

# The release that programs and stored data must stay compatible with. internal/testkit/proctest names it too.
released=b286cef9ea611b7814608d09c8c865ee540e81b0

# Sets released_source to a folder with the release's files. Its path stays the same, so Go's build cache serves it.
need_released_source() {
  git cat-file -e "$released^{commit}" 2>/dev/null ||
    fail "The released commit $released is not in this clone. Run git fetch --unshallow, and run this again."
  released_source=${XDG_CACHE_HOME:-$HOME/.cache}/nimhall/source-$released
  [ -d "$released_source" ] && return
  mkdir -p "$released_source.$$"
  git archive "$released" | tar -x -C "$released_source.$$"
  mv "$released_source.$$" "$released_source"
}
