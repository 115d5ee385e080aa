#include "games/rami/marlene/entry.h"

#include "games/rami/marlene/review.h"
#include "games/rami/text/words.h"

namespace cartes::screens {
namespace {

class MarleneCounsel final : public Counsel {
 public:
  // A fixed seed, so that asking twice gives the same advice.
  MarleneCounsel(const rami::View& view, const std::vector<Player>& players)
      : adviser_(view, 0, opponent_among(players)), players_(players) {}

  bool think() override { return !adviser_.think(); }
  std::optional<Said> result() override {
    if (!adviser_.think(0)) return std::nullopt;
    const rami::Advice advice = adviser_.advice();
    const std::string words = text::advice_words(advice, players_);
    return Said{advice.moves.front(), words, text::said_aloud(words, advice.picked)};
  }

 private:
  rami::Adviser adviser_;
  std::vector<Player> players_;
};

std::unique_ptr<Counsel> advise(const rami::View& view, const std::vector<Player>& players) {
  return std::make_unique<MarleneCounsel>(view, players);
}

}  // namespace

const RamiMarlene& rami_marlene_entry() {
  static constexpr RamiMarlene kMarleneCode{advise, review::summary};
  rami_game();
  return kMarleneCode;
}

}  // namespace cartes::screens
