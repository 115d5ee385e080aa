#include "mise_a_sec/moments.h"

#include <algorithm>

#include "mise_a_sec/finale.h"
#include "mise_a_sec/highlights.h"

namespace cartes::sec {
namespace {

// Luck is worth telling from this many right answers more, or fewer, than the odds gave.
constexpr double kNotableLuck = 1;
constexpr int kFewestAnswersForLuck = 3;
constexpr int kSurePercent = 75;
// What a moment loses for each one already chosen of its kind, and of its player.
constexpr int kSameKindCost = 60;
constexpr int kSamePlayerCost = 15;

// A merit is about 100 for the rarest things, and under 10 for the ordinary.
struct Candidate {
  Moment moment;
  int merit = 0;
  bool is_chosen = false;
};

Candidate candidate_of(const View& view, std::size_t index) {
  using enum Moment::Kind;
  const PastAnswer& past = view.history[index];
  const int percent = 100 * past.winning / past.left;
  const bool is_right = past.verdict == Verdict::Right;
  const auto as = [&](Moment::Kind kind, int merit) {
    if (!past.choice) return Candidate{{kind, past.player}, kind == Hit || kind == Miss ? 0 : merit / 2};
    Candidate found{{kind, past.player, past.cards, *past.choice}, merit};
    if (past.doubled && kind != DoubleWon && kind != DoubleLost) found.moment.cards.pop_back();
    return found;
  };
  const Highlight highlight = highlight_of(view.options, std::span(view.history).first(index + 1));
  if (highlight == Highlight::CalledRank) return as(CalledRank, 100);
  if (past.doubled) return as(past.doubled == Verdict::Right ? DoubleWon : DoubleLost, 75 - percent / 2);
  if (highlight == Highlight::LongShot) return as(LongShot, 80 - percent);
  if (highlight == Highlight::Tie) return as(Tie, 30 + percent / 3);
  if (!is_right && percent >= kSurePercent) return as(Upset, percent - 20);
  if (highlight == Highlight::NearMiss) return as(NearMiss, 35);
  return is_right ? as(Hit, 10 - percent / 10) : as(Miss, percent / 10);
}

void add_luck(std::vector<Candidate>& found, const View& view, int seat) {
  Moment moment{.seat = seat};
  double excess = 0;
  for (const PastAnswer& past : view.history) {
    if (past.is_taken_back || past.player != seat) continue;
    const int right = past.verdict == Verdict::Right ? 1 : 0;
    ++moment.total;
    moment.count += right;
    excess += right - static_cast<double>(past.winning) / past.left;
    if (!past.cards.empty()) moment.cards.push_back(past.cards[past.cards.size() - (past.doubled ? 2 : 1)]);
  }
  if (moment.total < kFewestAnswersForLuck || std::abs(excess) < kNotableLuck) return;
  moment.kind = excess > 0 ? Moment::Kind::Lucky : Moment::Kind::Unlucky;
  const bool has_cards = std::ssize(moment.cards) == moment.total;
  if (!has_cards) moment.cards.clear();
  found.push_back({moment, static_cast<int>(std::abs(excess) * (has_cards ? 30 : 15))});
}

void add_finale(std::vector<Candidate>& found, const View& view) {
  using enum Moment::Kind;
  for (const Claim& claim : view.pyramid ? view.pyramid->claims : std::vector<Claim>()) {
    if (claim.result == Claim::Result::Believed)
      found.push_back({{.kind = Believed,
                        .seat = claim.claimant,
                        .cards = {view.pyramid->cards[claim.card]},
                        .other = claim.target},
                       20 + 8 * row_of(claim.card)});
    if (!claim.shown) continue;
    found.push_back({{.kind = claim.result == Claim::Result::Caught ? Caught : Proved,
                      .seat = claim.claimant,
                      .cards = {view.pyramid->cards[claim.card], *claim.shown},
                      .other = claim.target},
                     60 + 8 * row_of(claim.card)});
  }
  if (!view.road) return;
  const RoadGuess* worst = nullptr;
  for (const RoadGuess& made : view.road->guesses) {
    if (is_miss(made) && (worst == nullptr || made.step > worst->step)) worst = &made;
  }
  if (worst != nullptr)
    found.push_back({{.kind = Fell,
                      .seat = view.player,
                      .cards = {worst->covered, worst->guess.card},
                      .count = kRoadLength - worst->step},
                     12 + 20 * worst->step});
  if (step_of(*view.road) == kRoadLength)
    found.push_back({{.kind = Crossed,
                      .seat = view.player,
                      .cards = view.road->cards,
                      .count = misses_of(*view.road) + 1},
                     95});
}

}  // namespace

std::vector<Moment> best_moments(const View& view) {
  std::vector<Candidate> found;
  for (std::size_t index = 0; index < view.history.size(); ++index) {
    if (!view.history[index].is_taken_back) found.push_back(candidate_of(view, index));
  }
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) add_luck(found, view, seat);
  add_finale(found, view);

  for (int count = 0; count < std::min<int>(kMostMoments, std::ssize(found)); ++count) {
    Candidate& best = *std::ranges::max_element(
        found, {}, [](const Candidate& each) { return std::pair(!each.is_chosen, each.merit); });
    if (best.merit <= 0 && count + 1 == kMostMoments) break;
    best.is_chosen = true;
    for (Candidate& other : found) {
      other.merit -= (other.moment.kind == best.moment.kind ? kSameKindCost : 0) +
                     (other.moment.seat == best.moment.seat ? kSamePlayerCost : 0);
    }
  }
  std::vector<Moment> moments;
  for (const Candidate& each : found) {
    if (each.is_chosen) moments.push_back(each.moment);
  }
  return moments;
}

}  // namespace cartes::sec
