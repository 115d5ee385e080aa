#pragma once

#include <string>
#include <string_view>

#include "ui/rect.h"

// The computer players' portraits. Each is looked up by the emoji that stands for that player in saves and in
// shared text.
namespace cartes::ui {

inline constexpr std::string_view kMarlene = "👩‍🦰";

enum class Mood { Calm, Happy, Sly, Surprised, Sad, Worried, Thinking };

// Returns Marlène's portrait as the layers of an Art that is 100 wide.
std::string marlene_layers(Mood mood);
// Draws nothing, and returns false, if no computer player has this emoji.
bool draw_portrait(Rect box, std::string_view emoji, Mood mood = Mood::Calm);

}  // namespace cartes::ui
