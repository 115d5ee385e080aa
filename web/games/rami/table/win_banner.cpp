#include "games/rami/table/win_banner.h"

#include "games/rami/text/words.h"
#include "ui/confetti.h"

namespace cartes::screens {

void draw_win_banner(Rect area, const rami::View& view, const std::vector<Player>& players, double start) {
  // The banner waits for the last card to land.
  start += 0.4;
  if (view.winners.size() != 1 || !ui::reached(start)) return;
  const Player& winner = players[view.winners.front()];
  const std::string words = view.is_dry ? text::dry_shout()
                            : view.winners.front() == view.seat
                                ? text::you_win()
                                : text::round_won(text::isolated(winner.name), 1, false);
  if (!winner.bot) ui::draw_confetti(start, view.is_dry ? 160 : 60);
  Rect banner = area.at_most(view.is_dry ? 420 : 340, view.is_dry ? 104 : 80);
  const float pop = ui::overshoot(ui::progress(start, 0.4));
  const ui::ScopedTransform transformed(
      {.pivot = banner.center(), .scale = {pop, pop}, .angle = view.is_dry ? -0.06F : 0});
  if (view.is_dry) ui::glow(banner.centered(banner.w * 0.8F, banner.w * 0.6F), ui::faded(ui::kGold, 0.7F));
  ui::fill(banner.moved(0, 4), ui::faded(ui::kBlack, 0.4F), 24);
  ui::gradient(banner, ui::rgb(0xF8D06B), ui::rgb(0xEDB63C), 24);
  banner = banner.inset(12, 8);
  ui::emoji(banner.cut_left(std::min(banner.h, banner.w / 4), kGap), winner.emoji, ui::Mood::Happy);
  ui::label(banner, words, {.size = view.is_dry ? 50.F : 38.F, .color = ui::kOnGold, .title = true});
}

}  // namespace cartes::screens
