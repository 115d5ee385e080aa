import createGame from 'cartes-wasm';
import { createBridge } from './bridge.js';
import { loadFonts } from './fonts.js';
import { createFrames } from './frames.js';
import { createGraphics } from './graphics.js';
import { listenToInput } from './input.js';
import { createRaster } from './raster.js';
import { createServices } from './services.js';
import { wakeDisk } from './storage-disk.js';
import { warmUp } from './warm-up.js';

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Shell} shell @returns {Promise<Game>} */
const instantiate = (shell) =>
  new Promise((resolve, reject) => {
    createGame({
      instantiateWasm(imports, done) {
        shell.wasm.instantiate(imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });

/**
 * @typedef {object} Shell
 * @property {() => void} ready Takes the loading screen away.
 * @property {(reason: 'crash' | 'download') => void} fail
 * @property {ReturnType<typeof import('./install.js').createInstall>} install
 * @property {ReturnType<typeof import('./preload-page.js').createPreloadPage>} preloadPage
 * @property {ReturnType<typeof import('./games-code.js').createGamesCode>} gamesCode
 * @property {ReturnType<typeof import('./wasm.js').createWasm>} wasm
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
  fonts.then(() => warmUp(part('stage'), graphics, raster, () => game !== undefined));
  wakeDisk();

  return async (/** @type {string} */ translation) => {
    [game] = await Promise.all([instantiate(shell), fonts]);
    const services = createServices({
      game,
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
