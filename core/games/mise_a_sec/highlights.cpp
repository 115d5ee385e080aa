#include "mise_a_sec/highlights.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace cartes::sec {
namespace {

constexpr int kStreak = 3;
constexpr int kLosingStreak = 4;
// A luck award needs this many right answers more, or fewer, than the odds predict.
constexpr double kNotableLuck = 0.75;
// A double is bold if the answer had less than this chance. A colour guess is about 50%, so it is not.
constexpr int kBoldPercent = 40;

bool is_right(const PastAnswer& past) { return past.verdict == Verdict::Right; }
double chance_of(const PastAnswer& past) { return static_cast<double>(past.winning) / past.left; }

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

void add_luck(std::vector<Award>& won, const View& view) {
  struct Luck {
    int right = 0;
    double expected = 0;
    double excess() const { return right - expected; }
  };
  std::vector<Luck> seats(view.seats.size());
  for (const PastAnswer& past : view.history) {
    if (past.is_taken_back) continue;
    seats[past.player].right += is_right(past) ? 1 : 0;
    seats[past.player].expected += chance_of(past);
  }
  for (const Award::Kind kind : {Award::Kind::Luckiest, Award::Kind::Unluckiest}) {
    const auto luck_of = [&](const Luck& luck) {
      return kind == Award::Kind::Luckiest ? luck.excess() : -luck.excess();
    };
    const double most = luck_of(std::ranges::max(seats, {}, luck_of));
    for (int seat = 0; seat < std::ssize(seats) && most >= kNotableLuck; ++seat) {
      // Luck is shown to one decimal, so players tie when that rounded value is equal.
      if (std::lround(10 * luck_of(seats[seat])) == std::lround(10 * most))
        won.push_back(
            {kind, seat, seats[seat].right, static_cast<int>(std::lround(10 * seats[seat].expected))});
    }
  }
}

// Adds the candidates with the highest `merit` to `won`, at most once for each seat.
template <class Merit>
void add_best(std::vector<Award>& won, const std::vector<Award>& candidates, Merit merit) {
  if (candidates.empty()) return;
  const int best = merit(std::ranges::max(candidates, {}, merit));
  for (const Award& award : candidates) {
    const auto is_same = [&](const Award& other) {
      return other.kind == award.kind && other.seat == award.seat;
    };
    if (merit(award) == best && std::ranges::none_of(won, is_same)) won.push_back(award);
  }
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
  return {view.player,
          view.round,
          verdict,
          std::ranges::find(open, choice, &Odds::choice)->winning,
          cards_left(view),
          verdict == Verdict::Wrong && (would_win(card.rank() - reach) || would_win(card.rank() + reach))};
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

std::vector<Award> awards(const View& view) {
  std::vector<Award> won;
  add_luck(won, view);
  std::vector<Award> doubles;
  std::vector<Award> streaks;
  for (std::size_t index = 0; index < view.history.size(); ++index) {
    const PastAnswer& past = view.history[index];
    if (past.is_taken_back) continue;
    const int percent = static_cast<int>(std::lround(100 * chance_of(past)));
    if (past.doubled && percent < kBoldPercent)
      doubles.push_back({Award::Kind::Boldest, past.player, percent, past.doubled == Verdict::Right ? 1 : 0});
    const int length = streak_length(std::span(view.history).first(index + 1), past.player, true);
    if (length > 1) streaks.push_back({Award::Kind::Streak, past.player, length});
  }
  add_best(won, doubles, [](const Award& award) { return -award.count; });
  add_best(won, streaks, [](const Award& award) { return award.count; });
  return won;
}

}  // namespace cartes::sec
