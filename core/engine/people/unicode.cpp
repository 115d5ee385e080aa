#include "people/unicode.h"

#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

#include "people/unicode_tables.h"

namespace cartes::unicode {
namespace {

constexpr char32_t kJoiner = 0x200D;
constexpr char32_t kVoicingMark = 0x3099;

constexpr bool within(char32_t point, char32_t first, char32_t last) {
  return point >= first && point <= last;
}

bool is_flag_letter(char32_t point) { return within(point, 0x1F1E6, 0x1F1FF); }
bool is_pictograph(char32_t point) {
  return within(point, 0x2190, 0x2BFF) || within(point, 0x1F000, 0x1FAFF);
}

bool is_mark(char32_t point) {
  return (std::ranges::upper_bound(kMarkEdges, point, std::less<char32_t>{}) - std::begin(kMarkEdges)) % 2 ==
         1;
}

bool extends_character(char32_t point) {
  const bool is_skin_tone = within(point, 0x1F3FB, 0x1F3FF);
  const bool is_tag_or_selector = within(point, 0xE0020, 0xE01EF);
  const bool ends_hangul_syllable = within(point, 0x1160, 0x11FF);
  return is_mark(point) || within(point, 0x200C, kJoiner) || is_skin_tone || is_tag_or_selector ||
         ends_hangul_syllable;
}

void append_hangul_letters(std::u32string& folded, char32_t syllable) {
  constexpr char32_t kVowels = 21;
  constexpr char32_t kEndings = 28;
  const char32_t index = syllable - 0xAC00;
  folded.push_back(0x1100 + index / (kVowels * kEndings));
  folded.push_back(0x1161 + index / kEndings % kVowels);
  if (index % kEndings != 0) folded.push_back(0x11A7 + index % kEndings);
}

// In Unicode a voiced kana (が) is its plain form (か) plus 1, and a half-voiced one (ぱ) is plus 2.
bool compose_kana(std::u32string& folded, char32_t mark) {
  if (folded.empty() || !within(mark, kVoicingMark, kVoicingMark + 1)) return false;
  char32_t& kana = folded.back();
  if (kana == U'う' || kana == U'ウ') {
    kana += U'ゔ' - U'う';
  } else if (within(kana, U'か', U'ほ') || within(kana, U'カ', U'ホ')) {
    kana += 1 + mark - kVoicingMark;
  } else {
    return false;
  }
  return true;
}

char32_t fold_letter(char32_t point) {
  if (within(point, 0xFF01, 0xFF5E)) point -= 0xFF01 - U'!';  // Full-width ASCII.
  if (within(point, U'A', U'Z')) return point + (U'a' - U'A');
  if (point == U'’' || point == U'ʼ') return U'\'';
  for (const auto& [first, letters] : kFoldedBlocks) {
    if (point >= first && point - first < letters.size()) return letters[point - first];
  }
  return point;
}

}  // namespace

std::u32string decode(std::string_view text) {
  std::u32string points;
  while (!text.empty()) {
    const std::string_view valid(text.begin(), utf8::find_invalid(text.begin(), text.end()));
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(points));
    text.remove_prefix(std::min(valid.size() + 1, text.size()));
  }
  return points;
}

std::string encode(std::u32string_view points) {
  std::string text;
  utf8::unchecked::utf32to8(points.begin(), points.end(), std::back_inserter(text));
  return text;
}

bool is_space(char32_t point) {
  constexpr std::u32string_view kSpaces = U" \u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000";
  return within(point, U'\t', U'\r') || within(point, 0x2000, 0x200A) ||
         kSpaces.find(point) != std::u32string_view::npos;
}

bool is_control(char32_t point) {
  return point < U' ' || within(point, 0x7F, 0x9F) || within(point, 0x202A, 0x202E) ||
         within(point, 0x2066, 0x2069) || within(point, 0xFFFE, 0xFFFF);
}

bool is_invisible(char32_t point) {
  constexpr std::u32string_view kBlanks = U"\u00AD\u061C\u180E\u2800\u3164\uFEFF\uFFA0";
  return within(point, 0x200B, 0x200F) || within(point, 0x2060, 0x2064) || within(point, 0xFE00, 0xFE0F) ||
         kBlanks.find(point) != std::u32string_view::npos;
}

std::size_t first_character_size(std::u32string_view points) {
  if (points.size() < 2) return points.size();
  std::size_t size = is_flag_letter(points[0]) && is_flag_letter(points[1]) ? 2 : 1;
  const auto is_joined = [&] { return points[size - 1] == kJoiner && is_pictograph(points[size]); };
  while (size < points.size() && (extends_character(points[size]) || is_joined())) ++size;
  return size;
}

void append_folded(std::u32string& folded, char32_t point) {
  const bool is_accent = within(point, 0x300, 0x36F);
  if (is_accent || is_invisible(point) || compose_kana(folded, point)) return;
  if (within(point, 0xAC00, 0xD7A3)) {
    append_hangul_letters(folded, point);
    return;
  }
  switch (const char32_t letter = fold_letter(point)) {
    case U'æ': folded += U"ae"; break;
    case U'œ': folded += U"oe"; break;
    case U'ß': folded += U"ss"; break;
    default: folded += letter;
  }
}

}  // namespace cartes::unicode
