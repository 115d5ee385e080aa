#include "json/input.h"

#include <cereal/external/rapidjson/memorystream.h>
#include <cereal/external/rapidjson/reader.h>

#include <charconv>

#include "json/output.h"

namespace cartes::json {

// NOLINTBEGIN(readability-identifier-naming): rapidjson names a handler's members.
struct Input::Parser : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Parser> {
  using Size = rapidjson::SizeType;

  explicit Parser(Input& filled) : input(filled) {}

  bool add(Type type, std::string_view text = {}) {
    input.is_too_big_ = input.nodes_.size() == kMaxValues || open.size() == kMaxDepth;
    if (input.is_too_big_) return false;
    input.nodes_.push_back({type, std::exchange(key, {}), std::string(text), input.nodes_.size() + 1});
    for (const std::size_t holder : open) input.nodes_[holder].end = input.nodes_.size();
    if (type == Type::Object || type == Type::List) open.push_back(input.nodes_.size() - 1);
    return true;
  }

  bool close() {
    open.pop_back();
    return true;
  }

  bool Null() { return add(Type::Null); }
  bool Bool(bool flag) { return add(Type::Flag, flag ? "true" : ""); }
  bool RawNumber(const char* text, Size size, bool) { return add(Type::Number, {text, size}); }
  bool String(const char* text, Size size, bool) { return add(Type::Text, {text, size}); }
  bool StartObject() { return add(Type::Object); }
  bool EndObject(Size) { return close(); }
  bool StartArray() { return add(Type::List); }
  bool EndArray(Size) { return close(); }
  bool Key(const char* text, Size size, bool) {
    key.assign(text, size);
    return true;
  }

  Input& input;
  std::vector<std::size_t> open;
  std::string key;
};
// NOLINTEND(readability-identifier-naming)

Input::Input(std::string_view text) : InputArchive(this) {
  rapidjson::MemoryStream stream(text.data(), text.size());
  Parser parser(*this);
  // Numbers are parsed as text: a save has only integers, so floating-point parsing stays out of the wasm.
  is_whole_ = !rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, parser).IsError() &&
              stream.Tell() == text.size();
}

void Input::expect(bool condition) {
  if (!condition) throw cereal::Exception("not a valid save");
}

const Input::Node& Input::take(Type type) {
  expect(next_ < nodes_.size() && nodes_[next_].type == type);
  return nodes_[next_++];
}

std::size_t Input::find(const char* key) const {
  const std::size_t end = nodes_[open_.back()].end;
  std::size_t index = open_.back() + 1;
  while (index < end && nodes_[index].key != key) index = nodes_[index].end;
  return index;
}

bool Input::has(const char* key) const { return find(key) < nodes_[open_.back()].end; }

void Input::name(const char* key) {
  next_ = find(key);
  expect(next_ < nodes_[open_.back()].end);
  if (copy != nullptr) copy->name(key);
}

void Input::close() {
  next_ = nodes_[open_.back()].end;
  open_.pop_back();
}

void Input::begin_object() {
  open_.push_back(next_);
  take(Type::Object);
  if (copy != nullptr) copy->begin_object();
}

void Input::end_object() {
  close();
  if (copy != nullptr) copy->end_object();
}

std::size_t Input::begin_list(std::size_t) {
  open_.push_back(next_);
  const std::size_t end = take(Type::List).end;
  std::size_t size = 0;
  for (std::size_t item = next_; item < end; item = nodes_[item].end) ++size;
  if (copy != nullptr) copy->begin_list(size);
  return size;
}

void Input::end_list() {
  close();
  if (copy != nullptr) copy->end_list();
}

bool Input::has_value(bool) {
  if (nodes_[next_].type != Type::Null) return true;
  ++next_;
  if (copy != nullptr) copy->has_value(false);
  return false;
}

void Input::value(bool& flag) {
  flag = !take(Type::Flag).text.empty();
  if (copy != nullptr) copy->value(flag);
}

void Input::value(std::int64_t& number) {
  const std::string& digits = take(Type::Number).text;
  const char* end = digits.data() + digits.size();
  const auto parsed = std::from_chars(digits.data(), end, number);
  expect(parsed.ec == std::errc{} && parsed.ptr == end);
  if (copy != nullptr) copy->value(number);
}

void Input::value(std::string& text) {
  text = take(Type::Text).text;
  if (copy != nullptr) copy->value(text);
}

void Input::pass_to(Output& output) {
  expect(next_ < nodes_.size());
  const Node& node = nodes_[next_++];
  const bool is_object = node.type == Type::Object;
  switch (node.type) {
    case Type::Null: return void(output.has_value(false));
    case Type::Flag: return output.value(!node.text.empty());
    case Type::Number: return output.raw(node.text);
    case Type::Text: return output.value(node.text);
    case Type::Object: output.begin_object(); break;
    case Type::List: output.begin_list(0); break;
  }
  while (next_ < node.end) {
    if (is_object) output.name(nodes_[next_].key.c_str());
    pass_to(output);
  }
  is_object ? output.end_object() : output.end_list();
}

}  // namespace cartes::json
