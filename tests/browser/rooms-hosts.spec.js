// Rooms seen from a site that has none, or that has them elsewhere.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../cmake/scripts/server.js';
import { applyHostSettings } from '../../web/site/build/host-settings.js';
import { createRoom, sees } from '../players/rooms.js';
import { LAN_URL, startRooms } from '../rooms/server.js';
import { Phone, siteFolder } from './phone.js';
import { expect, test } from './rooms-test.js';

test('a static host is asked nothing about rooms until a player asks, and then says it has none', async ({
  phone,
  page,
}) => {
  const asked = [];
  page.on('request', (request) => /rooms/.test(request.url()) && asked.push(request.url()));
  await phone.open('?jeu=rami');
  await phone.tap('Lancer la partie', /^Pioche, /, 'Retour', /^Rami/);
  expect(asked).toEqual([]);
  await page.route('**/rooms-*', (route) => route.abort());
  await phone.tap('Sur plusieurs téléphones');
  await sees(phone, 'La connexion est peut-être coupée');
  await page.unroute('**/rooms-*');
  await phone.tap('Réessayer');
  await sees(phone, 'Ce site n’a pas de salons');
  await phone.tap('Retour', 'Reprendre la partie');
  await expect(phone.title).toHaveText(/tour 1/);
});

test('code for rooms that the host no longer has calls for an update', async ({ phone, page }) => {
  await page.route('**/rooms-*', (route) => route.fulfill({ status: 404 }));
  await phone.open('?jeu=rami');
  await phone.tap('Sur plusieurs téléphones');
  await sees(phone, 'la dernière version du jeu');
  await page.unroute('**/rooms-*');
  await Promise.all([page.waitForEvent('load'), phone.press('Mettre à jour')]);
  await phone.ready();
});

test('a proxy’s own 429 reads as a busy server, which can be tried again', async ({ guest }) => {
  const phone = await guest();
  await phone.page.route('**/rooms', (route) => route.fulfill({ status: 429, body: '<h1>Slow down</h1>' }));
  await phone.open('?jeu=rami');
  await phone.tap('Sur plusieurs téléphones');
  await sees(phone, 'débordé');
  await phone.page.unroute('**/rooms');
  await phone.tap('Réessayer');
  await phone.usable('Créer le salon');
});

test('a link that no phone can open says so', async ({ guest }) => {
  const phone = await guest();
  await createRoom(phone, 'rami', 'Léa');
  await sees(phone, 'Ce lien ne marche que sur cet ordinateur');
});

test.describe('under LAN=1', () => {
  test.use({ settings: { LAN_URL } });

  test('a room made from loopback gives the network’s address', async ({ guest }) => {
    const phone = await guest();
    await phone.page.addInitScript(() => (navigator.share = async (shared) => (window.shared = shared)));
    const code = await createRoom(phone, 'rami', 'Léa');
    await phone.tap('Partager le lien d’invitation', 'Agrandir le QR code');
    expect(await phone.page.evaluate(() => window.shared.url)).toBe(`${LAN_URL}?salon=${code}`);
    await expect(phone.control(`QR code du lien ${LAN_URL}?salon=${code}`, 'img')).toBeVisible();
  });
});

test('a static host uses the room server that its build names', async ({ page }, info) => {
  const folder = info.outputPath('site');
  cpSync(siteFolder, folder, { recursive: true });
  const site = await startServer({ folder, base: '/jeu/' });
  const rooms = await startRooms({ settings: { ORIGINS: new URL(site.url).origin } });
  try {
    const index = join(folder, 'index.html');
    writeFileSync(index, applyHostSettings(readFileSync(index, 'utf8'), { roomsUrl: rooms.url }));
    await page.addInitScript(() => (navigator.share = async (shared) => (window.shared = shared)));
    const phone = new Phone(page, site.url);
    const code = await createRoom(phone, 'rami', 'Léa');
    await phone.tap('Partager le lien d’invitation');
    expect(await page.evaluate(() => window.shared.url)).toBe(`${site.url}?salon=${code}`);
  } finally {
    await Promise.all([site.close(), rooms.close()]);
  }
});
