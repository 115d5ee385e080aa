#include <array>

#include "cards/lists.h"
#include "console.h"
#include "rami/meld.h"
#include "rami/setup.h"
#include "rami/solver.h"

namespace cartes::console {
namespace {

constexpr std::array kPhases{"draw", "play", "over"};
constexpr std::array<std::string_view, 9> kMoves{"draw",    "take", "meld", "extend", "swap",
                                                 "discard", "pass", "undo", "timeout"};

[[noreturn]] void refuse(rami::Refusal refusal) { throw Refused{std::string(name_of(refusal))}; }

std::string joined(const Words& words, std::size_t first) {
  std::string text;
  for (std::size_t index = first; index < words.size(); ++index) {
    if (index > first) text += ' ';
    text += words[index];
  }
  return text;
}

void add_moves(Reply& reply, const rami::Actions& moves) {
  reply.add_each("moves", moves, [](const rami::Action& move) { return to_text(move); });
}

rami::Game dealt(const Arguments& arguments) {
  const int players = arguments.count("players", std::nullopt);
  if (players < rami::kMinPlayers || players > rami::kMaxPlayers) refuse_bad("players");
  return rami::deal(players, 0, arguments.seed());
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
                    .seed = arguments.seed()};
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
    const auto refusal = rami::check_meld(*cards);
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
  const rami::Plan plan = rami::best(party_.rami_view(game.player));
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
  } else if (contains(kMoves, words[0])) {
    const auto action = rami::parse_action(joined(words, 0));
    if (!action) refuse_bad("arguments");
    play_rami(*action);
  } else {
    return false;
  }
  return true;
}

void Console::start_rami(const Words& words) {
  const bool deals = words[1] == "new";
  const Arguments arguments(
      words, deals ? "players seed" : "hands table discard stock opened player turn phase seed");
  const rami::Game game = deals ? dealt(arguments) : position(arguments);
  replay_seeds_ = {arguments.seed()};
  if (!party_.start_rami_with(Roster(game.seats.size()), game, arguments.seed(), now_))
    refuse_bad("position");
}

void Console::play_rami(const rami::Action& action) {
  expect_game(GameKind::Rami);
  if (const auto refusal = party_.act(action, now_).refusal) refuse(*refusal);
}

void Console::play_bot(std::string_view level_name, Reply& reply) {
  const auto level = rami::parse_level(level_name);
  if (!level) refuse_bad("level");
  expect_game(GameKind::Rami);
  const rami::Game& game = party_.state().rami->game;
  if (game.phase == rami::Phase::Over) refuse(rami::Refusal::RoundOver);
  rami::Actions played;
  for (const int turn = game.turn; game.turn == turn;) {
    for (const rami::Action& move : decide(party_.rami_view(game.player), *level, party_.bot_seed())) {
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

  reply.add("phase", kPhases[static_cast<int>(game.phase)]);
  reply.add("turn", game.turn);
  reply.add("player", game.player);
  reply.add_each("hands", game.seats, &rami::Seat::hand);
  reply.add_each("opened", game.seats, &rami::Seat::opened);
  reply.add("table", game.table);
  reply.add("discard", game.discard);
  reply.add("stock", static_cast<int>(game.stock.size()));
  reply.add("owed", game.owed);
  reply.add_each("points", game.seats, [](const rami::Seat& seat) { return rami::points(seat.hand); });
  reply.add("winners", winners(game));
  reply.add_each("evening_wins", evening, &Totals::wins);
  reply.add_each("evening_points", evening, &Totals::points);
}

}  // namespace cartes::console
