#pragma once

#include <cereal/cereal.hpp>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace cartes::json {

// A cereal archive that writes compact JSON to a string. cereal's own JSON archives need iostreams and
// their locales, which weigh more in wasm than all the rules.
class Output : public cereal::OutputArchive<Output> {
 public:
  Output();
  ~Output() override;

  void name(const char* key);
  void begin_object();
  void end_object();
  // Returns `size`.
  std::size_t begin_list(std::size_t size);
  void end_list();
  // Writes null for an absent value, and returns `present`.
  bool has_value(bool present);
  void value(bool flag);
  void value(std::int64_t number);
  void value(const std::string& text);
  // Writes a value that is already JSON.
  void raw(std::string_view text);

  std::string text() const;

  // The text is for a room or the console, not for a save. Cards are then a list, and not one string.
  bool is_wire = false;
  // A game leaves out what it remembers of the turns before this one, which a room stores apart.
  int first_turn = 0;

 private:
  struct Sink;
  std::unique_ptr<Sink> sink_;
};

}  // namespace cartes::json
