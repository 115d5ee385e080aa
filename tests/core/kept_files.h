#pragma once

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>
#include <string>

namespace cartes {

inline std::string file_text(const std::string& path) {
  const std::ifstream file(path);
  REQUIRE_MESSAGE(file.is_open(), path);
  std::stringstream text;
  text << file.rdbuf();
  return text.str();
}

inline std::string kept_save(const std::string& name) { return file_text("tests/saves/" + name + ".json"); }
inline std::string kept_room(const std::string& name) {
  return file_text("tests/rooms/stored/" + name + ".json");
}

// Replaces the first `from`, which must be there.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  const auto place = text.find(from);
  REQUIRE_MESSAGE(place != std::string::npos, std::string(from));
  return text.replace(place, from.size(), to);
}

}  // namespace cartes
