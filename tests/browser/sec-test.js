// The fixture `sec`: a Mise à Sec player whose phone deals the same cards at every run.
import { test as base } from './phone.js';
import { fixRandomness, SecPlayer } from './sec-player.js';

export const test = base.extend({
  sec: async ({ phone, context }, use) => {
    await fixRandomness(context);
    await use(new SecPlayer(phone));
  },
});

export { expect } from './phone.js';
