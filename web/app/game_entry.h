#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/screen.h"
#include "app/tile_look.h"
#include "app/visit.h"
#include "party/lobby.h"
#include "room/frames.h"
#include "text/topic.h"
#include "ui/list.h"

namespace cartes::screens {

// All that the shared screens know of a game. Each folder of web/games/ offers one, and main.cpp lists them.
struct GameEntry {
  TileLook tile;
  // Under its name in the menu of tutorials.
  text::Phrase tutorial_length;
  // What Marlène says once the tutorial is over.
  text::Phrase farewell;
  text::Phrase recap_title;
  // The recap's tab for this game alone, beside the evening's.
  text::Phrase recap_tab;

  // In card notation.
  std::string_view farewell_cards;

  ScreenPtr (*setup)(App&);
  ScreenPtr (*resume)(App&);
  ScreenPtr (*recap)(App&);
  ScreenPtr (*tutorial)(App&);
  // After a reload, opens the screens whose `place` ended with these details.
  void (*reopen)(App&, std::string_view details);
  ScreenPtr (*room_table)(App&, VisitPtr);
  ScreenPtr (*room_recap)(App&, VisitPtr);
  // In the lobby: switches for the leader, and a summary for the others.
  void (*draw_room_rules)(App&, ui::List&, const VisitPtr&);
  // Its part of « Réglages », if it has one.
  void (*draw_settings)(ui::List&, Settings&);
  // What the home screen calls resuming, if « Reprendre la partie » would not do.
  std::string (*resume_words)(const Lobby&);
  // Something to say on its tile, such as a streak. It may be empty.
  std::string (*tile_note)(const Lobby&);
  // Whether its next game on this device would count sips.
  bool (*has_alcohol)(const Lobby&);

  std::vector<text::Topic> (*rules)(const Lobby&);
  std::vector<text::Topic> (*room_rules)(const room::Hall&);
  // Needed only if a topic has examples.
  void (*draw_examples)(ui::Rect row, std::string_view examples);
  // « 4 gorgées », or nothing for someone who has no total yet.
  std::string (*total_words)(const Lobby&, const Totals&);
  // In a room: a line for each turn of this phone that went by without it, in the order played. Optional.
  std::vector<std::string> (*turns_missed)(const room::State&);

  GameKind kind = tile.kind;
  text::Phrase name = tile.name;
  const ui::Theme* theme = tile.theme;
};

}  // namespace cartes::screens
