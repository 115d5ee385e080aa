#include <algorithm>
#include <array>

#include "cards/lists.h"
#include "console.h"

namespace cartes::console {
namespace {

constexpr std::array kPhases{"guess", "double", "give", "over"};

const char* name_of(sec::Refusal refusal) {
  using enum sec::Refusal;
  switch (refusal) {
    case NoGame: return "no_game";
    case BadPlayerCount: return "bad_players";
    case BadDealer: return "bad_dealer";
    case BadOptions: return "bad_options";
    case BadDeck: return "bad_deck";
    case GameOver: return "game_over";
    case WrongPhase: return "wrong_phase";
    case NotAChoice: return "not_a_choice";
    case NoSuchSeat: return "no_such_seat";
    case NotOneself: return "not_oneself";
    case OnWaterBreak: break;
  }
  return "on_water_break";
}

void expect_ok(const sec::Outcome& outcome) {
  if (outcome.refusal) throw Refused{name_of(*outcome.refusal)};
}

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

std::optional<sec::Action> action_of(const Words& words) {
  const std::string_view verb = words[0];
  if (verb != "guess" && verb != "double" && verb != "keep" && verb != "give") return std::nullopt;
  expect_word_count(words, verb == "keep" ? 1 : 2);
  if (verb == "keep") return sec::Action::keep();
  if (verb == "give") return sec::Action::give(to_count(words[1], "seat"));
  const auto choice = sec::parse_choice(words[1]);
  if (!choice) throw Refused{name_of(sec::Refusal::NotAChoice)};
  return verb == "guess" ? sec::Action::guess(*choice) : sec::Action::double_on(*choice);
}

}  // namespace

bool Console::run_sec(const Words& words) {
  if (words.size() >= 2 && words[0] == "sec" && words[1] == "new") {
    new_sec(words);
    return true;
  }
  const auto action = action_of(words);
  if (!action) return false;
  expect_game(GameKind::Sec);
  expect_ok(party_.act(*action, now_));
  return true;
}

void Console::new_sec(const Words& words) {
  const Arguments arguments(
      words,
      "players dealer rounds double rotate progressive blanche sober limit seed deck aid abstain names");
  const sec::Options options = options_of(arguments);
  if (options.carte_blanche) party_.unlock_carte_blanche();
  if (!party_.set_sec_options(options)) throw Refused{name_of(sec::Refusal::BadOptions)};
  replay_seeds_ = {arguments.seed()};
  const Roster guests = guests_of(arguments);
  expect_ok(party_.start_sec_with(guests, arguments.cards("deck"), arguments.seed(), now_));
}

void Console::describe_sec(Reply& reply) const {
  const sec::View& view = *party_.sec_view();
  std::vector<int> evening;
  std::vector<int> on_break;
  std::vector<int> ranks(view.seats.size());
  for (const auto [seat, rank] : ranking(view)) ranks[seat] = rank;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    const Totals totals = party_.totals(GameKind::Sec, seat);
    evening.push_back(view.options.sober ? totals.points : totals.sips);
    if (on_water_break(view, seat)) on_break.push_back(seat);
  }

  reply.add("phase", kPhases[static_cast<int>(view.phase)]);
  reply.add("round", view.round + 1);
  reply.add("dealer", view.dealer);
  reply.add("player", view.player);
  reply.add_each("cards", view.seats, &sec::Seat::cards);
  reply.add_each("score", view.seats, &sec::Seat::score);
  reply.add("evening", evening);
  reply.add("left", cards_left(view));
  if (const auto chances = odds(view); !chances.empty()) {
    reply.open("odds");
    for (const auto [choice, winning] : chances) reply.add(std::string(to_text(choice)).c_str(), winning);
    reply.close();
  }
  reply.add("question", to_text(question(view)));
  reply.add("stake", stake(view));
  reply.add("water_break", on_break);
  if (view.options.aid) reply.add("out", view.out);
  if (view.phase == sec::Phase::Give) reply.add("candidates", candidates(view));
  if (view.phase == sec::Phase::Over) {
    reply.add("ranks", ranks);
    reply.add_each("dares", view.seats, &sec::Seat::dare);
  }
}

}  // namespace cartes::console
