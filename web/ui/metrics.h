#pragma once

// The figures that the canvas shares with the preload page. web/site/styles/preload-page.css reads each one,
// and those of theme.h, as var(--kName). A name that ends in Share is a fraction, and the others are in
// pixels.
namespace cartes::ui {

// The screen's margins, and the sizes below which they shrink.
inline constexpr float kSideMargin = 16;
inline constexpr float kNarrowSideMargin = 10;
inline constexpr float kNarrowWidth = 360;
inline constexpr float kEdgeMargin = 14;
inline constexpr float kShortEdgeMargin = 8;
inline constexpr float kShortHeight = 600;
inline constexpr float kLandscapeHeight = 540;
inline constexpr float kTallHeight = 740;

inline constexpr float kPageWidth = 460;
inline constexpr float kLandscapePageWidth = 860;
inline constexpr float kPageHeight = 900;

// The home screen.
inline constexpr float kHomeTitleSize = 29;
inline constexpr float kTallHomeTitleSize = 46;
inline constexpr float kTaglineHeight = 30;
inline constexpr float kPosterWidthShare = 0.52F;
inline constexpr float kPosterHeight = 130;
inline constexpr float kHomeColumnShare = 0.46F;
inline constexpr float kHomeColumnGap = 24;
inline constexpr float kTilesHeightShare = 0.36F;
inline constexpr float kTilesHeight = 256;
inline constexpr float kLandscapeTilesHeight = 300;
inline constexpr float kTilesMargin = 20;
inline constexpr float kTileGap = 12;
inline constexpr float kTileRadius = 22;
inline constexpr float kTilePadding = 18;
inline constexpr float kTileTitleSize = 27;
inline constexpr float kTilePosterShare = 0.38F;

}  // namespace cartes::ui
