#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "bridge_enums.h"

// The one way from C++ to the browser: call("sound.play", "flip") runs the method `play` of the
// service `sound` that services.js lists. Arguments and results are numbers or texts.
namespace cartes::platform {

// A number, or a text if `length` is not negative. bridge.js reads these fields by their offsets.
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

consteval bool is_offered(std::string_view name) {
  // cmake/bridge/ makes this list from services.js.
  constexpr std::array kOffered{
#include "bridge_methods.inc"
  };
  return std::ranges::find(kOffered, name) != kOffered.end();
}

// The name of a method, checked while compiling. A name that is only known at run time does not compile.
class Method {
 public:
  consteval Method(const char* name)
      __attribute__((diagnose_if(!is_offered(name),
                                 "JavaScript offers no such method: see web/platform/services.js", "error")))
      : name_(name) {
    // Clang skips the attribute when the name reaches it through another consteval function.
    if (!is_offered(name)) throw "JavaScript offers no such method";
  }

  // Its address never changes, so bridge.js looks each name up only once.
  const char* name() const { return name_; }

 private:
  const char* name_;
};

// When the method returns a text, the result is its length in bytes, and take_text() fetches it.
double invoke(Method method, std::span<const Argument> arguments);
std::string take_text(double length);

template <class... Values>
double call(Method method, const Values&... values) {
  return platform::invoke(method, std::array<Argument, sizeof...(Values)>{Argument(values)...});
}

// For a method that answers yes or no.
template <class... Values>
bool ask(Method method, const Values&... values) {
  return call(method, values...) != 0;
}

// For a method that returns a text.
template <class... Values>
std::string call_text(Method method, const Values&... values) {
  return take_text(call(method, values...));
}

}  // namespace cartes::platform
