// The fixtures `rooms`, a room server that also serves the site, and `guest`, which gives another phone.
import { startRooms } from '../rooms/server.js';
import { deferDrawingIn } from './deferred-drawing.js';
import { addLayerWait } from './layer.js';
import { expect, Phone, test as base } from './phone.js';

/**
 * Passes a page's sockets on, and can cut them. Chromium's offline mode alone would leave an open one working.
 */
async function tunnelFor(context) {
  let isInside = false;
  let attempts = 0;
  const lines = [];
  await context.routeWebSocket(/rooms/, (page) => {
    attempts += 1;
    if (isInside) return page.close();
    const line = { page, server: page.connectToServer(), isDead: false };
    page.onMessage((frame) => line.isDead || line.server.send(frame));
    line.server.onMessage((frame) => line.isDead || page.send(frame));
    lines.push(line);
  });
  return {
    async enter() {
      isInside = true;
      await Promise.all(lines.splice(0).flatMap(({ page, server }) => [server.close(), page.close()]));
    },
    leave: () => (isInside = false),
    /** How many sockets the page has opened, or tried to. */
    attempts: () => attempts,
    /** The sockets stay open, and carry nothing more. */
    swallow: () => lines.forEach((line) => (line.isDead = true)),
  };
}

export const test = base.extend({
  luck: [undefined, { option: true }],
  settings: [undefined, { option: true }],

  rooms: async ({ luck, settings }, use) => {
    const server = await startRooms({ luck, settings });
    await use(server);
    await server.close();
  },

  guest: async ({ browser, rooms }, use) => {
    const contexts = [];
    const errors = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await context.addInitScript(addLayerWait);
      await deferDrawingIn(context);
      context.on('weberror', (error) => errors.push(error.error().message));
      const tunnel = await tunnelFor(context);
      return Object.assign(new Phone(await context.newPage(), rooms.url), { tunnel });
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const sees = (phone, words) => expect(phone.text(words).first()).toBeVisible();

export async function typeIn(phone, field, words) {
  await phone.control(field, 'textbox').fill(words);
  await phone.settled();
}

export async function codeOf(phone) {
  return (await phone.control(/^Code du salon/, 'img').getAttribute('aria-label')).slice(-6);
}

/** From a game's set-up to the lobby of a new room. Returns its code. */
export async function createRoom(phone, game, name) {
  await phone.open(`?jeu=${game}`);
  await phone.tap('Sur plusieurs téléphones');
  await typeIn(phone, 'Ton prénom', name);
  await phone.tap('Créer le salon');
  return codeOf(phone);
}

export async function joinRoom(phone, code, name) {
  await phone.open(`?salon=${code}`);
  if (name) await typeIn(phone, 'Ton prénom', name);
  await phone.tap(name ? 'Rejoindre' : 'Regarder seulement');
}

export async function discardFirst({ phone, hand }) {
  await phone.tap(hand.filter({ hasNotText: 'joker' }).first(), 'Défausser');
  if (await phone.control('Défausser quand même').isVisible()) await phone.tap('Défausser quand même');
}

export { expect };
