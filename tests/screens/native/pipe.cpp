#include "pipe.h"

#include <cstdio>
#include <cstdlib>
#include <map>

namespace cartes::screens_test {
namespace {

std::map<std::pair<std::string, double>, double> known_results;

void write(const void* bytes, std::size_t count) {
  if (count > 0) std::fwrite(bytes, count, 1, stdout);
}

void read(void* bytes, std::size_t count) {
  if (count > 0 && std::fread(bytes, count, 1, stdin) != 1) std::_Exit(0);
}

std::int32_t size_of(std::int32_t length) { return sizeof length + (length < 0 ? sizeof(double) : length); }

}  // namespace

void send(std::string_view name, std::span<const platform::Argument> values) {
  std::vector<platform::Argument> message{name};
  message.insert(message.end(), values.begin(), values.end());
  std::int32_t size = 0;
  for (const platform::Argument& value : message) size += size_of(value.length);
  write(&size, sizeof size);
  for (const platform::Argument& value : message) {
    write(&value.length, sizeof value.length);
    if (value.length < 0) {
      write(&value.number, sizeof value.number);
    } else {
      write(value.text, value.length);
    }
  }
  std::fflush(stdout);
}

std::vector<Value> receive() {
  std::vector<Value> values;
  std::int32_t left = 0;
  read(&left, sizeof left);
  for (std::int32_t length = 0; left > 0; left -= size_of(length)) {
    Value& value = values.emplace_back();
    read(&length, sizeof length);
    if (length < 0) {
      read(&value.number, sizeof value.number);
    } else {
      read(value.text.emplace(length, '\0').data(), length);
    }
  }
  const auto news = values.begin() + 1 + static_cast<int>(values[0].number);
  for (auto item = news; item != values.end(); item += 3)
    known_results[{*item[0].text, item[1].number}] = item[2].number;
  return {values.begin() + 1, news};
}

std::optional<double> known_result(std::string_view method, double argument) {
  const auto known = known_results.find({std::string(method), argument});
  return known == known_results.end() ? std::nullopt : std::optional(known->second);
}

}  // namespace cartes::screens_test
