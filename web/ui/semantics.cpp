#include "ui/semantics.h"

#include <charconv>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "platform/bridge.h"
#include "ui/control.h"
#include "ui/frame.h"

namespace cartes::ui {
namespace {

struct OpenList {
  ImGuiID id = 0;
  ImVec2 origin;
  // The offset in `description` at which end_list inserts the height of the list's content.
  std::size_t value_position = 0;
};

// The frame's nodes as sent to semantics.js: one line per node, with tabs between its fields.
std::string description;
std::string published;
std::string cut_text;
std::string published_cut_text;
std::vector<ImGuiID> ids;
OpenList open_list;

void add_numbers(std::initializer_list<std::int64_t> numbers) {
  constexpr int kWidest = 12;
  const std::size_t start = description.size();
  description.resize(start + kWidest * numbers.size());
  char* end = &description[start];
  for (const std::int64_t number : numbers) {
    if (number < 0) *end++ = '-';
    end = std::to_chars(end, end + kWidest - 2, static_cast<std::uint32_t>(std::abs(number))).ptr;
    *end++ = '\t';
  }
  description.resize(end - description.data());
}

void add_text(std::string_view text, char end) {
  const std::size_t start = description.size();
  description += text;
  for (char& byte : std::span(description).subspan(start)) {
    if (byte == '\t' || byte == '\n') byte = ' ';
  }
  description += end;
}

}  // namespace

void begin_semantics() {
  description.clear();
  cut_text.clear();
  ids.clear();
}

void publish_semantics() {
  if (description == published && cut_text == published_cut_text) return;
  published = description;
  published_cut_text = cut_text;
  platform::call("semantics.update", description, cut_text);
}

ImGuiID report(const Node& node) {
  if (is_covered()) return 0;
  ImGuiID id = id_of(node.key.empty() ? node.label : node.key);
  while (id == 0 || std::ranges::find(ids, id) != ids.end()) ++id;
  ids.push_back(id);
  using enum platform::NodeFlag;
  const auto bit = [](platform::NodeFlag flag, bool is_set) { return is_set ? static_cast<int>(flag) : 0; };
  const int flags = bit(Disabled, !node.enabled) | bit(On, node.on) | bit(Draggable, node.draggable) |
                    bit(Primary, node.primary) | bit(InRow, node.in_row) | bit(Submits, node.submits) |
                    bit(Prose, node.prose) | node.shortcut << 8;
  // Edges are rounded rather than sizes, so that neighbours never overlap.
  const Rect box = node.box.moved(-open_list.origin.x, -open_list.origin.y);
  const auto pixel = [](float value) { return static_cast<int>(std::floor(value * display().zoom + 0.51F)); };
  add_numbers({id, open_list.id, static_cast<int>(node.role), flags, pixel(box.x), pixel(box.y),
               pixel(box.right()) - pixel(box.x), pixel(box.bottom()) - pixel(box.y)});
  add_text(node.label, '\t');
  add_text(node.value, '\t');
  add_text(node.hint, '\n');
  return id;
}

void report_image(Rect box, std::string_view picture) {
  report({.role = Role::Image, .box = box, .label = picture});
}

void report_cut_text(std::string_view text) {
  if (!is_covered()) cut_text = text;
}

bool has_cut_text() { return !cut_text.empty(); }

ImGuiID begin_list(Rect box, std::string_view label) {
  open_list.id = report({.role = Role::List, .box = box, .label = label});
  open_list.value_position = description.size() - 2;
  // A list under a sheet is not reported, but still needs its id to keep its scroll position.
  return is_covered() ? id_of(label) : open_list.id;
}

void set_list_origin(ImVec2 origin) { open_list.origin = origin; }

void end_list(float content_height) {
  if (open_list.id != 0) {
    description.insert(open_list.value_position, std::to_string(static_cast<int>(content_height)));
  }
  open_list = {};
}

void announce(std::string_view text) { platform::call("semantics.announce", text); }
void forget_announcements() { platform::call("semantics.forgetAnnouncements"); }

}  // namespace cartes::ui
