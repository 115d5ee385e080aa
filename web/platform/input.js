import { Pointer, Signal } from './enums.js';

const DRAG_PIXELS = 10;

/**
 * Sends the first finger, or the mouse, to the game. A click that follows no pointer press comes from a
 * keyboard or a screen reader, and activates its control directly.
 * @param {HTMLElement} stage
 * @param {Game} game
 * @param {{ wake(): void, act(): void }} frames
 */
export function listenToInput(stage, game, frames) {
  /** @type {{ id: number, y: number, list: Element | null, scroll: number, scrolling: boolean } | null} */
  let press = null;
  let lastPointerTime = -Infinity;

  /** @param {number} phase @param {PointerEvent} event */
  function send(phase, event) {
    const origin = stage.getBoundingClientRect();
    game._cartes_pointer(phase, event.clientX - origin.left, event.clientY - origin.top);
    if (phase === Pointer.move) frames.wake();
    else frames.act();
  }

  stage.addEventListener('pointerdown', (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!event.isPrimary || event.button !== 0 || target.closest('input')) return;
    if (press) send(Pointer.cancel, event);
    // The browser scrolls a list under a finger, but not under a mouse drag, so we do that ourselves.
    const list =
      event.pointerType === 'mouse' && !target.closest('.draggable') ? target.closest('.list') : null;
    press = { id: event.pointerId, y: event.clientY, list, scroll: list?.scrollTop ?? 0, scrolling: false };
    // The dragged element may be removed mid-drag. Capturing on the stage keeps the events coming.
    if (event.isTrusted && target.closest('.draggable')) stage.setPointerCapture(event.pointerId);
    send(Pointer.down, event);
  });

  addEventListener('pointermove', (event) => {
    if (press?.id !== event.pointerId) return;
    const travel = event.clientY - press.y;
    if (press.list && !press.scrolling && Math.abs(travel) > DRAG_PIXELS) {
      press.scrolling = true;
      send(Pointer.cancel, event);
    }
    if (press.list && press.scrolling) press.list.scrollTop = press.scroll - travel;
    else send(Pointer.move, event);
  });

  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    addEventListener(type, (event) => {
      if (press?.id !== event.pointerId) return;
      const cancelled = type === 'pointercancel' || press.scrolling;
      press = null;
      // The click that follows a pointerup is ignored below. None follows a cancelled press, and Chromium
      // may then report the next tap as a click alone, which must count.
      lastPointerTime = type === 'pointerup' ? event.timeStamp : -Infinity;
      send(cancelled ? Pointer.cancel : Pointer.up, event);
    });
  }

  // Browsers send mouse events after a tap. If the tap opened a screen with a name field under the finger,
  // they would focus that field, so they are cancelled.
  stage.addEventListener('touchend', (event) => {
    if (event.cancelable && !(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    }
  });

  stage.addEventListener('click', (event) => {
    const button = /** @type {Element} */ (event.target).closest('button');
    if (!button || (event.detail > 0 && event.timeStamp - lastPointerTime < 700)) return;
    game._cartes_signal(Signal.activate, Number(button.dataset.id));
    frames.act();
  });

  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (event.key !== 'Escape' || event.repeat) return;
    game._cartes_signal(Signal.back, 0);
    frames.act();
  });

  stage.addEventListener('contextmenu', (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}
