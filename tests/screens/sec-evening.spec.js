import { ROUNDS } from '../players/sec-player.js';
import { expect, test } from './harness/test.js';

test.use({ device: 'small-phone' });

const HOUR = 3_600_000;

/** Plays a one-round game from its first hand-over. Everyone but the dealer is wrong. */
async function everyoneMisses(phone, sec, guessers) {
  for (let turn = 0; turn < guessers; turn += 1) {
    await phone.tap('C’est moi');
    await sec.callColour(false);
  }
  await phone.tap('Voir le classement');
}

/** Leaves Léa with one sip and Zoé with none, on the recap. */
async function playFirstGame(phone, sec) {
  await phone.open();
  await sec.seat('Zoé', 'Léa');
  await sec.choose({ rounds: [ROUNDS[0]] });
  await phone.tap('Lancer la partie');
  await everyoneMisses(phone, sec, 1);
}

test('totals follow people who leave and come back, until « Nouvelle soirée »', async ({ phone, sec }) => {
  await playFirstGame(phone, sec);
  await phone.tap('Joueurs et options', 'Ajouter un joueur', 'Retirer Léa', 'Ajouter un joueur');
  await sec.type(1, 'Hugo');
  await sec.type(2, ' LEA');
  await phone.tap('Lancer la partie');
  await everyoneMisses(phone, sec, 2);
  await phone.tap('Nouvelle soirée', 'Annuler', 'Soirée');
  expect(await sec.ranking()).toEqual([
    '1. 🐼 LEA : 2 gorgées',
    '2. 🦊 Zoé : 1 gorgée',
    '3. 🐙 Hugo : 0 gorgée',
  ]);

  await phone.tap('Nouvelle soirée', 'Remettre à zéro');
  await expect(sec.field(1)).toHaveValue('Hugo');
  await phone.tap('Lancer la partie');
  await everyoneMisses(phone, sec, 2);
  await expect(phone.control('Soirée')).toHaveCount(0);
});

test('« Rejouer » takes what was changed from the recap', async ({ phone, sec }) => {
  await playFirstGame(phone, sec);
  await phone.tap('Joueurs et options', 'Ajouter un joueur', 'Modifier Zoé');
  await phone.flip('Ne boit pas');
  await phone.tap('Fermer', 'Retour', 'Rejouer');
  await sec.sees('Zoé : 0 gorgée, en pause eau', 'Joueur 3 : 0 gorgée', 'Croupier : Léa');
});

test('« Ne boit pas » applies in mid-game, to the double too, and other options say that they wait', async ({
  phone,
  sec,
  page,
}) => {
  await phone.open();
  await phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi', 'Retour', /^Mise à Sec/, 'Modifier Joueur 1');
  await phone.flip('Ne boit pas');
  await phone.tap('Fermer', 'Options');
  await sec.sees('Pour la prochaine partie, pas pour celle en cours.');
  await phone.tap('Retour', 'Reprendre la partie');
  await sec.callColour(true);
  await phone.tap('Quitte ou double');
  await sec.sees('Gagné : Joueur 1 ne boit pas.');
  await expect(page.locator('#live')).toContainText(/À toi, Joueur 2\. Rouge ou Noir.*Gagné/);
});

test('a total follows a retyped name, and a new name is asked about', async ({ phone, sec }) => {
  await playFirstGame(phone, sec);
  await phone.tap('Joueurs et options');
  await sec.type(0, 'léa');
  await sec.type(1, 'Zoé');
  await phone.tap('Lancer la partie');
  await everyoneMisses(phone, sec, 1);
  await phone.tap('Joueurs et options');
  await sec.type(1, 'Hugo');
  await phone.tap('Lancer la partie');
  await sec.sees('Hugo prend la place de Zoé, qui a 1 gorgée ce soir.');
  await phone.tap('Non, quelqu’un d’autre');
  await everyoneMisses(phone, sec, 1);
  await phone.tap('Soirée');
  // The deal moves on each time, so Zoé, Léa and Hugo each dealt once.
  expect((await sec.ranking()).map((row) => row.replace(/^\d\. \S+ /, ''))).toEqual([
    'léa : 2 gorgées',
    'Zoé : 1 gorgée',
    'Hugo : 0 gorgée',
  ]);
});

test('a page closed on the last card shows that card, once', async ({ phone, sec }) => {
  await phone.open();
  await sec.seat('Zoé', 'Léa');
  await sec.choose({ rounds: [ROUNDS[0]] });
  await phone.tap('Lancer la partie', 'C’est moi');
  const card = await sec.callColour(false);
  await phone.reload();
  await sec.sees(card, 'Léa boit 1 gorgée');
  await phone.open();
  await phone.tap('Voir le dernier résultat');
  await sec.sees(card, 'Léa boit 1 gorgée');
  await phone.tap('Voir le classement', 'Retour', 'Voir le dernier résultat');
  await sec.sees('Fin de partie');
});

test('the evening outlives a clock set backwards, and ends after twelve hours', async ({
  phone,
  sec,
  page,
}) => {
  const start = page.clock.now;
  async function comeBackAt(hours) {
    await page.addInitScript((now) => (Date.now = () => now), start + hours * HOUR);
    await phone.reload();
    await phone.tap('Voir le dernier résultat');
  }
  await playFirstGame(phone, sec);
  await comeBackAt(-48);
  await phone.tap('Rejouer');
  await everyoneMisses(phone, sec, 1);
  await comeBackAt(11);
  await phone.tap('Soirée');
  expect(await sec.ranking()).toEqual(['1. 🦊 Zoé : 1 gorgée', '1. 🐼 Léa : 1 gorgée']);
  await comeBackAt(13);
  await expect(phone.control('Rejouer')).toBeVisible();
  await expect(phone.control('Soirée')).toHaveCount(0);
});
