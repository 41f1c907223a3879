# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Nothing is installed into the checkout.
# A need_ function fails if the machine cannot have its tool. scripts/test asks in a condition, where
# `set -e` is off, so each passes its failures on by hand.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS=${PARLOUR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/parlour}
WASM=wasm32-unknown-unknown
# The one that the workflow uses, and the newest that the code is known to have no warnings under.
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
NODE_VERSION=24.16.0
RUFF_VERSION=0.17.8
MYPY_VERSION=2.5.0
WASM_BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
WASM_OPT_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

export PATH="$TOOLS/bin:$PATH" TRUNK_SKIP_VERSION_CHECK=true

have() { command -v "$1" >/dev/null; }
# Not `have`, where macOS or Ubuntu keep a stand-in for a program that is not installed.
runs() { "$@" --version >/dev/null 2>&1; }
on_debian() { grep -qs '^ID=debian' /etc/os-release; }
installing() { echo "Installing $*" >&2; }
fail() {
  echo "$0: $*" >&2
  exit 1
}

# lacking WHAT: fails, and leaves WHAT in LACKING.
lacking() {
  LACKING=$1
  echo "$0: needs $LACKING, and found no way to install it" >&2
  return 1
}

# at_least VERSION OLDEST
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# once NAME INSTALLER [ARGUMENT...]: has INSTALLER fill a folder of that name, unless that is done,
# and puts the folder's bin on PATH. The folder is INSTALLER's first argument.
once() {
  local home=$TOOLS/$1 installer=$2
  shift 2
  if [ ! -e "$home/.complete" ]; then
    rm -rf "$home"
    "$installer" "$home" "$@" >&2 && touch "$home/.complete" || return
  fi
  PATH=$home/bin:$PATH
}

conda_environment() {
  have micromamba || return
  installing "${*:2} from conda-forge into $1"
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}

python_environment() {
  need_python || return
  installing "${*:2} with pip into $1"
  python3 -m venv "$1" && "$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

# from_conda NAME PACKAGE...
from_conda() { once "$1" conda_environment "${@:2}"; }

# from_pip NAME PACKAGE...
from_pip() { once "$1" python_environment "${@:2}"; }

# from_crates CRATE@VERSION [OPTION...]: unoptimised, since building takes far longer than using.
from_crates() {
  have cargo || return
  installing "$1 with cargo into $TOOLS/bin"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off cargo install --force --root "$TOOLS" "$@"
}

from_apt() {
  have apt-get || return
  installing "$* with apt"
  local as_root=(env)
  [ "$(id -u)" = 0 ] || as_root=(sudo env)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

from_brew() {
  have brew || return
  installing "$* with Homebrew"
  brew install --quiet "$@"
}

rust_version() { rustc --version | cut -d ' ' -f 2; }
rust_is_recent() { runs rustc && at_least "$(rust_version)" "$OLDEST_RUST"; }
rust_has_wasm() { rust_is_recent && [ -d "$(rustc --print target-libdir --target "$WASM")" ]; }
rust_from_conda() { from_conda rust "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION"; }

add_wasm_with_rustup() {
  have rustup && rust_is_recent || return
  installing "the $WASM target with rustup"
  rustup target add "$WASM" && rust_has_wasm
}

rust_from_own_rustup() {
  if [ ! -x "$TOOLS/cargo/bin/rustc" ]; then
    installing "Rust with rustup into $TOOLS/rustup"
    curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
      RUSTUP_HOME=$TOOLS/rustup CARGO_HOME=$TOOLS/cargo RUSTUP_INIT_SKIP_PATH_CHECK=yes \
        sh -s -- -y --no-modify-path --default-toolchain "$RUST_VERSION" --target "$WASM" || return
  fi
  export RUSTUP_HOME=$TOOLS/rustup
  PATH=$TOOLS/cargo/bin:$PATH
  rust_has_wasm
}

need_rust() {
  runs cc || from_apt gcc libc6-dev || lacking "a C compiler for Rust to link with" || return
  rust_has_wasm && return
  [ -e "$TOOLS/rust/.complete" ] && rust_from_conda && return
  add_wasm_with_rustup || rust_from_conda || rust_from_own_rustup ||
    lacking "Rust $OLDEST_RUST or later with the $WASM target"
}

need_clippy() {
  need_rust || return
  runs cargo clippy && runs cargo fmt && return
  { have rustup && installing "clippy and rustfmt with rustup" && rustup component add clippy rustfmt; } ||
    lacking "clippy and rustfmt"
}

# Trunk's lock file holds a libdeflate whose AVX-512 code GCC 16 rejects. These leave that code out.
trunk_from_crates() {
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" from_crates "trunk@$TRUNK_VERSION" --locked
}

need_trunk() {
  need_rust || return
  have trunk || from_conda trunk "trunk=$TRUNK_VERSION" || trunk_from_crates || lacking trunk || return
  # Trunk downloads its two helpers from GitHub, unless the versions that it wants are on PATH.
  from_conda "binaryen-$WASM_OPT_VERSION" "binaryen=$WASM_OPT_VERSION" || return 0
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $WASM_BINDGEN_VERSION" ] ||
    from_crates "wasm-bindgen-cli@$WASM_BINDGEN_VERSION" --no-default-features || true
}

official_node() {
  have curl || return
  local system
  system=$(uname -sm | tr '[:upper:] ' '[:lower:]-' | sed -e 's/x86_64/x64/' -e 's/aarch64/arm64/')
  installing "Node.js $NODE_VERSION from nodejs.org into $1"
  mkdir -p "$1"
  curl --proto '=https' --fail --silent --show-error --location \
    "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-$system.tar.gz" |
    tar -xzf - --strip-components=1 -C "$1" && runs "$1/bin/node"
}

need_node() {
  have npm && runs node && at_least "$(node --version | tr -d v)" 22.13 && return
  from_conda node "nodejs=$NODE_VERSION" || once node official_node || lacking "Node.js 22.13 or later"
}

node_packages() {
  installing "the packages in tests/browser/package.json into $1"
  mkdir -p "$1" && cp tests/browser/{package.json,package-lock.json,.npmrc} "$1" &&
    (cd "$1" && npm ci --no-audit --no-fund --ignore-scripts)
}

# The packages live with the tools, and the checkout gets only a link to them.
need_node_packages() {
  need_node || return
  local name
  name=npm-$(cksum <tests/browser/package-lock.json | cut -d ' ' -f 1)
  once "$name" node_packages || lacking "the packages in tests/browser/package.json" || return
  rm -rf tests/browser/node_modules
  ln -s "$TOOLS/$name/node_modules" tests/browser/node_modules
  PATH=$TOOLS/$name/node_modules/.bin:$PATH
}

# Debian's Chromium has a driver to match. Elsewhere Chrome is first, as Ubuntu lets its sandbox start.
find_chromium() {
  { on_debian && command -v chromium; } || command -v google-chrome || command -v chromium ||
    command -v "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" ||
    command -v "$(cd tests/browser && node -p 'require("@playwright/test").chromium.executablePath()')"
}

install_chromium() {
  # Ubuntu's package is only a pointer to a snap, so there Playwright brings its own.
  on_debian && from_apt chromium fonts-noto-cjk && return
  installing "Playwright's Chromium"
  playwright install --no-shell chromium && { ! have apt-get || playwright install-deps chromium; }
}

need_chromium() {
  need_node_packages || return
  export CHROMIUM
  [ -n "${CHROMIUM:-}" ] || CHROMIUM=$(find_chromium) || { install_chromium && CHROMIUM=$(find_chromium); } ||
    lacking "Chromium or Chrome"
}

# Chromium without windows or toolbars, which does the page tests in about half the time.
find_headless_shell() {
  have chromium-headless-shell || { on_debian && from_apt chromium-headless-shell >&2; } || return
  command -v chromium-headless-shell
}

# Playwright turns the sandbox off, but WebDriver does not, and Ubuntu allows it to only some browsers.
sandbox_is_refused() {
  [ "$(uname)" = Linux ] &&
    [[ $(timeout 60 "$CHROMIUM" --headless --dump-dom about:blank 2>&1) = *"No usable sandbox"* ]]
}

need_chromium_driver() {
  need_chromium || return
  # Away from Debian, Selenium fetches the driver that fits the browser.
  have chromedriver || ! on_debian || from_apt chromium-driver || lacking chromedriver || return
  ! sandbox_is_refused || lacking "a Chromium whose sandbox starts, such as Google Chrome"
}

need_firefox_driver() {
  need_node_packages || return
  runs firefox || runs firefox-esr || [ -d /Applications/Firefox.app ] ||
    { on_debian && from_apt firefox-esr; } || from_conda firefox firefox || lacking Firefox || return
  have geckodriver || from_conda geckodriver geckodriver || from_crates geckodriver --locked || lacking geckodriver
}

need_webkit_driver() {
  need_node_packages || return
  have WebKitWebDriver || from_apt webkit2gtk-driver || from_apt webkitgtk-webdriver ||
    lacking "WebKitGTK's WebKitWebDriver" || return
  have Xvfb || from_apt xvfb || lacking Xvfb
}

python_is_recent() { python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; }

need_python() {
  python_is_recent || from_conda python python=3.13 || { { from_apt python3-venv || from_brew python; } && python_is_recent; } ||
    lacking "Python 3.10 or later"
}

need_python_linters() {
  from_pip "ruff-$RUFF_VERSION-mypy-$MYPY_VERSION" "ruff==$RUFF_VERSION" "mypy==$MYPY_VERSION" || lacking "ruff and mypy"
}

need_shellcheck() {
  have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck || from_brew shellcheck || lacking shellcheck
}

actionlint_from_go() {
  have go || return
  installing "actionlint with go into $TOOLS/bin"
  GOBIN=$TOOLS/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
}

need_actionlint() {
  have actionlint || from_conda actionlint actionlint || from_brew actionlint || actionlint_from_go || lacking actionlint
}

need_packers() {
  need_node || return
  { have zip && have unzip; } || from_apt zip unzip || lacking "zip and unzip"
}
