#include "app/game_code.h"

namespace cartes::screens {

using platform::Download;

constexpr std::string_view kSettingsPart = "settings";

const TileLook* GameCode::find_tile(std::string_view id) const {
  for (const ListedGame& game : games_) {
    if (game.tile.id == id) return &game.tile;
  }
  return nullptr;
}

const GameEntry* GameCode::find_entry(std::string_view id) const {
  for (std::size_t index = 0; index < games_.size(); ++index) {
    if (games_[index].tile.id == id) return slots_[index].entry;
  }
  return nullptr;
}

void GameCode::load(std::string_view id) {
  if (id == kEveryGame) platform::games_code::load(kSettingsPart);
  for (std::size_t index = 0; index < games_.size(); ++index) {
    if (!matches(index, id) || slots_[index].entry != nullptr) continue;
    slots_[index].is_wanted = true;
    platform::games_code::load(games_[index].tile.id);
  }
}

Download GameCode::state(std::string_view id) const {
  Download worst = id == kEveryGame ? platform::games_code::state(kSettingsPart) : Download::Ready;
  if (has_failed(worst)) return worst;
  for (std::size_t index = 0; index < games_.size(); ++index) {
    if (!matches(index, id) || slots_[index].entry != nullptr) continue;
    const Download part = platform::games_code::state(games_[index].tile.id);
    if (has_failed(part)) return part;
    worst = Download::Loading;
  }
  return worst;
}

bool GameCode::install_arrived() {
  bool has_installed = false;
  for (std::size_t index = 0; index < games_.size(); ++index) {
    Slot& slot = slots_[index];
    if (!slot.is_wanted || slot.entry != nullptr ||
        platform::games_code::state(games_[index].tile.id) != Download::Ready)
      continue;
    slot.entry = &games_[index].entry();
    install_game(slot.entry->game());
    has_installed = true;
  }
  return has_installed;
}

}  // namespace cartes::screens
