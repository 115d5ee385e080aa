// One load of the page: a happy-dom window on simulated time, and a process of the native game.
import { join } from 'node:path';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import { Window } from 'happy-dom';
import { textsPlugin } from '../../../web/site/build/texts-plugin.js';
import { newCanvas, remembered } from './fonts.js';
import { clampScrolls } from './geometry.js';
import { Program } from './program.js';

const FRAME_MS = 16;
const DATABASE_MS = 2;
const EXPORTS = ['start', 'pass', 'work', 'pointer', 'signal'];
const HTML = `<title>Cartes sur table</title>
  <main><div id="stage" style="padding:0px"><div id="semantics"></div><div id="live"></div></div></main>`;

const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, 'start-game.js')],
  bundle: true,
  write: false,
  plugins: [textsPlugin],
});
const services = new Script(outputFiles[0].text, { filename: 'services' });

/** The window's timers, frames and tasks. None runs once the window has closed. */
function timersOf(window, clock, isOpen) {
  const start = clock.now;
  const setTimeout = (task, delay = 0, ...values) => clock.after(delay, () => isOpen() && task(...values));
  const requestAnimationFrame = (task) => setTimeout(task, FRAME_MS - (clock.now % FRAME_MS));
  const nextFrame = () => new Promise((done) => clock.after(FRAME_MS - (clock.now % FRAME_MS), done));
  return {
    setTimeout,
    requestAnimationFrame,
    setInterval: (task, delay) => clock.every(delay, () => isOpen() && task()),
    clearTimeout: (timer) => clock.cancel(timer),
    clearInterval: (timer) => clock.cancel(timer),
    performance: { now: () => clock.now - start },
    MessageChannel: class {
      port1 = {};
      port2 = {
        postMessage: () => setTimeout(() => [this.port1.onmessage(), clampScrolls(window.document)]),
      };
    },
    /** As in ../../browser/layer.js. */
    awaitLayer: () =>
      nextFrame()
        .then(nextFrame)
        .then(() => clock.runFor(2)),
  };
}

/** `globals` replace happy-dom's. */
export function openWindow({ clock, stores, url, device, globals }) {
  let isOpen = true;
  let program;
  const window = new Window({ url, settings: { errorCapture: 'disabled' } });
  const { document } = window;
  document.write(HTML);
  const createElement = document.createElement.bind(document);
  document.createElement = (tag) => (tag === 'canvas' ? newCanvas() : createElement(tag));
  Object.defineProperty(document, 'hidden', { value: false, configurable: true });

  const replaced = {
    ...timersOf(window, clock, () => isOpen),
    localStorage: stores.localStorage,
    indexedDB: stores.indexedDB,
    devicePixelRatio: device.deviceScaleFactor,
    matchMedia: (query) => ({
      matches: query.includes(`motion: ${device.reducedMotion}`),
      addEventListener() {},
    }),
    navigator: {
      userAgent: 'native',
      languages: ['fr-FR'],
      maxTouchPoints: 1,
      locks: stores.locks,
      clipboard: { writeText() {} },
    },
    BroadcastChannel: undefined,
    ...globals,
  };
  for (const [name, value] of Object.entries(replaced))
    Object.defineProperty(window, name, { value, writable: true, configurable: true });
  window.Date.now = () => clock.now;

  function startGame() {
    const game = stores.fileSystem((task) => window.setTimeout(task, DATABASE_MS));
    program = new Program((method, values) => {
      const [service, name] = method.split('.');
      return game.services[service][name](...values);
    });
    for (const name of EXPORTS)
      game[`_cartes_${name}`] = (...values) => program.call(`cartes_${name}`, ...values);
    services.runInContext(window);
    window.startGame({
      game,
      remembered,
      translate: (language) => program.call('translation', language),
      onCrash: (error) => clock.errors.push(error),
    });
  }

  function close() {
    window.dispatchEvent(new window.Event('pagehide'));
    isOpen = false;
    program?.close();
    window.happyDOM.close();
  }

  return { window, startGame, close };
}
