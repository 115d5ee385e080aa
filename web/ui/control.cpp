#include "ui/control.h"

#include <imgui_internal.h>

#include "platform/bridge.h"
#include "ui/hash.h"
#include "ui/motion.h"

namespace cartes::ui {
namespace {

constexpr double kDoubleTapSeconds = 0.33;
// The double-tap guard lasts this long where the first tap landed: a tap elsewhere is probably a new move.
constexpr double kSamePlaceSeconds = 0.55;
constexpr float kDragPixels = 9;
// A press that moves further than this is no longer a tap. Smaller movements are a finger's wobble.
constexpr float kSlipPixels = 22;

ImGuiID activated = 0;
ImGuiID edited = 0;
bool wants_back = false;
bool under_sheet = false;
bool press_is_guarded = false;
double guard_end = 0;
ImVec2 last_tap;
double last_tap_guard_end = 0;

bool travelled(float pixels) { return ImGui::GetIO().MouseDragMaxDistanceSqr[0] > pixels * pixels; }

bool is_guarded(ImVec2 point) {
  const bool is_same_place = ImLengthSqr(point - last_tap) < kSlipPixels * kSlipPixels;
  return now() < (is_same_place ? std::max(guard_end, last_tap_guard_end) : guard_end);
}

}  // namespace

Touch control(Node node) {
  node.enabled =
      node.enabled && reached(guard_end) && (!node.box.contains(last_tap) || reached(last_tap_guard_end));
  const ImGuiID id = report(node);
  if (id == 0 || !node.enabled) return {};
  Touch touch;
  const ImRect box(node.box.min(), node.box.max());
  const bool was_held = ImGui::GetActiveID() == id;
  if (ImGui::ItemAdd(box, id, nullptr, ImGuiItemFlags_NoNav)) {
    const bool released = ImGui::ButtonBehavior(box, id, nullptr, &touch.held);
    const bool moved = node.draggable ? travelled(kDragPixels) : travelled(kSlipPixels);
    touch.position = ImGui::GetMousePos();
    touch.travel = touch.position - ImGui::GetIO().MouseClickedPos[0];
    touch.tapped = released && !moved;
    touch.dragged = node.draggable && moved && touch.held;
    touch.dropped = node.draggable && moved && was_held && !touch.held && touch.position.x > -1000;
  }
  touch.tapped = touch.tapped || id == activated;
  return touch;
}

std::optional<std::string> text_field(Node node) {
  node.role = Role::Field;
  const ImGuiID id = report(node);
  if (id == 0 || id != edited) return std::nullopt;
  return platform::call_text("semantics.value", id);
}

bool pressed_anywhere() {
  return !under_sheet && ImGui::IsMouseClicked(0) && !is_guarded(ImGui::GetMousePos());
}

bool released_outside(Rect box) {
  if (ImGui::IsMouseClicked(0)) press_is_guarded = is_guarded(ImGui::GetMousePos());
  return !under_sheet && !press_is_guarded && ImGui::IsMouseReleased(0) && !travelled(kSlipPixels) &&
         ImGui::GetMousePos().x > -1000 && !box.contains(ImGui::GetMousePos());
}

void guard_against_double_tap() {
  guard_end = now() + kDoubleTapSeconds;
  if (ImGui::IsMouseReleased(0)) {
    last_tap = ImGui::GetMousePos();
    last_tap_guard_end = now() + kSamePlaceSeconds;
  }
  press_is_guarded = true;
  wake_in(0);
}

void cancel_press() {
  ImGui::ClearActiveID();
  press_is_guarded = true;
}

void set_covered(bool covered) { under_sheet = covered; }
bool is_covered() { return under_sheet; }

ImGuiID id_of(std::string_view key) {
  return static_cast<ImGuiID>(hash_of(key, {}, ImGui::GetCurrentWindowRead()->IDStack.back()));
}

void receive(platform::Signal signal, ImGuiID id) {
  if (signal == platform::Signal::Activate) activated = id;
  if (signal == platform::Signal::Edit) edited = id;
  if (signal == platform::Signal::Back) wants_back = true;
}

bool back_requested() { return wants_back; }

void end_controls() {
  activated = edited = 0;
  wants_back = false;
}

}  // namespace cartes::ui
