#include "save/json_output.h"

#include <cereal/external/rapidjson/writer.h>

namespace cartes::save {

// NOLINTBEGIN(readability-identifier-naming): rapidjson names a stream's members.
struct JsonOutput::Sink {
  using Ch = char;

  void Put(char letter) { text += letter; }
  void Flush() {}

  std::string text;
  rapidjson::Writer<Sink> writer{*this};
};
// NOLINTEND(readability-identifier-naming)

JsonOutput::JsonOutput() : OutputArchive(this), sink_(std::make_unique<Sink>()) {}
JsonOutput::~JsonOutput() = default;

void JsonOutput::name(const char* key) { sink_->writer.Key(key); }
void JsonOutput::begin_object() { sink_->writer.StartObject(); }
void JsonOutput::end_object() { sink_->writer.EndObject(); }

std::size_t JsonOutput::begin_list(std::size_t size) {
  sink_->writer.StartArray();
  return size;
}

void JsonOutput::end_list() { sink_->writer.EndArray(); }

bool JsonOutput::has_value(bool present) {
  if (!present) sink_->writer.Null();
  return present;
}

void JsonOutput::value(bool flag) { sink_->writer.Bool(flag); }

void JsonOutput::value(std::int64_t number) {
  const std::string digits = std::to_string(number);
  sink_->writer.RawValue(digits.data(), digits.size(), rapidjson::kNumberType);
}

void JsonOutput::value(const std::string& text) {
  sink_->writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

const std::string& JsonOutput::text() const { return sink_->text; }

}  // namespace cartes::save
