// « Donne du jour ».
import { resumeRami } from '../players/rami-positions.js';
import { expect, test } from './harness/test.js';

const noonOn = (day) => Date.UTC(2026, 11, day, 12);
const setTime = (now) => (Date.now = () => now);

test('the day’s deal leaves a match waiting, and is shared without a card', async ({ phone, rami, page }) => {
  await page.addInitScript(() => {
    Date.now = () => Date.UTC(2026, 11, 21, 12);
    navigator.share = async ({ text }) => (window.shared = text);
  });
  await resumeRami(phone, { hands: ['5H 9C 2D', '5S 5D'] });
  await phone.tap('Retour', /^Rami/, 'Donne du jour', 'Jouer cette donne', 'Piocher', 'Retour', /^Rami/);
  await expect(phone.control('Donne du jour')).toHaveAccessibleDescription('En cours');
  await phone.tap('Reprendre la partie');
  await rami.expectHand('5H 9C 2D');
  await phone.tap('Retour', /^Rami/, 'Donne du jour');
  await phone.open();
  await phone.tap('Reprendre la donne du jour');
  await expect(rami.hand).toHaveCount(14);
  await expect(phone.text('Seul votre premier essai compte.')).toBeVisible();
  await rami.playRound();
  await phone.tap('Partager');
  expect(await page.evaluate(() => window.shared)).toMatch(
    /^Rami\s: Donne du jour · 21 décembre 2026\n(Gagnée|Perdue) contre Lulu[^\n]*[\n⬜🟨🟩]+$/u,
  );
  await expect(phone.text(/^Série\s: 1\sjour$/)).toBeVisible();
  await phone.tap('Voir les mains');
  await expect(phone.title).toHaveText('Fin de manche');
  await phone.tap('Retour à ma partie');
  await rami.expectHand('5H 9C 2D');
});

test('yesterday’s unfinished deal bears its date, and is not dropped unasked', async ({
  phone,
  rami,
  page,
}) => {
  const openOn = async (day) => {
    await page.addInitScript((now) => (Date.now = () => now), Date.UTC(2026, 11, day, 12));
    await phone.open('?jeu=rami');
  };
  await openOn(21);
  await phone.tap('Donne du jour', 'Jouer cette donne', 'Piocher');
  await openOn(22);
  await phone.tap('Donne du jour', 'Jouer cette donne', 'La finir');
  await expect(phone.title).toHaveText('Donne du 21 décembre 2026 · tour 1');
  await phone.tap('Retour', /^Rami/, 'Donne du jour', 'Jouer cette donne', 'Passer à aujourd’hui');
  await expect(phone.title).toHaveText('Donne du jour · tour 1');
  await expect(rami.hand).toHaveCount(13);
});

test('a deal finished a day late points to the new one', async ({ phone, rami, page }) => {
  await page.addInitScript(() => (Date.now = () => Date.UTC(2026, 11, 21, 12)));
  await phone.open('?jeu=rami');
  await phone.tap('Donne du jour', 'Jouer cette donne');
  await page.evaluate(() => (Date.now = () => Date.UTC(2026, 11, 22, 12)));
  await rami.playRound();
  await expect(phone.title).toHaveText('Donne du 21 décembre 2026');
  await expect(phone.text('La donne d’aujourd’hui vous attend.')).toHaveCount(1);
  await phone.tap('Jouer la donne du jour', 'Jouer cette donne');
  await expect(phone.title).toHaveText(/^Donne du jour · tour/);
});

test('a replay counts for nothing, and a page left open overnight takes its date', async ({
  phone,
  rami,
  page,
}) => {
  await page.addInitScript(setTime, noonOn(21));
  await phone.open('?jeu=rami');
  await phone.tap('Donne du jour', 'Jouer cette donne');
  await rami.playRound();
  await phone.tap('Retour', /^Rami/, 'Donne du jour', 'Rejouer cette donne');
  await rami.playRound();
  await phone.tap('Retour', /^Rami/, 'Palmarès');
  await expect(phone.text(/manches? gagnées? sur/)).toHaveText([/ sur 1\b/]);

  await phone.tap('Retour', 'Donne du jour', 'Rejouer cette donne', 'Piocher', 'Retour', /^Rami/);
  await expect(phone.control('Donne du jour')).toHaveAccessibleDescription(/^(Gagnée|Perdue), 🔥/);
  await phone.tap('Donne du jour');
  await expect(phone.title).toHaveText('Donne du jour');
  await page.evaluate(setTime, noonOn(22));
  await phone.resize({ width: 390, height: 800 });
  await expect(phone.title).toHaveText('Donne du 21 décembre 2026');
  await phone.tap('Jouer la donne du jour', 'Jouer cette donne');
  await expect(rami.hand).toHaveCount(13);
});

// As for someone who plays just after midnight in Paris, then flies to Lisbon.
test('the home screen shows the streak, and a date that goes back erases nothing', async ({
  phone,
  rami,
  page,
}) => {
  async function openOn(day) {
    await page.addInitScript(setTime, noonOn(day));
    await phone.open('?jeu=rami');
  }
  for (const day of [22, 21]) {
    await openOn(day);
    await phone.tap('Donne du jour', 'Jouer cette donne');
    await rami.playRound();
  }
  await openOn(22);
  await expect(phone.control('Donne du jour')).toHaveAccessibleDescription(/^(Gagnée|Perdue), 🔥/);
  await phone.tap('Retour');
  await expect(phone.control(/^Rami/)).toHaveText(/2\sjours de suite/);
});

test('the day’s deal is played under any preset, which its share names and the next day remembers', async ({
  phone,
  rami,
  page,
}) => {
  await page.addInitScript(setTime, noonOn(21));
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await phone.open('?jeu=rami');
  await phone.tap('Donne du jour', 'Rami 71', 'Jouer cette donne');
  await expect(rami.hand).toHaveCount(14);
  await expect(phone.text(/ sur 71|de quoi ouvrir/).first()).toBeVisible();
  await rami.playRound();
  await phone.tap('Partager');
  expect(await page.evaluate(() => window.shared)).toMatch(
    /^Rami\s: Donne du jour · 21 décembre 2026 · Rami 71\n/,
  );
  await page.addInitScript(setTime, noonOn(22));
  await phone.open('?jeu=rami');
  await phone.tap('Donne du jour');
  await expect(phone.control('Rami 71')).toHaveAttribute('aria-pressed', 'true');
});
