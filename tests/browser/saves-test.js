// Fixtures for the saves: `tab` opens the game in a new tab (`tab.at` with a query), and
// `stored` looks at the stores from another.
import { KEPT, KEPT_AT } from '../players/saves.js';
import { Phone } from './phone.js';
import { SecPlayer } from '../players/sec-player.js';
import { expect, test as base } from './sec-test.js';
import { stores } from './stores.js';

export const SAVE = 'save.json';

export const test = base.extend({
  tab: async ({ context, site }, use) => {
    const errors = [];
    await context.addInitScript((now) => (Date.now = () => now), KEPT_AT);
    const at = async (query, ...faults) => {
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      for (const fault of faults) await page.addInitScript(fault);
      const phone = new Phone(page, site.url);
      await phone.open(query);
      return { page, phone, sec: new SecPlayer(phone) };
    };
    await use(Object.assign((...faults) => at('', ...faults), { at }));
    expect(errors).toEqual([]);
  },

  stored: async ({ page, site }, use) => {
    await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(`${site.url}blank`);
    await use((edits) => stores(page, edits));
  },
});

/** Runs `cause`, which reloads the page, and waits for the game. */
export async function expectReload({ page, phone }, cause) {
  await Promise.all([page.waitForEvent('load', { timeout: 30_000 }), cause()]);
  await phone.ready();
}

export const inBothStores = (text) => ({ disk: { [SAVE]: text }, mirror: { [SAVE]: text } });

export { expectResumed, startAGame } from '../players/resuming.js';
export { expect, KEPT };
