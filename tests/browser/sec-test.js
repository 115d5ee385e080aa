// The fixture `sec`: a Mise à Sec player. Every tab deals the same cards at each run, with short pauses.
import { fixLuck, hasten } from './pace.js';
import { test as base } from './phone.js';
import { SecPlayer } from '../players/sec-player.js';

export const test = base.extend({
  context: async ({ context }, use) => {
    await fixLuck(context, 1);
    await hasten(context);
    await use(context);
  },
  sec: ({ phone }, use) => use(new SecPlayer(phone)),
});

export { expect } from './phone.js';
