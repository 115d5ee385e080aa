// Mise à Sec on a television: every seat at the left, the scene beside them, and the dares at the end.
#include "cards/lists.h"
#include "games/mise_a_sec/scoreboard.h"
#include "games/mise_a_sec/stage.h"
#include "games/mise_a_sec/text/words.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

constexpr double kDareSeconds = 20;
// When several players have one, each stays this long.
constexpr double kSharedDareSeconds = 10;

class SecTelevision : public TelevisionScene {
 public:
  SecTelevision(App& app, SessionPtr session) : stage_(app, std::move(session), true) {
    recap_part_.request();
  }

  void update() override {
    stage_.update();
    if (stage_.step() != SecStage::Step::Finished) return;
    // A dare that is drawn again comes back on show.
    std::vector<std::optional<int>> dares;
    for (const sec::Seat& seat : view().seats) dares.push_back(seat.dare);
    dares_.resize(dares.size());
    for (int seat = 0; seat < std::ssize(dares); ++seat) {
      if (!dares[seat] || dares[seat] == dares_[seat]) continue;
      if (!due_.empty() && due_.front() == seat) shown_at_.reset();
      if (!contains(due_, seat)) due_.push_back(seat);
    }
    dares_ = std::move(dares);
    if (stage_.link().session()->table().is_behind) due_.clear();
    if (shown_at_ && !due_.empty() &&
        ui::reached(*shown_at_ + (due_.size() > 1 ? kSharedDareSeconds : kDareSeconds))) {
      due_.erase(due_.begin());
      shown_at_.reset();
    }
  }

  bool is_finished() const override {
    return stage_.step() == SecStage::Step::Finished && due_.empty() && recap_part_.is_ready();
  }

  std::string title() const override { return due_.empty() ? stage_.title() : text::sec_recap_title(); }

  void draw(Rect area) override {
    if (!due_.empty()) return draw_dare(area, due_.front());
    if (stage_.step() == SecStage::Step::Finished) return void(recap_part_.await(area));
    draw_seats(area.cut_left(306, 12));
    stage_.draw_scene(area);
    if (stage_.step() == SecStage::Step::Finished) ui::wake_in(0);
  }

 private:
  const sec::View& view() const { return stage_.view(); }

  void draw_seat(Rect box, int seat) {
    const sec::View& scores = stage_.scores();
    const sec::Answer moment = stage_.moment();
    const Player& player = stage_.link().players()[seat];
    const std::string words = seat_words(scores, stage_.link(), seat, moment);
    const bool has_called = contains(view().callers, seat);
    const std::string label =
        scores.options.along ? text::seat_with_flair(words, scores.seats[seat].flair) : words;
    ui::report({.role = ui::Role::Text,
                .box = box,
                .label = has_called ? text::name_and_detail(label, text::has_called()) : label});
    ui::fill(box, is_playing(scores, seat) ? ui::kPanel : ui::kHollow, 10);
    if (seat == moment.player) ui::outline(box, ui::kGold, 10, 3);
    const float size = std::clamp(box.h * 0.5F, 20.F, 27.F);
    box = box.inset(8, 1);
    const Rect face = box.cut_left(size * 1.4F, 6);
    // The hat is dark, so it needs a light ground.
    if (seat == moment.dealer) ui::disc(face.center(), size * 0.72F, ui::kGold);
    ui::emoji(face, sign_or_face(stage_.link().presence(seat),
                                 seat == moment.dealer ? "🎩" : std::string_view(player.emoji)));
    if (scores.options.along) {
      const Rect flair = box.cut_right(kColumnWidth - 12, 0);
      if (has_called) ui::fill(flair.at_most(38, 28), ui::kWater, 14);
      ui::label(flair, text::number(scores.seats[seat].flair),
                {.size = size, .color = has_called ? ui::kOnGold : ui::kWater});
    }
    ui::label(box.cut_right(kColumnWidth, 2),
              text::number(scores.seats[seat].score) + (on_water_break(scores, seat) ? "💧" : ""),
              {.size = size, .title = true});
    ui::label(box, text::isolated(player.name), {.size = size, .align = ui::Align::Left});
  }

  void draw_seats(Rect area) {
    const sec::View& scores = stage_.scores();
    Rect header = area.cut_top(22, 2);
    header.cut_right(8);
    const ui::TextStyle style{.size = 16, .color = ui::kMuted};
    if (scores.options.along)
      ui::label(header.cut_right(kColumnWidth - 12), text::flair_column(), {.size = 16, .color = ui::kWater});
    ui::label(header.cut_right(kColumnWidth).inset(-4, 0).moved(-4, 0),
              text::score_column(scores.options.sober), style);
    const int rows = std::max(6, count_present(scores));
    for (int seat = 0, place = 0; seat < std::ssize(scores.seats); ++seat) {
      if (!scores.seats[seat].has_left) draw_seat(area.row(place++, rows, 3), seat);
    }
  }

  void draw_dare(Rect area, int seat) {
    const Player& player = stage_.link().players()[seat];
    if (!shown_at_) {
      shown_at_ = ui::now();
      ui::play(ui::Cue::Win);
    }
    const float turned = ui::ease_out(ui::progress(*shown_at_, 0.5));
    Rect who = area.cut_left(area.w * 0.3F, 20).at_most(1e4, 340);
    ui::emoji(who.cut_top(190).centered(190, 190), player.emoji);
    ui::heading(who, text::dare_for(text::isolated(player.name)),
                {.size = 40, .color = ui::kGold, .title = true}, 2);
    const ui::ScopedTransform transformed({.pivot = area.center(), .scale = {turned, 1}});
    ui::fill(area, ui::rgb(0xFFFDF7), 26);
    ui::outline(area.inset(12, 12), ui::rgb(0xD9AE45), 18, 3);
    ui::text(area.inset(40, 36), text::dare(*dares_[seat], view().options.dares),
             {.size = 52, .color = ui::kCardBlack, .title = true});
  }

  static constexpr float kColumnWidth = 58;

  SecStage stage_;
  ExtraPart recap_part_{kSecMorePart};
  // By seat, as last seen.
  std::vector<std::optional<int>> dares_;
  // The seats whose dares are still to be shown. The first has been on show since `shown_at_`.
  std::vector<int> due_;
  std::optional<double> shown_at_;
};

}  // namespace

std::unique_ptr<TelevisionScene> mise_a_sec_television_entry(App& app, SessionPtr session) {
  return std::make_unique<SecTelevision>(app, std::move(session));
}

}  // namespace cartes::screens
