# shellcheck shell=bash
# What the scripts install before they run. Each step does nothing if its result is there.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

say() { echo "sutja: $*" >&2; }
has() { command -v "$1" >/dev/null; }

need() {
  has "$1" && return
  say "$1 is missing. Install it from $2"
  exit 1
}

# Installs Debian packages, where that is possible without asking for a password.
apt_install() {
  has apt-get || return 1
  local as_root=(env)
  [ "$(id -u)" = 0 ] || as_root=(sudo --non-interactive env)
  say "installing $*"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# The build adds the WebAssembly target by itself.
build_release() {
  need cargo https://rustup.rs
  cargo build --release --locked --package sutja --target-dir target
}

set_up_node_tools() {
  need npm https://nodejs.org
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

set_up_chromium() {
  if [ -z "${CHROMIUM:-}" ] && ! has chromium && ! has chromium-browser && ! has google-chrome; then
    # Debian has a package; elsewhere Playwright brings its own build.
    { grep -qsx ID=debian /etc/os-release && apt_install chromium fontconfig; } ||
      npx playwright install --with-deps chromium
  fi
  if has fc-list && [ -z "$(fc-list :lang=ko)" ]; then
    apt_install fonts-noto-cjk || say "there is no Korean font, so layout tests see empty boxes"
  fi
}

# Debian keeps PostgreSQL's server programs off the PATH.
find_postgres() {
  local folder
  for folder in /usr/lib/postgresql/*/bin; do
    if [ -x "$folder/initdb" ]; then PATH="$folder:$PATH"; fi
  done
  has initdb
}

set_up_postgres() {
  find_postgres || { apt_install postgresql && find_postgres; } ||
    need initdb https://www.postgresql.org/download/
}
