#include "store/store.h"

#include "local/backup.h"
#include "platform/services.h"
#include "platform/storage.h"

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

Backup backup_of(const Device& device, save::Revision revision) {
  return {device, save::written_at(revision)};
}

}  // namespace

ImportedFile read_file(std::string_view text) {
  const save::ReadFile file = save::read_file(text);
  return {backup_of(file.save.device, file.save.revision), file.fault};
}

void Store::open() {
  if (stage_ != Stage::Closed) return;
  stage_ = Stage::Loading;
  storage::open(name_of(save::Slot::Main));
}

void Store::peek() {
  stage_ = Stage::Peeking;
  storage::peek();
}

Store::Readiness Store::poll(bool has_every_game) {
  if (stage_ == Stage::Closed || stage_ == Stage::Open) return Readiness::Ready;
  const storage::State state = storage::state();
  if (state == storage::State::Loading) return Readiness::Loading;
  if (stage_ == Stage::Loading && state == storage::State::Elsewhere) return Readiness::Ready;
  const std::array<save::Store, 2> stores = read_stores();
  while (stage_ == Stage::Loading) {
    std::string text = storage::take_carried();
    if (text.empty()) break;
    carried_.push_back(std::move(text));
  }
  const auto needs_every_game = [](const auto& texts) {
    return std::ranges::any_of(texts, save::needs_every_game);
  };
  if (!has_every_game &&
      (needs_every_game(stores[0].slots) || needs_every_game(stores[1].slots) || needs_every_game(carried_)))
    return Readiness::NeedsEveryGame;
  if (stage_ == Stage::Loading) {
    load(stores);
  } else {
    *device_ = save::recover(stores).chosen.device;
    stage_ = Stage::Closed;
  }
  return Readiness::Ready;
}

// A table is checked only once its game is installed. One that proves damaged starts again, and its save is
// kept.
void Store::open_tables() {
  const Device before = *device_;
  saved_.open_tables();
  if (device_->open_tables() || stage_ != Stage::Open) return;
  set_aside(save::write(before, revision_, origin_));
  notice_ = text::finding_words(save::Finding::Lost);
  if (storage::may_write(name_)) write();
}

void Store::load(const std::array<save::Store, 2>& stores) {
  const save::Recovery recovery = save::recover(stores);
  *device_ = saved_ = recovery.chosen.device;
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
  adopt_carried();
}

void Store::offer(const save::Loaded& other) {
  if (other.status != save::Status::Valid || other.device == *device_) return;
  reappeared_ = backup_of(other.device, other.revision);
  kept_.push_back(save::write(other.device, other.revision, other.origin));
}

// The latest of the carried saves is played. One that shares no past with it is offered instead of being
// dropped.
void Store::adopt_carried() {
  for (const std::string& text : std::exchange(carried_, {})) {
    save::Loaded other = save::read(text);
    if (other.status != save::Status::Valid) continue;
    const bool is_related = other.origin == origin_ || revision_ == 0;
    if (other.revision > revision_) {
      std::swap(*device_, other.device);
      std::swap(revision_, other.revision);
      std::swap(origin_, other.origin);
    }
    if (!is_related) offer(other);
  }
}

void Store::save() {
  if (stage_ != Stage::Open || !save::is_worth_writing(*device_, saved_)) return;
  saved_ = *device_;
  if (storage::may_write(name_)) write();
}

void Store::write() {
  const bool is_first = revision_ == 0;
  revision_ = save::next_revision(revision_, platform::device::seconds());
  if (is_first) origin_ = revision_;
  const std::string written = text();
  storage::hold(written);
  for (int store = 0; store < std::ssize(plans_); ++store) {
    if (plans_[store].may_write) storage::write(store, name_, written);
  }
}

std::vector<std::string> Store::asides() const {
  std::vector<std::string> texts = kept_;
  for (int index = storage::count_asides() - 1; index >= 0; --index)
    texts.push_back(storage::read_aside(index, save::kMaxBytes + 1));
  return texts;
}

Backup Store::current() const { return backup_of(*device_, revision_); }

std::vector<Backup> Store::restorable() const {
  std::vector<Backup> backups;
  for (const save::Loaded& copy : save::restorable(asides(), *device_))
    backups.push_back(backup_of(copy.device, copy.revision));
  return backups;
}

void Store::set_aside(std::string text) {
  if (!storage::may_write(name_)) return;
  for (int store = 0; store < std::ssize(plans_); ++store) {
    if (plans_[store].may_write) storage::keep(store, text);
  }
  kept_.push_back(std::move(text));
}

void Store::replace(const Backup& other) {
  if (save::needs_setting_aside(asides(), *device_)) set_aside(text());
  *device_ = other.device;
  open_tables();
  device_->refresh(platform::device::seconds());
}

bool Store::is_saving() const { return stage_ == Stage::Open && storage::state() == storage::State::Saving; }

bool Store::is_unsaved() const { return !storage::holds_latest() && !is_blank(); }

std::string_view Store::take_notice() {
  if (notice_.empty() && !told_of_failure_ && stage_ == Stage::Open &&
      storage::state() == storage::State::Failing) {
    told_of_failure_ = true;
    notice_ = text::cannot_save();
  }
  return std::exchange(notice_, {});
}

bool Store::is_open_elsewhere() const {
  return stage_ != Stage::Closed && storage::state() == storage::State::Elsewhere;
}

void Store::take_over(bool anyway) { storage::take_over(anyway); }

bool Store::take_unanswered() { return storage::take_unanswered(); }

void Store::erase() {
  *device_ = saved_ = Device();
  kept_.clear();
  if (stage_ != Stage::Open) return;
  storage::erase();
  name_ = name_of(save::Slot::Main);
}

}  // namespace cartes::store
