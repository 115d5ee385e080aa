// Exports a save to a file, and imports one.
import { FilePick } from './enums.js';

/** @param {() => void} wake */
export function createFiles(wake) {
  // Safari may drop the choice made for an input that is not in the page.
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  let maxBytes = 0;
  let outcome = FilePick.none;
  let text = '';
  let exportUrl = '';

  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      text = file.size > maxBytes ? '' : await file.text();
      outcome = file.size > maxBytes ? FilePick.tooBig : FilePick.read;
    } catch {
      outcome = FilePick.unreadable;
    }
    // Otherwise choosing the same file again would send no change event.
    input.value = '';
    input.remove();
    wake();
  });

  /** @param {File} file */
  function download(file) {
    URL.revokeObjectURL(exportUrl);
    exportUrl = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href: exportUrl, download: file.name }).click();
  }

  return {
    /** True for a download, false for the share sheet. @param {string} content */
    offer(content) {
      const now = new Date(Date.now());
      const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => `${n}`.padStart(2, '0'));
      const file = new File([content], `cartes-sur-table-${day.join('-')}.json`, {
        type: 'application/json',
      });
      // An app installed on an iPhone has no list of downloads. Its share sheet saves to « Fichiers ».
      const shares = Reflect.get(navigator, 'standalone') === true && navigator.canShare?.({ files: [file] });
      if (!shares) download(file);
      else navigator.share({ files: [file] }).catch((error) => error.name === 'AbortError' || download(file));
      return !shares;
    },

    /**
     * Accepts any type of file, because messaging apps change the type of what they carry.
     * @param {number} limit in bytes
     */
    pick(limit) {
      maxBytes = limit;
      document.body.append(input);
      // click() has a detail of 0, which semantics.js would take for the keyboard and show the focus ring.
      input.dispatchEvent(new MouseEvent('click', { detail: 1 }));
    },

    takeOutcome() {
      const taken = outcome;
      outcome = FilePick.none;
      return taken;
    },

    /** @param {string} form Empty for the file as it is. */
    text(form) {
      try {
        // Parsing resolves the \u escapes, which normalize() would not see.
        return form ? JSON.stringify(JSON.parse(text)).normalize(form) : text;
      } catch {
        return text;
      }
    },
  };
}
