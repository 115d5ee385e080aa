// Where a keyboard user's focus goes when the screen changes.

// Enough for every screen that can lie under another.
const REMEMBERED_SCREENS = 16;

const idOf = (/** @type {Element | null | undefined} */ element) => element?.getAttribute('data-id') ?? '';

/** @param {HTMLElement} root the semantics layer */
export function createFocus(root) {
  /** For each screen that was left, by its title, the control that had the focus. @type {Map<string, string>} */
  const leftOn = new Map();
  // The page's own home screen may already have been used by keyboard.
  let usesPointer = !document.querySelector('.early button:focus-visible');
  addEventListener('pointerdown', () => (usesPointer = true), true);
  addEventListener('keydown', (event) => (usesPointer &&= event.target instanceof HTMLInputElement), true);
  addEventListener('click', (event) => (usesPointer &&= event.detail > 0), true);

  /** @param {Element} title @param {Element | null} control */
  function remember(title, control) {
    leftOn.delete(idOf(title));
    leftOn.set(idOf(title), idOf(control));
    if (leftOn.size > REMEMBERED_SCREENS) leftOn.delete([...leftOn.keys()][0]);
  }

  /** A form that cannot be sent yet starts at its field. */
  const fieldToFill = () =>
    [...root.querySelectorAll('input')].find((field) => field.enterKeyHint === 'go' && !field.value);

  return {
    /**
     * If the focused control has gone, focuses the one that opened what has just closed, else the main
     * action, else the title.
     * @param {Element | null} before What had the focus.
     * @param {Element | undefined} lastTitle
     * @param {Element | undefined} title
     */
    keep(before, lastTitle, title) {
      const isNewScreen = title !== lastTitle;
      if (isNewScreen && lastTitle) remember(lastTitle, before);
      const active = document.activeElement;
      const isLost = active === document.body || active?.closest('.early[hidden]');
      if (usesPointer || !(isLost || (root.contains(active) && active?.tagName === 'H1'))) return;
      const kept = before?.tagName !== 'H1' && root.contains(before) ? before : null;
      const opener = root.querySelector(`button[data-id="${leftOn.get(idOf(title))}"]`);
      const next =
        kept || (isNewScreen && (opener ?? fieldToFill())) || (root.querySelector('.primary') ?? title);
      /** @type {HTMLElement | undefined} */ (next)?.focus({ preventScroll: true });
    },
  };
}
