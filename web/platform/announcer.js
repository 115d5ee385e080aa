// What a screen reader says without being asked.
import { unmarked } from './names.js';

const LINES_KEPT = 3;

/** @param {HTMLElement} liveRegion */
export function createAnnouncer(liveRegion) {
  /** The lines said since the screen was last described. @type {HTMLElement[]} */
  let recent = [];

  const lineOf = (/** @type {string} */ text) =>
    Object.assign(document.createElement('p'), { textContent: unmarked(text) });

  return {
    /** @param {string} text */
    say(text) {
      recent.push(liveRegion.appendChild(lineOf(text)));
      while (liveRegion.children.length > LINES_KEPT) liveRegion.firstElementChild?.remove();
      recent = recent.filter((line) => line.isConnected);
    },

    /** A new screen's title comes before what that screen has said. @param {string} newTitle Empty on the same screen. */
    endFrame(newTitle) {
      if (newTitle && !recent.some((line) => line.textContent?.includes(newTitle))) {
        while (liveRegion.children.length >= Math.max(LINES_KEPT, recent.length + 1))
          liveRegion.firstElementChild?.remove();
        liveRegion.insertBefore(lineOf(newTitle), recent[0] ?? null);
      }
      recent = [];
    },

    forget() {
      liveRegion.replaceChildren();
      recent = [];
    },
  };
}
