// Prints, as JSON, what the page needs before the game arrives: the game's own words, colours and pictures.
// web/site/build/preload-page.js runs it.
#include <cstdio>

#include "games/list.h"
#include "json/output.h"
#include "text/languages.h"
#include "text/translation.h"
#include "tiles.h"
#include "ui/posters.h"

namespace cartes {
namespace {

json::Output out;

void put(const char* name, std::string_view words) {
  out.name(name);
  out.value(std::string(words));
}

void put(const char* name, std::int64_t number) {
  out.name(name);
  out.value(number);
}

void put(const char* name, const ui::Art& art) {
  out.name(name);
  out.begin_object();
  put("layers", art.layers);
  put("width", static_cast<std::int64_t>(art.width));
  put("height", static_cast<std::int64_t>(art.height));
  out.end_object();
}

// An argument that only the page knows stays as its mark.
void put_words(const std::string& language) {
  text::set_language(language, text::translation(language));
  out.name(language.c_str());
  out.begin_object();
  put("translation", text::translation(language));
  for (const screens::TileLook& tile : kTiles) {
    const std::string id(tile.id);
    put(id.c_str(), tile.name());
    put((id + "_about").c_str(), tile.about());
    put((id + "_underWay").c_str(), tile.joining());
  }
  put("title", text::home_title());
  put("tagline", text::home_tagline());
  put("join", text::join_a_room());
  put("tutorials", text::how_to_play());
  put("settings", text::settings());
  put("waiting", text::preload_waiting());
  put("room", text::room_title("{}"));
  put("invitedBy", text::invited_by("{}"));
  put("invited", text::invited());
  put("name", text::your_name());
  put("abstain", text::i_abstain());
  put("abstainNote", text::abstains_note());
  put("enter", text::join());
  put("watch", text::watch_only());
  put("care", text::alcohol_warning());
  put("privacy", text::room_privacy());
  out.end_object();
}

void put_look() {
  put("poster", ui::home_poster());
  out.name("colors");
  out.begin_object();
  for (const auto& [name, color] : {std::pair{"text", ui::kText},
                                    {"muted", ui::kMuted},
                                    {"gold", ui::kGold},
                                    {"onGold", ui::kOnGold},
                                    {"panel", ui::kPanel},
                                    {"raised", ui::kRaised},
                                    {"hollow", ui::kHollow},
                                    {"top", ui::kNight.top},
                                    {"bottom", ui::kNight.bottom}})
    put(name, color);
  out.end_object();
  out.name("tiles");
  out.begin_list(kTiles.size());
#define CARTES_FOLDER(folder) #folder,
  constexpr std::array kFolders{CARTES_GAMES(CARTES_FOLDER)};
  for (std::size_t index = 0; index < kTiles.size(); ++index) {
    const screens::TileLook& tile = kTiles[index];
    out.begin_object();
    put("folder", kFolders[index]);
    put("id", tile.id);
    put("top", tile.top);
    put("bottom", tile.bottom);
    put("pageTop", tile.theme->top);
    put("pageBottom", tile.theme->bottom);
    put("poster", ui::fan_poster(tile.cards));
    out.end_object();
  }
  out.end_list();
}

}  // namespace
}  // namespace cartes

int main() {
  using namespace cartes;
  out.begin_object();
  put_look();
  out.name("words");
  out.begin_object();
  for (const text::Language& language : text::kLanguages) put_words(std::string(language.code));
  out.end_object();
  out.end_object();
  std::puts(out.text().c_str());
}
