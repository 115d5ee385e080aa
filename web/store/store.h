#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "local/recovery.h"

namespace cartes::store {

// A save other than the one in play.
struct Backup {
  Device device;
  std::optional<Seconds> written_at;
};

struct ImportedFile {
  Backup backup;
  std::optional<save::FileFault> fault;
};

ImportedFile read_file(std::string_view text);

// The device's state, kept in the browser's storage.
class Store {
 public:
  enum class Readiness : std::uint8_t { Ready, Loading, NeedsEveryGame };

  // Starts loading. Until then nothing is read or written.
  void open();
  // Loads it for a tutorial, which follows the player's settings but never writes, nor disturbs another tab.
  void peek();
  // Call it before the screens of each pass. A frame comes when loading ends.
  Readiness poll(bool has_every_game);
  const std::shared_ptr<Device>& device() const { return device_; }
  // Call it after a game is installed.
  void open_tables();
  // Nothing has been played or set.
  bool is_blank() const { return *device_ == Device(); }

  // Writes the device if it has changed. Call it at the end of each pass, so before anything new is painted.
  void save();
  // The last move is not stored yet, so its card must not be shown. This is brief, and a frame follows.
  bool is_saving() const;
  // A reload would lose something, because no storage has the device as it is now.
  bool is_unsaved() const;

  // What the players should be told about their save, once. Empty if there is nothing.
  std::string_view take_notice();
  // Once: a save that was out of reach when the one in play began, and has just been set aside.
  std::optional<Backup> take_reappeared() { return std::exchange(reappeared_, std::nullopt); }

  // The device, as a file holds it.
  std::string text() const { return save::write(*device_, revision_, origin_); }
  Backup current() const;
  // The saves set aside that could take its place, latest first.
  std::vector<Backup> restorable() const;
  // Sets the current save aside, and plays on with another.
  void replace(const Backup& other);

  // Another tab has the save: nothing is written, and the game should only offer to take over.
  bool is_open_elsewhere() const;
  // Reloads the page, with whatever the other tab could not store. If nothing can be stored and that tab does
  // not answer, it only does so `anyway`; otherwise `take_unanswered` is then true, once.
  static void take_over(bool anyway);
  static bool take_unanswered();
  // Forgets everything, set-aside copies included.
  void erase();

 private:
  enum class Stage : std::uint8_t { Closed, Peeking, Loading, Open };

  void load(const std::array<save::Store, 2>& stores);
  void adopt_carried();
  void offer(const save::Loaded& other);
  void set_aside(std::string text);
  void write();
  std::vector<std::string> asides() const;

  std::shared_ptr<Device> device_ = std::make_shared<Device>();
  Device saved_;
  Stage stage_ = Stage::Closed;
  std::string name_;
  save::Revision revision_ = 0;
  save::Revision origin_ = 0;
  std::array<save::StorePlan, 2> plans_;
  // The saves that no store could take, and that came through a reload.
  std::vector<std::string> carried_;
  // The saves set aside since the page loaded. They stay in memory, in case the storage refused them.
  std::vector<std::string> kept_;
  std::optional<Backup> reappeared_;
  std::string_view notice_;
  bool told_of_failure_ = false;
};

}  // namespace cartes::store
