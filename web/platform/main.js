import createGame from 'cartes-wasm';
import { createBridge } from './bridge.js';
import { loadFonts } from './fonts.js';
import { createFrames } from './frames.js';
import { createGraphics } from './graphics.js';
import { listenToInput } from './input.js';
import { createRaster } from './raster.js';
import { createServices } from './services.js';
import { wakeDisk } from './storage-disk.js';

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<{ game: Game, addWasm(bytes: ArrayBuffer): Promise<unknown> }>}
 */
function instantiate(bytes) {
  /** @type {WebAssembly.Exports} */
  let first;
  // web/site/build/split-wasm.js makes the later parts, which import the first under an empty name.
  const addWasm = (/** @type {ArrayBuffer} */ more) => WebAssembly.instantiate(more, { '': first });
  return new Promise((resolve, reject) => {
    createGame({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(bytes, imports).then(({ instance }) => {
          first = instance.exports;
          done(instance);
        }, reject);
        return {};
      },
    }).then((game) => resolve({ game, addWasm }), reject);
  });
}

/**
 * @typedef {object} Shell
 * @property {() => void} ready Takes the loading screen away.
 * @property {(reason: 'crash' | 'download') => void} fail
 * @property {ReturnType<typeof import('./install.js').createInstall>} install
 * @property {ReturnType<typeof import('./preload-page.js').createPreloadPage>} preloadPage
 * @property {string} gamesWasm The address of the wasm's second part.
 * @property {() => void} wake Asks for a frame, once the game has started.
 */

/**
 * Sets up all that needs no wasm, and returns a function that starts the game. Null where there is no WebGL.
 * @param {Shell} shell
 */
export function prepare(shell) {
  /** @type {Game} */
  let game;
  const heap = () => game.HEAPU8;
  const frames = createFrames(
    (milliseconds, paint) => game._cartes_pass(milliseconds, paint),
    () => game._cartes_work() !== 0,
    () => shell.fail('crash'),
  );
  shell.wake = frames.wake;
  const graphics = createGraphics(/** @type {HTMLCanvasElement} */ (part('canvas')), heap, frames.wake);
  if (!graphics) return null;
  const raster = createRaster(graphics.upload);
  const fonts = loadFonts().then(raster.warmUp);
  wakeDisk();

  return async (/** @type {ArrayBuffer} */ bytes, /** @type {string} */ translation) => {
    const [started] = await Promise.all([instantiate(bytes), fonts]);
    game = started.game;
    const services = createServices({
      ...started,
      shell,
      graphics,
      raster,
      frames,
      element: part,
      translation,
    });
    game.bridge = createBridge(heap, services);
    if (!game._cartes_start()) return shell.fail('crash');
    listenToInput(part('stage'), game, frames);
    frames.start();
  };
}
