#include "mise_a_sec/highlights.h"

#include <algorithm>
#include <ranges>

namespace cartes::sec {
namespace {

constexpr int kStreak = 3;
constexpr int kLosingStreak = 4;

bool is_right(const PastAnswer& past) { return past.verdict == Verdict::Right; }

// Returns how many of `player`'s latest answers in a row were right, or wrong. kNobody counts everyone's.
int streak_length(std::span<const PastAnswer> history, int player, bool were_right) {
  int length = 0;
  for (const PastAnswer& past : std::views::reverse(history)) {
    if (past.is_taken_back || (player != kNobody && past.player != player)) continue;
    if (is_right(past) != were_right) break;
    ++length;
  }
  return length;
}

}  // namespace

PastAnswer past_answer_of(const View& view, Choice choice, Card card) {
  const Cards compared = references(view);
  const std::vector<Odds> open = odds(view);
  const auto would_win = [&](int rank) {
    return rank >= kAce && rank <= kKing && judge(choice, compared, {rank, card.suit()}) == Verdict::Right;
  };
  const Verdict verdict = judge(choice, compared, card);
  // In a comparison, the adjacent rank is a tie, so the nearest miss is two ranks away.
  const int reach = compared.empty() ? 1 : 2;
  PastAnswer past{.player = view.player,
                  .round = view.round,
                  .verdict = verdict,
                  .winning = std::ranges::find(open, choice, &Odds::choice)->winning,
                  .left = cards_left(view),
                  .is_near = verdict == Verdict::Wrong &&
                             (would_win(card.rank() - reach) || would_win(card.rank() + reach)),
                  .cards = compared,
                  .choice = choice};
  past.cards.push_back(card);
  return past;
}

Highlight highlight_of(const Options& options, std::span<const PastAnswer> history) {
  const PastAnswer& past = history.back();
  if (is_right(past)) {
    if (options.rounds[past.round] == Question::Rank) return Highlight::CalledRank;
    if (streak_length(history, past.player, true) >= kStreak) return Highlight::Streak;
    return 4 * past.winning <= past.left ? Highlight::LongShot : Highlight::Hit;
  }
  if (past.verdict == Verdict::Tie) return Highlight::Tie;
  if (past.is_near) return Highlight::NearMiss;
  if (4 * past.winning >= 3 * past.left) return Highlight::Upset;
  const int misses = streak_length(history, kNobody, false);
  return misses > 0 && misses % kLosingStreak == 0 ? Highlight::LosingStreak : Highlight::Miss;
}

}  // namespace cartes::sec
