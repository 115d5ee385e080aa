#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <vector>

#include "cards/card.h"
#include "save/json_input.h"
#include "save/json_output.h"

// How cereal maps each kind of C++ value to JSON in our two archives.
namespace cartes::save {

template <class Archive>
concept Json = std::same_as<Archive, JsonInput> || std::same_as<Archive, JsonOutput>;

// Sixteen digits. A 64-bit number would lose its last bits in most JSON tools.
std::string to_hex(std::uint64_t number);

void transfer(JsonOutput& archive, int number);
void transfer(JsonInput& archive, int& number);
void transfer(JsonOutput& archive, std::uint64_t number);
void transfer(JsonInput& archive, std::uint64_t& number);
void transfer(JsonOutput& archive, Card card);
void transfer(JsonInput& archive, Card& card);
void transfer(JsonOutput& archive, const Cards& cards);
void transfer(JsonInput& archive, Cards& cards);
// `words` has one word for each enumerator, in order.
void transfer(JsonOutput& archive, int index, std::string_view words);
void transfer(JsonInput& archive, int& index, std::string_view words);

template <class Value, class... Kinds>
concept OneOf = (std::same_as<Value, Kinds> || ...);

template <Json Archive, OneOf<bool, std::int64_t, std::string> Value>
void serialize(Archive& archive, Value& value) {
  archive.value(value);
}

template <Json Archive, OneOf<int, std::uint64_t, Card, Cards> Value>
void serialize(Archive& archive, Value& value) {
  transfer(archive, value);
}

template <class Enum>
inline constexpr std::string_view kWords;

template <Json Archive, class Enum>
  requires std::is_enum_v<Enum>
void serialize(Archive& archive, Enum& value) {
  static_assert(!kWords<Enum>.empty());
  int index = static_cast<int>(value);
  transfer(archive, index, kWords<Enum>);
  if constexpr (Archive::is_loading::value) value = static_cast<Enum>(index);
}

template <Json Archive, class Item>
  requires(!std::same_as<Item, Card>)
void serialize(Archive& archive, std::vector<Item>& list) {
  [[maybe_unused]] const std::size_t size = archive.begin_list(list.size());
  if constexpr (Archive::is_loading::value) list = std::vector<Item>(size);
  for (Item& item : list) archive(item);
  archive.end_list();
}

template <Json Archive, class Value>
void serialize(Archive& archive, std::optional<Value>& value) {
  if (!archive.has_value(value.has_value())) return;
  if constexpr (Archive::is_loading::value) value.emplace();
  archive(*value);
}

// Reads or writes one named field of the object that a struct's `serialize` describes.
template <Json Archive, class Value>
[[gnu::noinline]] void field(Archive& archive, const char* name, Value& value) {
  archive.name(name);
  archive(value);
}

// Whether the archive is reading a format older than `version`.
inline bool is_before(int version, const JsonInput& archive) { return archive.version < version; }
inline bool is_before(int, const JsonOutput&) { return false; }

// A field that came with a later format: an older save leaves it at its default.
template <Json Archive, class Value>
void field_since(int version, Archive& archive, const char* name, Value& value) {
  if (!is_before(version, archive)) field(archive, name, value);
}

// A field that a text may leave out, and that then keeps its default.
template <Json Archive, class Value>
void optional_field(Archive& archive, const char* name, Value& value) {
  if constexpr (Archive::is_loading::value) {
    if (!archive.has(name)) return;
  }
  field(archive, name, value);
}

// A field that is written only when it differs from its usual value, which it must hold before it is read.
template <Json Archive, class Value>
void sparse_field(Archive& archive, const char* name, Value& value,
                  const std::remove_const_t<Value>& usual = {}) {
  if (Archive::is_loading::value || value != usual) optional_field(archive, name, value);
}

// Whether a type is written as a JSON object.
template <class Value>
inline constexpr bool kIsRecord = std::is_aggregate_v<Value>;

template <class Value>
concept Object = kIsRecord<Value>;

template <Object Value>
void prologue(JsonOutput& archive, const Value&) {
  archive.begin_object();
}

template <Object Value>
void epilogue(JsonOutput& archive, const Value&) {
  archive.end_object();
}

template <Object Value>
void prologue(JsonInput& archive, const Value&) {
  archive.begin_object();
}

template <Object Value>
void epilogue(JsonInput& archive, const Value&) {
  archive.end_object();
}

// One object as a whole text, with its cards as lists.
template <class Value>
std::string write_json(const Value& value) {
  JsonOutput json;
  json.lists_cards = true;
  json(value);
  return json.text();
}

// Accepts any bytes, and gives nothing for a text of the wrong form.
template <class Value>
std::optional<Value> read_json(std::string_view text) {
  JsonInput json(text);
  json.lists_cards = true;
  if (!json.is_whole()) return std::nullopt;
  try {
    Value value;
    json(value);
    return value;
  } catch (const cereal::Exception&) {
    return std::nullopt;
  }
}

}  // namespace cartes::save

// cereal would otherwise write an enumerator as its number.
template <cartes::save::Json Archive, class Enum>
  requires std::is_enum_v<Enum>
struct cereal::specialize<Archive, Enum, cereal::specialization::non_member_serialize> {};

CEREAL_SETUP_ARCHIVE_TRAITS(cartes::save::JsonInput, cartes::save::JsonOutput)
