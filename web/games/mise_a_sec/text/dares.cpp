#include "mise_a_sec/dares.h"

#include <array>

#include "games/mise_a_sec/text/words.h"

namespace cartes::text {
namespace {

struct StockDare {
  Phrase words;
  int seconds = 0;
};

// clang-format off
constexpr std::array<StockDare, sec::kDareLimit - sec::kMaxOwnDares> kDares{{
    {dare_mime}, {dare_dance, 15}, {dare_weather}, {dare_compliment}, {dare_hum},
    {dare_commentary}, {dare_statue, 20}, {dare_advert}, {dare_tongue_twister}, {dare_drawing},

    {dare_thanks}, {dare_memory}, {dare_talent}, {dare_medal}, {dare_dish},
    {dare_horoscope}, {dare_pleasures}, {dare_poem}, {dare_film, 30}, {dare_superpower},

    {dare_opera}, {dare_trophy}, {dare_slow_motion, 15}, {dare_robot, 30}, {dare_guitar, 20},
    {dare_guide}, {dare_wildlife}, {dare_trailer}, {dare_magic}, {dare_conductor, 20},

    {dare_backwards}, {dare_fruits, 20}, {dare_yes_no, 30}, {dare_months}, {dare_proverb},
    {dare_three_words}, {dare_lie}, {dare_same_letter}, {dare_spoon, 30}, {dare_story},
}};
// clang-format on

const StockDare& stock_dare(int number) {
  return kDares.at(number < sec::kFirstOwnDare ? number : number - sec::kMaxOwnDares);
}

}  // namespace

Text dare(int number, const sec::Dares& dares) {
  return sec::is_own_dare(number) ? dares.own.at(number - sec::kFirstOwnDare) : stock_dare(number).words();
}

int dare_seconds(int number, const sec::Dares& dares) {
  return sec::is_own_dare(number) ? sec::seconds_in(dare(number, dares)) : stock_dare(number).seconds;
}

}  // namespace cartes::text
