#pragma once

#include <array>
#include <utility>

#include "save/recovery.h"
#include "store/store.h"

namespace cartes::store {

class SavedParty : public Store {
 public:
  void open() override;
  void peek() override;
  bool ready() override;
  Lobby& lobby() override { return party_; }
  bool is_blank() const override { return party_ == Party::for_newcomer(); }
  void save() override;
  bool is_saving() const override;
  bool is_unsaved() const override;
  std::string_view take_notice() override;
  std::optional<Backup> take_reappeared() override { return std::exchange(reappeared_, std::nullopt); }
  std::string text() const override { return save::write(party_, revision_, origin_); }
  Backup current() const override;
  std::vector<Backup> restorable() const override;
  void replace(const Backup& other) override;
  bool is_open_elsewhere() const override;
  void take_over(bool anyway) override;
  bool take_unanswered() override;
  void erase() override;

 private:
  enum class Stage : std::uint8_t { Closed, Peeking, Loading, Open };

  void load();
  void take_carried();
  void offer(const save::Loaded& other);
  void write();
  std::vector<std::string> asides() const;

  Party party_ = Party::for_newcomer();
  Party saved_ = party_;
  Stage stage_ = Stage::Closed;
  std::string name_;
  save::Revision revision_ = 0;
  save::Revision origin_ = 0;
  std::array<save::StorePlan, 2> plans_;
  // The saves set aside since the page loaded. They stay in memory, in case the storage refused them.
  std::vector<std::string> kept_;
  std::optional<Backup> reappeared_;
  std::string_view notice_;
  bool told_of_failure_ = false;
};

}  // namespace cartes::store
