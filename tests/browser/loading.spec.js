import { fixLuck } from './pace.js';
import { expect, test } from './phone.js';
import { addProbe, framesAtRest, watchDownloads } from './probe.js';
import { RamiPlayer } from '../players/rami-player.js';
import { FULL_TABLE, resumeRami } from '../players/rami-positions.js';
import { ROUNDS, SecPlayer } from '../players/sec-player.js';

const WASM = '**/*.wasm';
const GAMES_WASM = '**/games-*.wasm';
const SETTINGS_WASM = '**/settings-*.wasm';
const EXTRA_WASM = '**/extra-*.wasm';
const partOf = (game) => `**/games-${game}-*.wasm`;
const refuse = (route) => route.abort();

/** Holds the first request that matches, and returns what lets it go on. */
async function hold(page, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(pattern, resolve, { times: 1 });
  return async () => (await promise).continue();
}

test('a first card of Mise à Sec needs less than 300 kB', async ({ phone, page }) => {
  const downloads = watchDownloads(page);
  for (const part of [partOf('rami'), SETTINGS_WASM, EXTRA_WASM]) await page.route(part, refuse);
  await phone.open();
  await phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi');
  await phone.usable(/^Rouge/);
  expect((await downloads()).bytes).toBeLessThan(300_000);
});

test('a first card of Rami needs less than 400 kB', async ({ phone, page }) => {
  const downloads = watchDownloads(page);
  for (const part of [partOf('sec'), SETTINGS_WASM, EXTRA_WASM]) await page.route(part, refuse);
  await phone.open('?jeu=rami');
  await phone.tap('Lancer la partie', /^Pioche, /);
  expect((await downloads()).bytes).toBeLessThan(400_000);
});

test('the home screen fetches both games within 450 kB, which then open with no network and no worker', async ({
  phone,
  page,
  context,
}) => {
  const downloads = watchDownloads(page);
  await Promise.all([
    ...[partOf('rami'), EXTRA_WASM].map((part) => page.waitForResponse(part)),
    phone.open(),
  ]);
  await phone.settled();
  expect((await downloads()).bytes).toBeLessThan(450_000);
  await context.setOffline(true);
  await phone.tap('Réglages', 'Retour', /^Rami/, 'Retour', /^Mise à Sec/, 'Mode rapide', 'C’est moi');
  await phone.usable(/^Rouge/);
  await phone.tap('Pause');
  await phone.usable('Quelqu’un arrive');
  await page.keyboard.press('Escape');
  await new SecPlayer(phone).playToRecap();
});

test('a table whose expert fails to come offers a retry, and she then plays', async ({ phone, page }) => {
  await page.route('**/extra-rami-marlene-*.wasm', refuse);
  await resumeRami(phone, { hands: ['5H 9C 2D', '5S 5D KC 8H'], player: 1 });
  await phone.usable('Réessayer');
  await page.unroute('**/extra-rami-marlene-*.wasm');
  await phone.tap('Réessayer');
  await phone.usable('Piocher');
});

test('a finale whose code fails to come offers a retry, and loses nothing', async ({ phone, page }) => {
  const sec = new SecPlayer(phone);
  await page.route('**/extra-sec-finale-*.wasm', refuse);
  await phone.open();
  await sec.seat('Léa', 'Hugo');
  await sec.choose({ flip: ['L’autoroute'], rounds: [ROUNDS[0]] });
  await phone.tap('Lancer la partie');
  await sec.playUntil(/Réessayer/);
  await page.unroute('**/extra-sec-finale-*.wasm');
  await phone.tap('Réessayer', 'Compris');
  await sec.playToRecap();
});

test('the home screen takes a tap before the game arrives, and the last tap is honoured', async ({
  phone,
  page,
}) => {
  const release = await hold(page, WASM);
  await page.goto(phone.url);
  await phone.control(/^Mise à Sec/).tap();
  await phone.control(/^Rami/).tap();
  await expect(page.getByRole('status')).toHaveText('Le jeu arrive…');
  await release();
  await expect(phone.title).toHaveText(/^Rami$/);
  await expect(page.locator('#early-home')).toBeHidden();
});

test('after a tap that came before the game, the back gesture leads home', async ({ phone, page }) => {
  const release = await hold(page, WASM);
  await page.goto(phone.url);
  await phone.control(/^Rami/).tap();
  await release();
  await expect(phone.title).toHaveText(/^Rami$/);
  await page.goBack();
  await phone.usable('Comment jouer');
});

test('a press that is under way when the game arrives wins over an earlier tap', async ({ phone, page }) => {
  const release = await hold(page, WASM);
  await page.goto(phone.url);
  await phone.control(/^Mise à Sec/).tap();
  await phone.control(/^Rami/).dispatchEvent('pointerdown');
  await release();
  await expect(phone.title).toHaveText(/^Rami$/);
});

test('nothing on the home screen moves when the game takes over', async ({ phone, page }) => {
  const sizes = [
    [390, 844],
    [320, 568],
    [375, 667],
    [640, 300],
    [1280, 800],
  ];
  async function places(selector, resize) {
    const found = [];
    for (const [width, height] of sizes) {
      await resize({ width, height });
      const boxes = await page
        .locator(selector)
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      found.push(...boxes.flatMap((box) => [box.left, box.top + box.height / 2, box.bottom]));
    }
    return found;
  }
  const release = await hold(page, WASM);
  await page.goto(phone.url);
  const early = await places('#early-home :is(h1, header p, button)', (size) => page.setViewportSize(size));
  await release();
  await phone.ready();
  const drawn = await places('#semantics :is(h1, p, button)', (size) => phone.resize(size));
  expect(drawn).toHaveLength(early.length);
  expect(early.filter((place, index) => Math.abs(place - drawn[index]) > 2)).toEqual([]);
});

test('a tap on the page waits there for its game, and Back gives up waiting', async ({ phone, page }) => {
  const release = await hold(page, WASM);
  await page.route(partOf('rami'), () => {});
  await page.goto(phone.url);
  await phone.control(/^Rami/).tap();
  await Promise.all([page.waitForRequest(partOf('rami')), release()]);
  await expect(page.getByRole('status')).toHaveText('Le jeu arrive…');
  await page.goBack();
  await expect(phone.title).toHaveText('Cartes sur table');
});

test('a tap that needs a slow part is honoured when it arrives', async ({ phone, page }) => {
  await page.route(GAMES_WASM, (route) => setTimeout(() => route.continue(), 500));
  await phone.open();
  await phone.tap(/^Mise à Sec/);
  // Read once, with no retry: every other test counts on `tap` having waited.
  expect(await phone.control('Mode rapide').count()).toBe(1);
});

test('without the games’ parts, every way into one offers a retry, which works', async ({ phone, page }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Lancer la partie', /^Pioche, /, 'Retour');
  await page.route(GAMES_WASM, refuse);
  await phone.open();
  for (const way of ['Reprendre la partie', 'Réglages', /^Rami/]) await phone.tap(way, 'Plus tard');
  await phone.tap('Comment jouer', /^Rami, En/, 'Plus tard', /^Mise à Sec/);
  await phone.usable('Réessayer');
  await page.unroute(GAMES_WASM);
  await phone.tap('Réessayer', 'Courte', 'Lancer la partie');
  await expect(phone.title).toHaveText(/^Manche 1 sur 3/);
});

test('a part that fails after a tap on the page offers a retry too', async ({ phone, page }) => {
  const release = await hold(page, WASM);
  await page.route(GAMES_WASM, refuse);
  await page.goto(phone.url);
  await phone.control(/^Mise à Sec/).tap();
  await release();
  await phone.usable('Réessayer');
  await page.unroute(GAMES_WASM);
  await phone.tap('Réessayer');
  await phone.usable('Mode rapide');
});

test('the settings offer a retry when their own part fails', async ({ phone, page }) => {
  await page.route(SETTINGS_WASM, refuse);
  await phone.open();
  await phone.tap('Réglages');
  await phone.usable('Réessayer');
  await page.unroute(SETTINGS_WASM);
  await phone.tap('Réessayer');
  await expect(phone.title).toHaveText('Réglages');
});

test('a part that the host no longer has calls for an update', async ({ phone, page }) => {
  await page.route(GAMES_WASM, (route) => route.fulfill({ status: 404 }));
  await phone.open('?jeu=sec');
  await phone.usable('Mettre à jour');
});

test('Mise à Sec is played without Rami’s part, and a saved match of Rami stays whole', async ({
  phone,
  page,
}) => {
  const { hand } = new RamiPlayer(phone);
  await phone.open('?jeu=rami');
  await phone.tap('Lancer la partie', /^Pioche, /);
  await expect(hand).toHaveCount(14);
  const cards = await hand.allTextContents();
  await phone.tap('Retour');
  await page.route(partOf('rami'), refuse);
  await phone.open();
  await phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi', /^Rouge/);
  await new SecPlayer(phone).sees(/a dit : Rouge/);
  await page.unroute(partOf('rami'));
  await phone.open('?jeu=rami');
  await phone.tap('Reprendre la partie');
  await expect(hand).toHaveText(cards);
});

test('Rami is played without Mise à Sec’s part, and a saved game of that stays whole', async ({
  phone,
  page,
}) => {
  // This seed deals a red card, so the game resumes on the same answer, with the offer to double.
  await fixLuck(page, 1);
  await phone.open('?jeu=sec');
  await phone.tap('Mode rapide', 'C’est moi', /^Rouge/);
  await new SecPlayer(phone).sees(/a dit : Rouge/);
  await page.route(partOf('sec'), refuse);
  await phone.open('?jeu=rami');
  await phone.tap('Lancer la partie', /^Pioche, /);
  await expect(new RamiPlayer(phone).hand).toHaveCount(14);
  await page.unroute(partOf('sec'));
  await phone.open('?jeu=sec');
  await phone.tap('Reprendre la partie');
  await new SecPlayer(phone).sees(/a dit : Rouge/);
});

for (const [fault, pattern, answer] of [
  ['the wasm is cut off', WASM, (route) => route.abort()],
  ['the script is missing', '**/assets/*.js', (route) => route.fulfill({ status: 404 })],
  ['a captive portal answers', WASM, (route) => route.fulfill({ body: '<h1>Wi-Fi</h1>' })],
]) {
  test(`when ${fault}, the page says so and a retry works`, async ({ phone, page }) => {
    await page.route(pattern, answer);
    await page.goto(phone.url);
    await expect(page.getByRole('alert')).toContainText('n’a pas pu être téléchargé');
    await page.unroute(pattern);
    await phone.control('Réessayer').tap();
    await phone.ready();
  });
}

for (const [fault, named, cause] of [
  ['is absent', 'WebAssembly', () => delete window.WebAssembly],
  ['is too old', 'WebAssembly', () => (WebAssembly.instantiate = () => Promise.reject(new Error('opcode')))],
  [
    'is not there, with its SIMD',
    'iOS 16.4',
    () => (WebAssembly.validate = (bytes) => !bytes.includes(0x7b)),
  ],
  ['is absent', 'WebGL', () => (HTMLCanvasElement.prototype.getContext = () => null)],
]) {
  test(`when ${named} ${fault}, the page says so in French`, async ({ phone, page }) => {
    await page.addInitScript(cause);
    await page.goto(phone.url);
    await expect(page.getByRole('alert')).toHaveText(new RegExp(`^Ce navigateur ne peut pas .*${named}`));
    await expect(phone.control('Réessayer')).toBeVisible();
  });
}

test('Safari without WebAssembly is told about Lockdown Mode, not to update', async ({ phone, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    delete window.WebAssembly;
  });
  await page.goto(phone.url);
  await expect(page.getByRole('alert')).toContainText('mode Isolement');
});

test.describe('at rest', () => {
  test.use({ reducedMotion: 'no-preference' });
  test.beforeEach(({ page }) => addProbe(page));

  test('the home screen and a question draw no frame', async ({ phone, page }) => {
    await phone.open();
    expect((await framesAtRest(page, 1.5)).frames).toBe(0);
    await phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi');
    expect((await framesAtRest(page, 1.5)).frames).toBe(0);
    expect(await page.evaluate(() => window.probe.frames)).toBeGreaterThan(3);
  });

  test('a Rami table draws no frame without the clock', async ({ phone, page }) => {
    await resumeRami(phone, FULL_TABLE);
    expect((await framesAtRest(page, 1.5)).frames).toBe(0);
  });

  test('a running clock draws one frame a second', async ({ phone, page }) => {
    await resumeRami(phone, { ...FULL_TABLE, timed: true });
    const { frames, seconds } = await framesAtRest(page, 4);
    expect(frames).toBeGreaterThan(0);
    expect(frames).toBeLessThanOrEqual(Math.ceil(seconds));
  });
});
