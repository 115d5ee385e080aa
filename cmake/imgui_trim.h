// Included before Dear ImGui's sources. The game has no settings file and never shows the backend's name,
// and these calls would link much of the C library and of Dear ImGui's tables for them.
#pragma once
#include <imgui_internal.h>
#include <stdio.h>

#define sscanf(...) 0
#define snprintf(...) 0
#define TableSettingsAddSettingsHandler() (void)0
