// Runs the functions that web/main.cpp and web/rooms/main.cpp export, as program.js asks for them.
#include <unistd.h>

#include <cstring>
#include <functional>
#include <map>
#include <type_traits>
#include <utility>

#include "pipe.h"
#include "platform/window.h"
#include "text/translation.h"

namespace cartes::room {
class RoomServer;
}
namespace cartes {
class Thinker;
}
using cartes::Thinker;
using cartes::room::RoomServer;

extern "C" {
bool cartes_start();
double cartes_pass(double milliseconds, bool paint);
bool cartes_work();
void cartes_pointer(cartes::platform::Pointer phase, float x, float y);
void cartes_signal(cartes::platform::Signal signal, ImGuiID id);

char* rooms_reserve(std::size_t bytes);
const char* rooms_text();
std::size_t rooms_length();
void rooms_make_code();
void rooms_read_code();
void rooms_new(double now);
RoomServer* rooms_load(double now, double kept_idle);
void rooms_invitation(const RoomServer* room);
void rooms_open(RoomServer* room, double now, double connection);
void rooms_receive(RoomServer* room, double now, double connection, bool can_push);
void rooms_ask(RoomServer* room, double now, double connection, bool can_push);
Thinker* rooms_start_thinking();
void rooms_think(Thinker* thinker);
void rooms_planned(RoomServer* room, double now, double revision);
void rooms_close(RoomServer* room, double now, double connection);
void rooms_wake(RoomServer* room, double now, double connection);

// Replaces the system's, so that the test chooses the rooms' codes and deals.
int getentropy(void* buffer, std::size_t length) {
  cartes::screens_test::send("entropy.byte", {});
  std::memset(buffer, static_cast<int>(cartes::screens_test::receive().at(0).number), length);
  return 0;
}
}

namespace cartes::screens_test {
namespace {

using platform::Argument;
using Function = std::function<Argument(std::span<const Value>)>;

// A test blocks on the pipe, so its runner could not time out an endless loop here.
constexpr unsigned kLongestCallSeconds = 120;

template <class Parameter>
Parameter from_number(double number) {
  if constexpr (std::is_pointer_v<Parameter>) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): JavaScript holds an address as a number, as it does in wasm.
    return reinterpret_cast<Parameter>(static_cast<std::uintptr_t>(number));
  } else {
    return static_cast<Parameter>(number);
  }
}

template <class Result, class... Parameters>
Function exported(Result (*function)(Parameters...)) {
  return [function](std::span<const Value> values) -> Argument {
    const auto run = [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
      return function(from_number<Parameters>(values[kIndex].number)...);
    };
    constexpr std::index_sequence_for<Parameters...> kIndices;
    if constexpr (std::is_void_v<Result>) {
      run(kIndices);
      return 0;
    } else if constexpr (std::is_pointer_v<Result>) {
      return reinterpret_cast<std::uintptr_t>(run(kIndices));
    } else {
      return run(kIndices);
    }
  };
}

// These two stand for JavaScript's access to the wasm's memory.
Argument write_buffer(std::span<const Value> values) {
  const std::string& text = *values[0].text;
  return text.copy(rooms_reserve(text.size()), text.size());
}
Argument read_buffer(std::span<const Value>) { return std::string_view(rooms_text(), rooms_length()); }

Argument translation(std::span<const Value> values) {
  static std::string patterns;
  patterns = text::translation(*values[0].text);
  return patterns;
}

const std::map<std::string, Function> kFunctions{
    {"cartes_start", exported(cartes_start)},
    {"cartes_pass", exported(cartes_pass)},
    {"cartes_work", exported(cartes_work)},
    {"cartes_pointer", exported(cartes_pointer)},
    {"cartes_signal", exported(cartes_signal)},
    {"translation", translation},
    {"write_buffer", write_buffer},
    {"read_buffer", read_buffer},
    {"rooms_make_code", exported(rooms_make_code)},
    {"rooms_read_code", exported(rooms_read_code)},
    {"rooms_new", exported(rooms_new)},
    {"rooms_load", exported(rooms_load)},
    {"rooms_invitation", exported(rooms_invitation)},
    {"rooms_open", exported(rooms_open)},
    {"rooms_receive", exported(rooms_receive)},
    {"rooms_ask", exported(rooms_ask)},
    {"rooms_start_thinking", exported(rooms_start_thinking)},
    {"rooms_think", exported(rooms_think)},
    {"rooms_planned", exported(rooms_planned)},
    {"rooms_close", exported(rooms_close)},
    {"rooms_wake", exported(rooms_wake)},
};

}  // namespace
}  // namespace cartes::screens_test

int main() {
  using namespace cartes::screens_test;
  for (;;) {
    const std::vector<Value> request = receive();
    alarm(kLongestCallSeconds);
    const Argument result = kFunctions.at(*request.at(0).text)(std::span(request).subspan(1));
    alarm(0);
    // A message with no name is the result.
    send("", {&result, 1});
  }
}
