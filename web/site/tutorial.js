// A landing page's tutorial: the game's tutorial in an iframe. The game asks this page to close it or to play.
import TEXTS from 'texts:site/tutorial.js';
import { createHistory, FRAME_EVENTS } from '../platform/history.js';
import { pageLanguage } from '../platform/language.js';

const { FRAME_TITLE, statuses } = TEXTS[pageLanguage()];
// Once the game's page has arrived, it shows its own progress and failures.
const STATUS = { ...statuses, closed: '', arrived: '' };
// An iframe that fails to load sends no error, and sometimes no event at all, so we check after a delay.
// Offline the delay is short, since only the cache can answer.
const PATIENCE_MS = { online: 10_000, offline: 1500 };

/** @param {(id: string) => HTMLElement} element @param {HTMLAnchorElement} watch The link to the tutorial. */
export function setUpTutorial(element, watch) {
  const play = /** @type {HTMLAnchorElement} */ (element('tutorial-play'));
  const entries = createHistory(goBack);
  /** @type {HTMLIFrameElement | undefined} */
  let frame;
  /** @type {keyof typeof STATUS} */
  let state = 'closed';
  let timer = 0;
  /** How many screens the game has opened over its tutorial. */
  let depthInFrame = 0;

  /** @param {number} depth */
  function followFrame(depth) {
    depthInFrame = depth;
    entries.setDepth(1 + depth);
  }

  function goBack() {
    if (depthInFrame > 0) frame?.contentWindow?.dispatchEvent(new Event(FRAME_EVENTS.back));
    else close();
  }

  /** @param {keyof typeof STATUS} next */
  function show(next) {
    state = next;
    document.documentElement.dataset.tutorial = state;
    element('tutorial').hidden = state === 'closed';
    element('tutorial-status').textContent = STATUS[state];
    element('tutorial-retry').hidden = state !== 'failed';
    play.hidden = state !== 'finished';
  }

  function checkArrival() {
    if (state !== 'asked' && state !== 'failed') return;
    show(frame?.contentDocument?.getElementById('loading') ? 'arrived' : 'failed');
    (state === 'failed' ? element('tutorial-retry') : frame)?.focus({ preventScroll: true });
  }

  function load() {
    followFrame(0);
    frame?.remove();
    frame = document.createElement('iframe');
    frame.title = FRAME_TITLE;
    frame.allow = 'web-share; screen-wake-lock';
    frame.src = `${watch.href}&sortie=parent`;
    frame.addEventListener('load', checkArrival);
    show('asked');
    element('stage').append(frame);
    clearTimeout(timer);
    timer = window.setTimeout(checkArrival, navigator.onLine ? PATIENCE_MS.online : PATIENCE_MS.offline);
  }

  function close() {
    if (!frame) return;
    frame.remove();
    frame = undefined;
    show('closed');
    entries.setDepth(0);
    watch.focus();
  }

  watch.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!frame) load();
    element('stage').scrollIntoView({ block: 'center' });
    frame?.focus({ preventScroll: true });
  });
  element('tutorial-retry').addEventListener('click', load);
  element('tutorial-close').addEventListener('click', close);
  addEventListener('keydown', ({ key }) => key === 'Escape' && close());

  addEventListener('message', ({ source, data }) => {
    if (source !== frame?.contentWindow || data?.source !== 'cartes-sur-table') return;
    if (data.event === 'ready') {
      frame.focus({ preventScroll: true });
      frame.contentWindow?.addEventListener(FRAME_EVENTS.depth, (event) =>
        followFrame(/** @type {CustomEvent} */ (event).detail),
      );
    }
    if (data.event === 'ready' || data.event === 'finished') show(data.event);
    if (data.event === 'close') close();
    // This replaces the tutorial's history entry, so that going back from the game leads to the rules.
    if (data.event === 'play') location.replace(play.href);
  });

  // After a reload the tutorial is closed but its history entry remains: step back out of it.
  entries.setDepth(0);
}
