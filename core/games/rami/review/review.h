#pragma once

#include "rami/advice/advice.h"
#include "rami/review/round_replay.h"

// Where a seat lost ground in a finished round. Each decision is judged on that seat's view at the time.
namespace cartes::rami {

inline constexpr int kMostTurningPoints = 3;

struct TurningPoint {
  int index = 0;  // in the replay's turns
  // The whole turn, from the draw on. Only the draw, if the fault was to take: its card is unknown.
  Actions better;
  // In points of expected lead over the rivals, at least 1.
  int cost = 0;
  Advice advice;  // for the decision at fault
};

struct Review {
  // The percentage chance of winning the round, at the start of the replay and after each of its turns.
  std::vector<int> chances;
  std::vector<TurningPoint> turning_points;  // the costliest, in the order of play
  // The final lead over the rivals' mean score is `luck` plus `play`. `play` is minus the cost of every
  // fault, and `luck` is all the rest: the deal, the draws, and what the rivals did.
  int luck = 0;
  int play = 0;
};

// Computes a Review in slices, like a Search.
class Reviewer {
 public:
  // `replay` must outlive it. The standard is the advice against that `opponent`, so following it is no
  // fault.
  Reviewer(const Replay& replay, int seat, Level opponent = Level::Expert);

  // Returns true once the review is ready.
  bool think(int work = Search::kSlice);
  const Review& review() const { return review_; }

 private:
  enum class Stage : std::uint8_t { NextTurn, PickUp, Rest, PlayOut, Done };

  int step();
  void begin_turn();
  void judge_pick_up();
  void begin_rest();
  void judge_rest();
  void play_out();
  void note_fault(float cost, Actions better);
  void end_turn();
  void finish();
  const Replay::Turn& turn() const { return replay_.turns()[index_]; }

  const Replay& replay_;
  int seat_;
  marlene::Effort effort_;
  marlene::Outlooks outlooks_;
  Stage stage_ = Stage::NextTurn;
  int index_ = 0;
  bool is_pick_up_faulted_ = false;
  std::optional<marlene::ExpertSearch> search_;
  std::optional<marlene::Lookahead> lookahead_;
  // The chances that have been rated, by the index that they have in the review.
  std::vector<std::optional<float>> chances_;
  float total_cost_ = 0;
  Review review_;
};

}  // namespace cartes::rami
