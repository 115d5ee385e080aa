#include "games/mise_a_sec/text/words.h"

#include <array>

namespace cartes::text {
namespace {

// What a won double would really hand out.
Text if_doubled(const sec::View& view, const std::vector<Player>& players) {
  const std::vector<int> seats = receivers(view);
  const auto [least, most] = would_give(view, 2 * stake(view));
  const Text amount = stake_words(most, view.options.sober);
  if (seats.empty()) return if_won_nobody();
  if (seats.size() > 1) return if_won_you_give(least != most, amount);
  const Text name = isolated(players.at(seats.front()).name);
  return most == 0 ? if_won_spared(name) : if_won_for(amount, name);
}

}  // namespace

Text question_name(sec::Question question) {
  static constexpr std::array kNames{question_color, question_higher, question_between, question_suit,
                                     question_rank};
  return kNames.at(static_cast<int>(question))();
}

Text question_rule(sec::Question question) {
  static constexpr std::array kRules{
      rule_color, rule_higher, rule_between, rule_suit, rule_rank,
  };
  return kRules.at(static_cast<int>(question))();
}

Text choice_name(sec::Choice choice) {
  static constexpr std::array kNames{choice_red,   choice_black,  choice_higher,
                                     choice_lower, choice_inside, choice_outside};
  if (choice >= sec::Choice::Ace) return as_label(rank_name(rank_of(choice)));
  if (choice >= sec::Choice::Spades) return as_label(suit_name(suit_of(choice)));
  return kNames.at(static_cast<int>(choice))();
}

Text stake_words(int amount, bool sober) { return sober ? point_count(amount) : sip_count(amount); }
Text stake_unit(int amount, bool sober) { return sober ? point_unit(amount) : sip_unit(amount); }

Text options_summary(const sec::Options& options, bool in_full) {
  std::vector<Text> parts{tag_rounds(static_cast<int>(options.rounds.size()))};
  if (options.finale != sec::Finale::Off) parts.push_back(tag_finale(static_cast<int>(options.finale)));
  if (options.limit != sec::kNoLimit && !options.sober) parts.push_back(tag_limit(options.limit));
  if (options.carte_blanche) parts.emplace_back(tag_carte_blanche());
  if (options.double_or_nothing) parts.emplace_back(tag_double());
  if (options.rotating_dealer) parts.emplace_back(tag_rotating());
  if (options.progressive) parts.emplace_back(tag_progressive());
  if (options.aid) parts.emplace_back(tag_aid());
  if (options.along) parts.emplace_back(tag_along());
  constexpr int kShown = 3;
  if (const int more = static_cast<int>(parts.size()) - kShown; more > 0 && !in_full) {
    parts.resize(kShown);
    parts.push_back(tag_more(more));
  }
  return joined(parts, kTagSeparator);
}

Text verdict_words(const sec::Answer& answer) {
  if (answer.doubled)
    return answer.doubled->verdict == sec::Verdict::Right ? verdict_doubled() : verdict_double_lost();
  if (answer.guess.verdict == sec::Verdict::Tie) return verdict_tie();
  return answer.guess.verdict == sec::Verdict::Right ? verdict_right() : verdict_wrong();
}

Text drink_words(const sec::Drink& drink, const std::vector<Player>& players, bool sober) {
  if (drink.seat == sec::kNobody) return nobody_drinks();
  const Player& player = players.at(drink.seat);
  const Text name = isolated(player.name);
  if (drink.amount == 0) return player.abstains ? does_not_drink(name) : is_on_break(name);
  const Text amount = stake_words(drink.amount, sober);
  return drink.starts_water_break ? drinks_then_breaks(player.emoji, name, amount)
                                  : drinks(player.emoji, name, sober, amount);
}

Text consequence(const sec::View& view, const std::vector<Player>& players, bool is_for_player) {
  const bool sober = view.options.sober;
  if (view.last->drink) return drink_words(*view.last->drink, players, sober);
  if (view.phase == sec::Phase::Give) {
    const auto [least, most] = would_give(view, winnings(view));
    return least != most ? who_drinks() : who_takes(sober, stake_words(most, sober));
  }
  const std::vector<int> seats = receivers(view);
  const sec::Range kept = would_give(view, stake(view));
  if (kept.most == 0)
    return drink_words({.seat = seats.empty() ? sec::kNobody : seats.front()}, players, sober);
  const bool at_most = kept.least != kept.most;
  const Text given = is_for_player ? you_give(at_most, stake_words(kept.most, sober))
                                   : someone_gives(isolated(players[view.player].name), at_most,
                                                   stake_words(kept.most, sober));
  const Text now =
      seats.size() > 1 ? given : drink_words({.seat = seats.front(), .amount = kept.most}, players, sober);
  if (!double_can_add(view)) return and_no_more(now);
  const auto [least, most] = would_give(view, 2 * stake(view));
  return or_doubled(now, least != most, most);
}

Text double_terms(const sec::View& view, const std::vector<Player>& players) {
  const int lost = would_drink(view, view.player, stake(view));
  return joined({if_doubled(view, players),
                 lost == 0 ? if_lost_spared() : if_lost(stake_words(lost, view.options.sober))},
                "\n");
}

Text table_news(const sec::Event& event, const sec::View& view, const std::vector<Player>& players) {
  using enum sec::Event::Kind;
  if (event.kind == TakenBack) return was_taken_back(isolated(players.at(view.player).name));
  if (event.kind < Joined || event.kind > Abstained) return {};
  const Text name = isolated(players.at(event.seat).name);
  if (event.kind == Joined && is_playing(view, event.seat)) return plays_this_round(name);
  if (event.kind == Joined) {
    const bool has_finale_left = view.options.finale != sec::Finale::Off && !has_finale_begun(view);
    return has_come(name, view.round + 1 < std::ssize(view.options.rounds) ? 0 : has_finale_left ? 1 : 2);
  }
  if (event.kind == Left) return has_gone(name);
  return event.kind == Skipped ? was_skipped(name) : does_not_drink(name);
}

Text calls_words(const sec::View& view, const std::vector<Player>& players, int reader) {
  constexpr int kMostNamed = 3;
  if (view.calls.empty()) return {};
  const auto is_right = [](const sec::Call& call) { return call.flair > 0; };
  const bool has_names = std::ranges::count_if(view.calls, is_right) <= kMostNamed;
  std::vector<Text> right;
  int flair = 0;
  for (const sec::Call& call : view.calls) {
    if (!is_right(call)) continue;
    const Player& player = players.at(call.seat);
    right.push_back(has_names ? face_and_name(player.emoji, isolated(player.name)) : player.emoji);
    flair = call.flair;
  }
  Text all =
      right.empty() ? calls_all_wrong() : calls_right(has_names ? listed(right) : joined(right, " "), flair);
  const auto own = std::ranges::find(view.calls, reader, &sec::Call::seat);
  return own == view.calls.end() ? all : own_call_was(is_right(*own), choice_name(own->choice), all);
}

}  // namespace cartes::text
