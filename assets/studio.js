// A page with the game's fonts and cards, to take pictures of.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../cmake/scripts/project.js';
import { CARD_ART } from '../web/site/card-art.js';
import { themes } from '../web/site/pages.js';

/** @typedef {import('@playwright/test').Page} Page */

/** A file's path in assets/public, which is copied into the site. @param {string} file */
export const published = (file) => join(root, 'assets/public', file);

/** @param {string} family @param {number} weight */
function fontFace(family, weight) {
  const file = join(root, `node_modules/@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`);
  const source = `url(data:font/woff2;base64,${readFileSync(file, 'base64')})`;
  return `@font-face { font-family: ${family}; font-weight: ${weight}; src: ${source} }`;
}

/**
 * @param {Page} page
 * @param {{ width: number, height: number, style: string, body: string, theme?: string }} scene
 */
export async function stage(page, { width, height, style, body, theme = '' }) {
  const sheets = ['base', 'cards']
    .map((name) => join(root, `web/site/styles/${name}.css`))
    .concat(themes)
    .map((file) => readFileSync(file, 'utf8'));
  await page.setViewportSize({ width, height });
  await page.setContent(`<!doctype html><html class="${theme}"><meta charset="utf-8">
    <style>${fontFace('fraunces', 700)}${fontFace('outfit', 500)}${sheets.join('')}
    body { height: 100vh; overflow: hidden } ${style}</style>${CARD_ART}${body}`);
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => {}));
}
