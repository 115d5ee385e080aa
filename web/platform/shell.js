// Downloads and starts the game. It is inlined in shell.html, so it can report that anything else failed.
import PRELOAD_WORDS from 'preload-words';
import TEXTS from 'texts:shell.js';
import { createGamesCode } from './games-code.js';
import { createPreloadPage } from './preload-page.js';
import { createInstall } from './install.js';
import { chosenLanguage } from './language.js';

const STALL_MS = 30_000;

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const loading = part('loading');
// The longest download starts before anything is laid out.
const wasm = fetch(String(loading.dataset.wasm)).catch(() => null);
const bar = /** @type {HTMLProgressElement} */ (part('progress'));
const language = chosenLanguage(Object.keys(TEXTS));
const { page, failures } = TEXTS[language];
/** @type {(first: WebAssembly.Exports) => void} */
let linkParts;
/** @type {Promise<WebAssembly.Exports>} */
const firstPart = new Promise((resolve) => (linkParts = resolve));
const addWasm = async (/** @type {ArrayBuffer} */ bytes) =>
  WebAssembly.instantiate(bytes, { primary: await firstPart });
const gamesCode = createGamesCode(JSON.parse(String(loading.dataset.games)), addWasm, () => shell.wake());
const preloadPage = createPreloadPage(PRELOAD_WORDS[language], () => shell.wake(), gamesCode.load);
/** @type {ArrayBuffer} */
let firstBytes;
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
  },
  gamesCode,
  addWasm,
  async instantiate(imports) {
    const { instance } = await WebAssembly.instantiate(firstBytes, imports);
    linkParts(instance.exports);
    return instance;
  },
  // The browser offers installation once, maybe before the game has arrived.
  install: createInstall(() => shell.wake()),
  wake() {},
};

async function download() {
  const response = await wasm;
  if (!response?.ok || !response.body) throw new Error('No wasm');
  const reader = response.body.getReader();
  const bytes = new Uint8Array(Number(loading.dataset.bytes));
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes.set(read.value, length);
    length += read.value.length;
    bar.value = length / bytes.length;
    preloadPage.showProgress(bar.value);
    expectProgress();
  }
  // A Wi-Fi login page may answer in place of the wasm. Report a failed download, not an old browser.
  if (length !== bytes.length) throw new Error('Not the wasm');
  return bytes.buffer;
}

async function downloadTranslation() {
  const { translation } = PRELOAD_WORDS[language];
  return translation && String(await (await fetch(translation)).json());
}

async function start() {
  // Every Safari that can run this script has WebAssembly, unless Lockdown Mode has removed it.
  if (typeof WebAssembly !== 'object')
    return fail(navigator.vendor.startsWith('Apple') ? 'lockdown' : 'wasm');
  expectProgress();
  const script = new URL(String(loading.dataset.script), document.baseURI).href;
  const files = Promise.all([download(), downloadTranslation()]).catch(() => null);
  const main = await import(script).catch(() => null);
  if (!main) return fail('download');
  part('stage').hidden = false;
  // The script comes first, and sets WebGL up while the wasm is still arriving.
  const launch = main.prepare(shell);
  if (!launch) return fail('webgl');
  const fetched = await files;
  clearTimeout(stall);
  if (!fetched) return fail('download');
  firstBytes = fetched[0];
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
