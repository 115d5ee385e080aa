// Resuming, exporting and importing. ../browser/saves-*.spec.js has the faults of real stores and tabs.
import { withChecksum } from '../players/rami-positions.js';
import { expectResumed, startAGame } from '../players/resuming.js';
import { contentOf, KEPT, KEPT_AT, savedContent } from '../players/saves.js';
import { expect, test } from './harness/test.js';

test.use({ device: 'tablet' });
test.beforeEach(({ page }) => page.addInitScript((now) => (Date.now = () => now), KEPT_AT));

async function openOn(phone, save) {
  await phone.putInIndexedDb(save);
  await phone.open();
}

async function exportFile(phone) {
  await phone.page.evaluate(() => {
    Object.assign(navigator, { standalone: true, canShare: () => true });
    navigator.share = async ({ files: [file] }) => (window.exported = file);
  });
  await phone.tap('Exporter la sauvegarde');
  return phone.page.evaluate(() => window.exported.text());
}

test('another game asks before it replaces an unfinished one', async ({ phone, sec }) => {
  await phone.open();
  const screen = await startAGame({ phone, sec });
  await phone.tap('Retour', /^Mise à Sec/, 'Lancer la partie');
  await sec.sees('Une partie est en cours');
  await expectResumed({ phone, sec }, screen);
  await phone.tap('Retour', /^Mise à Sec/, 'Lancer la partie', 'Nouvelle partie');
  await sec.sees(/Passe le téléphone à \S+ Joueur 2/);
});

test('a game resumed on the last card of the deck announces a new one', async ({ phone, sec }) => {
  const { version, revision, origin, party } = JSON.parse(KEPT);
  const { game } = party.sec;
  Object.assign(game, { phase: 'double', out: `7S 7H 4D QC ${game.deck}`, deck: '2H' });
  game.seats[0].cards = '4D QC';
  game.last.doubled = null;
  await openOn(phone, withChecksum({ version, revision, origin, party }));
  await phone.tap('Reprendre la partie', 'Quitte ou double', /^Rouge,\s100\s%$/);
  await expect(phone.page.locator('#live')).toContainText('nouveau paquet');
  await phone.tap('Cartes sorties');
  await sec.sees('Il reste 52 cartes');
});

test('an import asks first, and can be undone at once or after a reload', async ({ phone, sec }) => {
  await phone.open();
  await startAGame({ phone, sec });
  await phone.tap('Retour', 'Réglages');
  const before = await savedContent(phone);

  await phone.importFile(KEPT);
  await sec.sees(/Fichier\nMise à Sec en cours : Zoé.*\nActuelle · .*\nMise à Sec en cours : Joueur 1/);
  await phone.tap('Garder l’actuelle');
  expect(await savedContent(phone)).toEqual(before);

  await phone.importFile(KEPT);
  await phone.tap('Importer', 'Revenir à celle d’avant', 'Réglages');
  expect(await savedContent(phone)).toEqual(before);

  await phone.importFile(KEPT);
  await phone.tap('Importer', 'Continuer');
  await phone.reload();
  await expectResumed({ phone, sec });
  await phone.tap('Retour', 'Réglages', 'Sauvegardes mises de côté', /^Restaurer\s:/, 'Restaurer');
  expect(await savedContent(phone)).toEqual(before);
});

test('a save imports whole after an editor has laid it out again, but not with a value changed', async ({
  phone,
  sec,
}) => {
  const sortKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const escape = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const edits = {
    indented: (text) => JSON.stringify(JSON.parse(text), null, 2),
    sorted: (text) => JSON.stringify(JSON.parse(text), sortKeys),
    escaped: (text) => text.replace(/[^ -~\n]/g, escape),
    decomposed: (text) => text.normalize('NFD'),
    'saved by Notepad': (text) =>
      `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t')}\n`.replaceAll('\n', '\r\n'),
  };
  await openOn(phone, KEPT);
  await phone.tap('Réglages');
  const file = await exportFile(phone);
  await phone.flip('Son');
  for (const [name, edit] of Object.entries(edits)) {
    expect(edit(file), name).not.toBe(file);
    await phone.importFile(edit(file.replace('"round":0', '"round":1')));
    await sec.sees('abîmée');
    await phone.tap('Compris');
    await phone.importFile(edit(file));
    await phone.tap('Importer');
    expect(await savedContent(phone), name).toEqual(contentOf(file));
    await phone.tap('Revenir à celle d’avant', 'Réglages');
  }
});
