#include "room/outbox.h"

#include <algorithm>

#include "room/fields.h"

namespace cartes::json {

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

}  // namespace cartes::json

namespace cartes::room {
namespace {

// Whether the room has moved on from what the request was about.
bool is_outdated(const Outbox::Entry& entry, const State& state) {
  const Kind kind = entry.request.kind;
  if (kind == Kind::Move)
    return entry.request.revision < state.oldest_revision || entry.request.revision > state.update.revision;
  return (kind == Kind::Start || kind == Kind::Stop || kind == Kind::GoOn) && entry.deal != state.table.deal;
}

}  // namespace

bool Outbox::holds(Kind kind) const {
  return std::ranges::any_of(entries, [&](const Entry& entry) { return entry.request.kind == kind; });
}

void Outbox::add(Request request, int deal) {
  if (!entries.empty()) {
    Request last = entries.back().request;
    const bool is_unsent = std::exchange(last.id, 0) == 0;
    if (write_frame(last) == write_frame(request)) return;
    if (is_unsent && last.kind == Kind::SetRules && request.kind == Kind::SetRules) entries.pop_back();
  }
  entries.push_back({std::move(request), deal});
}

std::vector<Kind> Outbox::settle(const State& state) {
  std::vector<Kind> outdated;
  for (; !entries.empty(); entries.erase(entries.begin())) {
    const Request& first = entries.front().request;
    if (first.id > 0 && first.id <= state.accepted) continue;
    if (!is_outdated(entries.front(), state)) break;
    outdated.push_back(first.kind);
  }
  return outdated;
}

std::string write_outbox(const Outbox& outbox) {
  return outbox.hello || !outbox.entries.empty() ? json::write(outbox) : "";
}

Outbox read_outbox(std::string_view text) { return json::read<Outbox>(text).value_or(Outbox{}); }

}  // namespace cartes::room
