#pragma once

#include <string_view>

#include "bridge_enums.h"
#include "ui/rect.h"

// Every control and every meaningful text is reported here as a node. platform/semantics.js mirrors each node
// as an HTML element over the canvas, for screen readers and the keyboard.
namespace cartes::ui {

using platform::Role;

struct Node {
  Role role = Role::Button;
  Rect box;
  std::string_view label;
  // Identifies the node from frame to frame. Needed only if its label changes.
  std::string_view key;
  std::string_view value;
  std::string_view hint;
  bool enabled = true;
  // For a toggle, pressed; for a switch, checked; for a text field, invalid.
  bool on = false;
  bool draggable = false;
  // This node gets the keyboard's focus when no other node has it.
  bool primary = false;
  // Consecutive nodes with this flag share one Tab stop, and the arrow keys move among them.
  bool in_row = false;
  // Enter in this text field presses the primary button.
  bool submits = false;
  // This text field takes a sentence rather than a name, which changes how the keyboard helps.
  bool prose = false;
  // The key, as a capital letter, that presses this node, or that focuses it if it is `in_row`.
  char shortcut = 0;
};

void begin_semantics();
void publish_semantics();

// Returns the node's id, unique in this frame.
ImGuiID report(const Node& node);
void report_image(Rect box, std::string_view picture);
void report_cut_text(std::string_view text);
bool has_cut_text();

// Nodes reported between begin_list and end_list belong to the list, and are placed relative to `origin`.
ImGuiID begin_list(Rect box, std::string_view label);
void set_list_origin(ImVec2 origin);
void end_list(float content_height);

// Has screen readers read the text out, through a live region.
void announce(std::string_view text);
void forget_announcements();

}  // namespace cartes::ui
