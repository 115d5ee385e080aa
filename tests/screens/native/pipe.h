#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/bridge.h"

// Messages to and from program.js, on the standard input and output. A message is its length in bytes, then
// its values. A value is a text's length and its bytes, or -1 and a double.
// An incoming message starts with the count of its own values, and ends with news for `known_result`.
namespace cartes::screens_test {

struct Value {
  double number = 0;
  std::optional<std::string> text;
};

// The first value is `name`.
void send(std::string_view name, std::span<const platform::Argument> values);
// Ends the program once the test has closed the pipe.
std::vector<Value> receive();
// What that call would return, if program.js keeps us informed of it.
std::optional<double> known_result(std::string_view method, double argument);

}  // namespace cartes::screens_test
