#pragma once

#include "app/tile_look.h"

namespace cartes::screens::games::rami {

inline constexpr TileLook kTile{"rami",
                                text::rami_name,
                                text::rami_about,
                                text::rami_tutorial_length,
                                text::joins_after_game,
                                &ui::kFelt,
                                ui::rgb(0x18725A),
                                ui::rgb(0x0D3B31),
                                "JH QH KH"};

}  // namespace cartes::screens::games::rami
