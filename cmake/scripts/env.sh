# shellcheck shell=bash
# Puts the tools that setup.sh fetched on the PATH. Source it, or run a command through with-tools.
export CARTES_CACHE="${CARTES_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cartes-sur-table}"
export EM_CACHE="$CARTES_CACHE/emscripten-cache"
export CCACHE_DIR="$CARTES_CACHE/ccache"
export PATH="$CARTES_CACHE/tools/bin:$PATH"
if [ -d "$CARTES_CACHE/binaryen" ]; then
  export CARTES_EMSCRIPTEN="$CARTES_CACHE/tools/lib/emscripten-4.0.9"
  export EM_BINARYEN_ROOT="$CARTES_CACHE/binaryen"
else
  export CARTES_EMSCRIPTEN="$CARTES_CACHE/src/emsdk/upstream/emscripten"
fi
