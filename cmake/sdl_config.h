// SDL's own Emscripten configuration, cut down to a window and events.
#pragma once
#define SDL_config_h_  // NOLINT(bugprone-reserved-identifier): SDL's include guard
#include "SDL_config_emscripten.h"

#undef HAVE_DLOPEN
#undef HAVE_ICONV
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H
#undef SDL_JOYSTICK_EMSCRIPTEN
#undef SDL_LOADSO_DLOPEN
#undef SDL_SENSOR_DUMMY
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2

#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LEAN_AND_MEAN 1
#define SDL_LOADSO_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1

// The real one would link Emscripten's whole browser library, for a display mode that nothing reads.
#include <emscripten/emscripten.h>
#define emscripten_get_screen_size(width, height) (*(width) = *(height) = 1)
