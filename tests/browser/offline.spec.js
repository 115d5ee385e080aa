import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../../cmake/scripts/project.js';
import { startServer } from '../../cmake/scripts/server.js';
import { writeServiceWorker } from '../../web/site/build/service-worker.js';
import { pages } from '../../web/site/pages.js';
import { test as base, expect, Phone, siteFolder } from './phone.js';
import { cachedForOffline, watchTrespasses } from './probe.js';
import { RamiPlayer } from '../players/rami-player.js';
import { SecPlayer } from '../players/sec-player.js';
import { faults } from './stores.js';

// A server for each test, since they stop it or deploy on it.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const server = await startServer({ folder: siteFolder, base: '/un/sous-chemin/' });
    await use(server);
    await server.close();
  },
  phone: ({ phone, host }, use) => use(Object.assign(phone, { url: host.url })),
});
test.use({ serviceWorkers: 'allow' });

/** Another release: its script and wasm differ and have other names, and those of the first are gone. */
async function makeBuildB(folder) {
  cpSync(siteFolder, folder, { recursive: true });
  let index = readFileSync(join(folder, 'index.html'), 'utf8');
  const endings = { js: Buffer.from('\nwindow.build = "B";'), wasm: Buffer.from([0, 2, 1, 66]) };
  for (const file of filesUnder(folder).filter((name) => name.startsWith('assets/game-'))) {
    const before = readFileSync(join(folder, file));
    const after = Buffer.concat([before, endings[file.split('.')[1]]]);
    const renamed = file.replace('game-', 'game-b');
    writeFileSync(join(folder, renamed), after);
    rmSync(join(folder, file));
    index = index.replaceAll(file, renamed).replace(`"${before.length}"`, `"${after.length}"`);
  }
  writeFileSync(join(folder, 'index.html'), index);
  await writeServiceWorker(folder);
  return folder;
}

async function deployUnder(page, host, folder) {
  host.deploy(await makeBuildB(folder));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const isWaiting = async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting);
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
}

const buildOf = (page) => page.evaluate(() => window.build ?? 'A');

test('after one visit, both games, the clip and the pages work with the server gone', async ({
  phone,
  page,
  host,
  context,
}) => {
  const trespasses = await watchTrespasses(context, host.url);
  await phone.open();
  await cachedForOffline(page);
  await host.close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

  await phone.open('?jeu=rami&utm_source=ami');
  await phone.tap('Lancer la partie', /^Pioche, /);
  await expect(new RamiPlayer(phone).hand).toHaveCount(14);

  await phone.open('?jeu=sec');
  await phone.tap('Options');
  await phone.flip('Carte blanche');
  await expect(page.getByText('Carte blanche débloquée pour une partie.').first()).toBeAttached({
    timeout: 60_000,
  });
  // The announcement comes a frame before the clip's screen goes, and that has a « Retour » too.
  await expect(phone.title).toHaveText('Options');
  await phone.tap('Retour', 'Mode rapide', 'C’est moi', /^Rouge/);
  await new SecPlayer(phone).sees(/a dit : Rouge/);

  const firstBytes = await page.evaluate(async () => {
    const response = await fetch('carte-blanche.mp4', { headers: { Range: 'bytes=4-7' } });
    return [response.status, await response.text()];
  });
  expect(firstBytes).toEqual([206, 'ftyp']);

  for (const { path, title } of pages) {
    await page.goto(`${host.url}${path.slice(0, -1)}?de=ami`);
    await expect(page).toHaveURL(`${host.url}${path}?de=ami`);
    await expect(page).toHaveTitle(new RegExp(title));
    await page.getByRole('link', { name: /^(Voir comment jouer|See how to play)$/ }).tap();
    await expect(page.getByRole('status')).toHaveText(/^(À vous de jouer|Over to you)$/);
  }
  expect(trespasses).toEqual([]);
});

test('a release waits while a game is played, then resumes that game', async ({
  phone,
  page,
  host,
}, info) => {
  const { hand } = new RamiPlayer(phone);
  await phone.open();
  await cachedForOffline(page);
  await expect(phone.control('Mettre à jour')).toBeHidden();
  await phone.tap(/^Rami/, 'Joueurs et règles');
  await phone.flip('Chrono');
  await phone.tap('Lancer la partie');

  await deployUnder(page, host, info.outputPath('b'));
  await phone.tap(/^Pioche, /);
  await expect(hand).toHaveCount(14);
  await expect(phone.control('Mettre à jour')).toBeHidden();
  const cards = await hand.allTextContents();

  // The server now has only the second release. A reload must not mix files of the two.
  await phone.reload();
  expect(await buildOf(page)).toBe('A');
  await phone.tap('Retour');
  await Promise.all([page.waitForEvent('load'), phone.control('Mettre à jour').tap()]);
  await phone.tap('Reprendre la partie');
  expect(await buildOf(page)).toBe('B');
  await expect(hand).toHaveText(cards);
  await phone.tap('Retour');
  await expect(phone.control('Mettre à jour')).toBeHidden();
});

test('an installed copy has the code for rooms, whatever its host has since deployed', async ({
  phone,
  page,
  host,
}) => {
  await phone.open('?jeu=rami');
  await cachedForOffline(page);
  await page.context().route('**/assets/rooms-*', (route) => route.fulfill({ status: 404 }));
  await phone.open('?jeu=rami');
  const files = filesUnder(siteFolder).filter((name) => /^assets\/rooms-.*\.(js|wasm)$/.test(name));
  const isCached = async (address) => Boolean(await caches.match(address));
  expect(files).toHaveLength(2);
  for (const file of files) expect(await page.evaluate(isCached, host.url + file), file).toBe(true);
  await phone.tap('Sur plusieurs téléphones');
  await expect(phone.text('Ce site n’a pas de salons')).toBeVisible();
});

test('a release still comes, and works offline, when the browser holds its worker back', async ({
  phone,
  page,
  host,
}, info) => {
  await page.addInitScript(() => (ServiceWorker.prototype.postMessage = () => {}));
  await phone.open();
  await cachedForOffline(page);
  await deployUnder(page, host, info.outputPath('b'));
  await Promise.all([page.waitForEvent('load'), phone.press('Mettre à jour')]);
  await cachedForOffline(page);
  await host.close();
  await phone.reload();
  expect(await buildOf(page)).toBe('B');
});

test('a release asks before it destroys a game that no store holds', async ({ phone, page, host }, info) => {
  for (const fault of [faults.diskBlocked, faults.mirrorFull]) await page.addInitScript(fault);
  await phone.open('?jeu=sec');
  await cachedForOffline(page);
  await phone.tap('Mode rapide', 'Compris', 'Retour');
  await deployUnder(page, host, info.outputPath('b'));
  await phone.tap('Mettre à jour', 'Plus tard');
  await phone.reach('Reprendre la partie');
  await phone.tap('Mettre à jour');
  await Promise.all([page.waitForEvent('load'), phone.press('Mettre à jour quand même')]);
  await expect.poll(() => buildOf(page)).toBe('B');
});

test('a release accepted in one tab does not reload another', async ({
  phone,
  page,
  host,
  context,
}, info) => {
  await phone.open('?tutoriel=sec');
  await cachedForOffline(page);
  await deployUnder(page, host, info.outputPath('b'));
  const other = new Phone(await context.newPage(), host.url);
  await other.open();
  await Promise.all([other.page.waitForEvent('load'), other.control('Mettre à jour').tap()]);
  await other.ready();
  await phone.tap('C’est moi');
  expect([await buildOf(page), await buildOf(other.page)]).toEqual(['A', 'B']);
});

test('the first save asks for persistent storage', async ({ phone, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await phone.open('?jeu=sec');
  await phone.tap('Mode rapide');
  expect(await page.evaluate(() => window.asked)).toBe(true);
});
