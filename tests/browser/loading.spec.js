import { expect, test } from './phone.js';
import { addProbe, framesAtRest, watchDownloads } from './probe.js';
import { FULL_TABLE, resumeRami } from '../players/rami-positions.js';

const WASM = '**/*.wasm';
const GAMES_WASM = '**/games-*.wasm';

/** Holds the first request that matches, and returns what lets it go on. */
async function hold(page, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(pattern, resolve, { times: 1 });
  return async () => (await promise).continue();
}

test('a usable home screen costs less than 400 kB', async ({ phone, page }) => {
  const downloads = watchDownloads(page);
  await page.route(GAMES_WASM, (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), phone.open()]);
  await phone.reach(/^Rami/);
  const { files, bytes } = await downloads();
  expect(files.find(({ url }) => url.endsWith('.wasm')).bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(400_000);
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
  await expect(phone.title).toHaveText(/^Rami\s: qui joue/);
  await expect(page.locator('#early-home')).toBeHidden();
});

test('after a tap that came before the game, the back gesture leads home', async ({ phone, page }) => {
  const release = await hold(page, WASM);
  await page.goto(phone.url);
  await phone.control(/^Rami/).tap();
  await release();
  await expect(phone.title).toHaveText(/^Rami\s: qui joue/);
  await page.goBack();
  await phone.usable('Comment jouer');
});

test('a press that is under way when the game arrives wins over an earlier tap', async ({ phone, page }) => {
  const release = await hold(page, WASM);
  await page.goto(phone.url);
  await phone.control(/^Mise à Sec/).tap();
  await phone.control(/^Rami/).dispatchEvent('pointerdown');
  await release();
  await expect(phone.title).toHaveText(/^Rami\s: qui joue/);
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

test('a tap that needs a slow second wasm is honoured when it arrives', async ({ phone, page }) => {
  await page.route(GAMES_WASM, (route) => setTimeout(() => route.continue(), 500));
  await phone.open('?jeu=sec');
  await phone.tap('Mode rapide');
  // Read once, with no retry: every other test counts on `tap` having waited.
  expect(await phone.control('C’est moi').count()).toBe(1);
});

test('without the second wasm, both set-ups work and every way on waits for it', async ({ phone, page }) => {
  await resumeRami(phone, FULL_TABLE);
  await page.route(GAMES_WASM, (route) => route.abort());
  await phone.reload();
  const waits = async (...names) => {
    for (const name of names) await phone.tap(...[name].flat(), 'Plus tard');
  };
  await waits('Reprendre la partie', 'Réglages', ['Comment jouer', /^Rami, En/]);
  await phone.tap(/^Rami/, 'Rami 51', /^Place 2/, /^Expert/, 'Ajouter un joueur');
  await waits('Aide', 'Règles maison', 'Donne du jour', 'Énigmes', 'Palmarès', 'Reprendre la partie');
  await waits(['Lancer la partie', 'Nouvelle partie']);
  await phone.tap(
    'Retour',
    /^Mise à Sec/,
    'Courte',
    'Sans alcool',
    'Ajouter un joueur',
    /^Modifier/,
    'Fermer',
  );
  await waits('Options', 'Mode rapide');
  await phone.tap('Lancer la partie');
  await phone.usable('Réessayer');
  await page.unroute(GAMES_WASM);
  await phone.tap('Réessayer');
  await expect(phone.title).toHaveText(/^Manche 1 sur 3/);
});

test('a second wasm that the host no longer has calls for an update', async ({ phone, page }) => {
  await page.route(GAMES_WASM, (route) => route.fulfill({ status: 404 }));
  await phone.open('?jeu=sec');
  await phone.tap('Mode rapide');
  await phone.usable('Mettre à jour');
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
    await Promise.all([
      phone.open(),
      page.waitForEvent('requestfinished', (got) => /games.*wasm/.test(got.url())),
    ]);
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
