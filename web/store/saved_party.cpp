#include "store/saved_party.h"

#include "platform/services.h"
#include "platform/storage.h"
#include "save/backup.h"
#include "text/save_words.h"

namespace cartes::store {
namespace {

namespace storage = platform::storage;

std::string name_of(save::Slot slot) {
  return slot == save::Slot::Main ? "save.json" : "save-v" + std::to_string(save::kVersion) + ".json";
}

std::array<save::Store, 2> read_stores() {
  std::array<save::Store, 2> stores;
  for (int store = 0; store < std::ssize(stores); ++store) {
    if (!storage::was_read(store)) continue;
    const auto read = [&](save::Slot slot) {
      return storage::read(store, name_of(slot), save::kMaxBytes + 1);
    };
    stores[store] = {true, {read(save::Slot::Main), read(save::Slot::OwnVersion)}};
  }
  return stores;
}

Backup backup_of(const Party& party, save::Revision revision) {
  return {std::make_shared<const Party>(party), save::written_at(revision)};
}

Party party_of(const save::Loaded& loaded) {
  return loaded.status == save::Status::Valid ? loaded.party : Party::for_newcomer();
}

}  // namespace

const Lobby& Backup::lobby() const { return *party; }

ImportedFile read_file(std::string_view text) {
  const save::ReadFile file = save::read_file(text);
  return {backup_of(file.save.party, file.save.revision), file.fault};
}

std::unique_ptr<Store> make_store() { return std::make_unique<SavedParty>(); }

void SavedParty::open() {
  if (stage_ != Stage::Closed) return;
  stage_ = Stage::Loading;
  storage::open(name_of(save::Slot::Main));
}

void SavedParty::peek() {
  stage_ = Stage::Peeking;
  storage::peek();
}

bool SavedParty::ready() {
  if (stage_ == Stage::Closed || stage_ == Stage::Open) return true;
  const storage::State state = storage::state();
  if (state == storage::State::Loading) return false;
  if (stage_ == Stage::Peeking) {
    party_ = party_of(save::recover(read_stores()).chosen);
    stage_ = Stage::Closed;
  } else if (state != storage::State::Elsewhere) {
    load();
  }
  return true;
}

void SavedParty::load() {
  const save::Recovery recovery = save::recover(read_stores());
  party_ = saved_ = party_of(recovery.chosen);
  revision_ = recovery.chosen.revision;
  origin_ = recovery.chosen.origin;
  name_ = name_of(recovery.slot);
  plans_ = recovery.plans;
  notice_ = text::finding_words(recovery.finding);
  stage_ = Stage::Open;
  offer(recovery.unrelated);

  for (int store = 0; store < std::ssize(plans_); ++store) {
    if (plans_[store].set_aside) storage::set_aside(store, name_);
    if (plans_[store].is_behind) storage::write(store, name_, text());
  }
  take_carried();
}

void SavedParty::offer(const save::Loaded& other) {
  if (other.status != save::Status::Valid || other.party == party_) return;
  reappeared_ = backup_of(other.party, other.revision);
  kept_.push_back(save::write(other.party, other.revision, other.origin));
}

// The saves that no store could take, and that came through a reload. The latest is played. One that shares
// no past with it is offered instead of being dropped.
void SavedParty::take_carried() {
  for (std::string text; !(text = storage::take_carried()).empty();) {
    save::Loaded other = save::read(text);
    if (other.status != save::Status::Valid) continue;
    const bool is_related = other.origin == origin_ || revision_ == 0;
    if (other.revision > revision_) {
      std::swap(party_, other.party);
      std::swap(revision_, other.revision);
      std::swap(origin_, other.origin);
    }
    if (!is_related) offer(other);
  }
}

void SavedParty::save() {
  if (stage_ != Stage::Open || !save::is_worth_writing(party_, saved_)) return;
  saved_ = party_;
  if (storage::may_write(name_)) write();
}

void SavedParty::write() {
  const bool is_first = revision_ == 0;
  revision_ = save::next_revision(revision_, platform::device::seconds());
  if (is_first) origin_ = revision_;
  const std::string written = text();
  storage::hold(written);
  for (int store = 0; store < std::ssize(plans_); ++store) {
    if (plans_[store].may_write) storage::write(store, name_, written);
  }
}

std::vector<std::string> SavedParty::asides() const {
  std::vector<std::string> texts = kept_;
  for (int index = storage::count_asides() - 1; index >= 0; --index)
    texts.push_back(storage::read_aside(index, save::kMaxBytes + 1));
  return texts;
}

Backup SavedParty::current() const { return backup_of(party_, revision_); }

std::vector<Backup> SavedParty::restorable() const {
  std::vector<Backup> backups;
  for (const save::Loaded& copy : save::restorable(asides(), party_))
    backups.push_back(backup_of(copy.party, copy.revision));
  return backups;
}

void SavedParty::replace(const Backup& other) {
  if (save::needs_setting_aside(asides(), party_) && storage::may_write(name_)) {
    kept_.push_back(text());
    for (int store = 0; store < std::ssize(plans_); ++store) {
      if (plans_[store].may_write) storage::keep(store, kept_.back());
    }
  }
  party_ = *other.party;
  party_.refresh(platform::device::seconds());
}

bool SavedParty::is_saving() const {
  return stage_ == Stage::Open && storage::state() == storage::State::Saving;
}

bool SavedParty::is_unsaved() const { return !storage::holds_latest() && !is_blank(); }

std::string_view SavedParty::take_notice() {
  if (notice_.empty() && !told_of_failure_ && stage_ == Stage::Open &&
      storage::state() == storage::State::Failing) {
    told_of_failure_ = true;
    notice_ = text::cannot_save();
  }
  return std::exchange(notice_, {});
}

bool SavedParty::is_open_elsewhere() const {
  return stage_ != Stage::Closed && storage::state() == storage::State::Elsewhere;
}

void SavedParty::take_over(bool anyway) { storage::take_over(anyway); }

bool SavedParty::take_unanswered() { return storage::take_unanswered(); }

void SavedParty::erase() {
  party_ = saved_ = Party::for_newcomer();
  kept_.clear();
  if (stage_ != Stage::Open) return;
  storage::erase();
  name_ = name_of(save::Slot::Main);
}

}  // namespace cartes::store
