#include "people/names.h"

#include "cards/lists.h"
#include "people/unicode.h"

namespace cartes {
namespace {

constexpr std::string_view kEllipsis = "…";

bool is_blank(char32_t point) { return unicode::is_space(point) || unicode::is_invisible(point); }

std::u32string tidy(std::string_view text) {
  std::u32string points;
  for (const char32_t point : unicode::decode(typed_name(text))) {
    if (points.empty() && is_blank(point)) continue;
    if (!unicode::is_space(point)) {
      points += point;
    } else if (points.back() != U' ') {
      points += U' ';
    }
  }
  // A final variation selector is invisible, but is kept because it belongs to the emoji before it.
  const auto selects_emoji = [&] { return points.back() == 0xFE0F && !is_blank(points[points.size() - 2]); };
  while (!points.empty() && is_blank(points.back()) && !selects_emoji()) points.pop_back();
  return points;
}

std::string cut(std::u32string_view points, int max_length, std::size_t max_bytes) {
  std::string text;
  for (int length = 0; length < max_length && !points.empty(); ++length) {
    const std::size_t size = unicode::first_character_size(points);
    const std::string character = unicode::encode(points.substr(0, size));
    if (text.size() + character.size() > max_bytes) break;
    text += character;
    points.remove_prefix(size);
  }
  return unicode::encode(tidy(text));
}

std::string numbered(std::string_view name, int number) {
  std::string suffix(1, ' ');
  suffix += std::to_string(number);
  const int length = kMaxNameLength - static_cast<int>(suffix.size());
  const std::size_t bytes = kMaxNameBytes - suffix.size();
  const std::u32string points = tidy(name);
  const std::string whole = unicode::encode(points);
  if (cut(points, length, bytes) == whole) return whole + suffix;
  return cut(points, length - 1, bytes - kEllipsis.size()) + std::string(kEllipsis) + suffix;
}

std::string& unnamed_word() {
  static std::string word = "Joueur";
  return word;
}

}  // namespace

void set_unnamed_word(std::string_view word) { unnamed_word() = word; }

std::string typed_name(std::string_view text) {
  std::string kept;
  for (char32_t point : unicode::decode(text)) {
    if (unicode::is_control(point)) {
      if (!unicode::is_space(point)) continue;
      point = U' ';
    }
    const std::string bytes = unicode::encode({&point, 1});
    if (kept.size() + bytes.size() > kMaxTypedBytes) break;
    kept += bytes;
  }
  return kept;
}

std::string tidy_text(std::string_view text) { return unicode::encode(tidy(text)); }

int name_length(std::string_view text) {
  const std::u32string points = tidy(text);
  int length = 0;
  for (std::u32string_view rest = points; !rest.empty(); ++length) {
    rest.remove_prefix(unicode::first_character_size(rest));
  }
  return length;
}

bool is_longer_than(std::string_view text, int length) {
  return text.size() > kMaxTypedBytes || name_length(text) > length;
}

bool is_name_too_long(std::string_view text) { return clean_name(text) != unicode::encode(tidy(text)); }

std::string clean_name(std::string_view text) { return cut(tidy(text), kMaxNameLength, kMaxNameBytes); }

std::string shown_name(std::string_view text) {
  const std::string name = clean_name(text);
  return is_name_too_long(text) && !name.empty() ? name + std::string(kEllipsis) : name;
}

bool is_shown_name(std::string_view text) { return !text.empty() && typed_name(text) == text; }

std::string name_key(std::string_view text) {
  if (text.size() > kEllipsis.size() && text.ends_with(kEllipsis)) text.remove_suffix(kEllipsis.size());
  std::u32string folded;
  for (const char32_t point : unicode::decode(clean_name(text))) unicode::append_folded(folded, point);
  return unicode::encode(folded);
}

std::string default_name(int seat) { return unnamed_word() + " " + std::to_string(seat + 1); }

std::vector<std::string> distinct_names(const std::vector<std::string>& typed) {
  std::vector<std::string> names;
  std::vector<std::string> keys;
  for (const std::string& text : typed) {
    const std::string name = shown_name(text);
    names.push_back(name.empty() ? default_name(static_cast<int>(names.size())) : name);
    keys.push_back(name_key(names.back()));
  }
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (std::ranges::find(keys, keys[seat]) == keys.begin() + static_cast<int>(seat)) continue;
    const bool is_default = clean_name(typed[seat]).empty();
    const auto variant = [&](int number) {
      return is_default ? default_name(number) : numbered(names[seat], number);
    };
    int number = is_default ? 0 : 2;
    while (contains(keys, name_key(variant(number)))) ++number;
    names[seat] = variant(number);
    keys[seat] = name_key(names[seat]);
  }
  return names;
}

}  // namespace cartes
