// Read before imgui.cpp and the SDL backend. Each macro cuts the only call that would link a part of
// Dear ImGui or SDL that the game never reaches.
#pragma once
#include <SDL.h>
#include <imgui_internal.h>
#include <stdio.h>

// There is no settings file to parse.
#define sscanf(...) 0
#define TableSettingsAddSettingsHandler() (void)0

// Error recovery closes widgets left open, of kinds that the game does not use.
#define EndTable() __builtin_trap()
#define EndTabBar() __builtin_trap()
#define EndMultiSelect() __builtin_trap()
#define EndMenuBar() __builtin_trap()

// The Ctrl+Tab list of windows, and gamepads.
#define Selectable(...) false
#define SDL_NumJoysticks() 0
