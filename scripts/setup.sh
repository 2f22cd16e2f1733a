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

# Whether to install something through sudo. A person at a terminal decides.
may_sudo() {
  [ -t 0 ] || return 0
  local answer
  read -r -p "sutja: install $* with sudo? [y/N] " answer && [[ $answer == [yY]* ]]
}

# Installs Debian packages. With nobody to ask, only where sudo needs no password.
apt_install() {
  has apt-get || return 1
  local as_root=(env)
  if [ "$(id -u)" != 0 ]; then
    may_sudo "$@" || return 1
    if [ -t 0 ]; then as_root=(sudo env); else as_root=(sudo --non-interactive env); fi
  fi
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

is_debian() { grep -qsx ID=debian /etc/os-release; }

install_playwrights_chromium() {
  # Playwright calls sudo by itself to install the libraries.
  if has apt-get && { [ "$(id -u)" = 0 ] || may_sudo "Chromium's libraries"; }; then
    npx playwright install-deps chromium
  fi
  npx playwright install chromium
}

set_up_chromium() {
  if [ -z "${CHROMIUM:-}" ] && ! has chromium && ! has chromium-browser && ! has google-chrome; then
    # Debian has a package; elsewhere Playwright brings its own build.
    { is_debian && apt_install chromium fontconfig; } || install_playwrights_chromium
  fi
  if has fc-list && [ -z "$(fc-list :lang=ko)" ]; then
    apt_install fonts-noto-cjk || say "there is no Korean font, so layout tests see empty boxes"
  fi
}

set_up_firefox() {
  [ -n "${FIREFOX:-}" ] || has firefox || [ -d /Applications/Firefox.app ] ||
    { is_debian && apt_install firefox-esr; } || return 1
  # Debian has no package of Firefox's driver.
  has geckodriver || [ -x target/tools/bin/geckodriver ] ||
    cargo install --locked --debug --root target/tools geckodriver@0.37.1
}

set_up_webkit() {
  { has WebKitWebDriver && has xvfb-run && has xauth; } || apt_install webkit2gtk-driver xvfb xauth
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
  # The tests of TLS to the database make their certificates with it.
  has openssl || apt_install openssl || need openssl https://www.openssl.org
  find_postgres || { apt_install postgresql && find_postgres; } ||
    need initdb https://www.postgresql.org/download/
}
