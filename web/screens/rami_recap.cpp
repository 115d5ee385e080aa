#include "french/rami_words.h"
#include "platform/services.h"
#include "screens/recap.h"

namespace cartes::screens {
namespace {

class RamiRecap : public Recap {
 public:
  explicit RamiRecap(App& owner)
      : Recap(owner, GameKind::Rami), players_(owner.party().players(GameKind::Rami)) {}

 private:
  Ranking of_game() const override {
    const rami::Game& game = *app.party().finished_rami();
    Ranking result;
    for (int seat = 0; seat < std::ssize(players_); ++seat) {
      const Player& player = players_[seat];
      const Cards& hand = game.seats[seat].hand;
      const int points = rami::points(hand);
      const auto lighter = [&](const rami::Seat& other) { return rami::points(other.hand) < points; };
      const int rank = 1 + static_cast<int>(std::ranges::count_if(game.seats, lighter));
      const auto place =
          std::ranges::find_if(result.rows, [&](const RecapRow& row) { return row.rank > rank; });
      result.rows.insert(place, {rank, player.emoji, player.name, points, french::counted(points, "point"),
                                 "", rami::sorted_by_suit(hand)});
      if (const auto lesson = player.bot ? std::nullopt : rami::review(game, seat)) {
        const std::string words = french::lesson_words(*lesson);
        result.remarks.push_back(count_people(players_) > 1 ? french::isolated(player.name) + ", " + words
                                                            : french::capitalised(words));
      }
    }
    result.headline = leaders(result.rows) + (count_leaders(result.rows) > 1 ? " gagnent" : " gagne");
    if (result.rows.front().amount > 0) result.headline += " aux points";
    return result;
  }

  Ranking of_evening() const override {
    Ranking result{.headline =
                       french::counted(app.party().games_tonight(GameKind::Rami), "manche") + " ce soir"};
    for (const auto& [person, rank] : app.party().standings(GameKind::Rami)) {
      const Totals& totals = person.totals;
      result.rows.push_back({rank, person.emoji, person.name, totals.wins,
                             french::counted(totals.wins, "victoire"),
                             french::counted(totals.points, "point") + " en main, au total"});
    }
    return result;
  }

  void replay() override {
    app.party().replay_rami(platform::device::seed(), platform::device::seconds());
    app.open_from_home(rami_new_round(app));
  }

  std::vector<Player> players_;
};

}  // namespace

ScreenPtr rami_recap(App& app) { return std::make_unique<RamiRecap>(app); }

}  // namespace cartes::screens
