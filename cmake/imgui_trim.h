// Included before Dear ImGui's sources. Each macro removes a call that would link a large part of the C
// library, or of Dear ImGui's tables, for a settings file that the game does not have or a name that it never
// shows.
#pragma once
#include <imgui_internal.h>
#include <stdio.h>

#define sscanf(...) 0
#define snprintf(...) 0
#define TableSettingsAddSettingsHandler() (void)0
