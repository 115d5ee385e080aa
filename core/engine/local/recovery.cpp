#include "local/recovery.h"

#include <algorithm>

namespace cartes::save {
namespace {

bool is_unreadable(Status status) { return status != Status::Valid && status != Status::Empty; }

}  // namespace

Recovery recover(const std::array<Store, 2>& stores) {
  Recovery recovery;
  std::array<Status, 2> statuses{};
  std::array<Revision, 2> revisions{};
  std::array<Revision, 2> origins{};
  const auto consider = [&](Slot slot) {
    for (std::size_t index = 0; index < stores.size(); ++index) {
      Loaded copy = read(stores[index].slots[static_cast<int>(slot)]);
      statuses[index] = copy.status;
      revisions[index] = copy.revision;
      origins[index] = copy.origin;
      const bool is_first = recovery.chosen.status != Status::Valid;
      if (copy.status == Status::Valid && (is_first || copy.revision > recovery.chosen.revision)) {
        recovery.chosen = std::move(copy);
      }
    }
  };

  consider(Slot::Main);
  if (std::ranges::count(statuses, Status::Newer) > 0) {
    recovery.slot = Slot::OwnVersion;
    consider(Slot::OwnVersion);
    if (std::ranges::count(statuses, Status::Empty) == 2) recovery.finding = Finding::Newer;
  }

  const bool found = recovery.chosen.status == Status::Valid;
  for (std::size_t index = 0; index < stores.size(); ++index) {
    if (!stores[index].was_read) continue;
    const bool is_current = statuses[index] == Status::Valid && revisions[index] == recovery.chosen.revision;
    const bool is_unrelated = statuses[index] == Status::Valid && origins[index] != recovery.chosen.origin;
    recovery.plans[index] = {true, is_unreadable(statuses[index]) || is_unrelated,
                             found && (!is_current || is_unrelated)};
    if (is_unrelated) {
      recovery.finding = Finding::Unrelated;
      recovery.unrelated = read(stores[index].slots[static_cast<int>(recovery.slot)]);
    }
    if (is_unreadable(statuses[index])) recovery.finding = found ? Finding::Repaired : Finding::Lost;
  }
  return recovery;
}

Revision next_revision(Revision last, Seconds now) {
  return std::min(
      std::max(last + 1, std::clamp(now, Seconds{0}, kMaxRevision / kRevisionsASecond) * kRevisionsASecond),
      kMaxRevision);
}

}  // namespace cartes::save
