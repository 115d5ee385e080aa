import { mkdirSync, writeFileSync } from 'node:fs';
import { SUIT_SHAPES } from '../web/site/card-art.js';
import { games } from '../web/site/pages.js';
import { published } from './studio.js';

/** @param {keyof typeof SUIT_SHAPES} suit @param {number} x @param {number} y @param {number} scale */
function pip(suit, x, y, scale) {
  const ink = 'HD'.includes(suit) ? '#C8283C' : '#1B1F24';
  return `<path transform="translate(${x} ${y}) scale(${scale}) translate(-50 -50)" fill="${ink}" d="${SUIT_SHAPES[suit]}"/>`;
}

/**
 * Flat colours keep the files small.
 * @param {object} options
 * @param {string} [options.ground]
 * @param {(keyof typeof SUIT_SHAPES)[]} [options.suits] Those of the card behind and of the card in front.
 * @param {number} [options.corner] 0 where the system cuts its own shape.
 * @param {number} [options.scale] A maskable icon keeps its drawing within the middle 80%.
 */
function icon({ ground = '#26132F', suits = ['S', 'H'], corner = 112, scale = 1 }) {
  /** @param {string} place @param {string} paper @param {string} pips */
  const card = (place, paper, pips) => `<g transform="${place}">
    <rect x="-110" y="-152" width="220" height="304" rx="28" fill="${paper}" stroke="${ground}" stroke-width="10"/>${pips}</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
    <rect width="512" height="512" rx="${corner}" fill="${ground}"/><g transform="translate(256 256) scale(${scale})">
    ${card('translate(-62 -4) rotate(-15)', '#F2C14E', pip(suits[0], -52, -88, 0.66))}
    ${card('translate(62 8) rotate(11)', '#FFFDF7', pip(suits[1], 0, 2, 1.36))}</g></svg>\n`.replace(
    /\n +/g,
    '',
  );
}

/** @param {import('./studio.js').Page} page */
export async function makeIcons(page) {
  mkdirSync(published('icons'), { recursive: true });
  writeFileSync(published('icons/icon.svg'), icon({}));
  /** @type {[string, number, string][]} */
  const pictures = [
    ['icon-192', 192, icon({})],
    ['icon-512', 512, icon({})],
    ['maskable-512', 512, icon({ corner: 0, scale: 0.8 })],
    ['apple-touch-icon', 180, icon({ corner: 0 })],
  ];
  for (const game of games)
    pictures.push([`${game.id}-96`, 96, icon({ ...game.icon, corner: 256, scale: 0.9 })]);
  for (const [name, size, drawing] of pictures) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<!doctype html><style>body { margin: 0 } svg { display: block }</style>${drawing}`,
    );
    await page.screenshot({ path: published(`icons/${name}.png`), omitBackground: true });
  }
}
