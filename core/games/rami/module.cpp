#include "rami/module.h"

#include "cards/notation.h"
#include "rami/bots/style_search.h"
#include "rami/marlene/expert_search.h"
#include "rami/wire_fields.h"
#include "table/errors.h"
#include "table/game_helpers.h"

namespace cartes {
namespace rami {
namespace {

const Game& round_of(const Match& match) { return match.state.as<Game>(); }
Game& round_of(Match& match) { return match.state.as<Game>(); }

// Null until `rami_game` has been called, so that a page can fetch the expert late. Were it not volatile,
// the optimiser would call her directly.
std::unique_ptr<Search> (*volatile start_expert)(const View&, std::uint64_t seed) = nullptr;

class BotThinker : public Thinker {
 public:
  BotThinker(const View& view, Level level, std::uint64_t seed)
      : view_(view), level_(level), seed_(decision_seed(view, seed)) {}

  std::vector<std::string> think() override {
    if (!search_ && level_ != Level::Expert)
      search_ = std::make_unique<StyleSearch>(view_, style_of(level_), seed_);
    if (!search_ && start_expert != nullptr) search_ = start_expert(view_, seed_);
    std::vector<std::string> moves;
    if (!search_ || !search_->think()) return moves;
    for (const Action& move : search_->moves()) moves.push_back(to_text(move));
    return moves;
  }

 private:
  View view_;
  Level level_;
  std::uint64_t seed_;
  std::unique_ptr<Search> search_;
};

class Rami final : public cartes::Game {
 public:
  constexpr Rami()
      : Game({.id = kId,
              .min_players = kMinPlayers,
              .max_players = kMaxPlayers,
              .has_hands = true,
              .has_computers = true,
              .plays_over_days = true,
              .kept_matches = kKeptMatches}) {}

  Data blank(Part part) const override {
    switch (part) {
      case Part::Options: return json::data_of(Rules{});
      case Part::State: return json::data_of(rami::Game{});
      case Part::Event: return json::data_of(Event{});
      case Part::FinalHands: return json::data_of(std::vector<FinalHand>{});
      case Part::Record: return json::data_of(Record{});
      case Part::EarlierTurns: return json::data_of(EarlierTurns{});
    }
    return {};
  }
  Data blank_view(int seat) const override {
    View view;
    view.seat = seat;
    return json::data_of(std::move(view));
  }

  bool is_valid_options(const Data& options) const override { return rami::is_valid(options.as<Rules>()); }
  bool is_valid_record(const Data& record) const override { return rami::is_valid(record.as<Record>()); }
  // « clock=0 » among the house rules switches the clock off, and leaves its length as it was.
  void complete_rules(TableRules& rules, const TableRules& before) const override {
    if (stored_rules(rules).clock > 0) return;
    rules.options.as<Rules>().clock = stored_rules(before).clock;
    rules.timed = false;
  }
  Data options_in(const Data& view) const override { return json::data_of(view.as<View>().rules); }
  Data options_of_match(const Match& match) const override { return json::data_of(round_of(match).rules); }
  std::vector<std::optional<Level>> first_roster() const override { return {std::nullopt, Level::Beginner}; }

  MoveResult deal(Match& match, const Deal& deal) const override {
    const int players = static_cast<int>(match.players.size());
    match.state =
        !deal.script.empty()
            ? deal.script
            : json::data_of(rami::deal(players, match.first_seat, deal.seed, deal.options.as<Rules>()));
    if (deal.previous != nullptr) continue_score_sheet(round_of(*deal.previous), round_of(match));
    return {is_valid(match) ? "" : "bad_position"};
  }
  MoveResult deal_next_round(Match& match, std::uint64_t seed) const override {
    rami::Game& round = round_of(match);
    if (const auto refusal = check_next_round(round)) return {name_of(*refusal)};
    const ScoreSheet sheet = sheet_of(round);
    round = rami::deal(static_cast<int>(match.players.size()), match.first_seat, seed, Rules(round.rules));
    round.earlier_rounds = sheet;
    return {};
  }
  void sort_hands(Match& match) const override {
    for (std::size_t seat = 0; seat < match.players.size(); ++seat) {
      Cards& hand = round_of(match).seats[seat].hand;
      if (!match.players[seat].bot) hand = sorted_by_suit(hand);
    }
  }
  Stage stage(const Match& match) const override {
    const rami::Game& round = round_of(match);
    if (round.phase != Phase::Over) return Stage::Playing;
    return round.rules.is_match() && !check_next_round(round) ? Stage::BetweenRounds : Stage::Over;
  }
  MatchLength length(const Match& match) const override {
    return round_of(match).rules.is_match() ? MatchLength::Rounds : MatchLength::Endless;
  }
  int progress(const Match& match) const override {
    return std::min(round_of(match).earlier_rounds.rounds, kMaxTotal) * kTurnLimit + round_of(match).turn;
  }
  bool is_valid(const Match& match) const override {
    return rami::is_valid(round_of(match)) && round_of(match).seats.size() == match.players.size();
  }

  std::vector<int> seats_to_move(const Match& match) const override {
    return round_of(match).phase == Phase::Over ? std::vector<int>() : std::vector{round_of(match).player};
  }
  Move read_move(std::string_view text) const override {
    if (const std::optional<Action> action = parse_action(text))
      return {action->kind == ActionKind::Timeout ? Move::Kind::Timeout : Move::Kind::Turn, to_text(*action)};
    const std::vector<std::string_view> words = words_of(text);
    return {.error =
                !words.empty() && contains(kVerbs, words[0]) ? error::kBadArguments : error::kUnknownCommand};
  }
  MoveResult apply(Match& match, int, const Move& move) const override {
    rami::Game& round = round_of(match);
    const int turn = round.turn;
    MoveResult result = result_of(rami::apply(round, *parse_action(move.text)));
    result.ends_turn = result.ok() && (round.turn != turn || round.phase == Phase::Over);
    return result;
  }
  void add_to_totals(Match& match, std::span<const Data>, People& people, Data&) const override {
    const rami::Game& round = round_of(match);
    if (round.phase == Phase::Over) add_finished_game(people, match, scores(round), winners(round));
  }

  Data view(const Match& match, int seat) const override { return recent_view(match, seat, 0); }
  void hide_secrets(Data& data, int seat) const override {
    auto& event = data.as<Event>();
    if (event.seat == seat) return;
    if (event.kind == EventKind::Drew) event.cards.clear();
    // Everyone saw these cards on the table, but not the order that they have in the hand.
    if (event.kind == EventKind::Undid) event.cards = sorted_by_suit(event.cards);
  }
  Data final_hands(const Match& match, std::span<const int> own_seats) const override {
    std::vector<FinalHand> hands = rami::final_hands(round_of(match));
    for (int seat = 0; seat < std::ssize(hands); ++seat) {
      if (own_seats.empty()) hands[seat].cards = hands[seat].draws = {};
      if (contains(own_seats, seat)) hands[seat].missed_turn = missed_turn_of(round_of(match), seat);
    }
    return json::data_of(std::move(hands));
  }
  bool reorder_hand(Match& match, int seat, const Cards& hand) const override {
    return rami::reorder_hand(round_of(match), seat, hand);
  }
  Cards* hand_in(Data& view) const override { return &view.as<View>().hand; }

  std::optional<int> clock_ms(const Match& match) const override {
    return round_of(match).rules.clock > 0 ? std::optional(round_of(match).clock_ms) : std::nullopt;
  }
  int* clock_in(Data& view) const override { return &view.as<View>().clock_ms; }
  std::optional<Move> run_clock(Match& match, int elapsed_ms) const override {
    if (!rami::run_clock(round_of(match), elapsed_ms)) return std::nullopt;
    return Move{Move::Kind::Timeout, to_text(Action{ActionKind::Timeout})};
  }
  std::unique_ptr<Thinker> thinker(const Data& view, Level level, std::uint64_t seed) const override {
    return std::make_unique<BotThinker>(view.as<View>(), level, seed);
  }
  // A day's deal counts only the first time that it is finished.
  void add_to_record(const Match& match, Data& data, Settings& settings, Seconds now) const override {
    auto& record = data.as<Record>();
    if (match.day > 0 && has_played_daily(record, match.day)) return;
    if (count_rounds(record) == 0) settings.coach = false;
    const View view = view_of(round_of(match), first_person(match.players));
    note_round(record, view, *strongest_bot(match.players), {match.is_round_advised, match.is_advised}, now);
    if (match.day > 0) note_daily(record, daily_result_of(view, match.day, match.is_round_advised));
  }

  std::vector<int> totals(const Match& match) const override { return sheet_of(round_of(match)).totals; }
  Score round_result(const Match& match) const override {
    return {scores(round_of(match)), winners(round_of(match)), 1};
  }
  Score result(const Match& match) const override {
    const rami::Game& round = round_of(match);
    if (!round.rules.is_match()) return round_result(match);
    const ScoreSheet sheet = sheet_of(round);
    return {sheet.totals, match_winners(sheet, round.rules), sheet.rounds};
  }

  int turn(const Match& match) const override { return round_of(match).turn; }
  int shared_history(const Data& view, const Data& known) const override {
    const std::vector<Event>& history = view.as<View>().history;
    return static_cast<int>(std::ranges::mismatch(history, known.as<View>().history).in1 - history.begin());
  }
  Data recent_view(const Match& match, int seat, int history_from) const override {
    return json::data_of(view_of(round_of(match), seat, history_from));
  }
  void restore_history(Data& view, const Data& known, int length) const override {
    std::vector<Event>& history = view.as<View>().history;
    const std::vector<Event>& start = known.as<View>().history;
    history.insert(history.begin(), start.begin(),
                   start.begin() + std::clamp<std::ptrdiff_t>(length, 0, std::ssize(start)));
  }
  Data earlier_turns(const Match& match, int turn) const override {
    const rami::Game& round = round_of(match);
    return json::data_of(EarlierTurns{{round.history.begin(), first_of_turn(round.history, turn)},
                                      {round.past_turns.begin(), first_of_turn(round.past_turns, turn)}});
  }
  void restore_earlier_turns(Match& match, const Data& turns) const override {
    rami::Game& round = round_of(match);
    const auto& [history, past_turns] = turns.as<EarlierTurns>();
    round.history.insert(round.history.begin(), history.begin(), history.end());
    round.past_turns.insert(round.past_turns.begin(), past_turns.begin(), past_turns.end());
    json::share_rules(round);
  }
};

}  // namespace

TableRules with_rules(const TableView& table, const Rules& wanted) {
  TableRules rules = table.rules;
  if (wanted.clock != next_rules(table).clock) rules.timed = wanted.clock > 0;
  rules.options.as<Rules>() = wanted;
  if (wanted.clock == 0) rules.options.as<Rules>().clock = stored_rules(table.rules).clock;
  return rules;
}

Data options_of(const Rules& rules) { return json::data_of(Rules(rules)); }

Data script_of(const Setup& setup) {
  std::optional<Game> round = set_up(setup);
  return round ? json::data_of(std::move(*round)) : Data();
}

Data script_of(const Replay& replay, int turn) {
  const View view = replay.view_before(turn, replay.turns()[turn].seat);
  Setup setup{.hands = replay.before(turn).hands,
              .table = view.table,
              .discard = view.discard,
              .player = view.player,
              .turn = view.turn,
              .phase = view.phase,
              .rules = view.rules};
  for (const PublicSeat& seat : view.seats) setup.opened.push_back(seat.opened);
  for (const Replay::Turn& later : replay.turns().subspan(turn)) {
    if (later.reshuffles) break;
    if (later.drawn) setup.stock.push_back(*later.drawn);
  }
  std::optional<Game> round = set_up(setup);
  if (!round) return {};
  round->history = view.history;
  round->highest_opening = view.highest_opening;
  round->earlier_rounds = view.sheet;
  return json::data_of(std::move(*round));
}

std::uint64_t decision_seed(const View& view, std::uint64_t bot_seed) {
  const int decision = 2 * view.turn + (view.phase == Phase::Play ? 1 : 0);
  return Random{bot_seed + static_cast<std::uint64_t>(decision)}.next();
}

}  // namespace rami

const Game& rami_game() {
  rami::start_expert = [](const rami::View& view, std::uint64_t seed) -> std::unique_ptr<rami::Search> {
    return std::make_unique<rami::marlene::ExpertSearch>(view, rami::marlene::Effort(), seed);
  };
  return rami_game_less_expert();
}

const Game& rami_game_less_expert() {
  static constinit const rami::Rami kGame;
  return kGame;
}

}  // namespace cartes
