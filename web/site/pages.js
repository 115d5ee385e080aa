// The games' landing pages, found in web/games/GAME/site.
import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { importInEachLanguage, LANGUAGES } from '../text/languages.js';

/**
 * What the site says of a game outside its landing page.
 * @typedef {object} Listing
 * @property {string} id The game's name in addresses.
 * @property {number} menuOrder
 * @property {{ ground: string, suits: ('S' | 'H' | 'D' | 'C')[] }} icon Of its shortcut in the manifest.
 * @property {{ name: string, width: number, height: number }[]} screenshots In assets/public/screenshots.
 */

const GAMES_FOLDER = new URL('../games/', import.meta.url);
const folders = readdirSync(GAMES_FOLDER).map((name) => new URL(`${name}/site/`, GAMES_FOLDER));

/** @param {URL} folder */
async function load(folder) {
  /** @type {{ listing: Listing, landingPage: (words: object, gameWords: object) => import('./layout.js').Content }} */
  const { listing, landingPage } = await import(`${folder}page.js`);
  const translations = await importInEachLanguage(folder, 'words.js');
  const pages = LANGUAGES.map((words, index) => ({
    ...landingPage(words, translations[index]),
    game: listing.id,
    words,
  }));
  return { ...listing, pages, captions: translations.map(({ screenshots }) => screenshots) };
}

/** `pages` and `captions` are in the order of LANGUAGES. */
export const games = await Promise.all(folders.map(load));

const inMenuOrder = games.toSorted((first, second) => first.menuOrder - second.menuOrder);

/** Every landing page, in every language. */
export const pages = LANGUAGES.flatMap((_, index) => inMenuOrder.map((game) => game.pages[index]));

/** The style sheets of the games that have colours of their own. */
export const themes = folders.map((folder) => fileURLToPath(`${folder}theme.css`)).filter(existsSync);

/** The link preview of the game's own page. @param {import('../text/languages.js').Words} words */
export const home = (words = LANGUAGES[0]) => ({
  title: words.APP_NAME,
  description: words.about.DESCRIPTION,
  path: '',
  picture: 'home',
  words,
});
