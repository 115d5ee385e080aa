#include "json/output.h"

#include <cereal/external/rapidjson/writer.h>

namespace cartes::json {

// NOLINTBEGIN(readability-identifier-naming): rapidjson names a stream's members.
struct Output::Sink {
  using Ch = char;

  void Put(char letter) { text += letter; }
  void Flush() {}

  std::string text;
  rapidjson::Writer<Sink> writer{*this};
};
// NOLINTEND(readability-identifier-naming)

Output::Output() : OutputArchive(this), sink_(std::make_unique<Sink>()) {}
Output::~Output() = default;

void Output::name(const char* key) { sink_->writer.Key(key); }
void Output::begin_object() { sink_->writer.StartObject(); }
void Output::end_object() { sink_->writer.EndObject(); }

std::size_t Output::begin_list(std::size_t size) {
  sink_->writer.StartArray();
  return size;
}

void Output::end_list() { sink_->writer.EndArray(); }

bool Output::has_value(bool present) {
  if (!present) sink_->writer.Null();
  return present;
}

void Output::value(bool flag) { sink_->writer.Bool(flag); }

void Output::value(std::int64_t number) { raw(std::to_string(number)); }

void Output::raw(std::string_view text) {
  sink_->writer.RawValue(text.data(), text.size(), rapidjson::kNumberType);
}

void Output::value(const std::string& text) {
  sink_->writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

const std::string& Output::text() const { return sink_->text; }

}  // namespace cartes::json
