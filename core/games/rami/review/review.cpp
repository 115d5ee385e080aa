#include "rami/review/review.h"

#include <cmath>

#include "rami/review/played_turn.h"

namespace cartes::rami {
namespace {

using marlene::kPointsPerUnit;

constexpr int kDealsOfProof = 48;
constexpr int kWorkOfARating = 8;

int points_of_value(float value) { return static_cast<int>(std::lround(value * kPointsPerUnit)); }

// The moves after the draw or the take.
Actions rest_of(Actions moves) {
  std::erase_if(moves, [](const Action& move) {
    return move.kind == ActionKind::Draw || move.kind == ActionKind::Take;
  });
  return moves;
}

Actions layings_of(const Actions& moves) {
  Actions layings = rest_of(moves);
  if (!layings.empty()) layings.pop_back();
  return layings;
}

bool has_same_effect(const Line& one, const Line& other) {
  return one.discard == other.discard && one.naturals_laid() == other.naturals_laid() &&
         one.jokers_laid() == other.jokers_laid();
}

float chance_after(const Candidate& turn, marlene::Judge& judge) {
  judge.value_of(turn);
  return turn.goes_out ? 1 : judge.forecast()[marlene::kWin];
}

int points_left_by(Position position, const Actions& moves) {
  for (const Action& move : moves) {
    if (check_play(position, move)) return 0;
    play(position, move);
  }
  return points(position.hand, position.rules);
}

}  // namespace

Reviewer::Reviewer(const Replay& replay, int seat, Level opponent)
    : replay_(replay),
      seat_(seat),
      effort_(advice_effort(opponent)),
      outlooks_(marlene::outlooks_of(replay.before(0).shown)),
      chances_(replay.turn_count() + 1) {}

bool Reviewer::think(int work) {
  while (work > 0 && stage_ != Stage::Done) work -= step();
  return stage_ == Stage::Done;
}

int Reviewer::step() {
  constexpr int kSearchWork = Search::kSlice / 4;
  if ((stage_ == Stage::PickUp || stage_ == Stage::Rest) && !search_->think(kSearchWork)) return kSearchWork;
  switch (stage_) {
    case Stage::NextTurn: index_ < replay_.turn_count() ? begin_turn() : finish(); break;
    case Stage::PickUp: judge_pick_up(); break;
    case Stage::Rest: judge_rest(); break;
    default: play_out();
  }
  return kWorkOfARating;
}

void Reviewer::begin_turn() {
  if (turn().seat != seat_) return end_turn();
  is_pick_up_faulted_ = false;
  const View view = replay_.view_before(index_, seat_);
  if (view.phase == Phase::Play) return begin_rest();
  const Knowledge known = knowledge_of(view);
  const BitPosition position = to_bits(view);
  marlene::Judge judge(outlooks_[seat_], known, position);
  judge.value_of_drawing();
  chances_[index_] = judge.forecast()[marlene::kWin];
  search_.emplace(view, effort_, 0);
  stage_ = Stage::PickUp;
}

void Reviewer::judge_pick_up() {
  const marlene::Deliberation* weighed = search_->deliberation();
  const ActionKind played = turn().moves.front().kind;
  if (weighed != nullptr && played != ActionKind::Pass && played != search_->moves().front().kind) {
    const float cost = played == ActionKind::Take ? -weighed->margin() : weighed->margin();
    Actions better = search_->moves();
    if (weighed->takes()) {
      BitPosition taking = to_bits(search_->view());
      taking.pick_up(search_->view().discard.back(), true);
      for (Action& move : moves_of(weighed->turn()->line, taking)) better.push_back(std::move(move));
    }
    is_pick_up_faulted_ = cost > weighed->noise();
    if (is_pick_up_faulted_) note_fault(cost, std::move(better));
    if (is_pick_up_faulted_ && weighed->takes() && weighed->turn()->goes_out) chances_[index_] = 1;
  }
  begin_rest();
}

void Reviewer::begin_rest() {
  const std::optional<View> view = replay_.view_after_pick_up(index_);
  if (!view) return end_turn();
  search_.emplace(*view, marlene::Effort{.playouts = 0, .lays_at_once = effort_.lays_at_once}, 0);
  stage_ = Stage::Rest;
}

void Reviewer::judge_rest() {
  const View& view = search_->view();
  const Actions played = rest_of(turn().moves);
  const float noise = outlooks_[seat_].stakes.noise;
  const marlene::Playout round(view);
  marlene::Judge judge(outlooks_[seat_], round.known(), round.position());
  std::optional<Candidate> rated = rate_played_turn(view, played, judge);
  if (!rated) return end_turn();
  judge.value_of(*rated);
  chances_[index_ + 1] = judge.forecast()[marlene::kWin];
  const marlene::Deliberation* weighed = search_->deliberation();
  const auto is_played = [&](const Candidate& close) { return has_same_effect(close.line, rated->line); };
  const bool is_as_good =
      weighed == nullptr || !weighed->turn() || std::ranges::any_of(weighed->close_turns(), is_played);
  // The draw belongs to the step before, so that a turn's own step shows only what its play gave up.
  if (!is_pick_up_faulted_)
    chances_[index_] = is_as_good ? chances_[index_ + 1] : chance_after(*weighed->turn(), judge);
  // The clock chose that discard.
  if (turn().timed_out) return end_turn();
  if (weighed == nullptr) {
    const float cost =
        static_cast<float>(points_left_by(view, played) - points_left_by(view, search_->moves())) /
        kPointsPerUnit;
    if (cost > noise) note_fault(cost, search_->moves());
    return end_turn();
  }
  if (is_as_good) return end_turn();
  const Candidate& best = *weighed->turn();
  if (best.goes_out) note_fault(std::max(best.value - rated->value, noise), search_->moves());
  if (best.goes_out || best.value - rated->value <= noise) return end_turn();
  lookahead_.emplace(round, outlooks_, Scratch<Candidate>{best, std::move(*rated)}, turn().number);
  stage_ = Stage::PlayOut;
}

// The network's verdict stands only if the playouts leave it clear of the noise.
void Reviewer::play_out() {
  lookahead_->play_deal();
  if (lookahead_->deals() < kDealsOfProof) return;
  const float cost = -lookahead_->advantage(lookahead_->trials().back());
  if (cost > outlooks_[seat_].stakes.noise) note_fault(cost, search_->moves());
  end_turn();
}

void Reviewer::note_fault(float cost, Actions better) {
  total_cost_ += cost;
  const Action& first = turn().moves.front();
  if (stage_ != Stage::PickUp && (first.kind == ActionKind::Draw || first.kind == ActionKind::Take))
    better.insert(better.begin(), first);
  TurningPoint point{index_, std::move(better), std::max(1, points_of_value(cost)), advice_from(*search_)};
  // A turn is listed once, and so is a laying that was put off turn after turn.
  const Actions layings = layings_of(point.better);
  const auto repeats = [&](const TurningPoint& earlier) {
    return earlier.index == index_ || (!layings.empty() && layings == layings_of(earlier.better));
  };
  std::vector<TurningPoint>& points = review_.turning_points;
  for (const TurningPoint& earlier : points) {
    if (repeats(earlier) && earlier.cost >= point.cost) return;
  }
  std::erase_if(points, repeats);
  points.push_back(std::move(point));
}

void Reviewer::end_turn() {
  ++index_;
  stage_ = Stage::NextTurn;
}

void Reviewer::finish() {
  stage_ = Stage::Done;
  const std::vector<int>& scores = replay_.scores();
  const View& end = replay_.before(replay_.turn_count()).shown;
  const float win =
      share(static_cast<int>(std::ranges::count(end.winners, seat_)), std::max<int>(1, end.winners.size()));
  chances_.back() = win;
  // The chances move only when the seat plays, or finds what the others have done.
  float chance = share(1, static_cast<int>(scores.size()));
  for (std::size_t index = 0; index < chances_.size(); ++index) {
    chance = chances_[index].value_or(chance);
    const int percent = points_of_value(chance);
    review_.chances.push_back(index + 1 == chances_.size() ? percent : std::clamp(percent, 1, 99));
  }
  std::vector<TurningPoint>& points = review_.turning_points;
  while (std::ssize(points) > kMostTurningPoints)
    points.erase(std::ranges::min_element(points, {}, &TurningPoint::cost));
  int listed = 0;
  for (const TurningPoint& point : points) listed += point.cost;
  review_.play = -std::max(listed, points_of_value(total_cost_));
  review_.luck = points_of_value(marlene::forecast_from(scores, seat_, win)[marlene::kLead]) - review_.play;
}

}  // namespace cartes::rami
