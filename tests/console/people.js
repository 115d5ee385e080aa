// What the tests of care share, on one phone and in a room.

export const LIMIT = 5;
/** Five people, as they might type their names. */
export const SPELLINGS = [
  'Léa',
  'LÉA',
  'lea',
  'Hugo',
  'HUGO',
  'Zoé',
  'Zoe\u0301',
  'Malik',
  'malik',
  'Inès',
  'Ines',
];

export const keyOf = (name) => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
/** « Léa 2 »: the game took that person for a namesake. */
export const isNumbered = (name) => /^(?!Joueur \d+$).* \d+$/.test(name);

/** The same seed gives the same throws. */
export function createDice(seed) {
  let state = seed;
  const below = (count) =>
    Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
  return { below, among: (choices) => choices[below(choices.length)] };
}
