#include "games/rami/table/curtain.h"

#include "games/rami/text/messages.h"
#include "text/words.h"

namespace cartes::screens {
namespace {
constexpr double kPause = 1;
constexpr double kPauseAfterTouch = 0.6;
}  // namespace

void Curtain::lower(Reason reason) {
  // TimedOut stays: the bots may have played before the late player has let go of the phone.
  if (reason_ != Reason::TimedOut) reason_ = reason;
  ready_at_ = ui::now() + kPause;
}

void Curtain::explain(std::string words) {
  ui::announce(words);
  explanation_ = std::move(words);
}

bool Curtain::draw(const TableLayout& layout, const Player& player) {
  if (ui::now() < ready_at_ && ImGui::IsMouseDown(0))
    ready_at_ = std::max(ready_at_, ui::now() + kPauseAfterTouch);
  const bool covers_tools = layout.main_button.y > layout.hand.y;
  Rect cloth{layout.hand.x, layout.status.y + 4, layout.hand.w, layout.hand.bottom() - layout.status.y - 4};
  Rect inside = cloth.inset(14, 8);
  if (covers_tools) cloth.h = layout.main_button.bottom() - cloth.y;
  ui::gradient(cloth, ui::rgb(0x8A2249), ui::rgb(0x431637), ui::kRadius, 1);

  // In portrait, the previous player's finger is over the main button, so only text is put there. After a
  // time-out, the finger may be anywhere on the hand or the piles, so the button goes above them all.
  const Rect button = covers_melds() ? Rect(layout.melds).cut_top(kButtonHeight).at_most(300, 1e4)
                      : covers_tools
                          ? inside.cut_bottom(kButtonHeight + 8).cut_top(kButtonHeight).at_most(300, 1e4)
                          : inside.cut_right(inside.w * 0.42F, kGap).at_most(220, kButtonHeight);
  if (covers_tools) {
    ui::label({cloth.x, layout.main_button.y - 8, cloth.w, layout.main_button.h}, text::look_away(),
              {.size = 15, .color = ui::kMuted});
  }
  inside = inside.at_most(covers_tools ? 300 : 420, 90);
  const std::string name = text::isolated(player.name);
  const bool was_asked = reason_ == Reason::Asked;
  const char* words = was_asked ? text::hidden_for_above_name() : text::hand_phone_above_name();
  ui::emoji(inside.cut_left(std::min(64.F, inside.w / 5), 10), player.emoji);
  ui::report({.role = ui::Role::Subtitle,
              .box = inside,
              .label = was_asked ? text::hidden_for(name) : text::hand_phone_to(name)});
  ui::label(inside.cut_top(inside.h * 0.38F), words, {.size = 16, .align = ui::Align::Left});
  ui::label(inside, name, {.size = 34, .align = ui::Align::Left, .title = true});
  if (covers_melds()) {
    ui::text(Rect(layout.melds).cut_bottom(layout.melds.h - button.h).at_most(1e4, 90), explanation_,
             {.size = 16});
  }
  if (!ui::button(button, text::show_hand(), {.look = ui::Look::Gold, .enabled = ui::reached(ready_at_)}))
    return false;
  reason_ = Reason::NewTurn;
  return true;
}

}  // namespace cartes::screens
