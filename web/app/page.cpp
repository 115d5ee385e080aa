#include "app/page.h"

namespace cartes::screens {
namespace {

constexpr float kSheetPadding = 16;
constexpr float kSpeakerWidth = 40;
constexpr ui::TextStyle kSpeech{.size = 15, .color = ui::kOnGold, .align = ui::Align::Left};

Rect sheet_area() { return ui::safe_area().at_most(ui::is_landscape() ? 600 : 480, 1e4); }

}  // namespace

Rect page_area() {
  return ui::safe_area().at_most(ui::is_landscape() ? ui::kLandscapePageWidth : ui::kPageWidth,
                                 ui::kPageHeight);
}

Rect draw_bar(App& app, Rect bar, std::string_view title, GameId help_for, float spare) {
  if (ui::icon_button(bar.cut_left(kTouchSize, 4), ui::Icon::Back, text::back())) app.close();
  const Rect corner = bar.cut_right(kTouchSize, 4);
  const Rect kept = spare > 0 ? bar.cut_right(spare, 4) : corner;
  ui::heading(bar, title, {.size = 17});
  if (!help_for.empty() && ui::icon_button(corner, ui::Icon::Help, text::help()))
    app.open(help(app, help_for));
  return kept;
}

Rect begin_page(App& app, std::string_view title, GameId help_for) {
  Rect area = page_area();
  draw_bar(app, area.cut_top(kTouchSize, kGap), title, help_for);
  return area;
}

Rect cut_actions(Rect& body, float height) {
  if (!ui::is_landscape()) return body.cut_bottom(height, kGap + 2);
  Rect side = body.cut_right(std::max(250.F, body.w * 0.42F), 18);
  return side.cut_bottom(std::min(height, side.h));
}

float Sheet::content_width() { return sheet_area().w - 2 * kSheetPadding; }

Sheet::Sheet(App& app, std::string_view title, float content_height) {
  const float shown = ui::is_covered() ? 1 : ui::ease_out(ui::progress(app.opened_at(), 0.25));
  ui::fill(ui::whole_screen(), ui::faded(ui::kBlack, 0.6F * shown));
  Rect area = sheet_area();
  const float height = std::min(area.h, content_height + kTouchSize + 2 * kGap + kSheetPadding);
  const Rect panel = ui::whole_screen().w > 700 ? area.centered(area.w, height) : area.cut_bottom(height);
  posed_.emplace(ui::Transform{.offset = {0, (1 - shown) * 60}, .opacity = shown});
  ui::fill(panel, app.theme().sheet, 24);
  ui::outline(panel, ui::kPanel, 24, 1);
  body = panel.inset(kSheetPadding, kGap);
  body.cut_bottom(kSheetPadding - kGap);
  Rect bar = body.cut_top(kTouchSize, kGap);
  const Rect corner = bar.cut_right(kTouchSize - kGap, 4);
  ui::heading(bar, title, {.size = 21, .align = ui::Align::Left, .title = true});
  if (ui::icon_button({corner.x, corner.y, kTouchSize, kTouchSize}, ui::Icon::Close, text::close(), true,
                      0) ||
      ui::released_outside(panel)) {
    app.close();
  }
}

float speech_height(std::string_view words, float width) {
  return std::max(kTouchSize, ui::text_height(words, kSpeech, width - kSpeakerWidth - 24) + 14);
}

void draw_speech(Rect box, std::string_view words) {
  ui::emoji(box.cut_left(kSpeakerWidth, 4).at_most(kSpeakerWidth, kSpeakerWidth), kMarlene);
  {
    const ImVec2 tail{box.x + 2, box.center().y};
    const ui::ScopedTransform transformed({.pivot = tail, .angle = 0.785F});
    ui::fill(Rect::around(tail, 11, 11), ui::kText, 2);
  }
  ui::fill(box, ui::kText, 14);
  ui::text(box.inset(10, box.h < kTouchSize ? 2 : 5), words, kSpeech);
}

}  // namespace cartes::screens
