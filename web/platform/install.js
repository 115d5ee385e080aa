// Whether and how this browser can put the game on the home screen.
import { InstallOffer } from './enums.js';

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPromptEvent */

function isInstalled() {
  return matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isIos() {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

export const isIosBrowserTab = () => window === parent && isIos() && !isInstalled();

/**
 * Call it early: the browser makes its offer once, soon after the page loads.
 * @param {() => void} wake Called when `offer()` changes.
 */
export function createInstall(wake) {
  /** @type {InstallPromptEvent | undefined} */
  let pending;
  /** @param {InstallPromptEvent} [event] */
  const hold = (event) => {
    pending = event;
    wake();
  };
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the cards.
    event.preventDefault();
    hold(/** @type {InstallPromptEvent} */ (event));
  });
  addEventListener('appinstalled', () => hold());
  const explainable = isIosBrowserTab();

  return {
    offer: () => (pending ? InstallOffer.prompt : explainable ? InstallOffer.appleSteps : InstallOffer.none),

    /** The browser's event can prompt only once. If the player refuses, the browser may send a new one. */
    prompt() {
      pending?.prompt().catch(() => {});
      hold();
    },
  };
}
