#pragma once

#include <array>

#include "ui/art.h"

// The deck's drawings. "ink" is the suit's colour.
namespace cartes::ui::pictures {

// In the order of Suit.
inline constexpr std::array kPips{
    Art{"ink|M50 3C34 24 6 38 6 59c0 12 9 20 20 20 8 0 15-4 19-10-1 12-5 20-12 27h34c-7-7-11-15-12-27 4 6 11 "
        "10 19 10 11 0 20-8 20-20C94 38 66 24 50 3Z"},
    Art{"ink|M50 94C22 70 4 54 4 33 4 18 15 8 28 8c9 0 18 5 22 15 4-10 13-15 22-15 13 0 24 10 24 25 0 21-18 "
        "37-46 61Z"},
    Art{"ink|M50 1Q67 29 89 50 67 71 50 99 33 71 11 50 33 29 50 1Z"},
    Art{"ink|M50 4a21 21 0 1 1 0 42 21 21 0 1 1 0-42ZM24 38a21 21 0 1 1 0 42 21 21 0 1 1 0-42ZM76 38a21 21 0 "
        "1 1 0 42 21 21 0 1 1 0-42ZM50 30 66 56 55 62c0 16 5 26 12 34H33c7-8 12-18 12-34L34 56Z"},
};

inline constexpr Art kStar{"ink|M50 3l14 32 34 3-26 23 8 34-30-18-30 18 8-34L2 38l34-3Z"};

#define CARTES_CARD_SHAPE \
  "M10 0h80a10 10 0 0 1 10 10v120a10 10 0 0 1-10 10H10A10 10 0 0 1 0 130V10A10 10 0 0 1 10 0Z"
#define CARTES_CARD_BODY \
  "#000A 0 9|" CARTES_CARD_SHAPE ";#0005 3|" CARTES_CARD_SHAPE ";#FFFDF7|" CARTES_CARD_SHAPE
#define CARTES_FACE                                                             \
  ";#F6D2B0|M43 76h14v16q-7 7-14 0ZM31 54a19 21 0 0 1 38 0v6a19 21 0 0 1-38 0Z" \
  ";#EE9D8C 6|M37 66h.1M63 66h.1;#1B1F24 4|M42 58v1M58 58v1"

inline constexpr Art kBlank{CARTES_CARD_BODY, 100, 140, 11, true};

inline constexpr Art kBack{
    CARTES_CARD_BODY
    ";clip|M11 5h78a6 6 0 0 1 6 6v118a6 6 0 0 1-6 6H11a6 6 0 0 1-6-6V11a6 6 0 0 1 6-6Z;#8E1B3A|M0 "
    "0h100v140H0Z"
    ";#B53554 1.6|M0-80l100 100M0-60l100 100M0-40l100 100M0-20l100 100M0 0l100 100M0 20l100 100M0 40l100 "
    "100M0 60l100 100M0 80l100 100M0 100l100 100M0 120l100 100M100-80 0 20M100-60 0 40M100-40 0 60M100-20 0 "
    "80M100 0 0 100M100 20 0 120M100 40 0 140M100 60 0 160M100 80 0 180M100 100 0 200M100 120 0 220"
    ";#F2C14E 1.2|M11 11h78v118H11Z;#6C1230|M50 38l26 32-26 32-26-32Z;#F2C14E 1.8|M50 38l26 32-26 32-26-32Z"
    ";#F2C14E|M50 53q3 14 14 17-11 3-14 17-3-14-14-17 11-3 14-17Z",
    100, 140, 11, true};

// Jack, queen, king.
inline constexpr std::array kCourts{
    Art{"#8A5428|M26 56a24 26 0 0 1 48 0v18q-6 6-12 2H38q-6 4-12-2Z"
        ";ink|M10 120c0-22 16-32 40-32s40 10 40 32Z;#F2C14E 3|M28 98v22M72 98v22" CARTES_FACE
        ";#FFFDF7|M34 86l16 9 16-9 4 10-14 7-6-7-6 7-14-7Z;#F2C14E 4|M50 107h.1M50 115h.1"
        ";#F2C14E|M58 30C62 12 78 4 94 6 90 20 78 30 62 34Z"
        ";ink|M20 42c-2-14 16-22 34-20s26 10 22 20c-16-4-38-2-56 0Z;#F2C14E 4|M29 44q21-7 43-1"
        ";#9A3B34 2.2|M44 70q7 5 13-1",
        100, 120},
    Art{"#C9772B|M25 54a25 26 0 0 1 50 0c0 14 10 22 8 36-2 10-14 10-20 6H37c-6 4-18 4-20-6-2-14 8-22 8-36Z"
        ";ink|M12 120c0-22 14-31 38-31s38 9 38 31Z;#F6D2B0|M35 90q15-4 30 0-3 16-15 "
        "17-12-1-15-17Z" CARTES_FACE
        ";#C9772B|M29 56c0-16 9-24 21-24s21 8 21 24c-9-2-17-8-21-15-4 7-12 13-21 15Z"
        ";#F2C14E|M31 36 26 16l14 9 10-17 10 17 14-9-5 20q-19-6-38 0Z;#F2C14E 6|M26 14h.1M50 7h.1M74 14h.1"
        ";ink 6|M50 26h.1;#C8283C|M43 70q7-3 14 0-7 8-14 0Z;#1B1F24 1.4|M41 57l-4-2M59 57l4-2"
        ";#F2C14E 3|M33 92q5 17 17 17t17-17;#FFFDF7 4|M43 94h.1M50 97h.1M57 94h.1",
        100, 120},
    Art{"#B9B4BC|M25 52a25 22 0 0 1 50 0l3 24H22Z;ink|M4 120c0-24 18-34 46-34s46 10 46 34Z"
        ";#F2C14E|M22 92l12-5 10 33H28ZM78 92l-12-5-10 33h16Z" CARTES_FACE
        ";#DAD6DC|M30 64q8 8 20 3 12 5 20-3c2 20-8 32-20 40-12-8-22-20-20-40Z"
        ";#A7A1AC|M50 66c-6-2-10 6-17 5 4 7 14 6 17 1 3 5 13 6 17-1-7 1-11-7-17-5Z"
        ";#9A3B34 2|M46 79q4 2 8 0;#A7A1AC 2.6|M37 53l8-2M63 53l-8-2"
        ";#F2C14E|M27 44 21 12l17 14L50 6l12 20 17-14-6 32Z;#D99A25 4|M28 43h44"
        ";ink 6|M50 32h.1;ink 4|M35 35h.1M65 35h.1",
        100, 120},
};

// Behind the jack, the queen and the king of a large card: a halberd, a flower, a sword, and a robe's hem.
inline constexpr std::array kRegalia{
    Art{"#8A5428 2|M49 12v48;#9AA3AF|M49 2l2.5 9h-5ZM49 13q-5 3 0 9l5.5 3q-2-8 0-15Z;#1F4E8C|M2 60q1-11 "
        "12-15h26q11 4 14 15Z",
        56, 60},
    Art{"#2F7D5B 1.4|M48 60q2-20 1-34M49 40q-1-5 5-7;ink 4|M49 19h.1M45.5 22h.1M52.5 22h.1M47 26h.1M51 "
        "26h.1;#F2C14E 3.5|M49 23h.1;#1F4E8C|M2 60q1-11 12-15h26q11 4 14 15Z",
        56, 60},
    Art{"#9AA3AF|M50.5 3l2.5 5v32h-5V8Z;#D99A25 2|M46.5 40h8M50.5 40v14;#1F4E8C|M1 60q0-12 10-17h30q11 5 14 "
        "17Z",
        56, 60},
};

// The band across the middle of a court card, where its two halves meet.
inline constexpr Art kSash{
    "#1F4E8C|M0 4 56 1v9L0 13Z;#F2C14E 1|M0 4 56 1M0 13l56-3;#F2C14E 2.4|M7 8.1h.1M15 7.7h.1M41 6.3h.1M49 "
    "5.9h.1"
    ";#F2C14E|M28 0l7 7-7 7-7-7Z;ink 5|M28 7h.1",
    56, 14};

inline constexpr Art kJester{
    "ink|M14 120c0-20 14-30 36-30s36 10 36 30Z" CARTES_FACE
    ";#F2C14E|M36 84q14 8 28 0l16 14-15-1-4 14-11-10-11 10-4-14-15 1Z"
    ";#C8283C|M36 44C34 26 42 12 52 6c10 10 14 24 12 38Z"
    ";ink|M30 50C26 38 16 36 7 42 8 20 38 14 50 44 62 14 92 20 93 42c-9-6-19-4-23 8Z"
    ";#F2C14E 5|M31 49q19-8 38 0;#F2C14E 10|M7 45h.1M93 45h.1M52 7h.1"
    ";#9A3B34|M39 68q11 4 22 0-2 11-11 11T39 68Z;#FFFDF7|M41 69q9 3 18 0l-1 3q-8 2-16 0Z;#C8283C 6|M50 64h.1",
    100, 120};

#undef CARTES_CARD_SHAPE
#undef CARTES_CARD_BODY
#undef CARTES_FACE

}  // namespace cartes::ui::pictures
