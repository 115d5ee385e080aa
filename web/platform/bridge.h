#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// The one way from C++ to the browser: call("sound.play", "flip") runs the method `play` of the
// service `sound` that main.js lists. Arguments and results are numbers or texts.
namespace cartes::platform {

// bridge.js reads this layout.
struct Argument {
  double number = 0;
  const char* text = nullptr;
  std::int32_t length = -1;

  template <class Number>
    requires std::integral<Number> || std::floating_point<Number>
  Argument(Number value) : number(static_cast<double>(value)) {}
  Argument(std::string_view value) : text(value.data()), length(static_cast<std::int32_t>(value.size())) {}
  Argument(const std::string& value) : Argument(std::string_view(value)) {}
  Argument(const char* value) : Argument(std::string_view(value)) {}
};

// The method's name must be a literal: the bridge remembers it by its address.
double invoke(const char* method, std::span<const Argument> arguments);
std::string take_text(double length);

template <class... Values>
double call(const char* method, const Values&... values) {
  return platform::invoke(method, std::array<Argument, sizeof...(Values)>{Argument(values)...});
}

template <class... Values>
bool ask(const char* method, const Values&... values) {
  return call(method, values...) != 0;
}

template <class... Values>
std::string call_text(const char* method, const Values&... values) {
  return take_text(call(method, values...));
}

}  // namespace cartes::platform
