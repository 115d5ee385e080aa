import { copy } from './clipboard.js';
import { ShareState } from './enums.js';
import { unmarked } from './names.js';
import { drawRecapPicture } from './recap-picture.js';
import { shareLink, wasCancelled } from './share-sheet.js';
import { words } from './words.js';

const FILE_NAME = 'cartes-sur-table.png';

/**
 * Synchronous, unlike canvas.toBlob(), because Safari allows sharing only during the tap.
 * @param {string} dataUrl
 */
function toFile(dataUrl) {
  const bytes = Uint8Array.from(atob(dataUrl.split(',')[1]), (byte) => byte.charCodeAt(0));
  return new File([bytes], FILE_NAME, { type: 'image/png' });
}

/** @param {() => void} wake */
export function createShare(wake) {
  /** @type {import('./recap-picture.js').Row[]} */
  let rows = [];
  /** @type {import('./recap-picture.js').Remark[]} */
  let remarks = [];
  let state = ShareState.idle;
  let pictureUrl = '';
  let link = '';
  // Android's in-app browsers ignore downloads. So the picture is also shown, to be saved with a long
  // press, and as a data: URL, since they cannot save a blob: URL.
  const shown = Object.assign(document.createElement('img'), { id: 'picture', alt: words.RECAP_PICTURE_ALT });

  /** @param {string} text @param {File} picture */
  async function fallBack(text, picture) {
    URL.revokeObjectURL(pictureUrl);
    pictureUrl = URL.createObjectURL(picture);
    state = (await copy(text)) ? ShareState.copied : ShareState.notCopied;
    wake();
  }

  return {
    /** @type {(rank: string, emoji: string, name: string, value: string, share: number, note: string) => void} */
    addRow(rank, emoji, name, value, share, note) {
      rows.push({ rank, emoji, name, value, share, note });
    },

    /** @param {string} lines */
    addRemark(lines) {
      for (const line of unmarked(lines).split('\n')) remarks.push({ line, cards: [] });
    },

    /** @param {string} index @param {number} suit */
    addCard: (index, suit) => void remarks.at(-1)?.cards.push({ index, suit }),

    /** @type {(text: string, title: string, headline: string, emoji: string, top: string, bottom: string) => void} */
    send(text, title, headline, emoji, top, bottom) {
      text = unmarked(text);
      shown.src = drawRecapPicture({ title, headline, emoji, top, bottom, rows, remarks }).toDataURL(
        'image/png',
      );
      const picture = toFile(shown.src);
      rows = [];
      remarks = [];
      if (!navigator.share) return void fallBack(text, picture);
      const files = [picture];
      navigator.share(navigator.canShare?.({ files }) ? { text, files } : { text }).catch((error) => {
        if (!wasCancelled(error)) fallBack(text, picture);
      });
    },

    /** @param {string} text @param {string} query @param {string} lastValue */
    async sendLink(text, query, lastValue) {
      // A messaging app would leave final punctuation out of the link.
      const escaped = encodeURIComponent(lastValue).replace(
        /[.!'()*~]/g,
        (sign) => `%${sign.charCodeAt(0).toString(16)}`,
      );
      link = `${location.origin}${location.pathname}?${query}${escaped}`;
      if (await shareLink(text, link)) return;
      state = (await copy(link)) ? ShareState.copied : ShareState.notCopied;
      wake();
    },

    lastLink: () => link,

    takeState() {
      const taken = state;
      state = ShareState.idle;
      return taken;
    },

    /** @param {number} x @param {number} y @param {number} width @param {number} height 0 to take it away */
    place(x, y, width, height) {
      if (height <= 0) return shown.remove();
      Object.assign(shown.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      // Outside the stage, because the stage blocks the browser's long-press menu.
      if (!shown.isConnected) document.querySelector('main')?.append(shown);
    },

    download() {
      Object.assign(document.createElement('a'), { href: pictureUrl, download: FILE_NAME }).click();
    },
  };
}
