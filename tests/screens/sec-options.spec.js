import { ROUNDS } from '../players/sec-player.js';
import { expect, test } from './harness/test.js';

test.use({ device: 'android' });

const [COLOUR, HIGHER, BETWEEN, SUIT, RANK] = ROUNDS;

test('quitte ou double is won, lost and declined', async ({ phone, sec }) => {
  await phone.open();
  await phone.tap(/^Mise à Sec/, 'Mode rapide');
  for (const [wins, outcome] of [
    [true, 'Joueur 1 boit 2 gorgées'],
    [false, 'Joueur 3 boit 1 gorgée'],
  ]) {
    await phone.tap('C’est moi');
    await sec.callColour(true);
    await phone.tap('Quitte ou double');
    await sec.sees(await sec.callColour(wins), outcome);
  }
  await phone.tap('C’est moi');
  await sec.callColour(true);
  await phone.tap('J’en reste là');
  await sec.sees('Joueur 1 : 3 gorgées');
});

test('rounds are reordered, the dealer rotates, the stake rises and the double is off', async ({
  phone,
  sec,
}) => {
  await phone.open();
  await sec.seat('Zoé', 'Hugo');
  const flip = ['Quitte ou double', 'Croupier tournant', 'Gorgées progressives'];
  await sec.choose({ flip, rounds: [COLOUR, SUIT], press: [`Avancer ${SUIT}`] });
  await phone.tap('Lancer la partie', 'C’est moi');
  await sec.sees('Manche 1 sur 2 · 1 gorgée', SUIT, 'À toi, Hugo');
  await sec.miss();
  await phone.tap('Manche suivante', 'C’est moi');
  await sec.sees('Manche 2 sur 2 · 2 gorgées', 'À toi, Zoé');
  await sec.callColour(true);
  await phone.tap('Voir le classement');
  expect(await sec.ranking()).toEqual(['1. 🐼 Hugo : 3 gorgées', '2. 🦊 Zoé : 0 gorgée']);
});

test('one round stays, and the aid counts on the cards left', async ({ phone, sec, page }) => {
  await phone.open();
  await phone.tap(/^Mise à Sec/);
  await sec.choose({
    flip: ['Aide du croupier'],
    rounds: [BETWEEN],
    press: [phone.control(BETWEEN, 'switch')],
  });
  await expect(page.locator('#live')).toContainText('au moins une manche');
  await phone.tap('Mode rapide', 'C’est moi');
  const references = [...(await sec.screen()).matchAll(/^Ta carte : (\S+) de (\S+)$/gm)];
  const [low, high] = references.map(
    ([, rank]) => ({ as: 1, valet: 11, dame: 12, roi: 13 })[rank] ?? Number(rank),
  );
  const inside = Math.max(0, high - low - 1) * 4;
  await sec.sees(`Entre, ${inside * 2} %`, `À l’extérieur, ${(52 - inside - (low === high ? 4 : 8)) * 2} %`);
  await phone.tap('Cartes sorties');
  await sec.sees('Il reste 50 cartes');
  for (const [, rank, suit] of references) await sec.sees(new RegExp(`Sorties à ${suit} : .*${rank}`));
});

test('the limit cuts a drink and holds into the next game, and « Ne boit pas » never drinks', async ({
  phone,
  sec,
}) => {
  await phone.open();
  await sec.seat('Zoé', 'Hugo');
  await phone.tap('Modifier Zoé');
  await phone.flip('Ne boit pas');
  await phone.tap('Fermer');
  await sec.choose({ flip: ['Gorgées progressives'], rounds: [COLOUR, SUIT, RANK], press: ['5'] });
  await phone.tap('Lancer la partie', 'C’est moi');
  await sec.callColour(false);
  await phone.tap('Manche suivante', 'C’est moi');
  await sec.miss();
  await phone.tap('Manche suivante', 'C’est moi');
  await sec.miss();
  await sec.sees('Hugo boit 2 gorgées, puis passe en pause eau');
  await phone.tap('Voir le classement');
  expect(await sec.ranking()).toEqual([
    '1. 🐼 Hugo : 5 gorgées — 💧 Pause eau',
    '2. 🦊 Zoé : 0 gorgée — 💧 Ne boit pas',
  ]);
  await phone.tap('Rejouer', 'C’est moi');
  await sec.callColour(false);
  await sec.sees('Zoé ne boit pas', 'Hugo : 0 gorgée, croupier, en pause eau');
});

test('without alcohol no screen speaks of drinking, and tied players get different dares', async ({
  phone,
  sec,
}) => {
  const screens = [];
  const look = async () => screens.push(await sec.screen());
  await phone.open();
  await phone.tap(/^Mise à Sec/);
  await sec.choose({ rounds: [COLOUR], press: ['5'] });
  await phone.flip('Mode sans alcool');
  await phone.tap('Options');
  await look();
  await phone.tap('Retour', 'Lancer la partie', 'Aide');
  await look();
  await phone.tap('Retour');
  for (let turn = 0; turn < 2; turn += 1) {
    await look();
    await phone.tap('C’est moi');
    await look();
    await sec.callColour(false);
  }
  screens.push(...(await sec.playToRecap()));
  expect(screens.join('\n')).not.toMatch(/gorgée|\bboi[tr]|\bbu\b|pause eau|est à sec|sont à sec/i);
  const dares = (await sec.ranking()).map((row) => /^1\. .* : 1 point — Gage : (.+)/.exec(row)?.[1]);
  expect(dares).toEqual([expect.any(String), expect.any(String), undefined]);
  expect(dares[0]).not.toBe(dares[1]);
});

test('switching alcohol off in mid-game offers to stop the drinking at once', async ({ phone, sec }) => {
  await phone.open('?jeu=sec');
  await phone.tap('Mode rapide', 'Retour', /^Mise à Sec/);
  await phone.flip('Mode sans alcool');
  await phone.tap('Finir d’abord celle-ci', 'Reprendre la partie');
  await sec.sees('1 gorgée');
  await phone.tap('Retour', /^Mise à Sec/);
  await phone.flip('Mode sans alcool');
  await phone.flip('Mode sans alcool');
  await phone.tap('Recommencer sans alcool');
  await sec.sees('1 point');
});

test('carte blanche, once unlocked, lasts one game, through a reload', async ({ phone, sec, page }) => {
  await phone.open();
  await phone.tap(/^Mise à Sec/, 'Options', phone.control('Carte blanche', 'switch'));
  await page.locator('video').evaluate((clip) => clip.dispatchEvent(new Event('ended')));
  await expect(page.locator('#live')).toContainText('Carte blanche débloquée');
  for (const round of [HIGHER, BETWEEN, SUIT, RANK]) await phone.flip(round);
  await phone.tap('Retour', 'Lancer la partie', 'C’est moi');
  await sec.callColour(true);
  await phone.reload();
  await phone.tap('J’en reste là');
  await expect(phone.control('Joueur 1')).toBeVisible();
  await expect(phone.control('Joueur 2')).toHaveCount(0);
  await phone.tap('Joueur 3');
  await sec.sees('Joueur 3 boit 1 gorgée');
  await sec.playToRecap();

  await phone.tap('Rejouer', 'Jouer sans', 'C’est moi');
  await sec.callColour(true);
  await phone.tap('J’en reste là');
  await sec.sees('Joueur 2 boit 1 gorgée');
});
