#include "json/fields.h"

#include <algorithm>
#include <utility>

#include "cards/notation.h"

namespace cartes::json {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr int kHexSize = 16;

std::string read_text(Input& archive) {
  std::string text;
  archive.value(text);
  return text;
}

// JSON that no game has interpreted yet.
struct RawText {
  std::string text;
  bool operator==(const RawText&) const = default;
};

void serialize(Output& archive, RawText& raw) { archive.raw(raw.text); }

void serialize(Input& archive, RawText& raw) {
  Output output;
  archive.pass_to(output);
  raw.text = output.text();
  if (archive.copy != nullptr) archive.copy->raw(raw.text);
}

}  // namespace

template <>
constexpr bool kIsObject<RawText> = false;

void transfer(Output& archive, const Data& data) {
  if (archive.has_value(!data.empty())) data.holder().write(archive);
}

void transfer(Input& archive, Data& data) {
  if (data.empty() && !archive.has_value(false)) return;
  if (data.empty()) data = data_of(RawText{});
  data.holder().read(archive);
}

void raw_field(Output& archive, const char* name, const std::string& text) {
  archive.name(name);
  archive.raw(text);
}

void raw_field(Input& archive, const char* name, std::string& text) {
  RawText raw;
  field(archive, name, raw);
  text = std::move(raw.text);
}

std::string to_hex(std::uint64_t number) {
  std::string digits;
  for (int place = kHexSize - 1; place >= 0; --place) digits += kHexDigits[number >> (4 * place) & 0xF];
  return digits;
}

void transfer(Output& archive, int number) { archive.value(std::int64_t{number}); }

void transfer(Input& archive, int& number) {
  std::int64_t wide = 0;
  archive.value(wide);
  Input::expect(std::in_range<int>(wide));
  number = static_cast<int>(wide);
}

void transfer(Output& archive, std::uint64_t number) { archive.value(to_hex(number)); }

void transfer(Input& archive, std::uint64_t& number) {
  const std::string digits = read_text(archive);
  number = 0;
  for (const char digit : digits) number = number << 4 | kHexDigits.find(digit);
  Input::expect(to_hex(number) == digits);
}

void transfer(Output& archive, Card card) { archive.value(to_text(card)); }

void transfer(Input& archive, Card& card) {
  const auto parsed = parse_card(read_text(archive));
  Input::expect(parsed.has_value());
  card = *parsed;
}

void transfer(Output& archive, const Cards& cards) {
  if (!archive.is_wire) return archive.value(to_text(cards));
  archive.begin_list(cards.size());
  for (const Card card : cards) transfer(archive, card);
  archive.end_list();
}

void transfer(Input& archive, Cards& cards) {
  if (archive.is_wire) {
    cards = Cards(archive.begin_list(0));
    for (Card& card : cards) transfer(archive, card);
    return archive.end_list();
  }
  auto parsed = parse_cards(read_text(archive));
  Input::expect(parsed.has_value());
  cards = std::move(*parsed);
}

void transfer(Output& archive, int index, std::string_view words) {
  // Without `split`: a room writes hundreds of these for each move.
  for (; index > 0; --index) words.remove_prefix(words.find(' ') + 1);
  archive.value(std::string(words.substr(0, words.find(' '))));
}

void transfer(Input& archive, int& index, std::string_view words) {
  const auto known = split(words, ' ');
  const auto found = std::ranges::find(known, std::string_view(read_text(archive)));
  Input::expect(found != known.end());
  index = static_cast<int>(found - known.begin());
}

bool try_reading(Input& archive, void (*read)(Input&, void* value), void* value) {
  try {
    read(archive, value);
    return true;
  } catch (const cereal::Exception&) {
    return false;
  }
}

}  // namespace cartes::json
