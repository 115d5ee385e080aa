import { RamiPlayer } from '../players/rami-player.js';
import { expect, test } from './phone.js';

test('a lesson creates no database, and stores nothing', async ({ phone, page }) => {
  await phone.open('?tutoriel=rami');
  await phone.tap(new RamiPlayer(phone).stock, 'Continuer');
  expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([
    0,
    [],
  ]);
});
