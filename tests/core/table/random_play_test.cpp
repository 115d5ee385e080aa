#include "random_play.h"
#include "cards/lists.h"
#include "tables.h"

namespace cartes {
namespace {

struct SavedBetweenMoves {
  static LocalTable reload(const LocalTable& table) { return reloaded(table); }
};

struct SecRules : SavedBetweenMoves {
  std::vector<Totals> before;  // The evening as the game began.
  int turns = 0;
  int handed_out = 0;

  static bool is_over(const LocalTable& table) { return !table.is_unfinished(); }
  static sec::Action legal_action(const LocalTable& table, Random& random) {
    return legal_move(sec_view(table), random);
  }
  static sec::Action any_action(const LocalTable&, Random& random) { return wild_sec_move(random); }

  MoveResult apply(LocalTable& table, const sec::Action& action) {
    // No text names a choice that does not exist, so the rules alone can be asked about it.
    const bool chooses = action.kind == sec::Action::Kind::Guess || action.kind == sec::Action::Kind::Double;
    if (chooses && static_cast<int>(action.choice) >= sec::kChoiceCount) {
      sec::Game game = table.referee()->state.as<sec::Game>();
      const sec::Refusal refusal = sec::apply(game, action).refusal.value();
      REQUIRE(game == table.referee()->state.as<sec::Game>());
      return {name_of(refusal)};
    }
    const sec::View view = sec_view(table);
    MoveResult outcome = play(table, action);
    for (const sec::Event& event : events_of<sec::Event>(outcome)) {
      if (event.kind != sec::Event::Kind::Drank) continue;
      const sec::Answer& answer = *sec_view(table).last;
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

  void check(const LocalTable& table) const {
    REQUIRE(is_valid(table));
    const sec::View& view = sec_view(table);
    const std::vector<Player>& players = table.players();
    int scored = 0;
    for (int seat = 0; seat < std::ssize(players); ++seat) {
      const int score = view.seats[seat].score;
      const Totals now = totals_at(table, seat);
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
      REQUIRE(winning == std::ranges::count_if(table.referee()->state.as<sec::Game>().deck, wins));
    }
  }
};

void play_sec(LocalTable& table, std::uint64_t seed) {
  const sec::View& view = sec_view(table);
  SecRules rules;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) rules.before.push_back(totals_at(table, seat));
  play_at_random(table, rules, seed, 3 * 5 * 7);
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
    LocalTable table = sec_table();
    if (on(2)) unlock_carte_blanche(table);
    REQUIRE(set_options(table, {round_lists[combination % round_lists.size()], on(0), on(1), on(2), on(3),
                                on(4), sec::kLimits[combination >> kSwitches], on(5)}));
    Roster guests(2 + random.below(7));
    const int seats = static_cast<int>(guests.size());
    guests[random.below(seats)].deals = true;
    guests[random.below(seats)].abstains = on(6);
    REQUIRE(table.deal_to_guests(guests, {random.next()}).ok());
    play_sec(table, random.next());
    if (combination % 11 != 0) continue;
    REQUIRE(table.replay({random.next()}).ok());
    play_sec(table, random.next());
  }
}

struct RamiRules : SavedBetweenMoves {
  static bool is_over(const LocalTable& table) { return !table.is_playing(); }
  static void check(const LocalTable& table) { REQUIRE(is_valid(table)); }

  static rami::Action legal_action(const LocalTable& table, Random& random) {
    return legal_move(rami_view(table, rami_view(table, kNoSeat).player), random);
  }

  static rami::Action any_action(const LocalTable&, Random& random) {
    return {static_cast<rami::ActionKind>(random.below(8)),
            {Card::from_index(random.below(53))},
            random.below(4) - 1};
  }

  static MoveResult apply(LocalTable& table, const rami::Action& action) { return play(table, action); }
};

TEST_CASE("Rami holds at every move and through a save") {
  LocalTable table = rami_table();
  for (int seats = rami::kMinPlayers; seats <= rami::kMaxPlayers; ++seats) {
    table.deal({static_cast<std::uint64_t>(seats)});
    RamiRules rules;
    CHECK(play_at_random(table, rules, seats, 5000) > 20);
    CHECK(table.people().games == seats - 1);
    table.add_player();
  }
}

TEST_CASE("a match and a day's deal stay valid, whatever happens to the roster and the evening meanwhile") {
  constexpr std::array<std::string_view, 4> kNames{"", "Léa", "Hugo", "Joueur 2"};
  Random random{5};
  LocalTable table = rami_table();
  int returns = 0;
  for (int step = 0; step < 1500; ++step) {
    CAPTURE(step);
    const int seat = random.below(4);
    const bool was_daily = table.is_daily();
    switch (random.below(13)) {
      case 0: table.deal({random.next()}); break;
      case 1: deal_daily(table, 1 + random.below(9)); break;
      case 2: table.add_player(seat < 2 ? std::optional(kOfferedLevels[seat]) : std::nullopt); break;
      case 3: remove_row(table, seat); break;
      case 4: table.rename_player(seat, kNames[random.below(4)]); break;
      case 5: table.move_player(seat, 0); break;
      case 6: table.new_evening(); break;
      case 7:
        while (table.is_playing() && seat == 0) table.play("timeout");
        break;
      case 8: table.resume(seat); break;
      case 9: table.forget(seat); break;
      default: table.turn_to(seat >= 2); returns += was_daily != table.is_daily() ? 1 : 0;
    }
    REQUIRE(is_valid(table));
  }
  CHECK(returns > 50);
}

}  // namespace
}  // namespace cartes
