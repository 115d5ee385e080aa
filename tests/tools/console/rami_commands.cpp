#include "baseline/baseline.h"
#include "console.h"
#include "rami/bots/bot.h"
#include "rami/module.h"
#include "rami/review/review.h"
#include "rami/rules/meld.h"
#include "rami/rules/setup.h"
#include "rami/solver/solver.h"
#include "rami/wire_fields.h"
#include "table/referee.h"

namespace cartes::console {

struct ReviewedTurn {
  int turn = 0;
  rami::Actions played;
  rami::Actions better;
  int cost = 0;
};

}  // namespace cartes::console

namespace cartes::json {

template <Json Archive>
void serialize(Archive& archive, console::ReviewedTurn& point) {
  field(archive, "turn", point.turn);
  field(archive, "played", point.played);
  field(archive, "better", point.better);
  field(archive, "cost", point.cost);
}

}  // namespace cartes::json

namespace cartes::console {
namespace {

[[noreturn]] void refuse(rami::Refusal refusal) { throw Refused{std::string(name_of(refusal))}; }

void add_moves(Reply& reply, const rami::Actions& moves) {
  reply.add_each("moves", moves, [](const rami::Action& move) { return to_text(move); });
}

rami::Rules rules_of(const Arguments& arguments) {
  rami::Rules rules;
  const std::string names = rami::rule_names();
  for (const std::string_view name : split(names, ' ')) {
    const auto value = arguments.find(name);
    const auto changed = value ? with(rules, name, *value) : rules;
    if (!changed) refuse_bad(name);
    rules = *changed;
  }
  return rules;
}

Data position(const Arguments& arguments) {
  const std::string_view phase = arguments.find("phase").value_or("draw");
  if (phase != "draw" && phase != "play") refuse_bad("phase");
  rami::Setup setup{.hands = arguments.card_lists("hands"),
                    .table = arguments.card_lists("table"),
                    .discard = arguments.cards("discard"),
                    .stock = arguments.cards("stock"),
                    .player = arguments.count("player", 0),
                    .turn = arguments.count("turn", 0),
                    .phase = phase == "draw" ? rami::Phase::Draw : rami::Phase::Play,
                    .seed = arguments.seed(),
                    .rules = rules_of(arguments)};
  for (const auto opened : arguments.list("opened")) {
    if (opened != "0" && opened != "1") refuse_bad("opened");
    setup.opened.push_back(opened == "1");
  }
  Data script = rami::script_of(setup);
  if (script.empty()) refuse_bad("position");
  return script;
}

const rami::Game& round_at(const Table& table) { return table.referee()->state.as<rami::Game>(); }

void review(Console& console, const Words& words, Reply& reply) {
  expect_word_count(words, 2);
  const rami::Game& game = round_at(console.table_of(rami::kId));
  if (game.phase != rami::Phase::Over) refuse(rami::Refusal::RoundUnderWay);
  const int seat = to_count(words[1], "seat");
  if (!has_index(game.seats, seat)) refuse_bad("seat");
  const rami::Replay replay(view_of(game, kNoSeat), final_hands(game));
  rami::Reviewer reviewer(replay, seat);
  while (!reviewer.think()) continue;
  const rami::Review& found = reviewer.review();
  std::vector<ReviewedTurn> points;
  points.reserve(found.turning_points.size());
  for (const rami::TurningPoint& point : found.turning_points) {
    const rami::Replay::Turn& turn = replay.turns()[point.index];
    points.push_back({turn.number, turn.moves, point.better, point.cost});
  }
  json::derived_field(reply.json(), "turning_points", points);
  reply.add("chances", found.chances);
  reply.add("luck", found.luck);
  reply.add("play", found.play);
}

bool query(Console& console, const Words& words, Reply& reply) {
  if (words[0] == "review") {
    review(console, words, reply);
    return true;
  }
  if (words[0] == "check") {
    if (words.size() == 1) refuse_bad("arguments");
    const auto cards = parse_cards(joined(words, 1));
    if (!cards) refuse_bad("cards");
    const bool has_round = console.device().last_played == rami::kId;
    const auto refusal =
        rami::check_meld(*cards, has_round ? round_at(console.table_of(rami::kId)).rules : rami::Rules());
    reply.add("valid", !refusal);
    if (refusal) reply.add("reason", name_of(*refusal));
    return true;
  }
  if (words[0] != "best") return false;
  expect_word_count(words, 1);
  const rami::Game& game = round_at(console.table_of(rami::kId));
  if (game.phase == rami::Phase::Over) refuse(rami::Refusal::RoundOver);
  if (game.phase == rami::Phase::Draw) refuse(rami::Refusal::MustDraw);
  const rami::Plan plan = rami::best_turn(view_of(game, game.player));
  reply.add("points", plan.points);
  reply.add("proven", plan.proven);
  add_moves(reply, plan.moves);
  return true;
}

MoveResult new_match(Console& console, Table& table, const Words& words) {
  const bool deals = words[1] == "new";
  const std::string known =
      rami::rule_names() +
      (deals ? " players seed" : " hands table discard stock opened player turn phase seed");
  const Arguments arguments(words, known);
  const Data script = deals ? Data() : position(arguments);
  const Roster guests =
      deals ? guests_of(arguments, table.traits()) : Roster(script.as<rami::Game>().seats.size());
  TableRules rules;
  rules.options = json::data_of(rules_of(arguments));
  table.set_rules(rules);
  return table.deal_to_guests(guests, console.first_seeds(arguments), script);
}

void play_bot(Console& console, std::string_view level_name, Reply& reply) {
  const auto config = rami::config_named(level_name);
  if (!config) refuse_bad("level");
  const Table& table = console.table_of(rami::kId);
  const rami::Game& game = round_at(table);
  if (game.phase == rami::Phase::Over) refuse(rami::Refusal::RoundOver);
  rami::Actions played;
  for (const int turn = game.turn; game.turn == turn;) {
    const rami::View view = view_of(game, game.player);
    for (const rami::Action& move : decide(view, *config, decision_seed(view, table.referee()->bot_seed))) {
      console.play(rami::kId, [&](Table& same) { return same.play(to_text(move)); });
      played.push_back(move);
    }
  }
  add_moves(reply, played);
}

bool run(Console& console, const Words& words, Reply& reply) {
  if (words.size() >= 2 && words[0] == rami::kId && (words[1] == "new" || words[1] == "set")) {
    console.play(rami::kId, [&](Table& table) { return new_match(console, table, words); });
  } else if (words[0] == "bot") {
    expect_word_count(words, 2);
    play_bot(console, words[1], reply);
  } else {
    return false;
  }
  return true;
}

void describe(const Table& table, Reply& reply) {
  const rami::Game& game = round_at(table);
  rami::View view = view_of(game, game.player);
  std::vector<int> totals = view.sheet.totals;
  totals.resize(game.seats.size());
  const auto totals_of = [&](const Player& player) { return table.people().totals_of(player.id); };

  json::summary_fields(reply.json(), view);
  reply.add_each("hands", game.seats, &rami::Seat::hand);
  reply.add_each("points", game.seats, [&](const rami::Seat& seat) { return points(seat.hand, game.rules); });
  reply.add("scores", scores(game));
  reply.add("totals", totals);
  reply.add("to_open", rules_now(view).opening);
  reply.add("round", round_of(view));
  reply.add("match_winners", match_winners(view));
  reply.add_each("evening_wins", table.players(),
                 [&](const Player& player) { return totals_of(player).wins; });
  reply.add_each("evening_points", table.players(),
                 [&](const Player& player) { return totals_of(player).points; });
}

}  // namespace

const GameCommands kRamiCommands{rami::kId, query, run, describe};

}  // namespace cartes::console
