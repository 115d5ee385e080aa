// Prints unicode_tables.h from Node's own Unicode data. Pipe it through clang-format.

/** Blocks whose letters have a case or an accent: Latin, Greek, Cyrillic, Armenian, and their extensions. */
const LETTER_BLOCKS = [
  [0xc0, 0x24f],
  [0x370, 0x556],
  [0x1e00, 0x1fff],
];

/** Letters with a stroke, and others that Unicode does not decompose. */
const PLAIN = new Map(Object.entries({ ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ς: 'σ' }));

/** @param {number} point */
function fold(point) {
  const letter = String.fromCodePoint(point);
  if (!/\p{L}/u.test(letter)) return letter;
  const bare = letter.normalize('NFD').replace(/\p{M}/gu, '');
  const upper = bare.toUpperCase();
  const lower = (upper.length === 1 ? upper : bare).toLowerCase();
  return PLAIN.get(lower) ?? lower;
}

/** @param {number} point */
const hex = (point) => `0x${point.toString(16).toUpperCase()}`;

/** @param {string} letter */
function literal(letter) {
  return /\p{L}/u.test(letter) ? letter : `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** @param {number[]} block */
function foldedBlock([first, last]) {
  const letters = Array.from({ length: last - first + 1 }, (_, index) => literal(fold(first + index)));
  const lines = [];
  while (letters.length > 0) lines.push(`u"${letters.splice(0, 16).join('')}"`);
  return `{${hex(first)},\n${lines.join('\n')}},`;
}

/** The first and one-past-last code points of each run of combining marks in the first plane. */
function markEdges() {
  const edges = [];
  for (let point = 0; point <= 0xffff; point++) {
    if (/\p{M}/u.test(String.fromCharCode(point)) !== (edges.length % 2 === 1)) edges.push(point);
  }
  return edges.map(hex).join(', ');
}

console.log(`// Written by make-unicode-tables.js, from Unicode ${process.versions.unicode}.
#pragma once

#include <string_view>

namespace cartes::unicode {

struct FoldedBlock {
  char32_t first;
  std::u16string_view letters;  // Each code point from \`first\` on, in lower case and without its accents.
};

inline constexpr FoldedBlock kFoldedBlocks[] = {
${LETTER_BLOCKS.map(foldedBlock).join('\n')}
};

// A code point is a combining mark when an odd number of these are at or below it.
inline constexpr char16_t kMarkEdges[] = {${markEdges()}};

}  // namespace cartes::unicode`);
