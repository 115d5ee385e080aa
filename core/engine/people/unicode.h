#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// The few Unicode operations that names need. utfcpp decodes and encodes. The rest is ours, since the tables
// of ICU or utf8proc would weigh as much as the game.
namespace cartes::unicode {

// Drops whatever is not valid UTF-8.
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view points);

bool is_space(char32_t point);
// Control codes, and the marks that would turn the text around a name backwards.
bool is_control(char32_t point);
// Takes no room by itself: joiners, fillers, variation selectors.
bool is_invisible(char32_t point);

// How many code points make up the first character that a reader sees: a letter and its accents, a
// Hangul syllable, a flag, a joined emoji. Zero only for an empty text.
std::size_t first_character_size(std::u32string_view points);

// Appends a form of `point` that is the same whatever its case, its accents and its composition.
void append_folded(std::u32string& folded, char32_t point);

}  // namespace cartes::unicode
