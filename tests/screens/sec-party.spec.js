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
  await phone.tap('Sans alcool', 'Lancer la partie', 'C’est moi', 'Rouge', 'Retour', /^Mise à Sec/);
  await phone.tap('Options', 'Gages', phone.frame.getByRole('switch').first());
  await sec.sees('Pour la prochaine partie, pas pour celle en cours');
});

test('a tied award names everyone in the tie', async ({ phone, sec }) => {
  await phone.open();
  await sec.seat('Léa', 'Hugo', 'Zoé');
  await sec.choose({ flip: ['Quitte ou double'], rounds: [ROUNDS[0], ROUNDS[3]] });
  await phone.tap('Lancer la partie');
  for (const round of [0, 0, 3, 3]) {
    await sec.playUntil(round === 0 ? /^Noir/m : /^Trèfle/m);
    const suits = { S: /^Pique/, H: /^Cœur/, D: /^Carreau/, C: /^Trèfle/ };
    await (round === 0 ? sec.callColour(true) : phone.tap(suits[(await sec.peek())[1]]));
  }
  await sec.playToRecap();
  await sec.sees('La série : Hugo et Zoé, 2 bonnes réponses');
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
  await phone.tap('Sans alcool');
  await sec.choose({ rounds: [ROUNDS[0]] });
  await phone.tap('Options', 'Gages');
  await phone.control('Un nouveau gage', 'textbox').fill('a'.repeat(101));
  await sec.sees('Trop long');
  await phone.control('Un nouveau gage', 'textbox').fill(dare);
  await phone.tap('Ajouter ce gage');
  await expect(phone.control('Un nouveau gage', 'textbox')).toHaveValue('');
  for (let place = 2; place <= 10; place += 1) await phone.tap(phone.frame.getByRole('switch').nth(place));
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
