#pragma once

#include <memory>

#include "referee/rami_link.h"
#include "referee/sec_link.h"
#include "room/hall.h"
#include "ui/rect.h"

namespace cartes::screens {

// This phone's stay in a room. Its screens share it, and the last of them to close hangs up.
// The code behind it, in app/room/, is fetched only when a room is used: reach it through this class alone.
class Visit {
 public:
  virtual ~Visit() = default;

  // For App: before the screens of each frame, and above them.
  virtual void update() = 0;
  virtual void draw_notices(ui::Rect area) = 0;

  virtual const room::Hall& hall() const = 0;
  // The next game has begun, but this phone still shows the last one, whose recap it had not reached.
  virtual bool is_behind() const = 0;
  virtual void note_recap() = 0;
  // To the game on show.
  virtual std::unique_ptr<SecLink> join_sec() = 0;
  virtual std::unique_ptr<RamiLink> join_rami() = 0;

  virtual void open_lobby() = 0;
  // The reactions, and the way to the lobby.
  virtual void open_menu() = 0;
  virtual void take_seat_back() = 0;
  // The leader's.
  virtual void deal() = 0;
  virtual void stop_game() = 0;
  virtual bool add_guest(std::string_view name, bool abstains) = 0;
  virtual void set_rules(const room::Rules& rules) = 0;

  // Each draws its button and returns true if it applies: to take the seat of someone who has left, and to
  // stop waiting for a phone that is offline.
  virtual bool offer_seat(ui::Rect box) = 0;
  virtual bool offer_to_go_on(ui::Rect box) = 0;
  // Between games: the leader's button, or what the others can do or are waiting for.
  virtual void draw_next_game(ui::Rect box, std::string_view deal_words) = 0;
};

// Null for a game on this device.
using VisitPtr = std::shared_ptr<Visit>;

}  // namespace cartes::screens
