// Passes a save that no store could take to the tab that plays next, and through that tab's reload.
import { amendEntry } from './entry-state.js';
import { isLockHeld, takeLock } from './locks.js';

const NAME = 'cartes-sur-table-hand-over';

/** @param {() => boolean} isWriter @param {() => string} unsaved This tab's last save, if no store has it. */
export function createHandOver(isWriter, unsaved) {
  /** @type {string[]} */
  const carried = history.state?.carried ?? [];
  if (carried.length > 0) amendEntry({ carried: [] });
  /** What the tab that has the save last sent. */
  let received = '';
  /** @type {BroadcastChannel | undefined} */
  let channel;
  /** @type {(hasAnswered: boolean) => void} */
  let onAnswer = () => {};

  /** Set while this tab holds the lock that marks its game as unsaved. @type {((value?: unknown) => void) | undefined} */
  let unflag;

  const send = () => isWriter() && channel?.postMessage({ save: unsaved() });

  /** Other tabs can see a lock, even while the phone has frozen this one. @param {boolean} isUnsaved */
  function flag(isUnsaved) {
    if (isUnsaved === (unflag !== undefined)) return;
    unflag?.();
    unflag = undefined;
    if (!isUnsaved) return;
    const held = new Promise((release) => (unflag = release));
    takeLock(NAME, { mode: 'shared' }, () => held).catch(() => {});
  }

  return {
    send,
    flag,

    /** Whether another tab says that its game is in no store. */
    isFlagged: () => isLockHeld(NAME).catch(() => false),

    listen() {
      try {
        channel = new BroadcastChannel(NAME);
      } catch {
        // Then ask() gets no answer.
        return;
      }
      channel.onmessage = ({ data }) => {
        if (data.asks) return send();
        received = data.save;
        onAnswer(true);
      };
    },

    /** An open channel or a lock would keep the page out of the back/forward cache. */
    release() {
      flag(false);
      channel?.close();
      channel = undefined;
    },

    /** Whether the other tab answered: a phone may have frozen it. @param {number} wait @returns {Promise<boolean>} */
    ask: (wait) =>
      new Promise((resolve) => {
        onAnswer = resolve;
        setTimeout(resolve, wait, false);
        channel?.postMessage({ asks: true });
      }),

    take: () => carried.pop() ?? '',

    reload() {
      const saves = [...carried, unsaved(), received].filter(Boolean);
      if (saves.length > 0) amendEntry({ carried: saves });
      location.reload();
    },
  };
}
