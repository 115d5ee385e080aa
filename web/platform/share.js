import { drawRecapPicture } from './recap-picture.js';

// The values of platform::ShareState in services.h.
const State = { idle: 0, copied: 1, notCopied: 2 };
const FILE_NAME = 'cartes-sur-table.png';

/** Encodes without waiting, since Safari shares only inside the tap. @param {HTMLCanvasElement} canvas */
function toFile(canvas) {
  const bytes = Uint8Array.from(atob(canvas.toDataURL('image/png').split(',')[1]), (byte) =>
    byte.charCodeAt(0),
  );
  return new File([bytes], FILE_NAME, { type: 'image/png' });
}

/** The only way over plain HTTP, and in most frames. @param {string} text */
function copyBySelection(text) {
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  document.body.append(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  return copied;
}

/** @param {() => void} wake */
export function createShare(wake) {
  /** @type {import('./recap-picture.js').Row[]} */
  let rows = [];
  let state = State.idle;
  let pictureUrl = '';

  /** @param {string} text @param {File} picture */
  async function fallBack(text, picture) {
    URL.revokeObjectURL(pictureUrl);
    pictureUrl = URL.createObjectURL(picture);
    try {
      await navigator.clipboard.writeText(text);
      state = State.copied;
    } catch {
      state = copyBySelection(text) ? State.copied : State.notCopied;
    }
    wake();
  }

  return {
    /** @type {(rank: string, emoji: string, name: string, value: string, share: number, note: string) => void} */
    addRow(rank, emoji, name, value, share, note) {
      rows.push({ rank, emoji, name, value, share, note });
    },

    /** @type {(text: string, title: string, headline: string, emoji: string, top: string, bottom: string) => void} */
    send(text, title, headline, emoji, top, bottom) {
      const picture = toFile(drawRecapPicture({ title, headline, emoji, top, bottom, rows }));
      rows = [];
      if (!navigator.share) return void fallBack(text, picture);
      const files = [picture];
      navigator.share(navigator.canShare?.({ files }) ? { text, files } : { text }).catch((error) => {
        // The player closed the share sheet, or it is still open.
        if (error.name !== 'AbortError' && error.name !== 'InvalidStateError') fallBack(text, picture);
      });
    },

    takeState() {
      const taken = state;
      state = State.idle;
      return taken;
    },

    download() {
      Object.assign(document.createElement('a'), { href: pictureUrl, download: FILE_NAME }).click();
    },
  };
}
