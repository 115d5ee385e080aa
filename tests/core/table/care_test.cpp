// Nobody drinks more than they agreed to.
#include <map>

#include "tables.h"

namespace cartes {
namespace {

void finish_sec(LocalTable& table, std::uint64_t seed = 1) {
  for (Random random{seed}; table.is_unfinished();)
    REQUIRE(play(table, legal_move(sec_view(table), random)).ok());
}

std::string seats_of(const LocalTable& table) {
  std::string text;
  for (const Player& player : table.players()) text += player.name + (player.abstains ? "* " : " ");
  return text;
}

TEST_CASE("« Rejouer » takes the players and the options as they now stand") {
  LocalTable table = named_table({"Léa", "Bob", "Zoé"});
  table.deal({1});
  finish_sec(table);
  const sec::View finished = sec_view(table);
  table.set_abstains(2, true);
  set_options(table, {.progressive = true, .limit = 5});
  remove_row(table, 1);
  table.add_player();
  CHECK(sec_view(table) == finished);
  table.replay({2});
  CHECK(seats_of(table) == "Léa Zoé* Joueur 3 ");
  CHECK(sec_view(table).options == static_cast<const sec::Options&>(sec_options(table)));
  CHECK(sec_view(table).dealer == 1);

  table.set_dealer(0);
  table.replay({3});
  CHECK(sec_view(table).dealer == 0);
  table.replay({4});
  CHECK(sec_view(table).dealer == 1);
}

TEST_CASE("« Rejouer » at Rami takes the new table and clock") {
  LocalTable table = rami_table();
  table.deal({1});
  table.add_player(Level::Easy);
  switch_clock(table, false);
  table.replay({2});
  CHECK(seats_of(table) == "Joueur 1 Marlène Lulu ");
  CHECK(rami_view(table, 0).player == 1);
  CHECK(!table.view().is_timed);
}

TEST_CASE("a quick game keeps « Ne boit pas », even from the end of a long list") {
  LocalTable table = named_table({"A", "B", "C", "D", "E", "F"});
  table.set_abstains(5, true);
  table.deal_unnamed(sec::kQuickPlayers, {1});
  CHECK(seats_of(table) == "Joueur 1 Joueur 2 Joueur 3 Joueur 4* ");
  table.set_abstains(1, true);
  CHECK(on_water_break(sec_view(table), 1));
  table.replay({2});
  CHECK(seats_of(table) == "Joueur 1 Joueur 2* Joueur 3 Joueur 4* ");
}

TEST_CASE("naming the players of a quick game keeps their totals") {
  LocalTable table = sec_table();
  SUBCASE("on a list with no name, which becomes the four") {
    table.deal_unnamed(sec::kQuickPlayers, {1});
    finish_sec(table);
  }
  SUBCASE("on a shorter named list, once a row is added") {
    table.rename_player(0, "A");
    table.deal_unnamed(sec::kQuickPlayers, {1});
    finish_sec(table);
    table.add_player();
  }
  const sec::View quick = sec_view(table);
  REQUIRE(table.roster().size() == 4);
  for (int seat = 0; seat < 4; ++seat) table.rename_player(seat, std::string(1, "ABCD"[seat]));
  CHECK(!table.open_renaming());
  table.replay({2});
  CHECK(seats_of(table) == "A B C D ");
  for (int seat = 0; seat < 4; ++seat) {
    REQUIRE(quick.seats[seat].score > 0);
    CHECK(totals_at(table, seat).sips == quick.seats[seat].score);
  }
}

TEST_CASE("an unnamed seat that takes a known name adds its total to that person's") {
  LocalTable table = named_table({"Léa", "Bob", ""});
  table.deal({1});
  finish_sec(table);
  const int both = totals_at(table, 1).sips + totals_at(table, 2).sips;
  remove_row(table, 1);
  table.rename_player(1, "bob");
  table.deal({2});
  CHECK(totals_at(table, 1).sips == both);
  CHECK(table.standings().size() == 2);
}

TEST_CASE("carte blanche that loses its last candidate goes to nobody") {
  LocalTable table = sec_table();
  set_options(table, {.double_or_nothing = false});
  unlock_carte_blanche(table);
  table.deal_to_guests(Roster(3), {1}, sec::script_of(cards("2H")));
  play(table, sec::Action::guess(sec::Choice::Red));
  table.set_abstains(0, true);
  CHECK(candidates(sec_view(table)) == std::vector{2});
  CHECK(is_valid(table));
  table.set_abstains(2, true);
  CHECK(sec_view(table).last.value().drink.value().seat == sec::kNobody);
  CHECK(is_valid(table));
}

void edit_at_random(LocalTable& table, Random& random) {
  constexpr std::array kNames{"Léa", "LEA", "Bob", "Zoé", "Hugo", "", "Joueur 2"};
  const int seat = random.below(static_cast<int>(table.roster().size()));
  switch (random.below(12)) {
    case 0: table.add_player(); break;
    case 1: remove_row(table, seat); break;
    case 2: table.move_player(seat, 0); break;
    case 3: table.set_abstains(seat, random.below(2) == 0); break;
    case 4: {
      sec::Options options = sec_options(table);
      options.limit = pick(sec::kLimits, random);
      set_options(table, options);
      break;
    }
    case 5: table.answer_renaming(random.below(2) == 0); break;
    case 6: table.replay({random.next()}); break;
    case 7: table.deal_unnamed(sec::kQuickPlayers, {random.next()}); break;
    case 8: unlock_carte_blanche(table); break;
    default: table.rename_player(seat, pick(kNames, random));
  }
}

// Returns the sips that the move added to the evening.
int check_sips(const LocalTable& table, const MoveResult& result) {
  int drunk = 0;
  for (const sec::Event& event : events_of<sec::Event>(result)) {
    if (event.kind == sec::Event::Kind::TakenBack) drunk -= event.amount;
    if (event.kind != sec::Event::Kind::Drank || event.amount == 0) continue;
    drunk += event.amount;
    const Person& person = *table.people().find(table.players()[event.seat].id);
    REQUIRE(!person.abstains);
    if (sec_options(table).limit > 0) REQUIRE(person.totals.sips <= sec_options(table).limit);
  }
  return drunk;
}

TEST_CASE("whatever is edited and whenever, no sip is lost and none passes the limit or « Ne boit pas »") {
  std::map<sec::Phase, int> drunk_in;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    CAPTURE(seed);
    Random random{seed};
    LocalTable table = sec_table();
    // A game with a finale has one round and fewer edits, so that it gets there.
    const bool has_finale = seed > 30;
    sec::Options options{.progressive = true};
    if (has_finale)
      options = {.rounds = {sec::Question::Suit}, .finale = static_cast<sec::Finale>(1 + seed % 3)};
    set_options(table, options);
    table.deal({seed});
    int drunk = 0;
    for (int step = 0; step < 120; ++step) {
      if (random.below(has_finale ? 4 : 2) == 0) edit_at_random(table, random);
      REQUIRE(is_valid(table));
      if (!table.is_unfinished()) continue;
      const sec::View view = sec_view(table);
      const bool is_aside = has_finale && random.below(6) == 0;
      const int sips =
          check_sips(table, play(table, (is_aside ? side_move(view, random) : legal_move(view, random))));
      drunk += sips;
      drunk_in[view.phase] += sips;
    }
    int counted = 0;
    for (const Standing& standing : table.standings()) counted += standing.person.totals.sips;
    REQUIRE(counted == drunk);
    REQUIRE((reloaded(table) == table));
  }
  for (const sec::Phase phase : {sec::Phase::Guess, sec::Phase::Claim, sec::Phase::Show, sec::Phase::Road})
    CHECK(drunk_in[phase] > 30);
}

}  // namespace
}  // namespace cartes
