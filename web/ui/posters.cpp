#include "ui/posters.h"

#include <cmath>
#include <list>

#include "cards/notation.h"
#include "ui/card_pictures.h"
#include "ui/portraits.h"

namespace cartes::ui {
namespace {

constexpr Art kPlainCard{
    "#0004|M8 3h84a11 11 0 0 1 11 11v120a11 11 0 0 1-11 11H8a11 11 0 0 1-11-11V14A11 11 0 0 1 8 3Z"
    ";#FFFDF7|M10 0h80a10 10 0 0 1 10 10v120a10 10 0 0 1-10 10H10A10 10 0 0 1 0 130V10A10 10 0 0 1 10 0Z"};
constexpr Art kCourtFrame{"#FAF0D7|M17 34h66v92H17Z;#D9AE45 2|M17 34h66v92H17Z"};
constexpr Art kSparkle{"#F2C14E|M0-10Q2-2 10 0 2 2 0 10-2 2-10 0-2-2 0-10Z"};
constexpr Art kMedallion{
    "#0005|M-6 53a56 56 0 1 0 112 0 56 56 0 1 0-112 0Z;#FFFDF7|M-4 50a54 54 0 1 0 108 0 54 54 0 1 0-108 0Z"};

// A 2D transform: an origin, a rotation and a scale.
struct Place {
  ImVec2 origin;
  float angle = 0;
  float scale = 1;

  Place at(float x, float y, float zoom) const {
    return {origin +
                ImVec2(x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)) *
                    scale,
            angle, scale * zoom};
  }
};

// Formats a float without printf, which would add more to the download than these pictures.
std::string decimal(float value) { return std::to_string(std::lround(value * 1000)) + "e-3 "; }

void add(std::string& layers, const Place& place, std::string_view part, std::string_view ink = "#000") {
  layers.append(layers.empty() ? "" : ";").append("place ");
  for (const float value : {place.origin.x, place.origin.y, place.angle, place.scale})
    layers += decimal(value);
  layers.append(ink).append("|;").append(part);
}

void add_card(std::string& layers, const Place& corner, Card card) {
  const std::string_view ink = card.is_joker() ? "#6B35B8" : is_red(card.suit()) ? "#C8283C" : "#1B1F24";
  const Art& pip = card.is_joker() ? pictures::kStar : pictures::kPips.at(static_cast<int>(card.suit()));
  add(layers, corner, kPlainCard.layers);
  add(layers, corner.at(8, 8, 0.21F), pip.layers, ink);
  if (!card.is_joker() && card.rank() < kJack) return add(layers, corner.at(22, 46, 0.56F), pip.layers, ink);
  add(layers, corner, kCourtFrame.layers);
  add(layers, corner.at(16, 43.5F, 0.68F),
      (card.is_joker() ? pictures::kJester : pictures::kCourts.at(card.rank() - kJack)).layers, ink);
}

// `reach` is from the pivot to the cards' top edge, in a card's own units.
void add_fan(std::string& layers, std::string_view notation, const Place& pivot, float reach, float step) {
  const Cards cards = *parse_cards(notation);
  for (std::size_t index = 0; index < cards.size(); ++index) {
    const Place turned{pivot.origin, (index - (cards.size() - 1) / 2.F) * step, pivot.scale};
    add_card(layers, turned.at(-50, -reach, 1), cards[index]);
  }
}

}  // namespace

const Art& home_poster() {
  static const std::string kLayers = [] {
    std::string layers;
    for (const Place& star : {Place{{22, 44}}, Place{{52, 14}, 0, 0.55F}, Place{{296, 36}, 0, 0.8F},
                              Place{{270, 188}, 0, 0.6F}, Place{{52, 190}, 0, 0.5F}})
      add(layers, star, kSparkle.layers);
    add_fan(layers, "AS JC KD QH JK", {{160, 232}, 0, 0.8F}, 282, 0.29F);
    const Place face{{110, 104}};
    add(layers, face, kMedallion.layers);
    add(layers, face, marlene_layers(Mood::Sly));
    return layers;
  }();
  static const Art kPoster{kLayers, 320, 216, 8};
  return kPoster;
}

const Art& fan_poster(std::string_view cards) {
  struct CachedFan {
    std::string_view cards;
    std::string layers;
    Art art;
  };
  static std::list<CachedFan> fans;
  if (const auto found = std::ranges::find(fans, cards, &CachedFan::cards); found != fans.end())
    return found->art;
  CachedFan& fan = fans.emplace_back(cards);
  add_fan(fan.layers, cards, {{108, 280}}, 268, 0.23F);
  return fan.art = {fan.layers, 216, 172, 8};
}

void draw_poster(const Art& poster, Rect box) {
  const float scale = std::min(box.w / poster.width, box.h / poster.height);
  if (scale > 0) draw_art(poster, box.centered(poster.width * scale, poster.height * scale));
}

}  // namespace cartes::ui
