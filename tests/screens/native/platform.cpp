// Replaces platform/bridge.cpp and platform/events.cpp, which need a browser.
#include <imgui.h>

#include <array>
#include <utility>

#include "pipe.h"
#include "platform/events.h"

namespace cartes::platform {
namespace {

// No test looks at pixels, so these calls are not worth a trip through the pipe.
constexpr std::array<std::string_view, 6> kDrawing{"graphics.begin",      "graphics.load", "graphics.draw",
                                                   "graphics.clearAtlas", "raster.text",   "raster.art"};

std::string returned_text;

}  // namespace

double invoke(Method method, std::span<const Argument> arguments) {
  if (std::ranges::find(kDrawing, method.name()) != kDrawing.end()) return 0;
  if (const auto known =
          screens_test::known_result(method.name(), arguments.empty() ? 0 : arguments[0].number))
    return *known;
  screens_test::send(method.name(), arguments);
  screens_test::Value result = screens_test::receive().at(0);
  if (!result.text) return result.number;
  returned_text = std::move(*result.text);
  return static_cast<double>(returned_text.size());
}

std::string take_text(double length) { return returned_text.substr(0, static_cast<std::size_t>(length)); }

namespace events {
bool open() { return true; }
void push_motion(int x, int y) { ImGui::GetIO().AddMousePosEvent(x, y); }
void push_button(bool down) { ImGui::GetIO().AddMouseButtonEvent(0, down); }
void deliver() {}
}  // namespace events

}  // namespace cartes::platform
