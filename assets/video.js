// The clip that unlocks carte blanche. It speaks of the stake, never of a drink, so it suits both modes.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fail, run } from '../cmake/scripts/project.js';
import { card } from '../web/site/cards.js';
import { published, stage } from './studio.js';

const SIZE = 640;
const SECONDS = 8;
const FRAME_RATE = 25;

/** @param {string} emoji @param {string} name */
const player = (emoji, name) => `<div class="player"><i>${emoji}</i>${name}</div>`;

const SCENES = `
  <div class="scene opening">
    <div class="blank"><svg viewBox="0 0 100 100"><use href="#art-star"/></svg></div><h1>Carte blanche</h1></div>
  <div class="scene guess"><h2>Devine juste…</h2>
    <div class="guesser">${player('🐼', 'Toi')}<p>Rouge !</p></div>
    <div class="flip">${card('??')}${card('8H', { large: true })}</div><h3>Bien vu !</h3></div>
  <div class="scene pick"><h2>… et choisis<br>qui prend la mise</h2>
    <div class="players">${player('🦊<u>🎩</u>', 'Zoé')}${player('🐙', 'Anaïs')}${player('🦄', 'Hugo')}</div>
    <div class="ring"></div><div class="stake">+1</div><div class="finger">👆</div><h3>Même le croupier !</h3></div>`;

/** @param {import('./studio.js').Page} page */
export async function makeVideo(page) {
  const style = readFileSync(join(import.meta.dirname, 'video.css'), 'utf8');
  await stage(page, { width: SIZE, height: SIZE, style, body: SCENES });
  const frames = mkdtempSync(join(tmpdir(), 'cartes-video-'));
  for (let frame = 0; frame < SECONDS * FRAME_RATE; frame++) {
    const seek = (/** @type {number} */ time) =>
      document.getAnimations().forEach((each) => (each.currentTime = time));
    await page.evaluate(seek, (1000 * frame) / FRAME_RATE);
    await page.screenshot({ path: join(frames, `${frame}.png`) });
  }
  // Baseline H.264 in yuv420p, with its index first, plays on every iPhone as soon as it starts to arrive.
  const encoding =
    `-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1
    -c:v libx264 -profile:v baseline -level 3.1 -pix_fmt yuv420p -preset veryslow -tune animation -crf 30
    -movflags +faststart -an`.split(/\s+/);
  const input = ['-framerate', `${FRAME_RATE}`, '-i', join(frames, '%d.png')];
  const { ok, output } = await run(['ffmpeg', '-y', ...input, ...encoding, published('carte-blanche.mp4')]);
  rmSync(frames, { recursive: true });
  if (!ok) fail(output);
}
