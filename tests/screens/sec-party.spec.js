import { ROUNDS } from '../players/sec-player.js';
import { expect, test } from './harness/test.js';

test('from the pause menu a turn is replayed or skipped, and people come, go and stop drinking', async ({
  phone,
  sec,
}) => {
  await phone.open();
  await sec.seat('Léa', 'Hugo', 'Zoé');
  await phone.tap('Lancer la partie', 'C’est moi');
  const card = await sec.callColour(false);
  await phone.tap(/^Hugo\s: 1\sgorgée/);
  await expect(phone.control(card, 'img')).toBeVisible();
  await phone.tap('Fermer', 'Pause', 'Rejouer le tour de Hugo');
  await sec.sees('À toi, Hugo', 'Hugo : 0 gorgée');

  await phone.tap('Pause', 'Quelqu’un arrive');
  await phone.control('Son prénom', 'textbox').fill('Malik');
  await phone.tap(
    'Ajouter à la table',
    'Pause',
    'Quelqu’un arrête de boire',
    'Malik',
    'Pause',
    'Passer le tour de Hugo',
  );
  await sec.sees('Passe le téléphone à 🐙 Zoé', 'Malik : 0 gorgée, en pause eau');
  await phone.tap('Pause', 'Quelqu’un part', 'Zoé');
  await sec.sees('Manche 2 sur 5');
  expect(await sec.screen()).not.toContain('Zoé');
});

test('someone who arrives is the person on the list, and can arrive as a non-drinker', async ({
  phone,
  sec,
}) => {
  await phone.open();
  await sec.seat('Léa', 'Hugo');
  await phone.tap('Lancer la partie', 'C’est moi');
  await sec.callColour(false);
  await phone.tap('Retour');
  await sec.seat('Léa', 'Hugo', 'Zoé');
  await phone.tap('Modifier Zoé');
  await phone.flip('Ne boit pas');
  await phone.tap('Fermer', 'Reprendre la partie', 'Pause', 'Quelqu’un arrive');
  const name = phone.control('Son prénom', 'textbox');
  const abstains = phone.control('Ne boit pas', 'switch');
  await name.fill('ZOE');
  await expect(abstains).toBeChecked();
  await phone.tap('Ajouter à la table', 'Pause', 'Quelqu’un arrive');
  await name.fill('Malik');
  await phone.tap(abstains, 'Ajouter à la table');
  await sec.sees(/Zo[eé] : 0 gorgée, en pause eau/i, 'Malik : 0 gorgée, en pause eau');
  await phone.tap('Retour', /^Mise à Sec/);
  await expect(phone.frame.getByRole('textbox')).toHaveCount(4);
});

test('dares edited in mid-game say that they wait for the next one', async ({ phone, sec }) => {
  await phone.open('?jeu=sec');
  await phone.flip('Mode sans alcool');
  await phone.tap('Lancer la partie', 'C’est moi', 'Rouge', 'Retour', /^Mise à Sec/);
  await phone.tap('Options', 'Gages', phone.frame.getByRole('switch').last());
  await sec.sees('Pour la prochaine partie, pas pour celle en cours');
});

test('the recap tells the game’s moments', async ({ phone, sec }) => {
  await phone.open();
  await sec.seat('Léa', 'Hugo');
  await sec.choose({ rounds: [ROUNDS[0]] });
  await phone.tap('Lancer la partie', 'C’est moi');
  await sec.callColour(true);
  await phone.tap('Quitte ou double');
  const card = await sec.callColour(false);
  await sec.playToRecap();
  await sec.sees(new RegExp(`Hugo tente le double : l.+${card}, et ça casse !`));
});

test('from six players, set-up says what a fixed dealer can expect, and offers to share it', async ({
  phone,
  sec,
}) => {
  await phone.open();
  await sec.seat('Léa', '', '', '', '');
  await expect(phone.control('Chacun donne')).toHaveCount(0);
  await phone.tap('Ajouter un joueur');
  await sec.sees('environ 11 gorgées');
  await phone.tap('Courte');
  await sec.sees('environ 10 gorgées');
  await sec.choose({ press: ['5'] });
  await sec.sees('limite de 5 gorgées');
  await phone.tap('Chacun donne');
  await sec.sees('Le croupier change à chaque manche');
  const names = await phone.frame.locator('#semantics button').allTextContents();
  expect(names.filter((name) => /alcool/i.test(name))).toHaveLength(1);
});

test('a mood of dares is switched on whole', async ({ phone, sec }) => {
  await phone.open('?jeu=sec');
  await phone.tap('Options', 'Gages');
  await phone.flip('En scène');
  await phone.flip('Les classiques');
  await sec.sees('comme à l’opéra');
  await phone.flip('En scène');
  await expect(phone.control('En scène', 'switch')).toBeChecked();
});

test('with the phone in the middle, the next question comes by itself', async ({ phone, sec }) => {
  await phone.open();
  await sec.seat('Léa', 'Hugo', 'Zoé');
  await sec.choose({ flip: ['Téléphone au centre', 'Quitte ou double'] });
  await phone.tap('Lancer la partie', 'Rouge');
  await sec.sees('À toi, Zoé');
  await phone.tap('Rouge');
  await sec.sees(`${ROUNDS[1]} ?`);
});

test('a group’s own dare stays text, is timed, and can be drawn again once', async ({ phone, sec }) => {
  const dare = '<b>Saute</b> {name} 0,1 minute';
  await phone.open();
  await sec.seat('Léa', 'Hugo');
  await phone.flip('Mode sans alcool');
  await sec.choose({ rounds: [ROUNDS[0]] });
  await phone.tap('Options', 'Gages');
  await phone.control('Un nouveau gage', 'textbox').fill('a'.repeat(101));
  await sec.sees('Trop long');
  await phone.control('Un nouveau gage', 'textbox').fill(dare);
  await phone.tap('Ajouter ce gage');
  await expect(phone.control('Un nouveau gage', 'textbox')).toHaveValue('');
  for (let place = 3; place <= 11; place += 1) await phone.tap(phone.frame.getByRole('switch').nth(place));
  await phone.tap('Retour', 'Retour', 'Lancer la partie');
  await sec.playUntil(/Retourner la carte/);
  await phone.tap('Retourner la carte');
  const isOwn = (await sec.screen()).includes(dare);
  if (!isOwn) await phone.tap(/^Un autre gage/);
  await sec.sees(dare);
  await phone.tap(/^Chrono\s: 6\ss/);
  await sec.sees('Terminé');
  if (isOwn) await phone.tap(/^Un autre gage/);
  await expect(phone.control(/^Un autre gage/)).toHaveCount(0);
});
