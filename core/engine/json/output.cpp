#include "json/output.h"

#include <cereal/external/rapidjson/stringbuffer.h>
#include <cereal/external/rapidjson/writer.h>

#include <array>
#include <charconv>

namespace cartes::json {

struct Output::Sink {
  // Most of a room's texts fit, so that the buffer seldom grows.
  static constexpr std::size_t kFirstBytes = 8192;

  rapidjson::StringBuffer text{nullptr, kFirstBytes};
  rapidjson::Writer<rapidjson::StringBuffer> writer{text};
};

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

void Output::value(std::int64_t number) {
  std::array<char, 20> digits{};
  raw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void Output::raw(std::string_view text) {
  sink_->writer.RawValue(text.data(), text.size(), rapidjson::kNumberType);
}

void Output::value(const std::string& text) {
  sink_->writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

std::string Output::text() const { return {sink_->text.GetString(), sink_->text.GetSize()}; }

}  // namespace cartes::json
