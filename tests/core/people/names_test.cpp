#include "people/names.h"

#include <doctest/doctest.h>

#include "cards/random.h"

namespace cartes {
namespace {

using Names = std::vector<std::string>;

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST_CASE("a name loses its outer spaces, of every kind") {
  CHECK(clean_name(" \t\u00A0\u3000\uFEFF\u200BLéa\u202F\u2003\r\n") == "Léa");
  CHECK(clean_name("Jean \u00A0 Marc") == "Jean Marc");
  CHECK(clean_name("\u200B \u3164\uFE0F").empty());
  CHECK(clean_name("Zoé ❤\uFE0F ") == "Zoé ❤\uFE0F");
}

TEST_CASE("a name stays text") {
  for (const char* name : {"%s%n", "##a", "<b>Zoé</b>", "\"a\\", "李雷", "محمد", "👩‍🦰"})
    CHECK(clean_name(name) == name);
}

TEST_CASE("control codes and broken UTF-8 are dropped, and the rest kept") {
  CHECK(clean_name(std::string("Z\0o\x1B\x7F\u202Eé", 10)) == "Zoé");
  CHECK(clean_name("L\xC3!\xFF\x80\xC0\xAF\xED\xA0\x80\xF4\x90\x80\x80z\xE2\x82") == "L!z");
  CHECK(typed_name(" Léa\n") == " Léa ");
}

TEST_CASE("a name's key ignores case, accents and spaces") {
  const std::vector<Names> alike{{"Léa", " LE\u0301A ", "lea", "Ｌｅａ"},
                                 {"Œdipe", "oedipe"},
                                 {"Straße", "STRASSE"},
                                 {"Łukasz Søren", "lukasz  soren"},
                                 {"Nguyễn", "NGUYE\u0302\u0303N"},
                                 {"İrem", "ırem", "Irem"},
                                 {"Νίκος", "ΝΙΚΟΣ", "νι\u0301κοσ"},
                                 {"Фёдор", "ФЕДОР", "фе\u0308дор"},
                                 {"N’Golo", "n'golo"},
                                 {"민수", "\u1106\u1175\u11AB\u1109\u116E"},
                                 {"ガパ", "カ\u3099ハ\u309A"},
                                 {"カハ"},
                                 {"Léo"},
                                 {"राम"},
                                 {"रीमा"}};
  for (const Names& family : alike) {
    for (const Names& other : alike) {
      for (const std::string& name : other) {
        CAPTURE(name);
        CHECK((name_key(name) == name_key(family[0])) == (&family == &other));
      }
    }
  }
}

TEST_CASE("a name is as long as it looks") {
  for (const std::string one :
       {"é", "e\u0301", "🇫🇷", "👍🏽", "👨‍👩‍👧‍👦", "👩🏽‍❤️‍💋‍👨🏿",
        "1\uFE0F\u20E3", "रा", "\u1106\u1175\u11AB",
        "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F"}) {
    CAPTURE(one);
    CHECK(name_length(" " + repeated(one, 3) + " ") == 3);
    CHECK(!is_name_too_long(repeated(one, 20) + " "));
    CHECK(is_name_too_long(repeated(one, 21)));
    CHECK(clean_name(repeated(one, 21)) == repeated(one, 20));
  }
}

TEST_CASE("a pile of accents is bounded") {
  const std::string pile = "Bo" + repeated("\u0301", 5000);
  CHECK(is_name_too_long(pile));
  CHECK(clean_name(pile) == "B");
  CHECK(typed_name(pile).size() <= kMaxTypedBytes);
}

TEST_CASE("empty names get a default, and twins are told apart") {
  CHECK(distinct_names({"Léa", "lea ", " "}) == Names{"Léa", "lea 2", "Joueur 3"});
  CHECK(distinct_names({"Léa", "Léa", "Léa 2"}) == Names{"Léa", "Léa 3", "Léa 2"});
  CHECK(distinct_names({"Joueur 2", ""}) == Names{"Joueur 2", "Joueur 1"});
  CHECK(distinct_names({repeated("a", 25), repeated("a", 20)}) ==
        Names{repeated("a", 20) + "…", repeated("a", 17) + "… 2"});
  CHECK(name_key(shown_name("Marie-Charlotte Anna Tour")) == name_key("Marie-Charlotte Anna"));
  CHECK(name_key(shown_name("Marie-Charlotte Ana Tour")) == name_key("Marie-Charlotte Ana Tour"));
}

TEST_CASE("any bytes give a name that cleaning leaves alone") {
  const Names pieces{"a", " ", "\u0301", "\u200D", "\uFE0F", "🇫", "👩", "\xE2", "\x80", "\n", "\u200B", "é"};
  Random random{1};
  for (int trial = 0; trial < 2000; ++trial) {
    std::string text;
    for (int count = random.below(60); count > 0; --count) text += pieces[random.below(12)];
    const std::string name = clean_name(text);
    REQUIRE(clean_name(name) == name);
    REQUIRE(name_length(name) <= kMaxNameLength);
    const Names twins = distinct_names({text, text});
    REQUIRE(name_key(twins[0]) != name_key(twins[1]));
  }
}

}  // namespace
}  // namespace cartes
