#include "cards/notation.h"
#include "games/mise_a_sec/stage.h"
#include "games/mise_a_sec/text/messages.h"

namespace cartes::screens {
namespace {

SessionPtr tutorial_game(bool sober) {
  return LocalSession::scripted(
      mise_a_sec_game(),
      sec::data_of(
          {.rounds = {sec::Question::Color, sec::Question::Higher, sec::Question::Between}, .sober = sober}),
      {{.name = text::sec_tutorial_dealer(), .emoji = std::string(kMarlene)},
       {.name = text::sec_tutorial_learner()}},
      sec::script_of(*parse_cards("3H QD 4S JC 8H 6D")));
}

class SecTutorial : public Screen {
 public:
  explicit SecTutorial(App& owner)
      : Screen(owner, {.theme = &ui::kNight}),
        stage_(owner, tutorial_game(sec::options_of(owner.table(sec::kId).rules()).sober), false) {
    stage_.set_as_tutorial();
  }

  void draw() override {
    stage_.update();
    Rect area = page_area();
    const Rect corner = draw_bar(app, area.cut_top(kTouchSize, 4), text::sec_tutorial_title(), {}, 24);
    const bool skipped =
        ui::button({corner.x, corner.y, area.right() - corner.x, kTouchSize}, text::skip(), {.size = 15});
    if (stage_.is_settled() && said_ != tip()) ui::announce(said_ = tip());
    draw_speech(area.cut_top(ui::is_landscape() ? kTouchSize : 72, kGap), said_);
    stage_.draw(area);
    if (skipped || stage_.step() == SecStage::Step::Finished) app.replace(tutorial_end(app, sec::kId));
  }

 private:
  std::string_view tip() const {
    static constexpr std::array kRounds{text::sec_tutorial_round_1, text::sec_tutorial_round_2,
                                        text::sec_tutorial_round_3};
    static constexpr std::array kQuestions{text::sec_tutorial_question_1, text::sec_tutorial_question_2,
                                           text::sec_tutorial_question_3};
    const sec::View& view = stage_.view();
    if (stage_.step() == SecStage::Step::HandOver) return kRounds.at(view.round)();
    if (stage_.step() == SecStage::Step::Question) return kQuestions.at(view.round)();
    if (stage_.step() == SecStage::Step::DoubleCall) return text::sec_tutorial_double();
    if (view.phase == sec::Phase::Double) return text::sec_tutorial_right();
    return view.last->drink->seat == view.last->player ? text::sec_tutorial_for_you()
                                                       : text::sec_tutorial_for_me();
  }

  SecStage stage_;
  std::string_view said_;
};

}  // namespace

ScreenPtr sec_tutorial(App& app) { return std::make_unique<SecTutorial>(app); }

}  // namespace cartes::screens
