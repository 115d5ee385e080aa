#include "games/rami/table/banter.h"

#include "games/rami/text/messages.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

constexpr double kSeconds = 3;

// In the order of text::Moment.
constexpr std::array kMoods{ui::Mood::Happy, ui::Mood::Happy,     ui::Mood::Sly,       ui::Mood::Sly,
                            ui::Mood::Sly,   ui::Mood::Surprised, ui::Mood::Surprised, ui::Mood::Happy,
                            ui::Mood::Sad,   ui::Mood::Surprised};
static_assert(kMoods.size() == text::kMomentCount);

}  // namespace

void Banter::react(const rami::View& view, const std::vector<Player>& players,
                   const std::vector<rami::Event>& events) {
  const std::optional<text::Remark> remark = text::remark_on(view, players, events);
  if (!remark || (speaker() != kNoSeat && view.phase != rami::Phase::Over)) return;
  const bool is_marlene = players[remark->seat].emoji == kMarlene;
  words_ = quips_.next(remark->moment, is_marlene, platform::device::seed());
  speaker_ = remark->seat;
  mood_ = kMoods.at(static_cast<int>(remark->moment));
  said_at_ = ui::now();
}

int Banter::speaker() const { return ui::reached(said_at_ + kSeconds) ? kNoSeat : speaker_; }

void Banter::draw(Rect seat) const {
  if (words_.empty()) return;
  const ui::TextStyle style{.size = 14, .color = ui::kOnGold};
  const Rect screen = ui::safe_area();
  const float width = std::min(screen.w, ui::text_width(words_, style) + 22);
  const Rect box{std::clamp(seat.center().x - width / 2, screen.x, screen.right() - width), seat.bottom() + 6,
                 width, 28};
  const ui::ScopedTransform transformed(ui::fade_in(ui::ease_out(ui::progress(said_at_, 0.2))));
  {
    const ImVec2 tail{seat.center().x, box.y + 1};
    const ui::ScopedTransform turned({.pivot = tail, .angle = 0.785F});
    ui::fill(Rect::around(tail, 10, 10), ui::kText, 2);
  }
  ui::pill(box, words_, ui::kText, style.color, style.size);
}

}  // namespace cartes::screens
