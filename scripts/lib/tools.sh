# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Nothing is installed into the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS=${PARLOUR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/parlour}
WASM=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14
RUFF_VERSION=0.17.8
MYPY_VERSION=2.5.0
WASM_BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

export PATH="$TOOLS/bin:$PATH" TRUNK_SKIP_VERSION_CHECK=true

have() { command -v "$1" >/dev/null; }
on_debian() { grep -qs '^ID=debian' /etc/os-release; }
installing() { echo "Installing $*" >&2; }
fail() {
  echo "$0: $*" >&2
  exit 1
}

# at_least VERSION OLDEST
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# from_conda NAME PACKAGE...: puts the environment NAME on PATH. Fails if there is no micromamba.
from_conda() {
  local home=$TOOLS/$1
  shift
  if [ ! -e "$home/.complete" ]; then
    have micromamba || return 1
    installing "$* from conda-forge into $home"
    rm -rf "$home"
    micromamba create --quiet --yes --prefix "$home" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$home/.complete"
  fi
  PATH=$home/bin:$PATH
}

# from_crates CRATE@VERSION [OPTION...]: unoptimised, since building takes far longer than using.
from_crates() {
  installing "$1 with cargo into $TOOLS/bin"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off cargo install --force --root "$TOOLS" "$@"
}

# from_apt PACKAGE...: fails where there is no apt.
from_apt() {
  have apt-get || return 1
  installing "$* with apt"
  local as_root=(env)
  [ "$(id -u)" = 0 ] || as_root=(sudo env)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

rust_is_recent() { have rustc && at_least "$(rustc --version | cut -d ' ' -f 2)" "$OLDEST_RUST"; }
rust_has_wasm() { rust_is_recent && [ -d "$(rustc --print target-libdir --target "$WASM")" ]; }
rust_from_conda() { from_conda rust rust=1.96.0 "rust-std-$WASM=1.96.0"; }

add_wasm_with_rustup() {
  have rustup && rust_is_recent || return 1
  installing "the $WASM target with rustup"
  rustup target add "$WASM" && rust_has_wasm
}

rust_from_own_rustup() {
  export RUSTUP_HOME=$TOOLS/rustup
  PATH=$TOOLS/cargo/bin:$PATH
  [ -x "$TOOLS/cargo/bin/rustc" ] && rust_has_wasm && return
  installing "Rust with rustup into $RUSTUP_HOME"
  curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
    CARGO_HOME=$TOOLS/cargo RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y --no-modify-path --target "$WASM"
}

need_rust() {
  rust_has_wasm && return
  [ -e "$TOOLS/rust/.complete" ] && rust_from_conda && return
  add_wasm_with_rustup || rust_from_conda || rust_from_own_rustup ||
    fail "found no way to install Rust $OLDEST_RUST with the $WASM target; install rustup or micromamba"
}

need_trunk() {
  need_rust
  have cc || from_apt gcc libc6-dev || fail "Rust needs a C compiler to link with; please install one"
  have trunk || from_conda trunk "trunk=$TRUNK_VERSION" || from_crates "trunk@$TRUNK_VERSION" --locked
  # Trunk downloads its two helpers from GitHub. With micromamba it can do without.
  if have micromamba; then
    from_conda binaryen binaryen=121
    [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $WASM_BINDGEN_VERSION" ] ||
      from_crates "wasm-bindgen-cli@$WASM_BINDGEN_VERSION" --no-default-features
    export TRUNK_OFFLINE=true
  fi
  cargo fetch --locked --quiet
}

need_node() {
  have node && at_least "$(node --version | tr -d v)" 22 && return
  from_conda node nodejs=24 || fail "Node.js 22 or later is needed; install it, or micromamba"
}

# The packages live with the tools, and the checkout gets only a link to them.
need_node_packages() {
  need_node
  local home
  home=$TOOLS/npm-$(cksum <tests/browser/package-lock.json | cut -d ' ' -f 1)
  if [ ! -e "$home/.complete" ]; then
    installing "the packages in tests/browser/package.json into $home"
    mkdir -p "$home"
    cp tests/browser/{package.json,package-lock.json,.npmrc} "$home"
    (cd "$home" && npm ci --no-audit --no-fund --ignore-scripts && touch .complete)
  fi
  rm -rf tests/browser/node_modules
  ln -s "$home/node_modules" tests/browser/node_modules
  PATH=$home/node_modules/.bin:$PATH
}

need_chromium() {
  need_node_packages
  [ -z "${CHROMIUM:-}" ] || return 0
  if ! have chromium && ! have google-chrome; then
    # Ubuntu's package is only a pointer to a snap, so there Playwright brings its own.
    if ! on_debian || ! from_apt chromium fonts-noto-cjk; then
      installing "Playwright's Chromium"
      playwright install --with-deps chromium
    fi
  fi
  CHROMIUM=$(command -v chromium || command -v google-chrome || true)
  export CHROMIUM
}

# For tests/browser/engines. Set ENGINES to fewer of them on a system that cannot have all three.
need_webdrivers() {
  need_chromium
  export ENGINES=${ENGINES:-chromium firefox webkit}
  local engine
  for engine in $ENGINES; do
    "need_${engine}_driver" || fail "found no way to install $engine and its WebDriver; install them, or leave it out of ENGINES"
  done
}

need_chromium_driver() {
  # Away from Debian, Selenium fetches the driver that fits the browser.
  have chromedriver || ! on_debian || from_apt chromium-driver
}

need_firefox_driver() {
  have firefox || have firefox-esr || { on_debian && from_apt firefox-esr; } || from_conda firefox firefox || return 1
  have geckodriver || from_conda geckodriver geckodriver || from_crates geckodriver --locked
}

need_webkit_driver() {
  have WebKitWebDriver || from_apt webkit2gtk-driver || from_apt webkitgtk-webdriver || return 1
  have Xvfb || from_apt xvfb
}

need_python() {
  python3 -c 'import ensurepip' 2>/dev/null || from_conda python python=3.13 || from_apt python3-venv ||
    fail "please install Python 3"
}

# from_pip NAME PACKAGE...: puts the virtual environment NAME on PATH.
from_pip() {
  local home=$TOOLS/$1
  shift
  if [ ! -e "$home/.complete" ]; then
    need_python
    installing "$* with pip into $home"
    python3 -m venv --clear "$home"
    "$home/bin/pip" install --quiet --disable-pip-version-check "$@"
    touch "$home/.complete"
  fi
  PATH=$home/bin:$PATH
}

need_python_linters() {
  from_pip "ruff-$RUFF_VERSION-mypy-$MYPY_VERSION" "ruff==$RUFF_VERSION" "mypy==$MYPY_VERSION"
}

need_linters() {
  need_rust
  need_node_packages
  need_python_linters
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    installing "clippy and rustfmt with rustup"
    rustup component add clippy rustfmt
  fi
  have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck || fail "please install shellcheck"
  have actionlint || from_conda actionlint actionlint || actionlint_from_go ||
    fail "please install actionlint, or micromamba or Go to install it with"
}

actionlint_from_go() {
  have go || return 1
  installing "actionlint with go into $TOOLS/bin"
  GOBIN=$TOOLS/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
}

need_zip() {
  { have zip && have unzip; } || from_apt zip unzip || fail "please install zip and unzip"
}
