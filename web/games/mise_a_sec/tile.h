#pragma once

#include "app/tile_look.h"

namespace cartes::screens::games::mise_a_sec {

inline constexpr TileLook kTile{"sec",
                                text::sec_name,
                                text::sec_about,
                                text::sec_tutorial_length,
                                text::joins_next_game,
                                &ui::kNight,
                                ui::rgb(0x8A2249),
                                ui::rgb(0x431637),
                                "KS AH"};

}  // namespace cartes::screens::games::mise_a_sec
