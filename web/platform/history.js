import { amendEntry } from './entry-state.js';

/** Events on an embedded game's window, by which a page of this site lends it the back gesture. */
export const FRAME_EVENTS = { depth: 'cartes-depth', back: 'cartes-back' };

/**
 * If a screen opens while the page reloads, Chromium may give its state to the entry before it. Counting
 * steps from there would leave the site, so the destination is named where the browser allows it.
 * @param {number} steps
 * @param {() => void} onMissing
 */
function goBack(steps, onMissing) {
  const current = window.navigation?.currentEntry;
  if (!current) return history.go(-steps);
  const entry = navigation.entries()[current.index - steps];
  if (!entry?.sameDocument) return onMissing();
  const { committed, finished } = navigation.traverseTo(entry.key);
  committed?.catch((error) => error.name === 'InvalidStateError' && onMissing());
  finished?.catch(() => {});
}

/**
 * An iframe shares the history of the page around it, so an embedded game adds no entries.
 * @param {() => void} onBack
 */
function followParent(onBack) {
  addEventListener(FRAME_EVENTS.back, onBack);
  return (/** @type {number} */ detail) =>
    void dispatchEvent(new CustomEvent(FRAME_EVENTS.depth, { detail }));
}

/**
 * Keeps one history entry for each open screen, so that the back gesture goes up one screen.
 * @param {() => void} onBack
 * @param {boolean} touched No entry is added before the first tap: Safari's back gesture would skip it and leave the game.
 * @param {() => void} onEntry Called when another entry may have become the current one.
 */
function keepEntries(onBack, touched, onEntry) {
  const depthOfEntry = () => Number(history.state?.depth) || 0;
  let wanted = depthOfEntry();
  let travelling = false;
  // The depth that our own goBack() leads to. A busy phone may get there after the timeout below,
  // and that late popstate must not be taken for the player's back gesture.
  let destination = -1;
  let timer = 0;

  function catchUp() {
    if (travelling) return;
    try {
      for (let depth = depthOfEntry(); touched && depth < wanted; depth += 1)
        history.pushState({ depth: depth + 1 }, '');
    } catch {
      // Safari limits how fast entries are added; the on-screen « Retour » still works.
    }
    onEntry();
    if (depthOfEntry() <= wanted) return;
    travelling = true;
    destination = wanted;
    // If the browser has dropped the earlier entries, no popstate comes: stop waiting for it.
    timer = window.setTimeout(() => (travelling = false), 1000);
    goBack(depthOfEntry() - wanted, stayHere);
  }

  // The entry to go back to does not exist, so this one takes its place.
  function stayHere() {
    if (destination < 0) return;
    amendEntry({ depth: destination });
    clearTimeout(timer);
    destination = -1;
    travelling = false;
    catchUp();
  }

  for (const type of ['pointerup', 'click', 'keydown']) {
    const onFirstTouch = () => {
      touched = true;
      catchUp();
    };
    addEventListener(type, onFirstTouch, { capture: true, once: true });
  }

  addEventListener('popstate', () => {
    clearTimeout(timer);
    const isOurs = travelling || depthOfEntry() === destination;
    destination = -1;
    if (!isOurs) for (let steps = wanted - depthOfEntry(); steps > 0; steps -= 1) onBack();
    travelling = false;
    catchUp();
  });

  return (/** @type {number} */ depth) => {
    wanted = depth;
    catchUp();
  };
}

/** @param {() => void} onBack @param {boolean} [wasTouched] Whether the page has already had a tap. */
export function createHistory(onBack, wasTouched = false) {
  /** Where a reload returns to. @type {string} */
  let place = history.state?.place ?? '';

  function notePlace() {
    if ((history.state?.place ?? '') !== place) amendEntry({ place });
  }

  return {
    setDepth: parent === window ? keepEntries(onBack, wasTouched, notePlace) : followParent(onBack),
    place: () => place,
    /** @param {string} value */
    setPlace(value) {
      place = value;
      notePlace();
    },
  };
}
