#include "games/rami/text/words.h"

#include <algorithm>
#include <array>

#include "rami/rules/meld.h"

namespace cartes::text {
namespace {

bool is_run(const Cards& meld) { return rami::shape_of(meld).kind == rami::MeldKind::Run; }

// Merges a turn's extensions into one event, and its swaps into another.
void merge(std::vector<rami::Event>& turn, const rami::Event& event) {
  const bool merges = event.kind == rami::EventKind::Extended || event.kind == rami::EventKind::Swapped;
  const auto earlier = std::ranges::find(turn, event.kind, &rami::Event::kind);
  if (!merges || earlier == turn.end()) return turn.push_back(event);
  earlier->cards = rami::joined(earlier->cards, event.cards);
}

Text logged_action(const rami::Event& event) {
  const int count = static_cast<int>(event.cards.size());
  using enum rami::EventKind;
  switch (event.kind) {
    case Reshuffled: return logged_reshuffles();
    case Drew: return logged_draws();
    case Took: return logged_takes(the_cards(event.cards));
    case Melded: return logged_lays(a_meld(event.cards));
    case Extended: return logged_adds(count > 2 ? card_count(count) : the_cards(event.cards));
    case Swapped: return logged_swaps(count);
    case Discarded: return logged_discards(the_cards(event.cards));
    case Passed: return logged_passes();
    case TimedOut: return logged_times_out();
    default: return {};
  }
}

// A meld to name in place of one that was just extended: an extended set was a set of three.
Cards before_extension(const Cards& meld) {
  const bool set = rami::shape_of(meld).kind == rami::MeldKind::Set;
  const Cards sorted = rami::sorted_by_suit(meld);
  return set ? Cards(sorted.begin(), sorted.begin() + rami::kMinMeld) : meld;
}

Text picked_words(const Cards& picked) {
  const int count = static_cast<int>(picked.size());
  return count > kMostNamed ? these_cards(count) : the_cards(picked);
}

Text step(const rami::Action& move) {
  if (move.kind == rami::ActionKind::Meld) return step_lay(a_meld(move.cards));
  if (move.kind == rami::ActionKind::Extend) return step_extend(a_meld(before_extension(move.cards)));
  if (move.kind == rami::ActionKind::Swap) return step_swap(the_cards(move.cards));
  return move.kind == rami::ActionKind::Discard ? step_discard(the_cards(move.cards)) : step_pass();
}

Text repeated_step(rami::ActionKind kind, int times) {
  if (kind == rami::ActionKind::Meld) return steps_lay(times);
  return kind == rami::ActionKind::Swap ? steps_swap(times) : steps_extend(times);
}

// A long turn is summed up, since a dozen steps teach nothing.
std::vector<Text> steps_of(const rami::Actions& moves) {
  constexpr std::size_t kMostSteps = 4;
  std::vector<Text> steps;
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    const int alike = static_cast<int>(std::ranges::count(moves, move->kind, &rami::Action::kind));
    if (moves.size() <= kMostSteps || alike == 1) {
      steps.push_back(step(*move));
    } else if (std::ranges::find(moves, move->kind, &rami::Action::kind) == move) {
      steps.push_back(repeated_step(move->kind, alike));
    }
  }
  return steps;
}

}  // namespace

Text a_meld(const Cards& meld) {
  const rami::MeldShape shape = rami::shape_of(meld);
  return shape.kind == rami::MeldKind::Run ? a_run(suit_name(shape.suit)) : a_set(meld_name(meld));
}

Text move_words(const rami::Action& move, const Cards& picked) {
  const Text cards = picked_words(picked);
  if (move.kind == rami::ActionKind::Swap) return move_swap(cards);
  if (move.kind != rami::ActionKind::Extend) return move_lay(cards);
  const rami::MeldShape shape = rami::shape_of(move.cards);
  if (shape.kind == rami::MeldKind::Run) return move_add_to_run(cards, suit_name(shape.suit));
  return move_add_to_set(cards, meld_name(before_extension(move.cards)));
}

Text turn_words(const rami::Actions& moves) { return listed(steps_of(moves)); }

Text opening_words(const rami::Rules& rules) { return opening_need(rules.opening, rules.pure); }

Text opening_gauge_words(const rami::View& view, const std::vector<rami::Group>* groups) {
  const rami::Rules rules = rules_now(view);
  if (view.opened || view.hand.empty() || view.phase == rami::Phase::Over || !rules.has_opening()) return {};
  rami::Position own = view;
  // The melds of an unfinished opening may be another player's.
  if (view.seat != view.player) own.opening_melds = 0;
  const rami::Opening opening = groups != nullptr ? opening_with(own, *groups) : opening_of(own);
  if (opening.satisfies(rules)) return opening_in_hand(opening.worth);
  if (rules.opening == 0 || (groups == nullptr && opening.worth == 0))
    return opening_goal(opening_words(rules));
  return opening_gauge(opening.worth, rules.opening, rules.pure && !opening.has_pure_run);
}

Text rules_name(const rami::Rules& rules) {
  const std::optional<rami::Preset> preset = preset_of(rules);
  return preset ? preset_name(static_cast<int>(*preset)) : house_rules();
}

Text rules_in_brief(const rami::Rules& rules) {
  return name_and_detail(brief_opening(rules.opening, rules.pure, rules.raise),
                         brief_match(static_cast<int>(rules.match), rules.goal));
}

Text meld_name(const Cards& meld) {
  const rami::MeldShape shape = rami::shape_of(meld);
  if (shape.kind == rami::MeldKind::Run) return run_name(suit_name(shape.suit), shape.low, shape.high);
  return set_name(static_cast<int>(meld.size()), shape.low);
}

Text meld_in_full(const Cards& meld) {
  std::vector<Text> names;
  for (int index = 0; index < std::ssize(meld); ++index) {
    const Cards replaced = rami::stands_for(meld, index);
    names.push_back(replaced.size() == 1 ? joker_for(the_cards(replaced)) : card_name(meld[index]));
  }
  return meld_with_cards(meld_name(meld), joined(names, list_comma()));
}

Text choice_words(const rami::Action& action) {
  if (action.kind == rami::ActionKind::Swap) return way_swap(the_cards(action.cards));
  return (action.kind == rami::ActionKind::Meld ? way_meld : way_extend)(meld_name(action.cards));
}

Text turn_prompt(const rami::View& view, std::string_view name) {
  if (view.phase == rami::Phase::Draw) {
    const bool can_draw = !check(view, {rami::ActionKind::Draw});
    const bool can_take = !check(view, {rami::ActionKind::Take});
    if (!can_draw || !can_take) return your_draw_only(!name.empty(), name, can_draw, can_take);
    return name.empty() ? your_draw() : your_draw_named(name);
  }
  if (view.opening_melds > 0) return lay_more_or_undo();
  if (view.taken) return lay_taken_card(the_card(*view.taken));
  if (view.jokers_owed > 0)
    return view.rules.take == rami::TakenCard::Lay ? refuse_taken_joker_owed() : lay_owed_joker();
  return view.hand.size() == 1 ? discard_last_card() : choose_cards();
}

std::vector<Text> turn_log(const std::vector<rami::Event>& history, const std::vector<Player>& players,
                           int turns) {
  std::vector<Text> log;
  for (auto end = history.end(); end != history.begin() && std::ssize(log) < turns;) {
    const auto begin = std::ranges::find(history, (end - 1)->turn, &rami::Event::turn);
    std::vector<rami::Event> turn;
    for (auto event = begin; event != end; ++event) merge(turn, *event);
    std::vector<Text> actions(turn.size());
    std::ranges::transform(turn, actions.begin(), logged_action);
    log.push_back(turn_told(isolated(players.at(begin->seat).name), listed(actions)));
    end = begin;
  }
  return log;
}

Text step_words(const rami::Action& move, const Cards& picked, const std::vector<Cards>& table) {
  if (move.kind == rami::ActionKind::Discard) return puzzle_last_step(the_cards(picked));
  const auto is_alike = [&](const Cards& meld) { return is_run(meld) && a_meld(meld) == a_meld(move.cards); };
  if (move.kind == rami::ActionKind::Extend && std::ranges::count_if(table, is_alike) > 1)
    return puzzle_step(puzzle_add_to_run(picked_words(picked), meld_name(table.at(move.meld))));
  return puzzle_step(move_words(move, picked));
}

Text nudge_words(const rami::Action& move) {
  const Phrase nudge = move.kind == rami::ActionKind::Swap     ? nudge_swap
                       : move.kind == rami::ActionKind::Extend ? nudge_extend
                       : is_run(move.cards)                    ? nudge_run
                                                               : nudge_set;
  return one_then_another(nudge(), nudge_more());
}

Text said_aloud(const Text& words, const Cards& picked) {
  return std::ssize(picked) > kMostNamed ? one_then_another(words, those_cards_are(the_cards(picked)))
                                         : words;
}

Text missed_turn_words(const rami::MissedTurn& missed_turn, std::string_view name) {
  const Text steps = turn_words(missed_turn.better.moves);
  if (missed_turn.better.points == 0)
    return could_have_won(!name.empty(), name, missed_turn.played.turn + 1, steps);
  return could_have_kept_less(!name.empty(), name, missed_turn.better.points, missed_turn.played.points_left,
                              steps);
}

}  // namespace cartes::text
