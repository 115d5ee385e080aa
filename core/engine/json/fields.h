#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <vector>

#include "cards/card.h"
#include "json/data.h"
#include "json/input.h"
#include "json/output.h"

// How cereal maps each kind of C++ value to JSON in our two archives.
namespace cartes::json {

template <class Archive>
concept Json = std::same_as<Archive, Input> || std::same_as<Archive, Output>;

// Sixteen digits. A 64-bit number would lose its last bits in most JSON tools.
std::string to_hex(std::uint64_t number);

void transfer(Output& archive, int number);
void transfer(Input& archive, int& number);
void transfer(Output& archive, std::uint64_t number);
void transfer(Input& archive, std::uint64_t& number);
void transfer(Output& archive, Card card);
void transfer(Input& archive, Card& card);
void transfer(Output& archive, const Cards& cards);
void transfer(Input& archive, Cards& cards);
void transfer(Output& archive, const Data& data);
// An empty Data keeps the value as JSON text, and writes it back unchanged.
void transfer(Input& archive, Data& data);
// A field of any form, held as its JSON text.
void raw_field(Output& archive, const char* name, const std::string& text);
void raw_field(Input& archive, const char* name, std::string& text);
// `words` has one word for each enumerator, in order.
void transfer(Output& archive, int index, std::string_view words);
void transfer(Input& archive, int& index, std::string_view words);

template <class Value, class... Kinds>
concept OneOf = (std::same_as<Value, Kinds> || ...);

template <Json Archive, OneOf<bool, std::int64_t, std::string> Value>
void serialize(Archive& archive, Value& value) {
  archive.value(value);
}

template <Json Archive, OneOf<int, std::uint64_t, Card, Cards, Data> Value>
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

// Each item that is read starts as a copy of `blank`.
template <Json Archive, class Item>
void transfer_list(Archive& archive, std::vector<Item>& list, const Item& blank) {
  [[maybe_unused]] const std::size_t size = archive.begin_list(list.size());
  if constexpr (Archive::is_loading::value) list = std::vector<Item>(size, blank);
  for (Item& item : list) archive(item);
  archive.end_list();
}

template <Json Archive, class Item>
  requires(!std::same_as<Item, Card>)
void serialize(Archive& archive, std::vector<Item>& list) {
  transfer_list(archive, list, Item{});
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

// A field that follows from the others: it is written for the reader's sake, and never read back.
template <Json Archive, class Value>
void derived_field(Archive& archive, const char* name, const Value& value) {
  if constexpr (Archive::is_saving::value) field(archive, name, value);
}

// A list that holds one member of each item. The first such list that is read sets the number of items.
template <Json Archive, class Item, class Member>
void column_field(Archive& archive, const char* name, std::vector<Item>& items, Member Item::* member) {
  archive.name(name);
  [[maybe_unused]] const std::size_t size = archive.begin_list(items.size());
  if constexpr (Archive::is_loading::value) {
    Input::expect(items.empty() || items.size() == size);
    items.resize(size);
  }
  for (Item& item : items) archive(item.*member);
  archive.end_list();
}

// A value that is written as one string.
template <Json Archive, class Value>
void transfer_text(Archive& archive, Value& value, std::optional<Value> (*parse)(std::string_view)) {
  std::string text = to_text(value);
  archive(text);
  if constexpr (Archive::is_loading::value) {
    std::optional<Value> parsed = parse(text);
    Input::expect(parsed.has_value());
    value = std::move(*parsed);
  }
}

// Whether the archive is reading a format older than `version`.
inline bool is_before(int version, const Input& archive) { return archive.version < version; }
inline bool is_before(int, const Output&) { return false; }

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

// Whether a type is written as a JSON object of its own.
template <class Value>
inline constexpr bool kIsObject = std::is_aggregate_v<Value>;

template <class Value>
concept Object = kIsObject<Value>;

template <Object Value>
void prologue(Output& archive, const Value&) {
  archive.begin_object();
}

template <Object Value>
void epilogue(Output& archive, const Value&) {
  archive.end_object();
}

template <Object Value>
void prologue(Input& archive, const Value&) {
  archive.begin_object();
}

template <Object Value>
void epilogue(Input& archive, const Value&) {
  archive.end_object();
}

template <class Value>
std::string write(const Value& value, bool is_wire = true) {
  Output archive;
  archive.is_wire = is_wire;
  archive(value);
  return archive.text();
}

// False if `read` refuses the text. It is not inline, because the screens are compiled without `catch`.
bool try_reading(Input& archive, void (*read)(Input&, void* value), void* value);

// Accepts any bytes, and gives nothing for a text of the wrong form. Reading starts from `value`.
template <class Value>
std::optional<Value> read(std::string_view text, Value value = {}, bool is_wire = true) {
  Input archive(text);
  archive.is_wire = is_wire;
  const auto read_value = [](Input& from, void* into) { from(*static_cast<Value*>(into)); };
  if (!archive.is_whole() || !try_reading(archive, read_value, &value)) return std::nullopt;
  return value;
}

// Wraps a value that has a `serialize` function and can be compared.
template <class Value>
Data data_of(Value value) {
  struct Holder final : Data::Typed<Value> {
    using Data::Typed<Value>::Typed;
    std::unique_ptr<Data::Holder> clone() const override { return std::make_unique<Holder>(this->value); }
    bool equals(const Data::Holder& other) const override {
      return this->value == static_cast<const Holder&>(other).value;
    }
    void read(Input& archive) override { archive(this->value); }
    void write(Output& archive) const override { archive(this->value); }
  };
  return Data(std::make_unique<Holder>(std::move(value)));
}

}  // namespace cartes::json

// cereal would otherwise write an enumerator as its number.
template <cartes::json::Json Archive, class Enum>
  requires std::is_enum_v<Enum>
struct cereal::specialize<Archive, Enum, cereal::specialization::non_member_serialize> {};

CEREAL_SETUP_ARCHIVE_TRAITS(cartes::json::Input, cartes::json::Output)
