#include "mise_a_sec/dares.h"

#include "cards/lists.h"
#include "cards/notation.h"
#include "people/names.h"
#include "people/unicode.h"

namespace cartes::sec {
namespace {

constexpr int kLongestTimer = 600;
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSeconds = "s sec secs second seconds seconde secondes";
constexpr std::string_view kMinutes = "mn min mins minute minutes";

// Removes case and accents, so that texts can be compared.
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

void flip(Dares& dares, int dare) {
  std::vector<int>& list = dare < kFirstAddedDare ? dares.off : dares.added;
  if (std::erase(list, dare) == 0) list.push_back(dare);
}

// A parser for folded text. Each function also skips the spaces after what it takes.
struct Scanner {
  std::string_view rest;

  std::string_view take_run(std::string_view letters) {
    const std::string_view run = rest.substr(0, rest.find_first_not_of(letters));
    rest.remove_prefix(run.size());
    return run;
  }

  bool take_word(std::string_view choices) {
    Scanner ahead = *this;
    if (!contains(split(choices, ' '), ahead.take_run("abcdefghijklmnopqrstuvwxyz"))) return false;
    ahead.take_run(" -");
    *this = ahead;
    return true;
  }

  bool take_mark(std::string_view marks) {
    const bool is_there = rest.size() > 1 && contains(marks, rest[0]) && contains(kDigits, rest[1]);
    if (is_there) rest.remove_prefix(1);
    return is_there;
  }

  // Returns the number in thousandths, or 0 if there is none. It accepts a decimal comma or point, and caps
  // the number far above any timer.
  int take_number() {
    int number = 0;
    for (const char digit : take_run(kDigits)) number = std::min(10 * number + digit - '0', 9999);
    number *= 1000;
    int worth = 1000;
    for (const char digit : take_mark(",.") ? take_run(kDigits) : "") number += (digit - '0') * (worth /= 10);
    take_run(" -");
    return number;
  }

  // Parses the seconds after « 1 min »: « 30 », « 30 s », « et 30 secondes », « et demie », but not « 3 fois
  // ».
  int take_extra_seconds() {
    const bool has_and = take_word("et and");
    if (has_and && (take_word("demi demie") || (take_word("a") && take_word("half")))) return 30;
    const std::size_t digits = Scanner(*this).take_run(kDigits).size();
    const int seconds = take_number() / 1000;
    const bool counts_something = take_word("fois times x");
    return seconds < 60 && (take_word(kSeconds) || (digits == 2 && !has_and && !counts_something)) ? seconds
                                                                                                   : 0;
  }

  // Returns the duration in seconds that starts at this digit, or 0.
  int take_duration() {
    const int number = take_number();
    if (take_mark(":")) {
      const int seconds = take_number();
      return take_word(kMinutes) || take_word(kSeconds) ? (60 * number + seconds) / 1000 : 0;
    }
    if (take_word(kSeconds)) return (number + 500) / 1000;
    return take_word(kMinutes) ? (60 * number + 500) / 1000 + take_extra_seconds() : 0;
  }
};

}  // namespace

bool is_dare(const Dares& dares, int dare) {
  return is_own_dare(dare) ? has_index(dares.own, dare - kFirstOwnDare) : is_within(dare, 0, kDareLimit - 1);
}

bool is_enabled(const Dares& dares, int dare) {
  return is_dare(dares, dare) &&
         (dare < kFirstAddedDare ? !contains(dares.off, dare) : contains(dares.added, dare));
}

std::vector<int> enabled_dares(const Dares& dares) {
  std::vector<int> numbers;
  for (int dare = 0; dare < kDareLimit; ++dare) {
    if (is_enabled(dares, dare)) numbers.push_back(dare);
  }
  return numbers;
}

int key_of(const Dares& dares, int dare) {
  if (!is_own_dare(dare)) return dare;
  std::uint32_t hash = 0;
  for (const char byte : dares.own[dare - kFirstOwnDare])
    hash = 131 * hash + static_cast<unsigned char>(byte);
  return kDareLimit + static_cast<int>(hash % 1'000'000'007U);
}

bool is_valid(const Dares& dares) {
  const auto is_text = [](const std::string& words) {
    return words.size() <= kMaxDareBytes && is_shown_name(words);
  };
  const std::vector<int> enabled = enabled_dares(dares);
  const auto usual = std::ranges::count_if(enabled, [](int dare) { return dare < kFirstAddedDare; });
  return std::ssize(dares.own) <= kMaxOwnDares && std::ranges::all_of(dares.own, is_text) &&
         !enabled.empty() && usual + std::ssize(dares.off) == kDaresInAMood + std::ssize(dares.own) &&
         usual + std::ssize(dares.added) == std::ssize(enabled);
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
  if (!has_index(dares.own, dare - kFirstOwnDare)) return false;
  Dares edited = dares;
  edited.own.erase(edited.own.begin() + dare - kFirstOwnDare);
  std::erase(edited.off, dare);
  for (int& other : edited.off) other -= other > dare ? 1 : 0;
  return accept(dares, std::move(edited));
}

bool toggle_dare(Dares& dares, int dare) {
  Dares edited = dares;
  flip(edited, dare);
  return accept(dares, std::move(edited));
}

bool switch_mood(Dares& dares, int mood, bool on) {
  Dares edited = dares;
  for (int dare = first_dare_of(mood); dare < first_dare_of(mood) + kDaresInAMood; ++dare) {
    if (is_enabled(dares, dare) != on) flip(edited, dare);
  }
  return accept(dares, std::move(edited));
}

int seconds_in(std::string_view words) {
  const std::string key = folded(words);
  for (Scanner text{key}; text.rest.find_first_of(kDigits) != std::string_view::npos;) {
    text.rest.remove_prefix(text.rest.find_first_of(kDigits));
    if (const int seconds = text.take_duration(); seconds > 0 && seconds <= kLongestTimer) return seconds;
  }
  return 0;
}

}  // namespace cartes::sec
