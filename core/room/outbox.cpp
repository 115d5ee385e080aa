#include "room/outbox.h"

#include <algorithm>

#include "room/fields.h"

namespace cartes::save {

template <Json Archive>
void serialize(Archive& archive, room::Outbox::Entry& entry) {
  field(archive, "request", entry.request);
  field(archive, "deal", entry.deal);
}

template <Json Archive>
void serialize(Archive& archive, room::Outbox& outbox) {
  field(archive, "hello", outbox.hello);
  field(archive, "entries", outbox.entries);
}

}  // namespace cartes::save

namespace cartes::room {
namespace {

using enum Request::Kind;

// Whether the room has moved on from what the request was about.
bool is_void(const Outbox::Entry& entry, const State& state) {
  const Request::Kind kind = entry.request.kind;
  if (kind == Move) return entry.request.revision != state.revision;
  return (kind == Start || kind == Stop || kind == GoOn) && entry.deal != state.hall.deal;
}

}  // namespace

bool Outbox::holds(Request::Kind kind) const {
  return std::ranges::any_of(entries, [&](const Entry& entry) { return entry.request.kind == kind; });
}

void Outbox::add(Request request, int deal) {
  if (!entries.empty()) {
    Request last = entries.back().request;
    const bool is_unsent = std::exchange(last.id, 0) == 0;
    if (write_frame(last) == write_frame(request)) return;
    if (is_unsent && last.kind == SetRules && request.kind == SetRules) entries.pop_back();
  }
  entries.push_back({std::move(request), deal});
}

std::vector<Request::Kind> Outbox::settle(const State& state) {
  std::vector<Request::Kind> voided;
  for (; !entries.empty(); entries.erase(entries.begin())) {
    const Request& first = entries.front().request;
    if (first.id > 0 && first.id <= state.accepted) continue;
    if (!is_void(entries.front(), state)) break;
    voided.push_back(first.kind);
  }
  return voided;
}

std::string write_outbox(const Outbox& outbox) {
  return outbox.hello || !outbox.entries.empty() ? save::write_json(outbox) : "";
}

Outbox read_outbox(std::string_view text) { return save::read_json<Outbox>(text).value_or(Outbox{}); }

}  // namespace cartes::room
