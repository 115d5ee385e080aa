#include "rami/marlene/deliberation.h"

namespace cartes::rami::marlene {
namespace {

constexpr std::size_t kGroupings = 16;
constexpr int kCloseTurns = 4;
// In Stakes::noise.
constexpr float kCloseMargin = 0.5F;
constexpr int kDealsBetweenCuts = 16;
// Planning a real turn takes about as long as this many turns of a playout.
constexpr int kWorkOfAPlan = 6;

// Opening outweighs laying, and laying outweighs all that the network says.
class LayingFirst final : public Evaluator {
 public:
  LayingFirst(Judge& judge, const BitPosition& position) : judge_(judge), position_(position) {}

  void set_grouping(const Grouping& grouping) override {
    constexpr float kPerCard = 4;
    judge_.set_grouping(grouping);
    const bool stays_closed = position_.lacks_opening() && grouping.laid == 0;
    cost_ = kPerCard * static_cast<float>(stays_closed ? kHandSize + 2 : grouping.loose.size());
  }
  float value_after(CardMask discard) override { return judge_.value_after(discard) - cost_; }
  float value_of_going_out() override { return judge_.value_of_going_out(); }

 private:
  Judge& judge_;
  const BitPosition& position_;
  float cost_ = 0;
};

}  // namespace

Deliberation::Deliberation(Playout round, Outlooks outlooks, const Effort& effort, std::uint64_t seed)
    : round_(std::move(round)), outlooks_(std::move(outlooks)), effort_(effort), seed_(seed) {}

int Deliberation::step() {
  if (lookahead_) {
    const int trials = static_cast<int>(lookahead_->trials().size());
    look_ahead();
    return trials * round_.known().players;
  }
  round_.has_drawn() ? plan() : weigh_take();
  return kWorkOfAPlan;
}

void Deliberation::weigh_take() {
  is_done_ = true;
  Playout taking = round_;
  taking.take();
  const CardMask card = taking.known().just_taken;
  Judge judge(outlook(), taking.known(), taking.position());
  Scratch<Candidate> turns =
      plan_turns(taking.position(), placements_of(taking.position()), judge, {true, true, kGroupings}, card);
  if (turns.empty()) return;
  turn_ = std::move(turns.front());
  margin_ = turn_->value - Judge(outlook(), round_.known(), round_.position()).value_of_drawing();
  if (turn_->goes_out) {
    margin_ = std::max(margin_, 2 * noise());
  } else if ((card & ~turn_->melded()) != 0) {
    // She takes a card only for a meld, laid or held. Taking others measured no better.
    turn_.reset();
  }
}

void Deliberation::plan() {
  Judge judge(outlook(), round_.known(), round_.position());
  LayingFirst laying_first(judge, round_.position());
  Evaluator& evaluator = effort_.lays_at_once ? static_cast<Evaluator&>(laying_first) : judge;
  close_turns_ = plan_turns(round_.position(), placements_of(round_.position()), evaluator,
                            {!effort_.lays_at_once, true, kGroupings, kCloseTurns, kCloseMargin * noise()},
                            round_.known().just_taken);
  for (Candidate& turn : close_turns_) turn.value = judge.value_of(turn);
  if (!close_turns_.empty()) turn_ = close_turns_.front();
  is_done_ = close_turns_.size() < 2 || effort_.playouts == 0;
  if (!is_done_) lookahead_.emplace(round_, outlooks_, close_turns_, seed_);
}

void Deliberation::look_ahead() {
  lookahead_->play_deal();
  if (lookahead_->deals() % kDealsBetweenCuts == 0) lookahead_->drop_hopeless();
  const int budget = effort_.playouts * kMinPlayers / round_.known().players;
  is_done_ =
      lookahead_->trials().size() == 1 || std::max(lookahead_->playouts(), lookahead_->deals()) >= budget;
  if (is_done_) turn_ = lookahead_->best();
}

}  // namespace cartes::rami::marlene
