#pragma once

#include "app/room/room_session.h"

// What a family table adds to a room's screens, each in the file of its name.
namespace cartes::screens::rooms {

ScreenPtr book_page(App& app, RoomSessionPtr room);
ScreenPtr words_page(App& app, RoomSessionPtr room);
// words_page.cpp
ScreenPtr unread_sheet(App& app, RoomSessionPtr room, std::vector<room::Book::Word> words);
std::string word_in_full(const room::Book::Word& word);
// Lines break only at spaces, so this cuts any run of letters, such as a link, that is wider than that.
std::string with_breaks(std::string_view words, float width);
ScreenPtr daily_page(App& app, RoomSessionPtr room);
// daily_page.cpp: the state of today's deal, in a word or two.
std::string daily_state(const RoomSession& room);
// The private link of this phone's chair, or the one that it has issued for another.
ScreenPtr link_page(App& app, RoomSessionPtr room, ChairId chair);
// link_page.cpp: suggests once that the player keep their link.
void offer_own_link(App& app, const RoomSessionPtr& room);
// link_page.cpp: whose seat to give to a new link.
ScreenPtr recovery_page(App& app, RoomSessionPtr room);
ScreenPtr knock_page(App& app, RoomSessionPtr room, room::Knock knock);
ScreenPtr table_name_form(App& app, RoomSessionPtr room);
// table_name_form.cpp: its field. False if the name is too long.
bool draw_table_name(ui::List& list, std::string& name, std::string_view hint);

// lobby_parts.cpp
void draw_knocks(App& app, ui::List& list, const RoomSessionPtr& room);
void draw_family_tiles(App& app, ui::List& list, const RoomSessionPtr& room);
void draw_own_seat(App& app, ui::List& list, const RoomSessionPtr& room);
void draw_table_care(App& app, ui::List& list, const RoomSessionPtr& room);

// waiting.cpp: whose turn it is, and the ways to hurry them.
void draw_wait(App& app, ui::List& list, const RoomSessionPtr& room);
void draw_wait_button(App& app, Rect box, const RoomSessionPtr& room);

// notifications.cpp
// False if it has been offered already, or would be of no use.
bool offer_notifications(App& app, const RoomSessionPtr& room);
void draw_notifications(App& app, ui::List& list, const RoomSessionPtr& room);

}  // namespace cartes::screens::rooms
