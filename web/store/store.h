#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "party/lobby.h"
#include "save/faults.h"

namespace cartes {
class Party;
}  // namespace cartes

namespace cartes::store {

// A save other than the one in play, which screens can look into only as a lobby.
struct Backup {
  std::shared_ptr<const Party> party;
  std::optional<Seconds> written_at;

  const Lobby& lobby() const;
};

struct ImportedFile {
  Backup backup;
  std::optional<save::FileFault> fault;
};

ImportedFile read_file(std::string_view text);

// The party, kept in the browser's storage. It is the only holder of the true games.
class Store {
 public:
  virtual ~Store() = default;

  // Starts loading. Until then nothing is read or written.
  virtual void open() = 0;
  // Loads it for a tutorial, which follows the player's settings but never writes, nor disturbs another tab.
  virtual void peek() = 0;
  // Call it before the screens of each pass. False while loading: a frame comes when that ends.
  virtual bool ready() = 0;
  virtual Lobby& lobby() = 0;
  // Nothing has been played or set.
  virtual bool is_blank() const = 0;

  // Writes the party if it has changed. Call it at the end of each pass, so before anything new is painted.
  virtual void save() = 0;
  // The last move is not stored yet, so its card must not be shown. This is brief, and a frame follows.
  virtual bool is_saving() const = 0;
  // A reload would lose something, because no storage has the party as it is now.
  virtual bool is_unsaved() const = 0;

  // What the players should be told about their save, once. Empty if there is nothing.
  virtual std::string_view take_notice() = 0;
  // Once: a save that was out of reach when the one in play began, and has just been set aside.
  virtual std::optional<Backup> take_reappeared() = 0;

  // The party, as a file holds it.
  virtual std::string text() const = 0;
  virtual Backup current() const = 0;
  // The saves set aside that could take its place, latest first.
  virtual std::vector<Backup> restorable() const = 0;
  // Sets the party aside, and plays on with another.
  virtual void replace(const Backup& other) = 0;

  // Another tab has the save: nothing is written, and the game should only offer to take over.
  virtual bool is_open_elsewhere() const = 0;
  // Reloads the page, with whatever the other tab could not store. If nothing can be stored and that tab does
  // not answer, it only does so `anyway`; otherwise `take_unanswered` is then true, once.
  virtual void take_over(bool anyway) = 0;
  virtual bool take_unanswered() = 0;
  // Forgets everything, set-aside copies included.
  virtual void erase() = 0;
};

std::unique_ptr<Store> make_store();

}  // namespace cartes::store
