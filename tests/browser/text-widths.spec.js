// ../screens/layout.spec.js decides what fits without a browser, so its text must be as wide as a browser's.
import { cssFont } from '../../web/platform/fonts.js';
import { newCanvas } from '../screens/harness/fonts.js';
import { PICTURES_OBSTACLE, skipFor } from './obstacles.js';
import { expect, test } from './phone.js';

skipFor(test, PICTURES_OBSTACLE);

const WORDS = [
  ...['Défausser', 'MOHAMMED-AMINE', 'Éléonore', 'l’extérieur', 'difficile', 'AVATAR', '«\u00A0cœur\u00A0»'],
  ...['1234567890', '100\u202F%', '…', '·', ' ', '🦊', '👩‍🦰', '\u2068Zoé\u2069', '\u2060Léa\u2060'],
];
const SAMPLES = [0, 1].flatMap((title) =>
  [22, 33, 47.25, 120].flatMap((size) => WORDS.map((word) => ({ word, font: cssFont(title, size) }))),
);

test('the screen tests measure text as Chromium does', async ({ phone, page }) => {
  await phone.open();
  const widths = await page.evaluate((samples) => {
    const pen = document.createElement('canvas').getContext('2d');
    return samples.map(({ word, font }) => Object.assign(pen, { font }).measureText(word).width);
  }, SAMPLES);
  const pen = newCanvas().getContext('2d');
  const measured = SAMPLES.map(({ word, font }, at) => {
    const skia = Object.assign(pen, { font }).measureText(word).width;
    return { word, font, skia, chromium: widths[at] };
  });
  expect(measured.filter(({ skia, chromium }) => Math.abs(skia - chromium) > 0.5)).toEqual([]);
});
