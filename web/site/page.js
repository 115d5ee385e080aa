// What a script adds to a landing page. Without it, the same controls are plain links and instructions.
import { InstallOffer } from '../platform/enums.js';
import { createInstall } from '../platform/install.js';
import { chosenLanguage, pageLanguage } from '../platform/language.js';
import { setUpTutorial } from './tutorial.js';

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

// The French address is the one that is shared, so it leads on to the visitor's language. Another was chosen.
const isFrench = pageLanguage() === 'fr';
const isAsked = new URLSearchParams(location.search).has('lang');
const translations = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll('a[hreflang]')]);
const language = chosenLanguage([pageLanguage(), ...translations.map((link) => link.hreflang)]);
const translation = translations.find((link) => link.hreflang === language);
if (translation && (isAsked || isFrench)) location.replace(translation.href);
if (isAsked && isFrench) {
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll('main a, header a')
  )) {
    const url = new URL(link.href);
    url.searchParams.set('lang', 'fr');
    link.href = url.href;
  }
}

const watch = /** @type {HTMLAnchorElement} */ (element('watch'));
setUpTutorial(element, watch);

const install = createInstall(() => {});
element('install').firstElementChild?.addEventListener('click', (event) => {
  // The game is cached for offline play only now, so that someone who just reads the rules downloads none of it.
  navigator.serviceWorker?.register(new URL('sw.js', watch.href)).catch(() => {});
  if (install.offer() !== InstallOffer.prompt) return;
  event.preventDefault();
  install.prompt();
});
