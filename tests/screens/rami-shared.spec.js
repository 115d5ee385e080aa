// Several people on one phone, and fingers that tap twice.
import { HUGO, LEA, resumeRami } from '../players/rami-positions.js';
import { expect, test } from './harness/test.js';

const SHARED = { players: [LEA, HUGO], hands: ['2S 9H KC', '3H 6S TC JD'], phase: 'play' };

/** Two taps exactly `gap` ms apart. */
async function tapTwice(phone, target, gap) {
  const { x, y } = await phone.reach(target);
  await phone.page.touchscreen.tap(x, y);
  await phone.page.clock.runFor(gap);
  await phone.page.touchscreen.tap(x, y);
  await phone.settled();
}

for (const gap of [450, 2000]) {
  test(`a second tap on « Défausser » after ${gap} ms shows no hand`, async ({ phone, rami }) => {
    await resumeRami(phone, SHARED);
    await phone.tap(rami.curtain, rami.card('KC'));
    await tapTwice(phone, 'Défausser', gap);
    await expect(phone.text('Passez le téléphone à Hugo')).toBeVisible();
    await expect(rami.hand).toHaveCount(0);
  });
}

test('an open hand names its holder, who can hide it again', async ({ phone, rami }) => {
  await resumeRami(phone, SHARED);
  await phone.tap(rami.curtain);
  await expect(phone.title).toContainText('Léa');
  await phone.tap('Cacher mes cartes');
  await expect(rami.hand).toHaveCount(0);
  await phone.tap(rami.curtain);
  await rami.expectHand('2S 9H KC');
});

test('a double tap on « Annuler » takes back one move', async ({ phone, rami }) => {
  await resumeRami(phone, { hands: ['5H 6H 7H 9S 9D 9C KC', '3H 6S'], phase: 'play' });
  for (const meld of ['5H 6H 7H', '9S 9D 9C']) {
    await rami.pick(meld);
    await phone.tap('Poser');
  }
  await tapTwice(phone, 'Annuler', 450);
  await expect(rami.melds).toHaveCount(1);
});
