import { readFile } from 'node:fs/promises';
import { ROUNDS } from '../players/sec-player.js';
import { expect, test } from './sec-test.js';

test('« Partager » sends a picture and a text, or else copies and offers a download', async ({
  phone,
  sec,
  page,
}) => {
  const row = /Léa\s:\s1\sgorgée/;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await phone.open();
  await sec.seat('Zoé', 'Léa');
  await sec.choose({ rounds: [ROUNDS[0]] });
  await phone.tap('Lancer la partie', 'C’est moi');
  await sec.callColour(false);
  await phone.tap('Voir le classement');

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [file] }) => {
      const inTap = navigator.userActivation.isActive;
      window.shared = { text, inTap, type: file.type, wide: (await createImageBitmap(file)).width >= 600 };
    };
  });
  await phone.tap('Partager');
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ text: expect.stringMatching(row), inTap: true, type: 'image/png', wide: true });

  await page.evaluate(() => (navigator.share = undefined));
  await phone.tap('Partager');
  await sec.sees('Résultat copié');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(row);
  const picture = phone.control('Le résultat, en image', 'img');
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(600);
  const [download] = await Promise.all([page.waitForEvent('download'), phone.tap('Télécharger l’image')]);
  expect((await readFile(await download.path())).subarray(1, 4).toString()).toBe('PNG');
  await phone.tap('Fermer');
  await expect(picture).toHaveCount(0);
});

test('settings are remembered, and silence the game', async ({ phone, sec, page }) => {
  await page.addInitScript(() => {
    window.heard = { notes: 0, buzzes: 0 };
    OscillatorNode.prototype.start = () => (window.heard.notes += 1);
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => (window.heard.buzzes += 1);
  });
  const heard = () => page.evaluate(() => window.heard);
  await phone.open();
  await phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi');
  await sec.callColour(false);
  await phone.tap('Retour', 'Réglages');
  expect(Math.min(...Object.values(await heard()))).toBeGreaterThan(0);
  for (const name of ['Son', 'Vibration', 'Jeu à quatre couleurs']) await phone.flip(name);

  await phone.reload();
  await phone.tap('Reprendre la partie');
  await sec.callColour(false);
  await phone.tap('Retour', 'Réglages');
  expect(await heard()).toEqual({ notes: 0, buzzes: 0 });
  await expect(phone.control('Jeu à quatre couleurs', 'switch')).toBeChecked();
});
