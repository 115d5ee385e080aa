#!/usr/bin/env bash
# Fetches the pinned tools and sources into a cache that every checkout shares.
# Usage: setup.sh build|checks|browsers|proxy...   A part that is already there costs nothing.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=cmake/scripts/env.sh
. "$root/cmake/scripts/env.sh"

say() { printf '\033[1m==> %s\033[0m\n' "$*"; }
fail() { printf 'setup: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
need() { has "$1" || fail "$1 is missing: install $2, then try again."; }
conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# once STAMP COMMAND...: runs the command unless it has succeeded before. The stamp's name holds the
# versions, so changing a version runs it again.
once() {
  local stamp="$CARTES_CACHE/stamps/$1"
  shift
  [ -e "$stamp" ] && return
  "$@"
  mkdir -p "$(dirname "$stamp")" && touch "$stamp"
}

conda_prefix() {
  local prefix="$CARTES_CACHE/$1" verb=create
  shift
  [ -d "$prefix/conda-meta" ] && verb=install
  say "Installing $* from conda-forge (up to a few minutes, once)"
  "$(conda_client)" "$verb" -y -q -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null
}

clone_tag() {
  need git git
  say "Fetching $1 $3"
  rm -rf "${CARTES_CACHE:?}/src/$1"
  git -c advice.detachedHead=false clone -q --depth 1 --branch "$3" "https://github.com/$2.git" "$CARTES_CACHE/src/$1"
}

# debian_source NAME SUITE PACKAGE FILE SHA256, through the mirror that this machine's apt uses.
debian_source() {
  has apt-get || return 1
  local work="$CARTES_CACHE/apt/$1" mirror
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$') || return 1
  say "Fetching $4 from Debian"
  mkdir -p "$work/lists/partial" "$work/cache"
  # trusted=yes, because an older Debian lacks the keys of newer suites. The checksum below verifies the file.
  echo "deb-src [trusted=yes] $mirror $2 main" >"$work/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  (cd "$work" && "${apt[@]}" update && "${apt[@]}" source --download-only "$3") >"$work/log" 2>&1 || return 1
  echo "$5  $work/$4" | sha256sum --check --status || return 1
  rm -rf "${CARTES_CACHE:?}/src/$1" && mkdir -p "$CARTES_CACHE/src/$1"
  tar -xf "$work/$4" -C "$CARTES_CACHE/src/$1" --strip-components=1 && rm -rf "$work"
}

fetch_sdl() {
  debian_source sdl trixie libsdl2 libsdl2_2.32.4+dfsg.orig.tar.gz \
    d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277 ||
    clone_tag sdl libsdl-org/SDL release-2.32.4
}

fetch_imgui() {
  debian_source imgui forky imgui imgui_1.92.2b+ds.orig.tar.xz \
    e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48 ||
    clone_tag imgui ocornut/imgui v1.92.2b
}

tools_from_conda() {
  conda_prefix tools emscripten=4.0.9 cereal=1.3.2 doctest=2.5.2 utfcpp=4.0.8 \
    cmake=4.4.3 ninja=1.13.2 nodejs=22.22.3 ccache=4.14
  # Emscripten's package pulls binaryen 117, which cannot do its optimised links.
  conda_prefix binaryen binaryen=121
}

tools_from_upstream() {
  need cmake "CMake 3.25 or later"
  need ninja Ninja
  need python3 "Python 3"
  clone_tag emsdk emscripten-core/emsdk 4.0.9
  "$CARTES_CACHE/src/emsdk/emsdk" install 4.0.9
  "$CARTES_CACHE/src/emsdk/emsdk" activate 4.0.9 >/dev/null
  clone_tag cereal USCiLab/cereal v1.3.2
  clone_tag doctest doctest/doctest v2.5.2
  clone_tag utfcpp nemtrif/utfcpp v4.0.8
}

node_packages() {
  need npm "Node.js 20.19 or later"
  cmp -s "$root/package-lock.json" "$root/node_modules/.installed-lock" && return
  say "Installing the npm packages"
  # If node_modules links to another checkout's, remove the link: npm ci would empty that folder.
  [ -L "$root/node_modules" ] && rm "$root/node_modules"
  (cd "$root" && npm ci --no-audit --no-fund --loglevel=error && cp package-lock.json node_modules/.installed-lock)
}

setup_build() {
  need c++ "a C++20 compiler (g++ 12 or later, or Clang)"
  once sdl-2.32.4 fetch_sdl &
  local sdl=$!
  once imgui-1.92.2b fetch_imgui &
  local imgui=$!
  if conda_client >/dev/null; then
    once tools-4.0.9-b tools_from_conda
  else
    once emsdk-4.0.9-b tools_from_upstream
  fi
  node_packages
  wait "$sdl"
  wait "$imgui"
}

setup_proxy() {
  if conda_client >/dev/null; then
    once caddy-2.11.2 conda_prefix tools caddy=2.11.2
  fi
  need caddy "Caddy 2 (or micromamba, which lets this script fetch it)"
}

setup_checks() {
  if conda_client >/dev/null; then
    once checks-21-a conda_prefix tools clang-tools=21.1.8 compiler-rt=21.1.8 actionlint=1.7.12
  fi
  need clang++ "Clang 21 with libFuzzer (or micromamba, which lets this script fetch it)"
  need clang-format "clang-format 21"
  need clang-tidy "clang-tidy 21"
  need actionlint "actionlint 1.7"
}

# Installs Debian's browsers when run as root. Otherwise the tests say which browser they lack.
setup_browsers() {
  if conda_client >/dev/null; then
    once geckodriver-0.37.1 conda_prefix tools geckodriver=0.37.1
  fi
  has apt-get || return 0
  local missing=()
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || missing+=(chromium)
  # Debian's comes with a headless shell, which the tests prefer.
  if [[ " ${missing[*]} " == *' chromium '* ]] || dpkg -s chromium-common >/dev/null 2>&1; then
    has chromium-headless-shell || missing+=(chromium-headless-shell)
  fi
  [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || missing+=(firefox-esr)
  has WebKitWebDriver || missing+=(webkit2gtk-driver)
  has xvfb-run || missing+=(xvfb xauth)
  dpkg -s fonts-noto-color-emoji >/dev/null 2>&1 || missing+=(fonts-noto-color-emoji)
  [ ${#missing[@]} -eq 0 ] && return
  if [ "$(id -u)" -ne 0 ]; then
    say "Some browser tests cannot run until: sudo apt-get install ${missing[*]}"
    return
  fi
  say "Installing ${missing[*]} (a minute or two, once)"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

for part in "$@"; do
  case $part in
    build | checks | browsers | proxy) "setup_$part" ;;
    *) fail "unknown part '$part': choose among build, checks, browsers and proxy." ;;
  esac
done
