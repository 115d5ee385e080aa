#include "platform/events.h"

#include <SDL.h>
#include <imgui_impl_sdl2.h>

namespace cartes::platform::events {
namespace {
SDL_Window* window = nullptr;
}  // namespace

bool open() {
  if (SDL_VideoInit(nullptr) != 0) return false;
  // The window exists only because Dear ImGui's backend wants one on each event. Giving it the real size
  // would make SDL resize the canvas, which erases the last frame. With no title, the page keeps its own.
  window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, 0);
  if (window == nullptr) return false;
  return ImGui_ImplSDL2_InitForOther(window);
}

void push_motion(int x, int y) {
  SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .windowID = SDL_GetWindowID(window), .x = x, .y = y}};
  SDL_PushEvent(&event);
}

void push_button(bool down) {
  const Uint32 type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
  SDL_Event event{.button = {.type = type, .windowID = SDL_GetWindowID(window), .button = SDL_BUTTON_LEFT}};
  SDL_PushEvent(&event);
}

void deliver() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) ImGui_ImplSDL2_ProcessEvent(&event);
  ImGui_ImplSDL2_NewFrame();
}

}  // namespace cartes::platform::events
