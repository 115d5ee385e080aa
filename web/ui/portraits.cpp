#include "ui/portraits.h"

#include <array>

#include "ui/art.h"

namespace cartes::ui {
namespace {

// Parts are layers of an Art, in which $0 to $3 stand for the character's colours, and $4 for its lips.
// Every face has its eyes and its mouth in the same places, so that any part or mood suits it.
constexpr auto kBust =
    "clip|M0 50a50 50 0 1 0 100 0a50 50 0 1 0 -100 0Z;$0|M0 0h100v100H0Z;$1|M14 104c2-16 16-22 36-22s34 6 36 "
    "22Z";
constexpr auto kFace =
    ";$2|M42 72h16v13q-8 8-16 0ZM24 50a26 28 0 0 1 52 0v4a26 28 0 0 1-52 0Z;#EE8D8055 9|M33 63h.1M67 "
    "63h.1;#0003 1.6|M48 62q2 2 4 0";

// Behind the face.
constexpr auto kEars = ";$2 10|M23 56h.1M77 56h.1";
constexpr auto kMane =
    ";#B8451F|M50 9C26 9 16 26 17 46 8 56 14 64 11 74c-2 12 12 18 24 12h30c12 6 26 0 24-12-3-10 3-18-6-28C84 "
    "26 74 9 50 9Z";
constexpr auto kBob = ";$3|M16 74C8-6 92-6 84 74q-34 22-68 0Z;#0002|M16 74C8-6 92-6 84 74q-34 22-68 0Z";
constexpr auto kBun = ";$3 22|M50 15h.1;$2 10|M23 56h.1M77 56h.1";
constexpr auto kPuffs = ";$3 26|M23 25h.1M77 25h.1;$2 10|M23 56h.1M77 56h.1";
constexpr auto kPlaits = ";$3 12|M26 40Q12 50 16 76M74 40Q88 50 84 76;$1 4|M10 68h11M79 68h11";
constexpr auto kAfro = ";$3 66|M50 37h.1;$2 10|M23 56h.1M77 56h.1";
constexpr auto kVeil = ";$1 66|M50 47v12";

// On the head.
constexpr auto kSwept = ";$3|M22 54C17 26 34 13 52 14c20 0 31 16 26 40-4-8-6-18-14-25-8 10-28 12-42 25Z";
constexpr auto kParted = ";$3|M22 54C14 8 86 8 78 54Q72 38 50 30 28 38 22 54Z";
constexpr auto kFringe = ";$3|M22 54C14 4 86 4 78 54l-6-16H28Z";
constexpr auto kQuiff = ";$3|M23 54C18 24 34 17 52 17s30 10 25 37l-5-16c-12 2-30-1-42-3Z";
constexpr auto kCurls = ";$3 16|M26 39h.1M31 28h.1M43 23h.1M57 23h.1M69 28h.1M74 39h.1";
constexpr auto kTemples = ";$3 7|M27 38l-2 11M73 38l2 11";
constexpr auto kCap = ";$1|M23 36C22 4 78 4 77 36Z;$1 6|M26 35h62;#FFFDF7 8|M50 24h.1";
constexpr auto kBeanie = ";$1|M23 36C22 4 78 4 77 36Z;#FFFDF7 8|M26 35h48M50 11h.1";
constexpr auto kBeret = ";$1|M24 38C4 16 70 2 82 28q0 12-8 8-24-6-50 2Z;$1 3|M48 16l2-6";
constexpr auto kHat = ";#FFFDF7|M28 32l4-21h36l4 21Z;$1 6|M31 27h38;#FFFDF7 6|M14 32q36 6 72 0";
constexpr auto kWrap =
    ";$1|M22 54C14 4 86 4 78 54Q72 38 50 30 28 38 22 54Z;$1 22|M50 15h.1;#F2C14E 2|M28 32l22-8 22 8";
constexpr auto kBand = ";#FFFDF7|M24 50C22 12 78 12 76 50 66 26 34 26 24 50Z;$1 14|M34 84q16 10 32 0";
constexpr auto kFlower = ";#FFFDF7 8|M73 24h.1M79 30h.1M73 36h.1M67 30h.1;#F2C14E 6|M73 30h.1";
constexpr auto kShine = ";#EE8A4A 1.6|M30 36q14-4 26-15M68 23q7 7 8 17";

// On the face, and below it.
constexpr auto kFreckles = ";#C9743F 1.5|M33 61h.1M37 63h.1M34 65h.1M67 61h.1M63 63h.1M66 65h.1";
constexpr auto kLashes = ";#2A1C1C 1.6|M36 50l-4-2M64 50l4-2";
constexpr auto kGlasses = ";$1 2|M39 44a9 9 0 1 0 .1 0M61 44a9 9 0 1 0 .1 0M48 52h4";
constexpr auto kHalfMoons = ";$1 2|M30 47h40q0 13-9 13t-9-13h-4q0 13-9 13t-9-13";
constexpr auto kMoustache = ";$3|M50 63q-8-3-18 3 8 6 18 1 10 5 18-1-10-6-18-3Z";
constexpr auto kBeard = ";$3|M24 54l10 12q2 14 16 14t16-14l10-12c4 46-56 46-52 0Z";
constexpr auto kHoops = ";#F2C14E 2|M24 64a4 5 0 1 0 .1 0M76 64a4 5 0 1 0 .1 0";
constexpr auto kPearls = ";#FFFDF7 4|M40 91h.1M45 94h.1M50 95h.1M55 94h.1M60 91h.1";
constexpr auto kStripes = ";#FFFDF7 2|M26 90h14M60 90h14M24 95h52";
constexpr auto kBow = ";#F2C14E|M40 86l20 11V86L40 97Z";

constexpr auto kFair = "#F8D5B4";
constexpr auto kTan = "#EB8";
constexpr auto kBrown = "#B85";
constexpr auto kDark = "#96603C";
constexpr auto kJet = "#2A1C1C";
constexpr auto kAuburn = "#743";
constexpr auto kBlond = "#F2C14E";
constexpr auto kSilver = "#EEE";

struct Character {
  std::string_view emoji;
  // The backdrop, clothes, skin and hair.
  std::array<const char*, 4> colors;
  const char* back;
  std::array<const char*, 6> front;
};

// A level to a paragraph, from the experts down. people/roster.cpp gives each emoji its name.
constexpr Character kCharacters[]{
    {kMarlene,
     {"#F2C14E", "#1F6F78", kFair, "#D9622B"},
     kMane,
     {kSwept, kShine, kFreckles, kHoops, kLashes, kPearls}},
    {"👵", {"#B9D", "#739", kFair, kSilver}, kBun, {kParted, kGlasses, kPearls}},
    {"🧔", {"#7CE", "#346", kBrown, kJet}, kEars, {kQuiff, kBeard, kMoustache}},
    {"👴🏾", {"#D9622B", "#739", kDark, kSilver}, kEars, {kTemples, kHat, kBeard, kMoustache}},
    {"👩‍🦳", {"#5AA", "#C23", kTan, kSilver}, kBob, {kSwept, kHalfMoons, kHoops}},

    {"👨‍🎨", {"#BD8", "#346", kFair, kAuburn}, kEars, {kTemples, kBeret, kMoustache, kStripes}},
    {"👱‍♀️", {"#7CE", "#D58", kFair, kBlond}, kBun, {kSwept, kLashes, kPearls}},
    {"👨‍🦲", {"#5AA", "#739", kTan, kSilver}, kEars, {kTemples, kMoustache, kBow}},
    {"🧕", {"#FD9", "#739", kTan}, kVeil, {kBand, kLashes}},
    {"👨🏾‍🦱", {"#9DB", "#F2C14E", kDark, kJet}, kAfro, {kCurls, kHalfMoons}},

    {"👩‍🎤", {"#FD9", "#346", kFair, "#D58"}, kBob, {kSwept, kLashes, kStripes}},
    {"👨‍🦱", {"#ABF", "#1F6F78", kTan, kAuburn}, kEars, {kCurls, kGlasses}},
    {"👩🏻", {"#FAB", "#C23", kFair, kJet}, kBob, {kFringe, kLashes, kFlower}},
    {"👨🏽", {"#B9D", "#1F6F78", kBrown, kJet}, kEars, {kTemples, kBeanie, kStripes}},
    {"👩🏾", {"#7CE", "#C23", kDark}, kEars, {kWrap, kLashes, kHoops}},

    {"👦", {"#9DB", "#C23", kFair, "#D9622B"}, kEars, {kTemples, kCap, kFreckles}},
    {"👧", {"#ABF", "#D58", kFair, kBlond}, kPlaits, {kFringe, kFreckles}},
    {"👦🏾", {"#FD9", "#5AA", kDark, kJet}, kEars, {kCurls, kStripes}},
    {"👧🏾", {"#FAB", "#5AA", kBrown, kJet}, kPuffs, {kParted, kLashes}},
    {"🧒🏻", {"#BD8", "#346", kFair, kJet}, kEars, {kFringe, kBow}},
};

// In the order of Mood.
constexpr std::array kMoods{
    ";#2A1C1C 6|M39 52v1M61 52v1;#FFF 1.8|M40 51h.1M62 51h.1;#2A1C1C 1.6|M34 44q5-3 10-1M66 44q-5-3-10-1;$4 "
    "2.4|M43 70q7 5 14 0",
    ";#2A1C1C 2.6|M34 54q5-7 10 0M56 54q5-7 10 0;#2A1C1C 1.6|M34 43q5-4 10-2M66 43q-5-4-10-2;#8E1B2A|M40 "
    "68h20q-1 10-10 10t-10-10Z;#FFF|M42 68h16l-1 3H43Z",
    ";#2A1C1C 6|M40 52v1;#FFF 1.8|M41 51h.1;#2A1C1C 2.6|M56 53q5-3 10 0;#2A1C1C 1.6|M34 42q5-4 10-1M56 "
    "46l10-1;$4 2.4|M43 71q10 3 16-4",
    ";#FFF 11|M39 52h.1M61 52h.1;#2A1C1C 5|M39 52h.1M61 52h.1;#2A1C1C 1.6|M34 42q5-5 10-2M66 "
    "42q-5-5-10-2;#8E1B2A 8|M50 71v2",
    ";#2A1C1C 6|M39 54v.5M61 54v.5;#FFF 1.8|M40 53h.1M62 53h.1;#2A1C1C 1.6|M33 47l10-4M67 47l-10-4;$4 "
    "2.4|M44 73q6-5 12 0",
    ";#FFF 9|M39 52h.1M61 52h.1;#2A1C1C 5|M38 53h.1M60 53h.1;#2A1C1C 1.6|M33 45l10-4M67 45l-10-4;$4 2.4|M43 "
    "72q3-3 7 0t7 0;#7CE|M73 36c-9 14 9 14 0 0Z",
    ";#FFF 9|M39 52h.1M61 52h.1;#2A1C1C 5|M41 50h.1M63 50h.1;#2A1C1C 1.6|M34 44h10M66 42q-5-5-10-2;$4 "
    "2.4|M47 72l9-1",
};

// The atlas knows a picture by the address of its layers, so they are built once and kept.
const std::string& layers_of(const Character& character, Mood mood) {
  static auto* const kBuilt = new std::string[std::size(kCharacters)][kMoods.size()];
  const auto mood_index = static_cast<std::size_t>(mood);
  std::string& layers = kBuilt[&character - kCharacters][mood_index];
  if (!layers.empty()) return layers;
  layers.append(kBust).append(character.back).append(kFace);
  for (const char* part : character.front) {
    if (part != nullptr) layers += part;
  }
  layers += kMoods[mood_index];
  // Red lips are lost on a darker skin, which the first digit of its colour tells.
  const char* lips = character.colors[2][1] < 'C' ? "#511" : "#A8323A";
  for (std::size_t at = 0; (at = layers.find('$')) != std::string::npos;)
    layers.replace(at, 2, layers[at + 1] == '4' ? lips : character.colors[layers[at + 1] - '0']);
  return layers;
}

}  // namespace

std::string marlene_layers(Mood mood) { return layers_of(kCharacters[0], mood); }

bool draw_portrait(Rect box, std::string_view emoji, Mood mood) {
  const auto* character = std::ranges::find(kCharacters, emoji, &Character::emoji);
  if (character == std::end(kCharacters)) return false;
  const float side = std::min(box.w, box.h);
  draw_art({layers_of(*character, mood)}, box.centered(side, side));
  return true;
}

}  // namespace cartes::ui
