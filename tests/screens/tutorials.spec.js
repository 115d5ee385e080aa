import { resumeRami } from '../players/rami-positions.js';
import { SecPlayer } from '../players/sec-player.js';
import { expect, test } from './harness/test.js';

test.use({ device: 'small-phone' });

const stored = (page) =>
  page.evaluate(async () => ({ mirror: { ...localStorage }, databases: await indexedDB.databases() }));

test('Marlène’s course plays to its end, stores nothing, and offers a real game', async ({
  phone,
  rami,
  page,
}) => {
  const lay = async (cards) => {
    await rami.pick(cards);
    await phone.tap('Poser');
  };
  const chapters = {
    Piocher: () => phone.tap(rami.stock),
    'La suite': () => lay('7H 5H 6H'),
    'Le brelan': () => lay('9C 9S 9D').then(() => phone.tap(rami.card('KD'), 'Défausser')),
    'L’as': () => phone.tap(rami.discardPile).then(() => lay('AC QC KC')),
    'Le joker': () => lay('JK 8D TD'),
    Compléter: () => phone.drag(rami.card('8H'), rami.melds.first()),
    'Reprendre un joker': () => phone.tap(rami.card('QS'), rami.litMelds).then(() => lay('4C 4D JK')),
    Gagner: () => phone.tap(rami.card('2S'), 'Défausser'),
  };
  await phone.open('?tutoriel=rami');
  for (const [title, play] of Object.entries(chapters)) {
    await expect(phone.title).toContainText(title);
    await play();
    await phone.tap('Continuer');
  }
  await expect(phone.text('La leçon est finie')).toBeVisible();
  expect(await stored(page)).toEqual({ mirror: {}, databases: [] });
  await phone.press('Jouer une vraie partie');
  await expect(phone.title).toHaveText(/^Rami$/);
});

test('a wrong move is explained, and a step can be shown, skipped and replayed', async ({ phone, rami }) => {
  await phone.open('?tutoriel=rami');
  await phone.tap(rami.discardPile);
  await expect(phone.text(/^Vous pourriez prendre cette dame/)).toBeVisible();
  await expect(rami.hand).toHaveCount(8);

  await phone.tap('Passer');
  await rami.pick('5H 6H 9S');
  await expect(phone.text('Il faut des cartes de même valeur, ou de même couleur.')).toBeVisible();
  await phone.drag(rami.card('9S'), rami.table);
  await expect(
    phone.text(/^Il faut des cartes de même valeur, ou de même couleur\. Trois cartes/),
  ).toBeVisible();
  await phone.tap('Montrez-moi', 'Poser');
  await expect(rami.melds).toHaveText([/^Suite à cœur, du 5 au 7/]);
  await phone.tap('Refaire');
  await expect(rami.melds).toHaveCount(0);
  await phone.tap('Précédent');
  await expect(phone.title).toHaveText(/^1\/8/);
});

test('both lessons open from home, and leave an unfinished game as it was', async ({ phone, rami, page }) => {
  await resumeRami(phone, { hands: ['6H 4C QS', '3H 6S TC JD'] });
  await phone.tap('Retour');
  const before = await stored(page);

  await phone.tap('Comment jouer', /^Mise à Sec, En/);
  const screens = await new SecPlayer(phone).playUntil(/La leçon est finie/);
  for (const lesson of ['Je suis la croupière', 'Compare avec ta dernière carte', 'Plus tes deux cartes'])
    expect(screens.join('\n')).toContain(lesson);
  await phone.tap('Revoir la leçon', 'Passer', 'Retour');
  await phone.tap('Comment jouer', /^Rami, En/, rami.stock, 'Continuer', 'Retour');

  expect(await stored(page)).toEqual(before);
  await phone.tap('Reprendre la partie');
  await rami.expectHand('6H 4C QS');
});
