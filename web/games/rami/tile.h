#pragma once

#include "app/tile_look.h"

namespace cartes::screens::games::rami {

inline constexpr TileLook kTile{GameKind::Rami,    text::rami_name,   text::rami_about, &ui::kFelt,
                                ui::rgb(0x18725A), ui::rgb(0x0D3B31), "JH QH KH"};

}  // namespace cartes::screens::games::rami
