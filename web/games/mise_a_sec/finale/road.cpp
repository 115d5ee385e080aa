// The road: five cards, and a rider who hops along them or falls back to the start.
#include <cmath>
#include <numbers>

#include "games/mise_a_sec/call_pad.h"
#include "games/mise_a_sec/finale/shared.h"

namespace cartes::screens {
namespace {

constexpr double kSlideSeconds = 0.35;
constexpr double kHopSeconds = 0.4;
constexpr double kFallSeconds = 0.8;

std::vector<LessonLine> road_lesson(bool sober) {
  return {{"4C JD 7S 2H", text::lesson_road_1()},
          {"4C 9H", text::lesson_road_2()},
          {"JD JS", text::lesson_road_3(text::stake_words(1, sober))}};
}

class RoadScene : public FinaleScene {
 public:
  RoadScene(App& app, sec::Link& link)
      : link_(link), lesson_(app, link, "road", road_lesson(link.view().options.sober)), calls_(link) {
    if (last() != nullptr) lesson_.put_off();
    announce();
  }

  bool is_settled() const override { return suspense_.is_settled(); }
  bool is_finished() const override {
    return is_finished_ || (view().phase == sec::Phase::Over && !sec::is_finished(road()));
  }

  void follow(const sec::View& earlier) override {
    calls_.follow();
    if (earlier.road->guesses == road().guesses) return;
    lesson_.put_off();
    suspense_ = {};
    if (road().guesses.size() < earlier.road->guesses.size()) return announce();
    // The nearer the end, the longer the wait.
    suspense_.begin(0.4 + 0.2 * last()->step, kHoldSeconds);
  }

  void draw(Rect body) override {
    if (suspense_.settles()) {
      ui::play(is_miss(*last()) ? ui::Cue::Wrong : is_across() ? ui::Cue::Win : ui::Cue::Right);
      announce();
    }
    if (lesson_.is_due()) {
      return lesson_.draw(body, [&](ui::List& list) {
        ui::heading(list.next(60, 6), text::takes_the_road(rider()), {.size = 24, .title = true}, 2);
      });
    }
    const float pad = ui::is_compact() ? 92 : 122;
    const Rect actions = cut_finale_actions(body, pad);
    draw_stage(body.at_most(std::min(body.w, 640.F), 640));
    if (is_settled()) draw_actions(actions);
  }

 private:
  const sec::View& view() const { return link_.view(); }
  const sec::Road& road() const { return *view().road; }
  const sec::RoadGuess* last() const { return road().guesses.empty() ? nullptr : &road().guesses.back(); }
  bool is_across() const { return step_of(road()) == sec::kRoadLength; }
  std::string rider() const { return name_of_seat(link_, view().player); }

  std::string headline() const {
    if (last() == nullptr) return text::takes_the_road(rider());
    if (!is_settled()) return text::has_said(rider(), text::choice_name(last()->guess.choice));
    if (is_across()) return text::road_crossed(rider());
    if (sec::is_finished(road())) return text::road_stopped();
    return is_miss(*last()) ? text::road_fell(last()->guess.verdict == sec::Verdict::Tie)
                            : text::road_goes_on(sec::kRoadLength - step_of(road()));
  }

  std::string detail() const {
    if (std::string absence = absence_words(link_); !absence.empty()) return absence;
    if (last() == nullptr) return text::rider_because(count_wrong_answers(view(), view().player));
    if (!is_settled() || !is_miss(*last())) return "";
    return text::drink_words(last()->drink, link_.players(), view().options.sober);
  }

  std::string question_words() const {
    return view().phase == sec::Phase::Road ? text::road_question(text::the_card(references(view()).front()))
                                            : "";
  }

  void announce() const {
    const std::string card = last() != nullptr ? text::card_name(last()->guess.card) : "";
    std::string words = card.empty() ? headline() : text::one_then_another(card, headline());
    for (const std::string& more : {detail(), question_words()}) {
      if (!more.empty()) words = text::one_then_another(words, more);
    }
    ui::announce(words);
  }

  void draw_stage(Rect stage) const {
    const float unit = stage.h / 100;
    const bool has_close_up = stage.h > 400 && !ui::is_television();
    const bool has_verdict = last() != nullptr && is_settled();
    const ui::Color color = !has_verdict ? ui::kText : is_miss(*last()) ? ui::kError : ui::kSuccess;
    ui::heading(stage.cut_top(std::max(24.F, (has_close_up ? 9 : 13) * unit)), headline(),
                {.size = text_size(26), .color = color, .title = true}, 2);
    ui::text(stage.cut_top(std::max(20.F, (has_close_up ? 7 : 11) * unit), 2), detail(),
             {.size = text_size(has_verdict ? 22 : 16),
              .color = has_verdict ? ui::kGold : ui::kMuted,
              .title = has_verdict});
    if (view().options.along) {
      const Rect line = stage.cut_bottom(std::max(20.F, 8 * unit));
      if (has_verdict) draw_calls_result(line, link_);
    }
    if (const Rect line = stage.cut_bottom(stage.h > 170 ? std::max(22.F, 7 * unit) : 0, 2);
        is_settled() && line.h > 0)
      ui::text(line, question_words(), {.size = text_size(21), .title = true});
    const Rect asphalt =
        stage.cut_bottom(has_close_up ? std::min(stage.w * 0.5F, stage.h * 0.55F) : stage.h, 6);
    const Rect close_up = has_close_up ? draw_close_up(stage) : Rect{};
    draw_road(asphalt.at_most(asphalt.w, asphalt.w * 0.5F), close_up);
  }

  // The card to beat, and beside it the next. Returns where the next one turns.
  Rect draw_close_up(Rect area) const {
    const float width = std::floor(std::min(area.h / ui::kCardShape - 4, 130.F));
    const Rect row = area.centered(2 * width + 16, area.h);
    const Rect next = ui::card_box(row.column(1, 2, 16).center(), width);
    if (is_settled() && view().phase == sec::Phase::Over) {
      const float pop = ui::overshoot(ui::progress(suspense_.settled_at(), 0.5));
      const ui::ScopedTransform transformed({.pivot = area.center(), .scale = {pop, pop}});
      ui::emoji(area.centered(width, width), is_across() ? "🏁" : link_.players()[view().player].emoji);
      return next;
    }
    ui::draw_card(ui::card_box(row.column(0, 2, 16).center(), width),
                  is_settled() ? references(view()).front() : road().guesses.back().covered);
    is_settled() ? ui::draw_card_back(next) : suspense_.draw(next, road().guesses.back().guess.card);
    return next;
  }

  void draw_misses(Rect row, int misses) const {
    const float size = row.h;
    const Rect marks = row.cut_right(sec::kMaxMisses * (size + 3), 6);
    ui::label(row, text::road_misses(),
              {.size = text_size(13), .color = ui::kMuted, .align = ui::Align::Right});
    for (int miss = 0; miss < sec::kMaxMisses; ++miss) {
      const Rect mark = marks.column(miss, sec::kMaxMisses, 3);
      ui::disc(mark.center(), size / 2, miss < misses ? ui::kCardRed : ui::kRaised);
      if (miss < misses) ui::draw_icon(ui::Icon::Close, mark.inset(3, 3));
    }
  }

  // `places` are the middles of the five cards, then of the finish.
  void draw_rider(Rect lane, std::span<const float> places) const {
    const int to = is_settled() ? step_of(road()) : last()->step;
    const bool has_fallen = last() != nullptr && is_settled() && is_miss(*last());
    const float moved =
        last() == nullptr || !is_settled()
            ? 1
            : ui::progress(suspense_.settled_at() + 0.2, has_fallen ? kFallSeconds : kHopSeconds);
    const float from = last() != nullptr ? places[last()->step] : places[0];
    const ImVec2 middle{ui::mix(from, places[to], ui::ease_in_out(moved)), lane.center().y};
    const float pi = std::numbers::pi_v<float>;
    const ui::ScopedTransform transformed({.pivot = middle,
                                           .angle = has_fallen && moved < 1 ? -2 * pi * moved : 0,
                                           .offset = {0, -std::sin(moved * pi) * lane.h * 0.5F}});
    ui::disc(middle, lane.h / 2, ui::kGold);
    ui::disc(middle, lane.h / 2 - 2.5F, ui::kNight.sheet);
    ui::emoji(Rect::around(middle, lane.h * 0.86F, lane.h * 0.86F), link_.players()[view().player].emoji);
  }

  // Without a close-up, the card turns where it lands.
  void draw_road(Rect area, Rect close_up) const {
    Cards cards = road().cards;
    const int step = is_settled() ? step_of(road()) : last()->step;
    const int misses = misses_of(road()) - (!is_settled() && is_miss(*last()) ? 1 : 0);
    if (last() != nullptr) cards[last()->step] = is_settled() ? last()->guess.card : last()->covered;
    ui::report_image(area, text::road_picture(text::card_names(cards), step, misses));
    draw_misses(area.cut_bottom(text_size(18), 4), misses);

    ui::gradient(area, ui::rgb(0x3A3844), ui::rgb(0x24222C), 14);
    area = area.inset(6, 6);
    const float finish_width = std::min(44.F, area.w * 0.09F);
    const float width =
        std::floor(std::min((area.w - finish_width) / sec::kRoadLength - 4, area.h * 0.62F / ui::kCardShape));
    Rect row = area.cut_bottom(width * ui::kCardShape, 6);
    const Rect lane = area.at_most(area.w, width * 0.85F);
    const Rect finish =
        Rect{row.cut_right(finish_width).x, area.y, finish_width, row.bottom() - area.y}.inset(4, 0);
    const float square = finish.w / 2;
    for (int cell = 0; (cell + 1) * square <= finish.h; ++cell)
      ui::fill({finish.x + cell % 2 * square, finish.y + cell * square, square, square},
               ui::faded(ui::kWhite, 0.8F));
    for (int dash = 0; dash < 12; ++dash)
      ui::fill(Rect{row.x, lane.center().y - 1.5F, row.w, 3}.column(dash, 12, row.w / 26),
               ui::faded(ui::kWhite, 0.5F));

    std::array<float, sec::kRoadLength + 1> places{};
    places.back() = std::min(finish.center().x, area.right() - lane.h / 2);
    for (int place = 0; place < sec::kRoadLength; ++place) {
      const Rect box = ui::card_box(row.column(place, sec::kRoadLength, 0).center(), width);
      places.at(place) = box.center().x;
      draw_road_card(box, place, cards[place], close_up);
      if (place == step) ui::outline(box.inset(-2, -2), ui::kGold, box.w * 0.1F + 2, 3);
    }
    draw_rider(lane, places);
  }

  void draw_road_card(Rect box, int place, Card card, Rect close_up) const {
    if (last() == nullptr || place != last()->step) return ui::draw_hand_card(box, card);
    ui::draw_hand_card(box, last()->covered);
    if (close_up.w == 0 && !is_settled())
      return suspense_.draw(box.moved(0, -box.h * 0.3F), last()->guess.card);
    if (!is_settled()) return;
    const float rest = 1 - ui::ease_in_out(ui::progress(suspense_.settled_at(), kSlideSeconds));
    const Rect from = close_up.w == 0 ? box.moved(0, -box.h * 0.3F) : close_up;
    const float scale = ui::mix(1, from.w / box.w, rest);
    const ui::ScopedTransform transformed(
        {.pivot = box.center(), .scale = {scale, scale}, .offset = (from.center() - box.center()) * rest});
    ui::draw_hand_card(box, card);
  }

  void draw_actions(Rect actions) {
    if (view().phase == sec::Phase::Over) {
      is_finished_ = offer_recap(actions.cut_bottom(kButtonHeight + kGap), link_,
                                 std::max(opened_at_, suspense_.settled_at()));
      if (is_finished_) ui::wake_in(0);
    } else if (calls_.is_open()) {
      calls_.draw(actions);
    } else if (!link_.session()->table().may_move || link_.is_sending()) {
      draw_awaited(actions, link_, absence_words(link_).empty() ? text::is_thinking(rider()) : "");
    } else if (const auto choice = pick_choice(actions.cut_bottom(choices_height(view())), view())) {
      link_.send(sec::Action::guess(*choice));
      ui::wake_in(0);
    }
  }

  sec::Link& link_;
  Lesson lesson_;
  CallPad calls_;
  Suspense suspense_;
  double opened_at_ = ui::now();
  bool is_finished_ = false;
};

}  // namespace

std::unique_ptr<FinaleScene> road_scene(App& app, sec::Link& link) {
  return std::make_unique<RoadScene>(app, link);
}

}  // namespace cartes::screens
