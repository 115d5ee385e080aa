// Which language to speak: the address's, else the one chosen in the settings, else the browser's, else French.
import { amendEntry, showParameter } from './entry-state.js';

const KEY = 'cartes-sur-table-language';

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** @param {string[]} offered Language codes. */
export function chosenLanguage(offered) {
  const wanted = [new URLSearchParams(location.search).get('lang'), stored(), ...navigator.languages];
  const known = wanted
    .map((tag) => tag?.toLowerCase().split('-')[0])
    .find((code) => code && offered.includes(code));
  return known ?? 'fr';
}

export const pageLanguage = () => document.documentElement.lang;

/** @param {string} translation Empty in French. */
export function createLanguage(translation) {
  // Going back restores an older address, which may name a language that the player has since left.
  const inAddress = new URLSearchParams(location.search).get('lang');
  addEventListener('popstate', () => showParameter('lang', inAddress));

  return {
    translation: () => translation,
    code: pageLanguage,

    /** @param {string} language */
    choose(language) {
      const url = new URL(location.href);
      url.searchParams.delete('lang');
      try {
        localStorage.setItem(KEY, language);
      } catch {
        url.searchParams.set('lang', language);
      }
      // The page comes back on the settings.
      amendEntry({ pendingTap: 'settings', place: '' }, url);
      location.reload();
    },

    forget: () => stored() && localStorage.removeItem(KEY),
  };
}
