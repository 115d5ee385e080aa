#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/game_code.h"
#include "app/open_room.h"
#include "app/screens.h"
#include "local/local_session.h"
#include "store/store.h"

namespace cartes::screens {

// The stack of screens, and what they share.
class App {
 public:
  explicit App(std::span<const ListedGame> games);
  // False if the frame must not be shown yet, because the save is still being read or written.
  bool draw();
  bool work() { return stack_.back()->work(); }

  // Whatever a screen changes in these is saved when the frame ends.
  Device& device() { return *store_.device(); }
  Settings& settings() { return device().settings; }
  store::Store& store() { return store_; }

  const GameCode& code() const { return code_; }
  const TileLook& tile(GameId game) const { return *code_.find_tile(game); }
  // These three need the game's code.
  const GameEntry& game(GameId game) const { return *code_.find_entry(game); }
  LocalTable& table(GameId game) { return device().table(game); }
  // A new session with this device's table.
  std::shared_ptr<LocalSession> session(GameId game);

  // These take effect when the frame ends.
  void open(ScreenPtr screen);
  void close();
  void replace(ScreenPtr screen);
  // Closes all but the home screen, then opens `screen` unless it is null.
  void open_from_home(ScreenPtr screen);

  // Starts fetching that game's code, or kEveryGame's. It is installed as soon as it has come.
  platform::Download load(GameId game);
  // Runs `then` once that code is installed. Leaving the screen meanwhile cancels it.
  void when_loaded(GameId game, Callback then);
  void open_when_loaded(GameId id, ScreenPtr (*GameEntry::*screen)(App&));
  void open_settings();

  // The room is then updated in each frame, for as long as a screen holds it.
  void enter_room(const std::shared_ptr<OpenRoom>& room) { room_ = room; }
  // Only a screen whose table has a lobby may call this.
  OpenRoom& room() const { return *room_.lock(); }

  const Screen& top() const { return *stack_.back(); }
  bool has_side_page() const {
    return std::ranges::any_of(stack_, [](const ScreenPtr& screen) { return screen->traits.is_side_page; });
  }
  const ui::Theme& theme() const;
  // When the top screen came up.
  double opened_at() const { return opened_at_; }
  void toast(std::string message);
  // For this frame, toasts and a room's notices go below that part of the screen.
  void keep_clear(ui::Rect part);
  // Tells the page that embeds the game, if there is one.
  void finished(GameId id, bool tutorial);
  // Leaves a tutorial for that game's set-up.
  void play_for_real(GameId id);

 private:
  void start();
  void follow_pending_tap();
  GameId game_in_url(std::string_view parameter) const;
  GameId game_of_place() const;
  bool is_ready();
  void install_games();
  void note_place();
  void bring_owner_home();
  void await_code();
  void watch_storage();
  void draw_stack();
  void draw_toast(ui::Rect& area);
  void navigate();

  GameCode code_;
  // Set if the address opened a tutorial. Nothing is then written to the save.
  GameId tutorial_only_;
  // The page around that tutorial closes it, and opens the real game.
  bool parent_has_exits_;
  // Set if the address opened a room. The save is left to any other tab until the player goes home.
  std::string invited_to_;
  // The Screen::place that a reload comes back to.
  std::string place_;
  bool is_owner_due_ = true;
  std::weak_ptr<OpenRoom> room_;
  store::Store store_;
  std::vector<ScreenPtr> stack_;
  // At the end of the frame, the stack is cut to `kept_` screens, and `opening_` goes on top.
  std::size_t kept_ = 0;
  std::vector<ScreenPtr> opening_;
  GameId awaited_game_;
  Callback once_loaded_;
  bool has_asked_for_games_ = false;
  bool has_asked_for_tutorial_ = false;
  int next_id_ = 0;
  std::vector<int> ids_;
  double opened_at_ = -1e9;
  double page_shown_at_ = -1e9;
  bool started_ = false;
  bool gave_way_to_tab_ = false;
  std::string toast_;
  double toast_at_ = 0;
  ui::Rect notices_;
};

}  // namespace cartes::screens
