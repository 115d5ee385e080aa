#pragma once

#include <cereal/external/rapidjson/document.h>
#include <doctest/doctest.h>

#include <map>
#include <string>

namespace cartes {

// Every value of a JSON text by its path, such as "room.players.0.name".
using Fields = std::map<std::string, std::string>;

inline void add_fields(Fields& fields, const std::string& path, const rapidjson::Value& value) {
  const std::string prefix = path.empty() ? "" : path + ".";
  if (value.IsObject()) {
    for (const auto& member : value.GetObject())
      add_fields(fields, prefix + member.name.GetString(), member.value);
  } else if (value.IsArray()) {
    fields[path] = "a list of " + std::to_string(value.Size());
    for (rapidjson::SizeType index = 0; index < value.Size(); ++index)
      add_fields(fields, prefix + std::to_string(index), value[index]);
  } else if (value.IsString()) {
    fields[path] = std::string("\"") + value.GetString() + '"';
  } else if (value.IsInt64()) {
    fields[path] = std::to_string(value.GetInt64());
  } else {
    fields[path] = value.IsNull() ? "null" : value.IsTrue() ? "true" : "false";
  }
}

inline Fields fields_of(const std::string& text) {
  rapidjson::Document document;
  REQUIRE_FALSE(document.Parse(text.c_str()).HasParseError());
  Fields fields;
  add_fields(fields, "", document);
  return fields;
}

}  // namespace cartes
