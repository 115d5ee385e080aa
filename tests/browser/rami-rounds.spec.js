import { hasten } from './pace.js';
import { expect, test } from './phone.js';
import { RamiPlayer } from './rami-player.js';
import { FULL_TABLE, resumeRami } from './rami-positions.js';

test.beforeEach(({ page }) => hasten(page));

test('a full table of four plays on to the recap', async ({ phone }) => {
  const rami = new RamiPlayer(phone);
  await resumeRami(phone, FULL_TABLE);
  await expect(rami.melds).toHaveCount(18);
  await expect(rami.hand).toHaveCount(14);
  await rami.playRound();
  await expect(phone.control('Classement', 'group').getByText(/^\d\. /)).toHaveCount(4);
});
