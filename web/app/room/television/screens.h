#pragma once

#include "app/ranking.h"
#include "app/room/room_session.h"

// The pages of a television that every game shares. Lengths are for a display of 960 by 540.
namespace cartes::screens::rooms {

// A watcher's screen of this size is taken for a television.
inline bool is_wide_screen() {
  const platform::Display& display = ui::display();
  return display.width > display.height && display.width * display.zoom >= platform::kTelevisionWidth - 1;
}

void draw_television_lobby(App& app, Rect area, const RoomSession& room, std::string_view qr_code,
                           std::string_view link);
// Who or what the next game waits for.
std::string next_game_words(const TableView& table);

inline constexpr int kTelevisionRows = 12;
// The ranking has at most kTelevisionRows rows.
void draw_television_ranking(Rect area, const Ranking& ranking, double since);

}  // namespace cartes::screens::rooms
