#include "ui/semantics.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "cards/notation.h"
#include "platform/bridge.h"
#include "ui/control.h"

namespace cartes::ui {
namespace {

// What a node's mirror shows, apart from its words.
struct Entry {
  ImGuiID id;
  ImGuiID list;
  Role role;
  int flags;
  int left;
  int top;
  int right;
  int bottom;
  int content_height;

  bool operator==(const Entry&) const = default;
};

// A frame's nodes. Most frames repeat the last one, so they are compared before anything is formatted.
struct Page {
  std::vector<Entry> entries;
  // A line for each entry: its label, value and hint, separated by tabs.
  std::string words;
  std::string cut_text;

  bool operator==(const Page&) const = default;
};

struct OpenList {
  ImGuiID id = 0;
  ImVec2 origin;
};

Page page;
Page published;
OpenList open_list;

void add_words(std::string_view text, char end) {
  const std::size_t start = page.words.size();
  page.words += text;
  std::replace_if(
      page.words.begin() + start, page.words.end(),
      [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
  page.words += end;
}

// A line for each node, with tabs between its fields. One that has not changed gives only its id.
std::string changes() {
  const auto lines = split(page.words, '\n');
  const auto published_lines = split(published.words, '\n');
  std::string text;
  for (std::size_t index = 0; index < page.entries.size(); ++index) {
    const Entry& entry = page.entries[index];
    text += std::to_string(entry.id);
    const auto was = std::ranges::find(published.entries, entry);
    if (was == published.entries.end() || published_lines[was - published.entries.begin()] != lines[index]) {
      text += '\t' + std::to_string(entry.list);
      for (const int number : {static_cast<int>(entry.role), entry.flags, entry.left, entry.top,
                               entry.right - entry.left, entry.bottom - entry.top, entry.content_height})
        text += '\t' + std::to_string(number);
      (text += '\t') += lines[index];
    }
    text += '\n';
  }
  return text;
}

}  // namespace

void begin_semantics() {
  page.entries.clear();
  page.words.clear();
  page.cut_text.clear();
}

void publish_semantics() {
  if (page == published) return;
  platform::call("semantics.update", changes(), page.cut_text);
  std::swap(page, published);
}

ImGuiID report(const Node& node) {
  if (is_covered()) return 0;
  ImGuiID id = id_of(node.key.empty() ? node.label : node.key);
  while (id == 0 || std::ranges::find(page.entries, id, &Entry::id) != page.entries.end()) ++id;
  const int flags =
      (node.enabled ? 0 : 1) | (node.on ? 2 : 0) | (node.draggable ? 4 : 0) | (node.primary ? 8 : 0);
  // Edges are rounded rather than sizes, so that neighbours never overlap.
  const Rect box = node.box.moved(-open_list.origin.x, -open_list.origin.y);
  const auto pixel = [](float value) { return static_cast<int>(std::floor(value + 0.51F)); };
  page.entries.push_back({id, open_list.id, node.role, flags, pixel(box.x), pixel(box.y), pixel(box.right()),
                          pixel(box.bottom()), 0});
  add_words(node.label, '\t');
  add_words(node.value, '\t');
  add_words(node.hint, '\n');
  return id;
}

void describe(Rect box, std::string_view picture) {
  report({.role = Role::Image, .box = box, .label = picture});
}

void report_cut_text(std::string_view text) {
  if (!is_covered()) page.cut_text = text;
}

ImGuiID begin_list(Rect box, std::string_view label) {
  open_list.id = report({.role = Role::List, .box = box, .label = label});
  // Under a sheet it has no mirror, but keeps its scroll.
  return is_covered() ? id_of(label) : open_list.id;
}

void set_list_origin(ImVec2 origin) { open_list.origin = origin; }

void end_list(float content_height) {
  if (open_list.id != 0) {
    std::ranges::find(page.entries, open_list.id, &Entry::id)->content_height =
        static_cast<int>(content_height);
  }
  open_list = {};
}

void announce(std::string_view text) { platform::call("semantics.announce", text); }
void forget_announcements() { platform::call("semantics.forgetAnnouncements"); }

}  // namespace cartes::ui
