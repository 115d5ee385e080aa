#pragma once

#include <cereal/cereal.hpp>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace cartes::json {

class Output;

inline constexpr int kMaxDepth = 16;
// About twice what a device's longest rounds need together. With it, no list in a save can exhaust the
// memory.
inline constexpr std::size_t kMaxValues = 131'072;

// The counterpart of Output. A list's size is the count of its items, never a number to trust.
// A missing field or a wrong type throws cereal::Exception; an unknown field is ignored.
class Input : public cereal::InputArchive<Input> {
 public:
  // Reads as far as the text is JSON within the bounds above. The fields before a fault stay readable.
  explicit Input(std::string_view text);

  bool is_whole() const { return is_whole_; }
  bool is_too_big() const { return is_too_big_; }

  // The version of the format being read. It is the latest unless a save says otherwise.
  int version = std::numeric_limits<int>::max();
  // See Output::is_wire.
  bool is_wire = false;
  // If set, whatever is read is also written there, in the order of reading.
  Output* copy = nullptr;

  bool has(const char* key) const;
  void name(const char* key);
  void begin_object();
  void end_object();
  std::size_t begin_list(std::size_t);
  void end_list();
  bool has_value(bool);
  void value(bool& flag);
  void value(std::int64_t& number);
  void value(std::string& text);
  // Reads the next value, whatever it is, and writes it to `output`.
  void pass_to(Output& output);

  // Throws unless `condition` holds.
  static void expect(bool condition);

 private:
  enum class Type : std::uint8_t { Null, Flag, Number, Text, Object, List };

  // Values lie in the order of the text, each followed by those it holds.
  struct Node {
    Type type;
    std::string key;
    std::string text;
    std::size_t end;  // The index past the last value that it holds.
  };

  struct Parser;

  // The index of a field of the open object, or the index past its end.
  std::size_t find(const char* key) const;
  const Node& take(Type type);
  void close();

  std::vector<Node> nodes_;
  std::vector<std::size_t> open_;
  std::size_t next_ = 0;
  bool is_whole_ = false;
  bool is_too_big_ = false;
};

}  // namespace cartes::json
