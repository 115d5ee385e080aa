// The fixtures: `phone` and its `page`, its players `sec` and `rami`, the server `rooms`, and `guest`, which
// gives another phone on that server.
import { test as base } from '@playwright/test';
import { DEVICES } from '../../browser/devices.js';
import { fixLuck, SHORT_ROUND } from '../../browser/pace.js';
import { RamiPlayer } from '../../players/rami-player.js';
import { SecPlayer } from '../../players/sec-player.js';
import { expect } from './expect.js';
import { World } from './world.js';

export const test = base.extend({
  device: ['phone', { option: true }],
  reducedMotion: 'reduce',
  luck: [undefined, { option: true }],
  settings: [undefined, { option: true }],

  world: async ({ device, reducedMotion }, use) => {
    const world = new World({ ...DEVICES[process.env.DEVICE ?? device], reducedMotion });
    await use(world);
    world.close();
    if (world.clock.errors.length > 0) throw world.clock.errors[0];
  },

  phone: ({ world }, use) => use(world.newPhone()),
  page: ({ phone }, use) => use(phone.page),
  rooms: ({ world, luck, settings }, use) => use(world.startRooms({ luck, settings })),
  guest: ({ world, rooms }, use) => use(async () => world.newPhone(rooms.url)),
  sec: ({ phone }, use) => fixLuck(phone.page, 1).then(() => use(new SecPlayer(phone))),
  rami: ({ phone }, use) => fixLuck(phone.page, SHORT_ROUND).then(() => use(new RamiPlayer(phone))),
});

export { expect };
