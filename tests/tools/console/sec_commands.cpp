#include "cards/lists.h"
#include "console.h"
#include "wire/updates.h"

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
  options.limit = arguments.count("limit", options.limit);
  return options;
}

Roster guests_of(const Arguments& arguments) {
  const int players = arguments.count("players", std::nullopt);
  if (players < sec::kMinPlayers || players > sec::kMaxPlayers) refuse_bad("players");
  Roster guests(players);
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

}  // namespace

bool Console::run_sec(const Words& words) {
  if (words.size() >= 2 && words[0] == "sec" && words[1] == "new") {
    new_sec(words);
    return true;
  }
  const auto read = wire::read_sec_move(joined(words, 0));
  if (read.error == wire::kUnknownCommand) return false;
  const sec::Action move = understood(read);
  expect_game(GameKind::Sec);
  sec_events_ = accepted(party_.act(move, now_));
  return true;
}

void Console::new_sec(const Words& words) {
  const Arguments arguments(
      words,
      "players dealer rounds double rotate progressive blanche sober limit seed deck aid abstain names");
  const sec::Options options = options_of(arguments);
  if (options.carte_blanche) party_.unlock_carte_blanche();
  if (!party_.set_sec_options(options)) refuse_bad("options");
  replay_seeds_ = {arguments.seed()};
  const Roster guests = guests_of(arguments);
  sec_events_ = accepted(party_.start_sec_with(guests, arguments.cards("deck"), arguments.seed(), now_));
}

void Console::describe_sec(Reply& reply) const {
  const sec::View& view = *party_.sec_view();
  std::vector<int> evening;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    const Totals totals = party_.totals(GameKind::Sec, seat);
    evening.push_back(view.options.sober ? totals.points : totals.sips);
  }
  wire::add_summary(reply.json(), view);
  reply.add("evening", evening);
}

}  // namespace cartes::console
