// The fixture `rami`: a Rami player on a phone whose pauses are short and whose deals repeat.
import { fixLuck, hasten, SHORT_ROUND } from './pace.js';
import { test as base } from './phone.js';
import { RamiPlayer } from './rami-player.js';

export const test = base.extend({
  rami: async ({ phone, page }, use) => {
    await fixLuck(page, SHORT_ROUND);
    await hasten(page);
    await use(new RamiPlayer(phone));
  },
});

export { expect } from './phone.js';
