// Teaches Marlène's network by play, and prints its weights: train ROUNDS [START.inc] > weights.inc
#include <atomic>
#include <cmath>
#include <cstdlib>
#include <thread>

#include "sparring.h"
#include "weights_file.h"

namespace cartes::rami::marlene {
namespace {

constexpr int kRoundsPerGeneration = 250;
constexpr int kGuidedRounds = 8000;
constexpr std::size_t kMemory = 1'000'000;
constexpr int kBatch = 1024;
constexpr int kComparisonsPerBatch = 400;
// A comparison's variance is about a third of an example's.
constexpr float kComparisonWeight = 3;
// How many times an example is learnt from, on average.
constexpr float kReuse = 2.5F;
constexpr int kRoundsPerReport = 25'000;

// Far from the seeds on which strength is tuned and measured. A run that goes on from another gets new deals.
std::uint64_t first_seed(const Weights* start) {
  std::uint64_t digest = 0;
  for (std::size_t index = 0; start != nullptr && index < start->second.size(); ++index)
    digest = Random{digest + static_cast<std::uint16_t>(start->second[index])}.next();
  return 1'000'000'000 + digest % 1000 * 100'000'000;
}

// The latest lessons of one kind.
template <class Item>
class Memory {
 public:
  void add(const Item& item) {
    (items_.size() < kMemory ? items_.emplace_back() : items_[added_ % kMemory]) = item;
    ++added_;
  }

  // Calls `learn` on that many items, drawn at random.
  void sample(int count, Random& random, auto learn) const {
    if (items_.empty()) return;
    // Early items come from poor play, so the window grows with the training.
    const int window = static_cast<int>(std::min(items_.size(), added_ / 8 + 20'000));
    const auto pick = [&] { return &items_[(added_ - 1 - random.below(window)) % kMemory]; };
    for (const Item* next = pick(); count > 0; --count) {
      const Item* item = std::exchange(next, pick());
      for (std::size_t byte = 0; byte < sizeof(Item); byte += 64)
        __builtin_prefetch(reinterpret_cast<const char*>(next) + byte);
      learn(*item);
    }
  }

 private:
  std::vector<Item> items_;
  std::size_t added_ = 0;
};

class Trainer {
 public:
  explicit Trainer(const Weights* start)
      : first_seed_(first_seed(start)),
        learner_(start != nullptr ? Learner(*start) : Learner(Random{first_seed_})),
        is_new_(start == nullptr) {
    for (Factors& factors : weights_->guess) factors.fill(1);
    if (start != nullptr) weights_->guess = start->guess;
    learner_.write_to(*weights_);
  }

  const Weights& weights() const { return *weights_; }

  // Other threads play while this one learns from the generation before. No result depends on their timing.
  void run_generation(int first_round, float progress) {
    const float guidance = is_new_ ? std::max(0.F, 1 - static_cast<float>(first_round) / kGuidedRounds) : 0;
    const Schedule schedule{.exploration = (is_new_ ? 0.05F : 0.025F) * (1 - 0.85F * progress),
                            .guidance = 0.05F * guidance};
    std::vector<Lesson> lessons(kRoundsPerGeneration);
    std::atomic<int> next = 0;
    const auto play = [&] {
      for (int index = next++; index < kRoundsPerGeneration; index = next++)
        lessons[index] = spar(*weights_, schedule, first_seed_ + first_round + index);
    };
    {
      std::vector<std::jthread> players;
      for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) players.emplace_back(play);
      learn((is_new_ ? 0.0012F : 0.0005F) * (0.01F + (1 - progress) * std::sqrt(1 - progress)));
      play();
    }
    GuessTally guesses;
    for (const Lesson& lesson : lessons) {
      guesses.add(lesson.guesses);
      for (const Example& example : lesson.examples) examples_.add(example);
      for (const Comparison& comparison : lesson.comparisons) comparisons_.add(comparison);
      owed_ += kReuse * static_cast<float>(lesson.examples.size());
    }
    guesses.improve(weights_->guess, 0.1F * (1.02F - progress));
    learner_.write_to(*weights_);
  }

  // The root mean square error on the lead, in points, since the last call.
  double take_error() {
    return kPointsPerUnit * std::sqrt(std::exchange(error_, 0) / std::exchange(errors_, 0));
  }

 private:
  void learn(float rate) {
    for (; owed_ >= kBatch; owed_ -= kBatch) {
      examples_.sample(kBatch, random_, [&](const Example& example) { error_ += learner_.learn(example); });
      comparisons_.sample(kComparisonsPerBatch, random_, [&](const Comparison& comparison) {
        learner_.learn(comparison, kComparisonWeight);
      });
      errors_ += kBatch;
      learner_.step(rate);
    }
  }

  std::uint64_t first_seed_;
  Learner learner_;
  bool is_new_;
  std::unique_ptr<Weights> weights_ = std::make_unique<Weights>();
  Random random_{first_seed_};
  Memory<Example> examples_;
  Memory<Comparison> comparisons_;
  float owed_ = 0;
  double error_ = 0;
  double errors_ = 0;
};

}  // namespace
}  // namespace cartes::rami::marlene

int main(int count, char** arguments) {
  using namespace cartes::rami::marlene;
  const int rounds = count == 2 || count == 3 ? std::atoi(arguments[1]) : 0;
  const auto start = count == 3 ? std::make_unique<Weights>() : nullptr;
  if (rounds <= 0 || (start && !read_weights(arguments[2], *start))) {
    std::fputs("Usage: train ROUNDS [START.inc] > weights.inc\n", stderr);
    return 2;
  }
  Trainer trainer(start.get());
  for (int round = 0; round < rounds; round += kRoundsPerGeneration) {
    trainer.run_generation(round, static_cast<float>(round) / static_cast<float>(rounds));
    if ((round + kRoundsPerGeneration) % kRoundsPerReport == 0)
      std::fprintf(stderr, "%d rounds, error %.1f points\n", round + kRoundsPerGeneration,
                   trainer.take_error());
  }
  print_weights(stdout, trainer.weights());
}
