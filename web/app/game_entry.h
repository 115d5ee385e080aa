#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/screen.h"
#include "app/television_scene.h"
#include "app/tile_look.h"
#include "local/device.h"
#include "table/session.h"
#include "ui/list.h"

namespace cartes::screens {

// All that the shared screens know of a game, once its code has come. Each folder of web/games/ offers one.
struct GameEntry {
  const Game& (*game)();

  // What Marlène says once the tutorial is over, and the cards above her, in card notation.
  text::Phrase farewell;
  std::string_view farewell_cards;
  text::Phrase recap_title;
  // The recap's tab for this game alone, beside the evening's.
  text::Phrase recap_tab;

  ScreenPtr (*setup)(App&);
  ScreenPtr (*tutorial)(App&);
  // `is_resumed` is false only for a match that this device has just dealt.
  ScreenPtr (*table)(App&, SessionPtr, bool is_resumed);
  ScreenPtr (*recap)(App&, SessionPtr);
  // What « Reprendre la partie » opens on this device.
  ScreenPtr (*resume)(App&);
  // After a reload, opens the screens whose `place` ended with these details.
  void (*reopen)(App&, std::string_view details);
  // In a room's lobby: switches for the leader, and a summary for the others.
  void (*draw_rules)(App&, ui::List&, const SessionPtr&);
  // What « Aide » says of the match on show, or else of the next.
  std::vector<text::Topic> (*help)(const TableView&, bool of_match_on_show);
  // « 4 gorgées », or nothing for someone who has no total yet.
  std::string (*total_words)(const TableRules&, const Totals&);

  // The rest may be null.

  // Its part of « Réglages ».
  void (*draw_settings)(ui::List&, Settings&);
  // What the home screen calls resuming, if « Reprendre la partie » would not do.
  std::string (*resume_words)(const LocalTable&);
  // Something to say on its tile, such as a streak. It may be empty.
  std::string (*tile_note)(const LocalTable&);
  // For the topics of its help that have examples.
  void (*draw_examples)(ui::Rect row, std::string_view examples);
  // The name of these options, in a family table's book and on a television.
  std::string (*rules_words)(const Data& options);
  // A line for each of the player's turns that went by without them, in the order played.
  std::vector<std::string> (*missed_turns)(const Snapshot&);
  // The match on a television, and the name of the extra part that holds it. Without it, a television shows
  // the phone's screens.
  std::unique_ptr<TelevisionScene> (*television)(App&, SessionPtr);
  std::string_view television_part;
};

}  // namespace cartes::screens
