#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

// The part of ICU's message syntax that the texts use:
//   {name}                                            an argument
//   {count, plural, =1 {…} one {# carte} other {…}}   by the language's rule; # is the number
//   {sober, select, yes {…} other {…}}                by the argument's value
//   {name, of}                                        a form that the language's grammar gives
// An argument is put in as it is, and never read as a pattern.
namespace cartes::text {

using Text = std::string;

// An argument. It refers to its text, so it serves only within one call.
struct Value {
  Value(int count) : number(count), is_number(true) {}
  Value(bool flag) : text(flag ? "yes" : "no") {}
  Value(std::string_view words) : text(words) {}
  Value(const Text& words) : text(words) {}
  Value(const char* words) : text(words) {}

  std::string_view text;
  int number = 0;
  bool is_number = false;
};

struct Grammar {
  // "one" or "other".
  std::string_view (*plural_of)(int count);
  Text (*inflect)(std::string_view form, std::string_view words);
  // Those that `inflect` knows, separated by ", ".
  std::string_view forms;
};

struct Language {
  // The name of its folders.
  std::string_view code;
  // In that language.
  std::string_view name;
  Grammar grammar;
};

// `names` lists the arguments in the order of `values`, separated by ", ". The pattern passes `is_sound`.
Text fill(std::string_view pattern, std::string_view names, std::span<const Value> values,
          const Grammar& grammar);

// Removes from `rest` all up to the first `stop` that is not inside braces, and that stop. Returns what came
// before the stop.
constexpr std::string_view take_until(std::string_view& rest, char stop) {
  std::size_t end = 0;
  for (int depth = 0; end < rest.size() && (depth > 0 || rest[end] != stop); ++end)
    depth += (rest[end] == '{') - (rest[end] == '}');
  const std::string_view taken = rest.substr(0, end);
  rest.remove_prefix(std::min(end + 1, rest.size()));
  return taken;
}

// The same, without the spaces around it.
constexpr std::string_view take_word(std::string_view& rest, char stop) {
  std::string_view word = take_until(rest, stop);
  while (word.starts_with(' ')) word.remove_prefix(1);
  while (word.ends_with(' ')) word.remove_suffix(1);
  return word;
}

// The place of a word in a list that ", " separates; -1 if it is not there.
constexpr int place_in(std::string_view list, std::string_view word) {
  for (int place = 0; !list.empty(); ++place) {
    if (take_word(list, ',') == word) return place;
  }
  return -1;
}

constexpr int count_names(std::string_view names) {
  return names.empty() ? 0 : 1 + static_cast<int>(std::ranges::count(names, ','));
}

// Whether a part of a pattern is well formed. It sets a bit of `used` for each argument that it meets.
constexpr bool is_sound_part(std::string_view rest, std::string_view names, std::string_view forms,
                             unsigned& used) {
  while (rest.find('{') != std::string_view::npos) {
    take_until(rest, '{');
    std::string_view field = take_until(rest, '}');
    const int place = place_in(names, take_word(field, ','));
    if (place < 0) return false;
    used |= 1U << place;
    const std::string_view form = take_word(field, ',');
    if (form != "plural" && form != "select") {
      if (!form.empty() && place_in(forms, form) < 0) return false;
      continue;
    }
    std::string_view selector;
    while (!field.empty()) {
      selector = take_word(field, '{');
      if (!is_sound_part(take_until(field, '}'), names, forms, used)) return false;
    }
    if (selector != "other") return false;
  }
  return true;
}

// Its braces match, it uses every argument and no other, and each choice ends with `other`.
constexpr bool is_sound(std::string_view pattern, std::string_view names, std::string_view forms) {
  unsigned used = 0;
  return std::ranges::count(pattern, '{') == std::ranges::count(pattern, '}') &&
         is_sound_part(pattern, names, forms, used) && used + 1 == 1U << count_names(names);
}

}  // namespace cartes::text
