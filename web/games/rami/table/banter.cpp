#include "games/rami/table/banter.h"

#include "games/rami/text/messages.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

constexpr double kSeconds = 3;

ui::Mood mood_at(text::Moment moment) {
  using enum text::Moment;
  switch (moment) {
    case Deal:
    case Opens:
    case GoesOut:
    case GoesOutDry:
    case WinsOnPoints: return ui::Mood::Happy;
    case TakesDiscard:
    case MeldExtended:
    case RecoversJoker:
    case NearlyOut: return ui::Mood::Sly;
    case RivalOpens:
    case DiscardTaken:
    case JokerLost:
    case RivalTakesJoker:
    case LosesDry: return ui::Mood::Surprised;
    case RivalNearlyOut: return ui::Mood::Worried;
    case Loses:
    case LosesNarrowly:
    case LosesUnopened: return ui::Mood::Sad;
  }
  return ui::Mood::Calm;
}

}  // namespace

ui::Mood mood_of(const rami::View& view, int seat) {
  using enum ui::Mood;
  // In the order of text::Outlook.
  constexpr std::array kMoods{Calm, Thinking, Sly, Worried, Happy, Sad};
  return kMoods.at(static_cast<std::size_t>(text::outlook_of(view, seat)));
}

void Banter::react(const rami::View& view, const std::vector<Player>& players,
                   const std::vector<rami::Event>& events) {
  const std::optional<text::Remark> remark = text::remark_on(view, players, events);
  // A bubble stays long enough to be read, unless the round ends.
  const bool is_speaking = speaker() != kNoSeat && !words_.empty();
  if (!remark || (is_speaking && view.phase != rami::Phase::Over)) return;
  const bool is_marlene = players[remark->seat].emoji == kMarlene;
  words_ = quips_.next(remark->moment, is_marlene, platform::device::seed());
  speaker_ = remark->seat;
  mood_ = mood_at(remark->moment);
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
