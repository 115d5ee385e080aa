#include "baseline/baseline.h"
#include "console.h"
#include "rami/rules/meld.h"
#include "rami/rules/setup.h"
#include "rami/solver/solver.h"
#include "wire/updates.h"

namespace cartes::console {
namespace {

[[noreturn]] void refuse(rami::Refusal refusal) { throw Refused{std::string(name_of(refusal))}; }

void add_moves(Reply& reply, const rami::Actions& moves) {
  reply.add_each("moves", moves, [](const rami::Action& move) { return wire::write_move(move); });
}

rami::Rules rules_of(const Arguments& arguments) {
  rami::Rules rules;
  for (const std::string_view name : split(rami::kRuleNames, ' ')) {
    const auto value = arguments.find(name);
    const auto changed = value ? with(rules, name, *value) : rules;
    if (!changed) refuse_bad(name);
    rules = *changed;
  }
  return rules;
}

rami::Game dealt(const Arguments& arguments) {
  const int players = arguments.count("players", std::nullopt);
  if (players < rami::kMinPlayers || players > rami::kMaxPlayers) refuse_bad("players");
  return rami::deal(players, 0, arguments.seed(), rules_of(arguments));
}

rami::Game position(const Arguments& arguments) {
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
  const auto game = rami::set_up(setup);
  if (!game) refuse_bad("position");
  return *game;
}

}  // namespace

bool Console::ask_rami(const Words& words, Reply& reply) const {
  if (words[0] == "check") {
    if (words.size() == 1) refuse_bad("arguments");
    const auto cards = parse_cards(joined(words, 1));
    if (!cards) refuse_bad("cards");
    const auto refusal = rami::check_meld(
        *cards, party_.last_played() == GameKind::Rami ? party_.state().rami->game.rules : rami::Rules());
    reply.add("valid", !refusal);
    if (refusal) reply.add("reason", name_of(*refusal));
    return true;
  }
  if (words[0] != "best") return false;
  expect_word_count(words, 1);
  expect_game(GameKind::Rami);
  const rami::Game& game = party_.state().rami->game;
  if (game.phase == rami::Phase::Over) refuse(rami::Refusal::RoundOver);
  if (game.phase == rami::Phase::Draw) refuse(rami::Refusal::MustDraw);
  const rami::Plan plan = rami::best_turn(party_.rami_view(game.player));
  reply.add("points", plan.points);
  reply.add("proven", plan.proven);
  add_moves(reply, plan.moves);
  return true;
}

bool Console::run_rami(const Words& words, Reply& reply) {
  if (words.size() >= 2 && words[0] == "rami" && (words[1] == "new" || words[1] == "set")) {
    start_rami(words);
  } else if (words[0] == "bot") {
    expect_word_count(words, 2);
    play_bot(words[1], reply);
  } else if (words[0] == "next") {
    expect_word_count(words, 1);
    expect_game(GameKind::Rami);
    if (const auto refusal = party_.deal_next_round(replay_seeds_.next(), now_)) refuse(*refusal);
    rami_events_.clear();
  } else if (words[0] == "tick") {
    expect_word_count(words, 2);
    expect_game(GameKind::Rami);
    rami_events_ = party_.tick_rami(to_count(words[1], "milliseconds"), now_).events;
    reply.add("clock_ms", party_.rami_clock_ms());
  } else {
    const auto read = wire::read_rami_move(joined(words, 0));
    if (read.error == wire::kUnknownCommand) return false;
    rami_events_.clear();
    play_rami(understood(read));
  }
  return true;
}

void Console::start_rami(const Words& words) {
  const bool deals = words[1] == "new";
  const std::string known =
      std::string(rami::kRuleNames) +
      (deals ? " players seed" : " hands table discard stock opened player turn phase seed");
  const Arguments arguments(words, known);
  const rami::Game game = deals ? dealt(arguments) : position(arguments);
  replay_seeds_ = {arguments.seed()};
  rami_events_.clear();
  if (!party_.start_rami_with(Roster(game.seats.size()), game, arguments.seed(), now_))
    refuse_bad("position");
}

void Console::play_rami(const rami::Action& action) {
  expect_game(GameKind::Rami);
  for (const rami::Event& event : accepted(party_.act(action, now_))) rami_events_.push_back(event);
}

void Console::play_bot(std::string_view level_name, Reply& reply) {
  const auto config = rami::config_named(level_name);
  if (!config) refuse_bad("level");
  expect_game(GameKind::Rami);
  const rami::Game& game = party_.state().rami->game;
  if (game.phase == rami::Phase::Over) refuse(rami::Refusal::RoundOver);
  rami::Actions played;
  rami_events_.clear();
  for (const int turn = game.turn; game.turn == turn;) {
    for (const rami::Action& move : decide(party_.rami_view(game.player), *config, party_.bot_seed())) {
      play_rami(move);
      played.push_back(move);
    }
  }
  add_moves(reply, played);
}

void Console::describe_rami(Reply& reply) const {
  const rami::Game& game = party_.state().rami->game;
  std::vector<Totals> evening(game.seats.size());
  for (int seat = 0; seat < std::ssize(evening); ++seat) evening[seat] = party_.totals(GameKind::Rami, seat);

  const rami::View view = party_.rami_view(game.player);
  std::vector<int> totals = view.sheet.totals;
  totals.resize(game.seats.size());

  wire::add_summary(reply.json(), view);
  reply.add_each("hands", game.seats, &rami::Seat::hand);
  reply.add_each("points", game.seats, [&](const rami::Seat& seat) { return points(seat.hand, game.rules); });
  reply.add("scores", scores(game));
  reply.add("totals", totals);
  reply.add("round", round_of(view));
  reply.add("match_winners", match_winners(view));
  reply.add_each("evening_wins", evening, &Totals::wins);
  reply.add_each("evening_points", evening, &Totals::points);
}

}  // namespace cartes::console
