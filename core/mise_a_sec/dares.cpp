#include "mise_a_sec/dares.h"

#include <charconv>

#include "cards/lists.h"
#include "cards/notation.h"
#include "evening/names.h"
#include "evening/unicode.h"

namespace cartes::sec {
namespace {

constexpr int kLongestTimer = 600;

// Without case or accents.
std::string folded(std::string_view words) {
  std::u32string points;
  for (const char32_t point : unicode::decode(words))
    unicode::append_folded(points, unicode::is_space(point) ? U' ' : point);
  return unicode::encode(points);
}

bool accept(Dares& dares, Dares edited) {
  if (!is_valid(edited)) return false;
  dares = std::move(edited);
  return true;
}

}  // namespace

std::vector<int> drawable(const Dares& dares) {
  std::vector<int> numbers;
  for (int dare = 0; dare < count_of(dares); ++dare) {
    if (!contains(dares.off, dare)) numbers.push_back(dare);
  }
  return numbers;
}

bool is_valid(const Dares& dares) {
  const auto is_text = [](const std::string& words) {
    return words.size() <= kMaxDareBytes && is_shown_name(words);
  };
  const auto left = std::ssize(drawable(dares));
  return std::ssize(dares.own) <= kMaxOwnDares && std::ranges::all_of(dares.own, is_text) && left > 0 &&
         left + std::ssize(dares.off) == count_of(dares);
}

bool is_dare_too_long(std::string_view typed) {
  return name_length(typed) > kMaxDareLength || tidy_text(typed).size() > kMaxDareBytes;
}

bool has_dare(const Dares& dares, std::string_view typed) {
  const std::string key = folded(tidy_text(typed));
  return std::ranges::any_of(dares.own, [&](const std::string& words) { return folded(words) == key; });
}

bool add_dare(Dares& dares, std::string_view typed) {
  if (is_dare_too_long(typed) || has_dare(dares, typed)) return false;
  Dares edited = dares;
  edited.own.push_back(tidy_text(typed));
  return accept(dares, std::move(edited));
}

bool remove_dare(Dares& dares, int dare) {
  if (!has_index(dares.own, dare - kDareCount)) return false;
  Dares edited = dares;
  edited.own.erase(edited.own.begin() + dare - kDareCount);
  std::erase(edited.off, dare);
  for (int& other : edited.off) other -= other > dare ? 1 : 0;
  return accept(dares, std::move(edited));
}

bool toggle_dare(Dares& dares, int dare) {
  Dares edited = dares;
  if (std::erase(edited.off, dare) == 0) edited.off.push_back(dare);
  return accept(dares, std::move(edited));
}

int seconds_in(std::string_view words) {
  const std::string key = folded(words);
  for (std::size_t at = 0; (at = key.find_first_of("0123456789", at)) != std::string::npos;) {
    int number = 0;
    at = std::from_chars(key.data() + at, key.data() + key.size(), number).ptr - key.data();
    const std::size_t start = std::min(key.find_first_not_of(' ', at), key.size());
    const std::string unit =
        key.substr(start, key.find_first_not_of("abcdefghijklmnopqrstuvwxyz", start) - start);
    if (number > kLongestTimer) continue;
    if (contains(split("s sec secs second seconds seconde secondes", ' '), unit)) return number;
    if (contains(split("mn min mins minute minutes", ' '), unit) && 60 * number <= kLongestTimer)
      return 60 * number;
  }
  return 0;
}

}  // namespace cartes::sec
