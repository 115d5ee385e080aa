#include "mise_a_sec/module.h"

#include "mise_a_sec/finale.h"
#include "mise_a_sec/invariants.h"
#include "mise_a_sec/wire_fields.h"
#include "table/game_helpers.h"

namespace cartes {
namespace sec {
namespace {

static_assert(kNobody == kNoSeat);

const View& view_of(const Match& match) { return match.state.as<Game>().view; }

Move::Kind move_kind(const Action& action) {
  if (action.kind == Action::Kind::Leave) return Move::Kind::Leave;
  if (action.kind == Action::Kind::Abstain) return Move::Kind::Abstain;
  if (action.kind == Action::Kind::Join) return Move::Kind::Join;
  if (action.is_aside()) return Move::Kind::Aside;
  return action.is_table_action() ? Move::Kind::OutOfTurn : Move::Kind::Turn;
}

// The table makes joins and leaves of its own, which have no text.
Action action_of(const Move& move) {
  if (move.kind == Move::Kind::Join) return {.kind = Action::Kind::Join, .seat = move.seat};
  if (move.kind == Move::Kind::Leave) return {.kind = Action::Kind::Leave, .seat = move.seat};
  return parse_action(move.text).action;
}

// It has no clock and no computer player.
class MiseASec final : public cartes::Game {
 public:
  constexpr MiseASec()
      : Game({.id = kId,
              .min_players = kMinPlayers,
              .max_players = kMaxPlayers,
              .max_seats = kMaxSeats,
              .has_dealer = true,
              .has_sips = true}) {}

  Data blank(Part part) const override {
    switch (part) {
      case Part::Options: return json::data_of(TableOptions{});
      case Part::State: return json::data_of(sec::Game{});
      case Part::Event: return json::data_of(Event{});
      default: return {};
    }
  }
  Data blank_view(int) const override { return json::data_of(View{}); }

  bool is_valid_options(const Data& data) const override {
    const auto& options = data.as<TableOptions>();
    return sec::is_valid(options) && (options.is_unlocked || !options.carte_blanche);
  }
  // The leader's phone has shown the video that unlocks it.
  void complete_rules(TableRules& rules, const TableRules&) const override {
    if (options_of(rules).carte_blanche) rules = with_carte_blanche(rules);
  }
  void suit_to_room(Data& options) const override { options.as<TableOptions>().along = true; }
  Data options_in(const Data& view) const override { return data_of(view.as<View>().options); }
  bool counts_sips(const Data& options) const override { return !options.as<TableOptions>().sober; }
  RankBy standings_order(const Data& options) const override {
    return counts_sips(options) ? RankBy::Sips : RankBy::Points;
  }
  std::vector<std::optional<Level>> first_roster() const override { return {{}, {}, {}}; }

  MoveResult deal(Match& match, const Deal& deal) const override {
    Setup setup{deal.options.as<TableOptions>(), {}, match.first_seat, deal.seed};
    setup.allowances.resize(match.players.size());
    if (!deal.script.empty()) setup.first_cards = deal.script.as<Cards>();
    match.state = blank(Part::State);
    return result_of(start(match.state.as<sec::Game>(), setup));
  }
  Stage stage(const Match& match) const override {
    return view_of(match).phase == Phase::Over ? Stage::Over : Stage::Playing;
  }
  int last_starter(const Match& match) const override { return view_of(match).dealer; }
  bool is_valid(const Match& match) const override {
    return sec::is_valid(match.state.as<sec::Game>()) && view_of(match).seats.size() == match.players.size();
  }

  std::vector<int> seats_to_move(const Match& match) const override {
    const View& view = view_of(match);
    return view.phase == Phase::Over || view.phase == Phase::Pyramid ? std::vector<int>()
                                                                     : std::vector{view.player};
  }
  Move read_move(std::string_view text) const override {
    const auto [action, name, error] = parse_action(text);
    if (!error.empty()) return {.error = error};
    return {move_kind(action), std::string(text), action.seat, name};
  }
  int subject_of(const Match& match, const Move& move) const override {
    return sec::subject_of(view_of(match), action_of(move));
  }
  MoveResult apply(Match& match, int, const Move& move) const override {
    const Action action = action_of(move);
    MoveResult result = result_of(sec::apply(match.state.as<sec::Game>(), action));
    result.ends_turn = result.ok() && action.kind == Action::Kind::Guess;
    result.keeps_revision = action.kind == Action::Kind::Call;
    return result;
  }
  void add_to_totals(Match& match, std::span<const Data> events, People& people,
                     Data& options) const override;
  bool has_left(const Match& match, int seat) const override { return view_of(match).seats[seat].has_left; }
  void apply_options(Match& match, const Data& options) const override {
    match.state.as<sec::Game>().view.options.limit = options.as<TableOptions>().limit;
  }
  void update_allowances(Match& match, const People& people) const override {
    const Options& options = view_of(match).options;
    std::vector<std::optional<int>> allowances;
    allowances.reserve(match.players.size());
    for (const Player& player : match.players) {
      allowances.push_back(options.sober ? std::nullopt
                                         : allowance(people.totals_of(player.id), options.limit,
                                                     player.abstains || player.is_absent));
    }
    set_allowances(match.state.as<sec::Game>(), allowances);
    match.state.as<sec::Game>().seen_dares = people.used;
  }

  Data view(const Match& match, int seat) const override {
    return json::data_of(view_for(match.state.as<sec::Game>(), seat));
  }
};

// A game counts from its first answer, and sips from the moment they are drunk.
void MiseASec::add_to_totals(Match& match, std::span<const Data> events, People& people,
                             Data& options) const {
  using enum Event::Kind;
  const View& view = view_of(match);
  const auto totals_at = [&](int seat) -> Totals& { return people.find(match.players[seat].id)->totals; };
  // Declining a double under carte blanche makes no event.
  const Event::Kind first = events.empty() ? Drank : events.front().as<Event>().kind;
  if (first == Revealed && view.history.size() == 1 && !has_road_guess(view) && view.options.carte_blanche)
    options.as<TableOptions>().is_unlocked = options.as<TableOptions>().carte_blanche = false;
  people.used = match.state.as<sec::Game>().seen_dares;
  if ((first < Joined || first >= Flipped) && !std::exchange(match.is_counted, true)) {
    add_to(people.games, 1);
    for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
      if (!view.seats[seat].has_left) add_to(totals_at(seat).games, 1);
    }
  }
  for (const Data& data : events) {
    const auto& event = data.as<Event>();
    if (event.seat == kNobody || (event.kind != Drank && event.kind != TakenBack)) continue;
    int& total = view.options.sober ? totals_at(event.seat).points : totals_at(event.seat).sips;
    total = std::clamp(total + (event.kind == Drank ? event.amount : -event.amount), 0, kMaxTotal);
  }
}

}  // namespace

TableRules with_options(TableRules rules, const Options& options) {
  static_cast<Options&>(rules.options.as<TableOptions>()) = options;
  return rules;
}

TableRules with_carte_blanche(TableRules rules) {
  auto& options = rules.options.as<TableOptions>();
  options.is_unlocked = options.carte_blanche = true;
  return rules;
}

bool replay_loses_carte_blanche(const TableView& table) {
  return !table.seats.empty() && options_in_play(table).carte_blanche &&
         !options_of(table.rules).carte_blanche;
}

Data script_of(Cards first_cards) { return json::data_of(std::move(first_cards)); }

Data data_of(const Options& options) { return json::data_of(TableOptions{options}); }

int subject_of(const View& view, const Action& action) {
  if (action.kind == Action::Kind::Redo && has_road_guess(view)) return view.player;
  if (action.kind == Action::Kind::Redo) return view.last ? view.last->player : kNobody;
  return action.kind == Action::Kind::Skip ? view.player : action.seat;
}

}  // namespace sec

const Game& mise_a_sec_game() {
  static constinit const sec::MiseASec kGame;
  return kGame;
}

}  // namespace cartes
