#pragma once

#include "app/page.h"

namespace cartes::screens {

// A name, whether that person drinks, and the button that accepts them. It stands at the top of a list, where
// the phone's keyboard leaves it in sight.
struct NameForm {
  std::string name;
  bool abstains = false;
  bool is_for_guest = false;
  bool may_rename = true;
  bool was_left_empty = false;
  // If set, the switch follows the name that is typed, until it is touched.
  std::function<bool(std::string_view name)> is_known_to_abstain;
  bool was_switched = false;
  // If set, it draws more fields under the name, and says whether they will do.
  std::function<bool(ui::List&)> draw_more;

  // True when it is accepted with a name that will do. An `obstacle` says why this name will not.
  bool draw(ui::List& list, bool has_alcohol, std::string_view accept, std::string_view obstacle = {});
};

// For someone who has no phone of their own. Its switch follows what is known of the name.
NameForm guest_form(const SessionPtr& session);

inline constexpr ui::TextStyle kNote{.size = 14, .color = ui::kMuted, .align = ui::Align::Left};

// A text field under its label. True if the player changed it.
bool draw_field(ui::List& list, std::string_view label, std::string_view hint, std::string& value,
                bool is_wrong, bool is_prose = false);
void draw_warning(ui::List& list, std::string_view words);

}  // namespace cartes::screens
