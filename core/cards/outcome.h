#pragma once

#include <optional>
#include <vector>

namespace cartes {

// What an action gives: a named refusal with nothing changed, or the events that happened.
template <class Refusal, class Event>
struct Outcome {
  std::optional<Refusal> refusal;
  std::vector<Event> events;

  bool ok() const { return !refusal; }
};

}  // namespace cartes
