#pragma once

#include "app/page.h"

// What a screen does with its session, whatever the game.
namespace cartes::screens {

// Asks who the new names of the roster are, if that is in doubt, then runs `then`.
void settle_names(App& app, const SessionPtr& session, const Callback& then);
// Deals the next round or match. Its table opens as soon as it is dealt.
void deal_next(App& app, const SessionPtr& session);
// Opens the table of a match that this device has just dealt.
void open_new_table(App& app, const SessionPtr& session);
void resume_game(App& app, GameId game);
// Runs `start`, after asking if it would replace an unfinished match, and who the new names are.
void start_game(App& app, const SessionPtr& session, const Callback& start);
// For Screen::place: the game's id, if a reload can come back to this table.
std::string place_at(const TableView& table);

// Empty if there is no such chair.
std::string name_at(const TableView& table, ChairId chair);
// Each draws its button and returns true if it applies: to take the seat of someone who has left, and to stop
// waiting for a phone that is offline.
bool offer_seat(Session& session, Rect box);
bool offer_to_stop_waiting(Session& session, Rect box);
// Between games: the button that deals, or what this phone can do or is waiting for. True when it asks to
// deal.
bool draw_next_game(Session& session, Rect box, std::string_view deal_words);

// For someone who is not at the table: a sign, and the same in words. Both are empty for anyone else.
std::string_view presence_sign(Presence presence);
std::string with_presence(const std::string& label, Presence presence);
// That sign, or else the face.
std::string_view sign_or_face(Presence presence, std::string_view face);

}  // namespace cartes::screens
