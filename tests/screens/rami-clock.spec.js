import { listen } from '../players/listener.js';
import { expect, test } from './harness/test.js';
import { RamiPlayer } from '../players/rami-player.js';
import { FULL_TABLE, HUGO, LEA, resumeRami } from '../players/rami-positions.js';

test.use({ device: 'small-phone' });

const TIMED = {
  players: [LEA, HUGO],
  hands: ['6H 4C QS 2S', '3H 6S TC JD'],
  table: ['5H JK 7H'],
  stock: '9C',
  timed: true,
};

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('the clock warns, then a time-out puts an owed joker back and discards', async ({ phone, page }) => {
  const rami = new RamiPlayer(phone);
  const heard = await listen(page);
  await resumeRami(phone, TIMED);
  await phone.tap(rami.curtain, 'Piocher', rami.card('6H'), rami.litMelds);
  await expect(rami.card('JK')).toHaveAccessibleDescription('À poser ce tour');
  await page.clock.runFor(46_000);

  await expect(phone.text('Passez le téléphone à Hugo')).toBeVisible();
  await expect(rami.discardPile).toHaveText('Défausse, 9 de trèfle');
  await expect(phone.control(/^Léa\s: 4\scartes/, 'img')).toBeVisible();
  expect(await heard()).toEqual(
    expect.arrayContaining(['Plus que 10 secondes.', expect.stringMatching(/^Temps écoulé/)]),
  );
  await phone.tap(rami.curtain);
  await expect(rami.melds).toHaveText([/joker pour le 6 de cœur/]);
});

test('after a time-out, « Voir mes cartes » is clear of where the late player’s finger may be', async ({
  phone,
  page,
}) => {
  const rami = new RamiPlayer(phone);
  await resumeRami(phone, { ...TIMED, hands: [FULL_TABLE.hands[0].slice(0, -3), TIMED.hands[1]] });
  await phone.tap(rami.curtain, 'Piocher');
  const boxes = await rami.hand
    .or(rami.discardPile)
    .or(phone.control('Conseil'))
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await page.clock.runFor(46_000);
  await expect(phone.text('Passez le téléphone à Hugo')).toBeVisible();
  const button = await rami.curtain.boundingBox();
  expect(boxes).toHaveLength(16);
  expect(button.y + button.height).toBeLessThanOrEqual(Math.min(...boxes.map(({ top }) => top)));
});

test('« Chrono » is on for two people and off for one, until someone chooses', async ({ phone }) => {
  const clock = phone.control('Chrono', 'switch');
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles');
  await expect(clock).not.toBeChecked();
  await phone.tap('Ajouter un joueur');
  await expect(clock).toBeChecked();
  await phone.flip('Chrono');
  await phone.tap('Ajouter un joueur');
  await expect(clock).not.toBeChecked();
});

test('the clock stands still behind the curtain, a sheet, the rules and a hidden page', async ({
  phone,
  page,
}) => {
  const rami = new RamiPlayer(phone);
  const twoMinutesPass = async () => {
    await phone.settled();
    await page.clock.runFor(120_000);
    await phone.settled();
  };
  await resumeRami(phone, TIMED);
  await twoMinutesPass();
  await expect(phone.control(/^Chrono\s: 45\s/, 'img')).toBeVisible();
  await phone.tap(rami.curtain, 'Derniers tours');
  await twoMinutesPass();
  await phone.tap('Fermer', 'Aide');
  await twoMinutesPass();
  await phone.tap('Retour');
  await setHidden(page, true);
  await twoMinutesPass();
  await setHidden(page, false);
  await phone.settled();
  await rami.expectHand(TIMED.hands[0]);

  await twoMinutesPass();
  await expect(phone.text('Passez le téléphone à Hugo')).toBeVisible();
});
