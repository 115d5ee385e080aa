import { LANGUAGES } from '../text/languages.js';
import { games, pages } from './pages.js';

/** What tests/browser/screenshots.js takes, in pixels, with a caption for each of LANGUAGES. */
export const SCREENSHOTS = [
  { name: 'home', width: 780, height: 1688, captions: LANGUAGES.map(({ about }) => about.HOME_SCREENSHOT) },
  ...games.flatMap(({ screenshots, captions }) =>
    screenshots.map((screenshot, index) => ({ ...screenshot, captions: captions.map((all) => all[index]) })),
  ),
];

/** @param {string} name @param {number} size */
const icon = (name, size) => ({ src: `icons/${name}.png`, sizes: `${size}x${size}`, type: 'image/png' });

// There is no `id` on purpose. It would be resolved against the origin's root, whereas its default,
// start_url, stays right when the site is under a sub-path.
/** @param {import('../text/languages.js').Words} words */
export const manifest = (words) => ({
  name: words.APP_NAME,
  short_name: words.about.SHORT_NAME,
  description: words.about.DESCRIPTION,
  lang: words.LANGUAGE,
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#120B1C',
  theme_color: '#26132F',
  categories: ['games'],
  icons: [
    icon('icon-192', 192),
    icon('icon-512', 512),
    { ...icon('maskable-512', 512), purpose: 'maskable' },
  ],
  shortcuts: pages
    .filter((page) => page.words === words)
    .map(({ name, game }) => ({
      name,
      url: `./?jeu=${game}`,
      icons: [icon(`${game}-96`, 96)],
    })),
  screenshots: SCREENSHOTS.map(({ name, captions, width, height }) => ({
    src: `screenshots/${name}${words.FILE_SUFFIX}.jpg`,
    sizes: `${width}x${height}`,
    type: 'image/jpeg',
    form_factor: width > height ? 'wide' : 'narrow',
    label: captions[LANGUAGES.indexOf(words)],
  })),
});
