#pragma once

#include <imgui.h>

#include <string_view>

#include "ui/metrics.h"

namespace cartes::ui {

using Color = ImU32;

constexpr Color rgb(unsigned hex) { return IM_COL32(hex >> 16, (hex >> 8) & 255, hex & 255, 255); }
constexpr Color faded(Color color, float opacity) {
  return (color & ~IM_COL32_A_MASK) | static_cast<Color>(static_cast<float>(color >> 24) * opacity) << 24;
}

inline constexpr Color kWhite = rgb(0xFFFFFF);
inline constexpr Color kBlack = rgb(0x000000);
inline constexpr Color kText = rgb(0xFBF6EC);
inline constexpr Color kMuted = rgb(0xD5CFD6);
inline constexpr Color kGold = rgb(0xF2C14E);
inline constexpr Color kOnGold = rgb(0x24160A);
inline constexpr Color kSuccess = rgb(0x6FE3B0);
inline constexpr Color kError = rgb(0xFFADB3);
inline constexpr Color kWater = rgb(0x7CC8F0);
inline constexpr Color kCardRed = rgb(0xC8283C);
inline constexpr Color kCardBlack = rgb(0x1B1F24);
inline constexpr Color kPanel = faded(kWhite, 0.08F);
inline constexpr Color kRaised = faded(kWhite, 0.13F);
inline constexpr Color kHollow = faded(kBlack, 0.22F);

struct Theme {
  Color top;
  Color bottom;
  Color sheet;
  std::string_view css_top;
  std::string_view css_bottom;
};

inline constexpr Theme kNight{rgb(0x26132F), rgb(0x120B1C), rgb(0x2E1B3A), "#26132F", "#120B1C"};
inline constexpr Theme kFelt{rgb(0x145443), rgb(0x0B2E27), rgb(0x103F34), "#145443", "#0B2E27"};

inline constexpr float kTouchSize = 44;
inline constexpr float kButtonHeight = 52;
inline constexpr float kGap = 8;
inline constexpr float kRadius = 16;

}  // namespace cartes::ui
