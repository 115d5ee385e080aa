#include "room/code.h"

#include "cards/lists.h"
#include "room/limits.h"

namespace cartes::room {
namespace {

constexpr std::string_view kAlphabet = "23456789ACDEFHJKMNPQRTVWXY";
// Each of these letters is in no code, and is read as the character that it resembles.
constexpr std::string_view kMisread = "BGSZU";
constexpr std::string_view kMeant = "8652V";
constexpr std::string_view kLinkMark = "salon=";
constexpr std::string_view kKeyMark = "#place=";

}  // namespace

std::string make_code(std::uint64_t chance) {
  std::string code;
  for (; code.size() < kCodeLength; chance /= kAlphabet.size()) code += kAlphabet[chance % kAlphabet.size()];
  return code;
}

std::string with_key(std::string_view code, std::string_view key) {
  return std::string(code).append(kKeyMark).append(key);
}

std::string read_key(std::string_view typed) {
  const std::size_t mark = typed.find(kKeyMark);
  if (mark == std::string_view::npos) return {};
  typed.remove_prefix(mark + kKeyMark.size());
  return std::string(
      typed.substr(0, std::min(kTokenDigits, typed.find_first_not_of("0123456789abcdefABCDEF"))));
}

std::optional<std::string> read_code(std::string_view typed) {
  if (const std::size_t mark = typed.find(kLinkMark); mark != std::string_view::npos) {
    typed.remove_prefix(mark + kLinkMark.size());
    typed = typed.substr(0, typed.find_first_of("&# \n"));
  }
  std::string code;
  for (char letter : typed) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if ((letter < 'A' || letter > 'Z') && (letter < '0' || letter > '9')) continue;
    if (contains(kMisread, letter)) letter = kMeant[kMisread.find(letter)];
    if (!contains(kAlphabet, letter)) return std::nullopt;
    code += letter;
  }
  return code.size() == kCodeLength ? std::optional(code) : std::nullopt;
}

}  // namespace cartes::room
