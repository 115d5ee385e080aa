// Uses the wait for the wasm to do what would otherwise slow the first frames down. Nothing of it is seen.
import { pixelRatio } from './display.js';

// A browser prepares a font anew for each size, and then each letter. These sizes are the screens' usual ones.
const TEXT_SIZES = [17, 15, 16, 14, 13, 12, 20];
const TITLE_SIZES = [21, 19, 30, 34];
const LETTERS = 'abcdefghijlmnopqrstuvxzéàè’ ACJMQRS12345';
const WHITE = 0xffffff;
const SCRATCH_SIDE = 64;

/**
 * @param {HTMLElement} stage
 * @param {NonNullable<ReturnType<typeof import('./graphics.js').createGraphics>>} graphics
 * @param {ReturnType<typeof import('./raster.js').createRaster>} raster
 * @param {() => boolean} hasStarted From then on the atlas is the game's, and the remaining steps are dropped.
 */
export async function warmUp(stage, graphics, raster, hasStarted) {
  const ratio = pixelRatio();
  /** @param {number} title @param {number} size */
  const write = (title, size) => () =>
    raster.text(
      0,
      0,
      SCRATCH_SIDE,
      SCRATCH_SIDE,
      LETTERS,
      title,
      size * ratio,
      WHITE,
      Number.MAX_SAFE_INTEGER,
    );
  for (const step of [
    () => graphics.clearAtlas(SCRATCH_SIDE, 1),
    () => graphics.begin(stage.clientWidth, stage.clientHeight, ratio),
    ...TEXT_SIZES.map((size) => write(0, size)),
    ...TITLE_SIZES.map((size) => write(1, size)),
  ]) {
    await new Promise((resume) => setTimeout(resume));
    if (hasStarted()) return;
    step();
  }
}
