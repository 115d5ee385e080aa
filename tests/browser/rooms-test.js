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
  const lines = [];
  await context.routeWebSocket(/rooms/, (page) => {
    if (isInside) return page.close();
    lines.push({ page, server: page.connectToServer() });
  });
  return {
    async enter() {
      isInside = true;
      await Promise.all(lines.splice(0).flatMap(({ page, server }) => [server.close(), page.close()]));
    },
    leave: () => (isInside = false),
  };
}

export const test = base.extend({
  settings: [undefined, { option: true }],

  rooms: async ({ settings }, use) => {
    const server = await startRooms({ settings });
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

export { expect };
