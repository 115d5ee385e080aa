// The front door, the matches that wait, and rules with a name.
import { resumeRami } from '../players/rami-positions.js';
import { typeIn } from '../players/rooms.js';
import { expect, test } from './harness/test.js';

const table = (phone) => phone.control('Joueurs et règles');

test('a face picks the opponent, and five matches wait with no question asked', async ({ phone, rami }) => {
  await resumeRami(phone, { hands: ['5H 9C 2D', '5S 5D'], turn: 8 });
  for (const rival of ['Gaston', 'Lulu', 'Pipo', 'Marlène']) {
    await phone.tap('Retour', /^Rami/, new RegExp(`^Jouer contre ${rival}`), 'Lancer la partie');
    await expect(phone.control(new RegExp(`^${rival}\\s: 13`), 'img')).toBeVisible();
  }
  await phone.open('?jeu=rami');
  await expect(phone.control(/^Reprendre/)).toHaveCount(5);
  await expect(phone.text(/^Le jeu garde cinq parties/)).toHaveCount(1);
  await phone.tap(/^Effacer.*Pipo/, 'Effacer', /^Reprendre.*tour 9$/);
  await rami.expectHand('5H 9C 2D');
  await phone.tap('Retour', /^Rami/);
  await expect(phone.control(/^Reprendre/)).toHaveText([/la partie$/, /Marlène/, /Lulu/, /Gaston/]);
});

test('a face loses no group of players', async ({ phone }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles', 'Ajouter un joueur', 'Retour', /^Jouer contre Lulu/);
  await phone.tap('Joueurs et règles', 'Reprendre l’autre groupe');
  await expect(phone.control(/^Place \d/)).toHaveText([/Humain/, /Débutant/, /Humain/]);
});

test('rules get a name, are kept, and reach another phone by a link', async ({ phone, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles', 'Tallage', 'Règles maison');
  await phone.flip('Pas de prise avec une seule carte');
  await phone.tap('Nommer et garder ces règles', 'Garder');
  await expect(phone.text('Donnez-leur d’abord un nom.')).toBeVisible();
  await typeIn(phone, 'Nom de ces règles', ' <b>Mamie & %s## !');
  await phone.tap('Garder', 'Partager ces règles');
  const { search } = new URL(await page.evaluate(() => window.shared));
  expect(search).toMatch(/take_last=off,raise=on.*%21$/);
  await phone.tap('Effacer', 'Effacer', 'Classique', 'Remplacer');

  await phone.open(search);
  await expect(phone.text(/Pas de prise avec une seule carte/)).toBeVisible();
  await phone.tap('Adopter ces règles');
  await phone.reload();
  await phone.tap(/^Rami/);
  await expect(table(phone)).toHaveAccessibleDescription(/<b>Mamie & %s## !/);
  await phone.tap('Joueurs et règles', 'Rami 30', /Mamie/);
  await expect(phone.control('Règles maison')).toHaveAccessibleDescription(/71.*à la hausse/);
});

test('rules from a link do not take a preset’s name', async ({ phone }) => {
  await phone.open('?jeu=rami&regles=opening=40&nom=classique');
  await phone.tap('Adopter ces règles');
  await expect(table(phone)).toHaveAccessibleDescription(/classique\s2/);
});

test('a bad link gets its message, and changes nothing', async ({ phone }) => {
  for (const [query, cause] of [
    ['regles=opening=5', /incomplet/],
    ['regles=opening=51&nom=L%C3', /incomplet/],
    ['regles=opening=52&nom=Mamie', /ne connaît pas/],
    [`regles=opening=51&nom=${'a'.repeat(21)}`, /dépasse 20/],
  ]) {
    await phone.open(`?jeu=rami&${query}`);
    await expect(phone.text(cause)).toBeVisible();
    await phone.tap('Compris');
    await expect(table(phone)).toHaveAccessibleDescription(/Classique$/);
  }
});

test('« Palmarès » draws a curve, and marks the wins that had advice', async ({ phone, rami }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Lancer la partie');
  await rami.playRound();
  await expect(phone.text(/Avec les conseils de Marlène/)).toBeVisible();
  await phone.tap('Rejouer');
  await rami.playRound();
  await phone.tap('Retour', /^Rami/, 'Palmarès');
  await expect(phone.text(/sur 2, dont \d avec conseils/)).toBeVisible();
  await expect(phone.control(/^Courbe de vos victoires sur 2 manches\s: de 100/, 'img')).toBeVisible();
});
