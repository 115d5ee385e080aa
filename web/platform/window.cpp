#include "platform/window.h"

#include <imgui_internal.h>
#include <misc/freetype/imgui_freetype.h>

#include <algorithm>
#include <cmath>

#include "platform/bridge.h"
#include "platform/events.h"

// The browser draws all our text, so Dear ImGui loads no font: see cmake/sdl_imgui.cmake.
const ImFontLoader* ImGuiFreeType::GetFontLoader() { return nullptr; }

namespace cartes::platform {
namespace {

// A press is cancelled by releasing it here, far from any control.
constexpr int kFarAway = -30000;

bool wants_television = false;
float zoom = 1;

Display read_display() {
  const auto read = [](int field) { return static_cast<float>(call("display.read", field)); };
  zoom = wants_television ? std::max(0.1F, std::min(read(0) / kTelevisionWidth, read(1) / kTelevisionHeight))
                          : 1;
  const auto length = [&](int field) { return read(field) / zoom; };
  return {length(0), length(1), read(2) * zoom, length(3),        length(4),
          length(5), length(6), read(7) != 0,   wants_television, zoom};
}

void draw(const ImDrawData& data) {
  const float ratio = data.FramebufferScale.x;
  call("graphics.begin", data.DisplaySize.x, data.DisplaySize.y, ratio);
  for (const ImDrawList* list : data.CmdLists) {
    call("graphics.load", reinterpret_cast<std::uintptr_t>(list->VtxBuffer.Data),
         list->VtxBuffer.size_in_bytes(), reinterpret_cast<std::uintptr_t>(list->IdxBuffer.Data),
         list->IdxBuffer.size_in_bytes());
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4 clip = command.ClipRect * ratio;
      call("graphics.draw", command.IdxOffset, command.ElemCount, std::round(clip.x), std::round(clip.y),
           std::round(clip.z), std::round(clip.w));
    }
  }
}

}  // namespace

bool open_window() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;
  io.ConfigMacOSXBehaviors = false;
  io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  // A window asks its font which texture to draw with.
  static ImFont no_font;
  no_font.ContainerAtlas = io.Fonts;
  ImGui::GetCurrentContext()->Font = &no_font;
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;
  return events::open();
}

void set_television(bool is_television) { wants_television = is_television; }

void push_pointer(Pointer phase, float x, float y) {
  if (phase == Pointer::Cancel) {
    events::push_motion(kFarAway, kFarAway);
  } else {
    events::push_motion(static_cast<int>(x / zoom), static_cast<int>(y / zoom));
  }
  if (phase != Pointer::Move) events::push_button(phase == Pointer::Down);
}

Display begin_pass() {
  events::deliver();
  const Display display = read_display();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {display.width, display.height};
  io.DisplayFramebufferScale = {display.pixel_ratio, display.pixel_ratio};
  // Circles get enough segments to stay within a quarter of a device pixel of a true circle, or half of one
  // on a screen too dense for that to show.
  ImGui::GetStyle().CircleTessellationMaxError =
      (display.pixel_ratio > 2.5F ? 0.5F : 0.25F) / display.pixel_ratio;
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("stage", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings);
  ImGui::PushClipRect({0, 0}, io.DisplaySize, false);
  // The edges of shapes are smoothed over one device pixel.
  ImGui::GetWindowDrawList()->_FringeScale = 1 / display.pixel_ratio;
  return display;
}

void end_pass(bool paint) {
  ImGui::PopClipRect();
  ImGui::End();
  ImGui::Render();
  if (paint) draw(*ImGui::GetDrawData());
}

}  // namespace cartes::platform
