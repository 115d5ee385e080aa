#pragma once

#include <optional>
#include <vector>

namespace cartes {

// The result of an action: either a refusal, and nothing has changed, or the events that it caused.
template <class Refusal, class Event>
struct Outcome {
  std::optional<Refusal> refusal;
  std::vector<Event> events;

  bool ok() const { return !refusal; }
};

}  // namespace cartes
