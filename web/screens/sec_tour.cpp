#include "cards/notation.h"
#include "screens/sec_stage.h"

namespace cartes::screens {
namespace {

Party practice_party(bool sober) {
  Party party;
  party.set_sec_options(
      {.rounds = {sec::Question::Color, sec::Question::Higher, sec::Question::Between}, .sober = sober});
  const Roster guests{{.name = "Marlène", .emoji = std::string(kMarlene)}, {.name = "Camille"}};
  party.start_sec_with(guests, *parse_cards("3H QD 4S JC 8H 6D"), 1, 0);
  return party;
}

class SecTour : public Screen {
 public:
  explicit SecTour(App& owner)
      : Screen(owner, {.theme = &ui::kNight}),
        party_(practice_party(owner.party().sec_options().sober)),
        stage_(owner, party_, false) {}

  void draw() override {
    Rect area = page_area();
    const Rect corner = draw_bar(app, area.cut_top(kTouch, 4), "Mise à Sec en 1 minute", std::nullopt, 24);
    const bool skipped =
        ui::button({corner.x, corner.y, area.right() - corner.x, kTouch}, "Passer", {.size = 15});
    if (stage_.is_settled() && said_ != tip()) ui::announce(said_ = tip());
    draw_speech(area.cut_top(ui::is_sideways() ? kTouch : 72, kGap), said_);
    stage_.draw(area);
    if (skipped || stage_.step() == SecStage::Step::Finished) app.replace(tutorial_end(app, GameKind::Sec));
  }

 private:
  std::string_view tip() const {
    static constexpr std::array kRounds{
        "Je suis la croupière : je ne devine pas. Toi, tu joues Camille. Le jeu dit toujours qui prend le "
        "téléphone.",
        "À chaque manche, une nouvelle question. Les cartes que tu as tirées te servent de repères.",
        "Dernière manche pour aujourd’hui. Dans une vraie partie, chacun répond à son tour."};
    static constexpr std::array kQuestions{
        "Réponds, et la carte se retourne. Si tu as raison, la mise est pour moi ; sinon, pour toi.",
        "Compare avec ta dernière carte. L’as est la plus basse, le roi la plus haute.",
        "Plus tes deux cartes sont éloignées, plus « Entre » a de chances."};
    const sec::View& view = *party_.sec_view();
    if (stage_.step() == SecStage::Step::HandOver) return kRounds.at(view.round);
    if (stage_.step() == SecStage::Step::Question) return kQuestions.at(view.round);
    if (stage_.step() == SecStage::Step::DoubleCall)
      return "Une seule carte décide, et elle sera ton prochain repère.";
    if (view.phase == sec::Phase::Double)
      return "Gagné ! Tu peux t’arrêter là, ou risquer une carte de plus pour doubler.";
    return view.last->drink->seat == view.last->player
               ? "Pas de chance : la mise est pour toi. Le compte se tient en haut."
               : "La mise est pour moi. Le compte se tient en haut.";
  }

  Party party_;
  SecStage stage_;
  std::string_view said_;
};

}  // namespace

ScreenPtr sec_tour(App& app) { return std::make_unique<SecTour>(app); }

}  // namespace cartes::screens
