#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cartes {

// Counted as a reader would: an accented letter, a flag or a joined emoji is one character.
inline constexpr int kMaxNameLength = 20;
// Enough bytes for twenty of the longest emoji. It stops a name from piling endless accents on one letter.
inline constexpr std::size_t kMaxNameBytes = 720;
inline constexpr std::size_t kMaxTypedBytes = 1024;

inline constexpr std::array<std::string_view, 24> kEmoji{"🦊", "🐼", "🐙", "🦄", "🐸", "🦁", "🐧", "🐝",
                                                         "🐨", "🐯", "🐰", "🐷", "🐶", "🦋", "🦉", "🐢",
                                                         "🦖", "🐳", "🌵", "🍕", "🥑", "👻", "👽", "🚀"};

// What a name field keeps: the text as typed, less control codes, broken UTF-8 and any excess of bytes.
std::string typed_name(std::string_view text);
// Any typed text, trimmed, with single spaces inside. Empty if nothing in it is visible.
std::string tidy_text(std::string_view text);
// Outer spaces are not counted.
int name_length(std::string_view text);
// Of any typed text: it has more characters than that, or more bytes than a field keeps.
bool is_longer_than(std::string_view text, int length);
// True when clean_name would cut the name short.
bool is_name_too_long(std::string_view text);
// The name trimmed, with single spaces inside, and cut to kMaxNameLength. Empty if nothing in it is visible.
std::string clean_name(std::string_view text);
// The clean name, with an ellipsis if it was cut.
std::string shown_name(std::string_view text);
// Whether a name is safe to draw and not empty. It accepts more than clean_name produces, so that a saved
// name stays valid when the Unicode tables change.
bool is_shown_name(std::string_view text);
// Equal for two names that differ only by letter case, accents, spacing or a final ellipsis.
std::string name_key(std::string_view text);
// « Joueur 3 » for seat 2.
std::string default_name(int seat);
// Replaces « Joueur » in those names, for the whole program.
void set_unnamed_word(std::string_view word);
// The names to show: an empty one gets its default, and duplicates are numbered (« Léa », « Léa 2 »).
std::vector<std::string> distinct_names(const std::vector<std::string>& typed);

}  // namespace cartes
