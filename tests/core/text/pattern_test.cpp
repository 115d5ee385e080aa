#include "text/pattern.h"

#include <doctest/doctest.h>

#include <vector>

#include "cards/notation.h"
#include "text/fr/grammar.h"
#include "text/messages.h"
#include "text/translation.h"

namespace cartes::text {
namespace {

Text filled(std::string_view pattern, Value first, Value second) {
  REQUIRE(is_sound(pattern, "a, b", fr::kLanguage.grammar.forms));
  return fill(pattern, "a, b", std::array{first, second}, fr::kLanguage.grammar);
}

TEST_CASE("a pattern takes its arguments by name, in any order and as often as it likes") {
  CHECK(filled("{b}, {a} et {b}", 1, "deux") == "deux, 1 et deux");
  CHECK(filled("{a, capital} {b, of}", "as", "Inès") == "As d’Inès");
  CHECK(filled("{a, stop} {b, stop}", "Oui", "Non.") == "Oui. Non.");
  CHECK(filled("{a, stop} {b, stop}", "Oui !", "Non ?") == "Oui ! Non ?");
}

TEST_CASE("a plural follows the language, after any exact number, and choices nest") {
  constexpr std::string_view kPattern =
      "{a, plural, =0 {rien} one {# {b}} other {# {b, select, x {x#} other {{b}s}}}}!";
  CHECK(filled(kPattern, 0, "as") == "rien!");
  CHECK(filled(kPattern, 1, "roi") == "1 roi!");
  CHECK(filled(kPattern, 12, "roi") == "12 rois!");
  CHECK(filled(kPattern, 3, "x") == "3 x3!");
  CHECK(filled("{a, select, yes {oui} other {}}{b, select, yes {oui} other { non}}", true, false) ==
        "oui non");
}

TEST_CASE("a player's text is never read as a pattern") {
  CHECK(filled("{a, plural, other {# {b}}}", 2, "{a} # }{ %s") == "2 {a} # }{ %s");
}

TEST_CASE("a pattern that does not match its arguments is unsound") {
  for (const char* pattern : {"{a}", "{a} {b} {c}", "{a} {b", "{a} {b, shout}", "{a} {b, plural, one {#}}",
                              "{a} {b, select, other {{c}}}", "{a} {b} {}"}) {
    CAPTURE(Text(pattern));
    CHECK_FALSE(is_sound(pattern, "a, b", fr::kLanguage.grammar.forms));
  }
  static_assert(!std::invocable<decltype(place_among), int>);
  static_assert(!std::invocable<decltype(back), int>);
}

TEST_CASE("French texts use ’, and no-break spaces with their punctuation") {
  const Text french = translation("fr");
  const std::vector<std::string_view> patterns = split(french, kPatternEnd);
  REQUIRE(patterns.size() > 400);
  for (const std::string_view pattern : patterns) {
    for (const char* fault : {"'", " :", " ;", " !", " ?", " »", "« ", "# ", "..."})
      CHECK_MESSAGE(pattern.find(fault) == Text::npos, pattern);
  }
}

}  // namespace
}  // namespace cartes::text
