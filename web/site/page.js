// What a script adds to a landing page. Without it, the same controls are plain links and instructions.
import { createInstall, Offer } from '../platform/install.js';

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const watch = /** @type {HTMLAnchorElement} */ (element('watch'));
/** @type {HTMLIFrameElement | undefined} */
let frame;

/** @param {string} status */
function showLessonStatus(status, finished = false) {
  element('lesson-status').textContent = status;
  element('lesson-play').hidden = !finished;
}

function openLesson() {
  if (!frame) {
    frame = document.createElement('iframe');
    frame.title = 'Le jeu, en mode leçon';
    frame.allow = 'web-share; screen-wake-lock';
    frame.src = watch.href;
    element('stage').append(frame);
    showLessonStatus('Un instant…');
  }
  element('lesson').hidden = false;
  element('stage').scrollIntoView({ block: 'center' });
  frame.focus({ preventScroll: true });
}

watch.addEventListener('click', (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openLesson();
});

element('lesson-close').addEventListener('click', () => {
  frame?.remove();
  frame = undefined;
  element('lesson').hidden = true;
  watch.focus();
});

addEventListener('message', ({ source, data }) => {
  if (source !== frame?.contentWindow || data?.source !== 'cartes-sur-table') return;
  if (data.event === 'ready') showLessonStatus('À vous de jouer');
  if (data.event === 'finished') showLessonStatus('Bravo\u00a0!', true);
});

const install = createInstall(() => {});
element('install').firstElementChild?.addEventListener('click', (event) => {
  // Whoever installs wants the game offline; a mere reader downloads nothing of it.
  navigator.serviceWorker?.register(new URL('sw.js', watch.href)).catch(() => {});
  if (install.offer() !== Offer.prompt) return;
  event.preventDefault();
  install.prompt();
});
