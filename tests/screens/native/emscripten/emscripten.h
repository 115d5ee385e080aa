// Stands in for Emscripten's header: a native program needs no mark on the functions that it exports.
#pragma once

#define EMSCRIPTEN_KEEPALIVE
