// Export, import, and the saves set aside.
import { readFileSync } from 'node:fs';
import { expect, expectResumed, inBothStores, KEPT, SAVE, startAGame, test } from './saves-test.js';
import { faults } from './stores.js';

const ASIDE = 'Sauvegardes mises de côté';

async function exportFile({ page, phone }) {
  const [download] = await Promise.all([page.waitForEvent('download'), phone.tap('Exporter la sauvegarde')]);
  expect(download.suggestedFilename()).toMatch(/^cartes-sur-table-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), 'utf8');
}

test('a game that no store could take is exported, and plays on where it is imported', async ({ tab }) => {
  const first = await tab(faults.diskBlocked, faults.mirrorFull);
  await first.phone.tap(/^Mise à Sec/, 'Mode rapide', 'Compris', 'C’est moi', 'Rouge', 'Retour', 'Réglages');
  const file = await exportFile(first);
  await first.page.close();

  const second = await tab();
  await second.phone.tap('Réglages');
  await second.phone.importFile(file);
  await second.phone.tap('Importer', 'Continuer');
  await second.phone.reload();
  await expectResumed(second, 'Joueur 2 a dit : Rouge');
});

test('a file that is not a usable save says why, and changes nothing', async ({ tab, stored }) => {
  const before = await stored(inBothStores(KEPT));
  const { page, phone, sec } = await tab();
  await phone.tap('Réglages');
  async function expectRefused(file, reason) {
    await phone.importFile(file);
    await sec.sees(reason, 'Rien n’a changé');
    await phone.tap('Compris');
  }
  await expectRefused(Buffer.from([0x89, 0x50, 0, 0xff]), 'n’est pas une sauvegarde');
  await expectRefused(KEPT.replace('"round":0', '"round":1'), 'abîmée');
  await expectRefused(KEPT.replace('"version":1', '"version":99'), 'plus récente');
  await page.evaluate(
    () => void (Blob.prototype.text = () => Promise.reject(new DOMException('', 'NotReadableError'))),
  );
  await expectRefused(KEPT, 'n’a pas pu être lu');
  await expectRefused(KEPT.padEnd(1_000_001), 'dépasse 1 Mo');
  expect(await stored()).toEqual(before);
});

test('a store with no room to set its save aside keeps it through an import', async ({ tab, stored }) => {
  const game = await tab(faults.diskBlocked, () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes('aside-')) throw new DOMException('', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  });
  const screen = await startAGame(game);
  await game.phone.tap('Retour', 'Réglages');
  const before = await stored();
  await game.phone.importFile(KEPT);
  await game.phone.tap('Importer');
  await game.sec.sees('Sauvegarde impossible');
  expect(await stored()).toEqual(before);
  await game.phone.tap('Compris', 'Continuer', 'Réglages', ASIDE, /^Restaurer\s:/, 'Restaurer', 'Continuer');
  await expectResumed(game, screen);
});

test('a game hidden by a hung IndexedDB is offered back, then and later', async ({ tab, stored }) => {
  await stored({ disk: { [SAVE]: KEPT } });
  const blind = await tab(faults.diskHung);
  await blind.phone.tap('Réglages');
  await blind.phone.flip('Son');
  await blind.page.close();

  const game = await tab();
  await game.sec.sees(/Ancienne\nMise à Sec en cours : Zoé.*\nActuelle.*\nAucune partie/);
  await game.phone.tap('Restaurer l’ancienne');
  await game.phone.tap('Revenir à celle d’avant');
  await expect(game.phone.control('Reprendre la partie')).toHaveCount(0);
  await game.phone.reload();
  await game.phone.tap('Réglages', ASIDE, /^Restaurer\s:/, 'Restaurer', 'Continuer');
  await expectResumed(game);
});

test('an installed iPhone app exports through the share sheet', async ({ tab, stored }) => {
  await stored(inBothStores(KEPT));
  const { page, phone } = await tab(() => {
    navigator.standalone = true;
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => (window.shared = files[0].text());
  });
  await phone.tap('Réglages', 'Exporter la sauvegarde');
  expect(await page.evaluate(() => window.shared)).toContain('"phase":"give"');
});
