// The drawings that cards are made of, each in a 100 × 100 box, in the card's ink (currentColor).

export const SUIT_SHAPES = {
  S: 'M50 2C38 22 6 38 6 61c0 22 28 28 40 10-1 13-5 21-13 27h34c-8-6-12-14-13-27 12 18 40 12 40-10C94 38 62 22 50 2Z',
  H: 'M50 96C36 74 3 56 3 30 3 2 42-3 50 25 58-3 97 2 97 30c0 26-33 44-47 66Z',
  D: 'M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0Z',
  C: 'M37 42a22 22 0 1 1 26 0 22 22 0 1 1-9 27c0 14 5 23 13 29H33c8-6 13-15 13-29a22 22 0 1 1-9-27Z',
};

export const STAR = 'M50 3l14 31 34 4-25 23 7 34-30-17-30 17 7-34L2 38l34-4Z';

const GOLD = '#F2C14E';
const ROBE = '<path d="M10 100c0-21 17-29 40-29s40 8 40 29Z"/>';
const FACE = `<circle cx="50" cy="51" r="20" fill="#F7D9BC"/>
  <path d="M42 49v1m16-1v1" stroke="#1B1F24" stroke-width="4.5" stroke-linecap="round"/>`;
/** @param {string} curve */
const smile = (curve) =>
  `<path d="${curve}" fill="none" stroke="#A3202F" stroke-width="2.5" stroke-linecap="round"/>`;

const PORTRAITS = {
  K: `${ROBE}<path d="M27 75l11 25h24l11-25Z" fill="${GOLD}"/>
    <rect x="25" y="32" width="50" height="36" rx="12" fill="#B9B4AE"/>${FACE}
    <path d="M30 53q9 8 20 3 11 5 20-3 2 24-20 35-22-11-20-35Z" fill="#DDD8D0"/>${smile('M45 64q5 3 10 0')}
    <path d="M29 38 24 10l15 12L50 3l11 19 15-12-5 28Z" fill="${GOLD}"/><circle cx="50" cy="28" r="4"/>`,
  Q: `<path d="M50 24c-30 0-24 30-32 44-4 12 12 18 32 18s36-6 32-18c-8-14-2-44-32-44Z" fill="#B4562A"/>${ROBE}
    <path d="M37 70q13 32 26 0Z" fill="#F7D9BC"/><circle cx="50" cy="81" r="3.5" fill="${GOLD}"/>${FACE}
    <path d="M29 49q15-3 21-13 6 10 21 13 0-21-21-21T29 49Z" fill="#B4562A"/>${smile('M45 60q5 5 10 0')}
    <path d="m35 30-4-18 11 8 8-14 8 14 11-8-4 18Z" fill="${GOLD}"/>`,
  J: `${ROBE}<path d="m32 72 7 16 11-10 11 10 7-16Z" fill="${GOLD}"/>
    <rect x="25" y="30" width="50" height="36" rx="11" fill="#6B4226"/>${FACE}${smile('M44 60q7 5 13-2')}
    <path d="M60 26Q64 4 90 4 86 26 60 26Z" fill="${GOLD}"/><path d="M19 36c0-20 52-27 58-5 2 8-58 16-58 5Z"/>`,
  JK: `${ROBE}<path d="m24 74 5 17 12-8 9 15 9-15 12 8 5-17-26-6Z" fill="${GOLD}"/>${FACE}${smile('M40 57q10 12 20 0')}
    <path d="M38 38Q38 14 50 7q12 7 12 31Z" fill="#C8283C"/>
    <path d="M29 43Q24 26 8 35 18 4 50 35 82 4 92 35q-16-9-21 8-21-8-42 0Z"/>
    <g fill="${GOLD}"><circle cx="8" cy="38" r="5"/><circle cx="92" cy="38" r="5"/><circle cx="50" cy="6" r="5"/></g>`,
};

const symbols = Object.entries({
  ...Object.fromEntries(Object.entries(SUIT_SHAPES).map(([suit, shape]) => [suit, `<path d="${shape}"/>`])),
  ...PORTRAITS,
  star: `<path d="${STAR}"/>`,
}).map(([name, shapes]) => `<symbol id="art-${name}" viewBox="0 0 100 100">${shapes}</symbol>`);

/** Goes once into a page that shows cards. */
export const CARD_ART = `<svg class="art" aria-hidden="true">${symbols.join('')}
  <pattern id="art-weave" width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <path d="M0 0h14v14H0z" fill="#8E1F3F"/><path d="M0 1h14M1 0v14" stroke="#B83557" stroke-width="2"/>
  </pattern></svg>`;
