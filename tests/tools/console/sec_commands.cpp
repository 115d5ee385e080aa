#include "cards/lists.h"
#include "console.h"
#include "mise_a_sec/wire_fields.h"
#include "table/referee.h"

namespace cartes::console {
namespace {

sec::Options options_of(const Arguments& arguments) {
  sec::Options options;
  if (arguments.find("rounds")) options.rounds.clear();
  for (const auto name : arguments.list("rounds")) {
    const auto question = sec::parse_question(name);
    if (!question) refuse_bad("rounds");
    options.rounds.push_back(*question);
  }
  options.double_or_nothing = arguments.flag("double", options.double_or_nothing);
  options.rotating_dealer = arguments.flag("rotate", options.rotating_dealer);
  options.carte_blanche = arguments.flag("blanche", options.carte_blanche);
  options.progressive = arguments.flag("progressive", options.progressive);
  options.aid = arguments.flag("aid", options.aid);
  options.sober = arguments.flag("sober", options.sober);
  options.along = arguments.flag("along", options.along);
  if (const auto finale = arguments.find("finale")) {
    const std::vector<std::string_view> names = split(json::kWords<sec::Finale>, ' ');
    if (!contains(names, *finale)) refuse_bad("finale");
    options.finale = static_cast<sec::Finale>(std::ranges::find(names, *finale) - names.begin());
  }
  options.limit = arguments.count("limit", options.limit);
  return options;
}

Roster named_guests(const Arguments& arguments) {
  Roster guests = guests_of(arguments, mise_a_sec_game().traits);
  const auto guest = [&](int seat, std::string_view what) -> Player& {
    if (!has_index(guests, seat)) refuse_bad(what);
    return guests[seat];
  };
  guest(arguments.count("dealer", 0), "dealer").deals = true;
  for (const auto seat : arguments.list("abstain"))
    guest(to_count(seat, "abstain"), "abstain").abstains = true;
  int seat = 0;
  for (const auto name : arguments.list("names")) guest(seat++, "names").name = name;
  return guests;
}

MoveResult new_game(Console& console, Table& table, const Words& words) {
  const Arguments arguments(
      words,
      "players dealer rounds double rotate progressive blanche sober limit seed deck aid abstain names "
      "finale along");
  const sec::Options options = options_of(arguments);
  const TableRules rules = options.carte_blanche ? sec::with_carte_blanche(table.rules()) : table.rules();
  if (!table.set_rules(sec::with_options(rules, options))) refuse_bad("options");
  const Seeds seeds = console.first_seeds(arguments);
  const Roster guests = named_guests(arguments);
  return table.deal_to_guests(guests, seeds, sec::script_of(arguments.cards("deck")));
}

bool run(Console& console, const Words& words, Reply& reply) {
  LocalTable& table = console.device().table(sec::kId);
  if (words[0] == "list") {
    run_list(table, words, reply);
  } else if (words[0] == "limit") {
    expect_word_count(words, 2);
    sec::Options options = sec::options_of(table.rules());
    options.limit = to_count(words[1], "limit");
    if (!table.set_rules(sec::with_options(table.rules(), options))) refuse_bad("limit");
  } else if (words.size() >= 2 && words[0] == sec::kId && words[1] == "new") {
    console.play(sec::kId, [&](Table&) { return new_game(console, table, words); });
  } else if (words.size() >= 2 && words[0] == sec::kId && (words[1] == "start" || words[1] == "quick")) {
    const Seeds seeds = console.first_seeds(Arguments(words, "seed"));
    console.play(sec::kId, [&](Table&) {
      return words[1] == "start" ? table.deal(seeds) : table.deal_unnamed(sec::kQuickPlayers, seeds);
    });
  } else {
    return false;
  }
  return true;
}

void describe(const Table& table, Reply& reply) {
  const auto& game = table.referee()->state.as<sec::Game>();
  sec::View view = game.view;
  // The console's state shows every hand.
  for (std::size_t seat = 0; seat < game.face_down.size(); ++seat)
    view.seats[seat].cards = game.face_down[seat];
  json::summary_fields(reply.json(), view);
  reply.add_each("evening", table.players(), [&](const Player& player) {
    const Totals totals = table.people().totals_of(player.id);
    return view.options.sober ? totals.points : totals.sips;
  });
}

// Carte blanche needs no video here.
void before_replay(Table& table) {
  if (sec::replay_loses_carte_blanche(table.view())) table.set_rules(sec::with_carte_blanche(table.rules()));
}

}  // namespace

const GameCommands kSecCommands{sec::kId, nullptr, run, describe, before_replay};

}  // namespace cartes::console
