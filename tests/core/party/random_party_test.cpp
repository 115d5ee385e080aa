#include <doctest/doctest.h>

#include "cards/lists.h"
#include "party/random_moves.h"
#include "random_play.h"
#include "save/save.h"

namespace cartes {
namespace {

constexpr Seconds kNow = 1'700'000'000;

struct SavedBetweenMoves {
  static Party reload(const Party& party) { return save::read(save::write(party, 1)).party; }
};

struct SecRules : SavedBetweenMoves {
  std::vector<Totals> before;  // The evening as the game began.
  int turns = 0;
  int handed_out = 0;

  static bool is_over(const Party& party) { return !party.is_unfinished(GameKind::Sec); }
  static sec::Action legal_action(const Party& party, Random& random) {
    return legal_move(*party.sec_view(), random);
  }
  static sec::Action any_action(const Party&, Random& random) { return wild_sec_move(random); }

  sec::Outcome apply(Party& party, const sec::Action& action) {
    const sec::View view = *party.sec_view();
    const sec::Outcome outcome = party.act(action, kNow);
    for (const sec::Event& event : outcome.events) {
      if (event.kind != sec::Event::Kind::Drank) continue;
      const sec::Answer& answer = *party.sec_view()->last;
      const bool won = answer.doubled.value_or(answer.guess).verdict == sec::Verdict::Right;
      const int stake = view.options.progressive ? view.round + 1 : 1;
      REQUIRE(event.amount + event.spared == (won && answer.doubled ? 2 * stake : stake));
      REQUIRE((event.seat == view.player) == !won);
      if (won && !view.options.carte_blanche) REQUIRE(event.seat == view.dealer);
      ++turns;
      handed_out += event.amount;
    }
    return outcome;
  }

  void check(const Party& party) const {
    REQUIRE(is_valid(party.state()));
    const sec::View& view = *party.sec_view();
    const std::vector<Player> players = party.players(GameKind::Sec);
    int scored = 0;
    for (int seat = 0; seat < std::ssize(players); ++seat) {
      const int score = view.seats[seat].score;
      const Totals now = party.totals(GameKind::Sec, seat);
      REQUIRE(now.sips == before[seat].sips + (view.options.sober ? 0 : score));
      REQUIRE(now.points == before[seat].points + (view.options.sober ? score : 0));
      if (view.options.limit != sec::kNoLimit) REQUIRE(now.sips <= view.options.limit);
      if (players[seat].abstains) REQUIRE(now.sips == 0);
      scored += score;
    }
    REQUIRE(scored == handed_out);
    for (const auto [choice, winning] : odds(view)) {
      const auto wins = [&](Card card) {
        return judge(choice, references(view), card) == sec::Verdict::Right;
      };
      REQUIRE(winning == std::ranges::count_if(party.state().sec->game.deck, wins));
    }
  }
};

void play_sec(Party& party, std::uint64_t seed) {
  const sec::View& view = *party.sec_view();
  SecRules rules;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat)
    rules.before.push_back(party.totals(GameKind::Sec, seat));
  play_at_random(party, rules, seed, 3 * 5 * 7);
  CHECK(rules.turns == std::ssize(view.options.rounds) * (std::ssize(view.seats) - 1));
}

// Every ordered choice of one to five rounds: 325 lists.
std::vector<std::vector<sec::Question>> all_round_lists() {
  std::vector<std::vector<sec::Question>> lists;
  auto order = sec::kQuestions;
  do {
    for (int size = 1; size <= std::ssize(order); ++size) {
      const std::vector rounds(order.begin(), order.begin() + size);
      if (!contains(lists, rounds)) lists.push_back(rounds);
    }
  } while (std::next_permutation(order.begin(), order.end()));
  return lists;
}

TEST_CASE("Mise à Sec holds at every move and through a save, for every combination of options") {
  const auto round_lists = all_round_lists();
  REQUIRE(round_lists.size() == 325);
  constexpr int kSwitches = 7;
  Random random{2};
  for (int combination = 0; combination < std::ssize(sec::kLimits) << kSwitches; ++combination) {
    CAPTURE(combination);
    const auto on = [&](int bit) { return (combination >> bit & 1) != 0; };
    Party party;
    if (on(2)) party.unlock_carte_blanche();
    REQUIRE(party.set_sec_options({round_lists[combination % round_lists.size()], on(0), on(1), on(2), on(3),
                                   on(4), sec::kLimits[combination >> kSwitches], on(5)}));
    Roster guests(2 + random.below(7));
    const int seats = static_cast<int>(guests.size());
    guests[random.below(seats)].deals = true;
    guests[random.below(seats)].abstains = on(6);
    REQUIRE(party.start_sec_with(guests, {}, random.next(), kNow).ok());
    play_sec(party, random.next());
    if (combination % 11 != 0) continue;
    REQUIRE(party.replay_sec(random.next(), kNow).ok());
    play_sec(party, random.next());
  }
}

struct RamiRules : SavedBetweenMoves {
  static bool is_over(const Party& party) { return party.finished_rami() != nullptr; }
  static void check(const Party& party) { REQUIRE(is_valid(party.state())); }

  static rami::Action legal_action(const Party& party, Random& random) {
    return legal_move(party.rami_view(party.rami_view(kNoSeat).player), random);
  }

  static rami::Action any_action(const Party&, Random& random) {
    return {static_cast<rami::ActionKind>(random.below(8)),
            {Card::from_index(random.below(53))},
            random.below(4) - 1};
  }

  static rami::Result apply(Party& party, const rami::Action& action) { return party.act(action, kNow); }
};

TEST_CASE("Rami holds at every move and through a save") {
  Party party;
  for (int seats = rami::kMinPlayers; seats <= rami::kMaxPlayers; ++seats) {
    party.start_rami(seats, kNow);
    RamiRules rules;
    CHECK(play_at_random(party, rules, seats, 5000) > 20);
    CHECK(party.games_tonight(GameKind::Rami) == seats - 1);
    party.add_player(GameKind::Rami);
  }
}

TEST_CASE("a match and a day's deal stay valid, whatever happens to the roster and the evening meanwhile") {
  constexpr std::array<std::string_view, 4> kNames{"", "Léa", "Hugo", "Joueur 2"};
  constexpr GameKind kRami = GameKind::Rami;
  Random random{5};
  Party party;
  int returns = 0;
  for (int step = 0; step < 1500; ++step) {
    CAPTURE(step);
    const int seat = random.below(4);
    const bool was_daily = party.rami_day().has_value();
    switch (random.below(10)) {
      case 0: party.start_rami(random.next(), kNow); break;
      case 1: party.start_daily(1 + random.below(9), kNow); break;
      case 2: party.add_player(kRami, seat < 2 ? std::optional(kOfferedLevels[seat]) : std::nullopt); break;
      case 3: party.remove_player(kRami, seat); break;
      case 4: party.rename_player(kRami, seat, kNames[random.below(4)]); break;
      case 5: party.move_player(kRami, seat, 0); break;
      case 6: party.new_evening(); break;
      case 7:
        while (party.is_in_play(kRami) && seat == 0) party.act({rami::ActionKind::Timeout}, kNow);
        break;
      default:
        party.turn_to(seat < 2 ? RamiGame::Match : RamiGame::Daily);
        returns += was_daily != party.rami_day().has_value() ? 1 : 0;
    }
    REQUIRE(is_valid(party.state()));
  }
  CHECK(returns > 50);
}

}  // namespace
}  // namespace cartes
