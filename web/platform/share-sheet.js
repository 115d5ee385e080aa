import { unmarked } from './names.js';

/** The player closed the share sheet, or it is still open. @param {Error} error */
export const wasCancelled = ({ name }) => name === 'AbortError' || name === 'InvalidStateError';

/** False if the browser has no share sheet, or refuses to open it. @param {string} text @param {string} url */
export async function shareLink(text, url) {
  try {
    await navigator.share({ text: unmarked(text), url });
    return true;
  } catch (error) {
    return wasCancelled(/** @type {Error} */ (error));
  }
}
