// The snippet of docs/embedding.md, on a page of another origin.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../cmake/scripts/project.js';
import { startServer } from '../../cmake/scripts/server.js';
import { test as base, expect, Phone } from './phone.js';
import { SecPlayer } from '../players/sec-player.js';

const SNIPPET = /<iframe.*?<\/iframe>/s.exec(readFileSync(join(root, 'docs/embedding.md'), 'utf8'))[0];

const test = base.extend({
  /** Opens a host page that frames the game with these parameters, `above` pixels down. */
  embed: async ({ phone, page }, use, info) => {
    const folder = info.outputPath('host');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'before.html'), '<title>Before</title>');
    const host = await startServer({ folder });
    await use(async (query, { above = 0, hostName = '127.0.0.1' } = {}) => {
      const url = `http://${hostName}:${host.port}/`;
      writeFileSync(
        join(folder, 'index.html'),
        `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">
        <script>events = []; addEventListener('message', ({ data }) => events.push(data))</script>
        <div style="height: ${above}px"></div>${SNIPPET.replace(/src=".*?"/, `src="${phone.url}${query}"`)}
        <div style="height: 3000px"></div>`,
      );
      await page.goto(`${url}before.html`);
      await page.goto(url);
      return new Phone(page, phone.url, page.frameLocator('iframe'));
    });
    await host.close();
  },
});

const event = (name, game, tutorial) => ({ source: 'cartes-sur-table', event: name, game, tutorial });
const expectEvents = (page, ...events) =>
  expect.poll(() => page.evaluate(() => window.events)).toEqual(events);

test('the frame loads only when it nears the screen', async ({ embed, page }) => {
  const game = await embed('?tutoriel=rami', { above: 20_000 });
  await page.waitForLoadState('networkidle');
  await expectEvents(page);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await game.ready();
  await expectEvents(page, event('ready', 'rami', true));
});

test('unknown parameters and values are ignored', async ({ embed, page }) => {
  const game = await embed('?jeu=belote&tutoriel=&couleur=%zz');
  await game.reach(/^Mise à Sec/);
  await expectEvents(page, event('ready', null, false));
});

test('a tutorial tells of its end, and leads to a game without a history entry', async ({ embed, page }) => {
  const game = await embed('?tutoriel=sec');
  await game.tap('Passer');
  await expectEvents(page, event('ready', 'sec', true), event('finished', 'sec', true));
  await game.control('Jouer une vraie partie').tap();
  await game.tap('Mode rapide', 'C’est moi');
  await page.goBack();
  await expect(page).toHaveTitle('Before');
});

test('with `sortie=parent`, a tutorial leaves its exits to the page', async ({ embed, page }) => {
  const game = await embed('?tutoriel=sec&sortie=parent');
  await game.tap('Retour', 'Passer', 'Jouer une vraie partie');
  await expectEvents(page, ...['ready', 'close', 'finished', 'play'].map((name) => event(name, 'sec', true)));
  await expect(game.text('La leçon est finie')).toBeVisible();
});

test('a swipe and the wheel over the game scroll the page', async ({ embed, page }) => {
  const game = await embed('');
  const scroll = () => page.evaluate(() => scrollY);
  await game.reach(/^Rami/);
  await page.mouse.move(195, 300);
  await page.mouse.wheel(0, 100);
  await expect.poll(scroll).toBe(100);
  await game.drag(/^Rami/, { x: 195, y: 150 });
  await expect.poll(scroll).toBeGreaterThan(200);
  await expect(game.title).toHaveText(/^Cartes/);
});

test('with storage blocked, the game says so and plays to its end', async ({ embed, page }) => {
  // Another host name makes the frame a third party, which only some browsers deny storage by themselves.
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    if (window === top) return;
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
    for (const name of ['serviceWorker', 'locks']) Object.defineProperty(navigator, name, { get });
  });
  const game = await embed('?jeu=sec', { hostName: 'localhost' });
  await expect(game.text(/Sauvegarde impossible/)).toBeVisible();
  await game.tap('Compris');
  const player = new SecPlayer(game);
  await player.choose({ rounds: ['Quelle valeur'] });
  await game.tap('Lancer la partie');
  await player.playToRecap();
  await expectEvents(page, event('ready', 'sec', false), event('finished', 'sec', false));
});
