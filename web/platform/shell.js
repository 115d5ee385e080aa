// Downloads and starts the game. It is inlined in shell.html, so it can report that anything else failed.
import PRELOAD_WORDS from 'preload-words';
import TEXTS from 'texts:shell.js';
import { createGamesCode } from './games-code.js';
import { createPreloadPage } from './preload-page.js';
import { createInstall } from './install.js';
import { chosenLanguage } from './language.js';
import { createWasm } from './wasm.js';

const STALL_MS = 30_000;
// A module that only names the vector type.
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const loading = part('loading');
// The longest download starts before anything is laid out.
const wasm = createWasm(String(loading.dataset.wasm), Number(loading.dataset.bytes));
const bar = /** @type {HTMLProgressElement} */ (part('progress'));
const language = chosenLanguage(Object.keys(TEXTS));
const { page, failures } = TEXTS[language];
const gamesCode = createGamesCode(JSON.parse(String(loading.dataset.games)), wasm.add, () => shell.wake());
const preloadPage = createPreloadPage(PRELOAD_WORDS[language], () => shell.wake(), gamesCode.load);
let stall = 0;

document.documentElement.lang = language;
part('retry').textContent = page.retry;
bar.ariaLabel = page.loading;
if (language !== 'fr')
  document.querySelector('link[rel=manifest]')?.setAttribute('href', `manifest-${language}.webmanifest`);

/** @param {keyof typeof failures} reason */
function fail(reason) {
  clearTimeout(stall);
  preloadPage.closeHome();
  preloadPage.closeInvite();
  part('message').textContent = failures[reason];
  loading.hidden = part('retry').hidden = false;
  bar.hidden = part('stage').hidden = true;
}

function expectProgress() {
  clearTimeout(stall);
  if (!bar.hidden) stall = window.setTimeout(() => fail('download'), STALL_MS);
}

/** @type {import('./main.js').Shell} */
const shell = {
  fail,
  preloadPage,
  ready() {
    preloadPage.closeHome();
    loading.hidden = true;
    gamesCode.prefetch();
  },
  gamesCode,
  wasm,
  // The browser offers installation once, maybe before the game has arrived.
  install: createInstall(() => shell.wake()),
  wake() {},
};

/** @param {number} share */
function showProgress(share) {
  bar.value = share;
  preloadPage.showProgress(share);
  expectProgress();
}

async function downloadTranslation() {
  const { translation } = PRELOAD_WORDS[language];
  return translation && String(await (await fetch(translation)).json());
}

async function start() {
  // Every Safari that can run this script has WebAssembly, unless Lockdown Mode has removed it.
  if (typeof WebAssembly !== 'object')
    return fail(navigator.vendor.startsWith('Apple') ? 'lockdown' : 'wasm');
  if (!WebAssembly.validate(SIMD_PROBE)) return fail('wasm');
  expectProgress();
  const script = new URL(String(loading.dataset.script), document.baseURI).href;
  const files = Promise.all([wasm.download(showProgress), downloadTranslation()]).catch(() => null);
  const main = await import(script).catch(() => null);
  if (!main) return fail('download');
  part('stage').hidden = false;
  // The script comes first, and sets WebGL up while the wasm is still arriving.
  const launch = main.prepare(shell);
  if (!launch) return fail('webgl');
  const fetched = await files;
  clearTimeout(stall);
  if (!fetched) return fail('download');
  await launch(fetched[1]).catch(() => bar.hidden || fail('wasm'));
}

// graphics.js keeps asking for a WebGL context while this message shows, and hides it once it has one.
addEventListener('cartes-graphics', (event) => {
  const { lost } = /** @type {CustomEvent} */ (event).detail;
  part('message').textContent = lost ? failures.lost : '';
  loading.hidden = part('retry').hidden = !lost;
  bar.hidden = true;
  part('stage').inert = lost;
});
part('retry').addEventListener('click', () => location.reload());
start();
