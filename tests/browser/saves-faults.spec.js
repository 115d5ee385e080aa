import { stopHastening } from './pace.js';
import { expect, expectResumed, inBothStores, KEPT, SAVE, startAGame, test } from './saves-test.js';
import { faults } from './stores.js';

const asides = (store) =>
  Object.keys(store)
    .filter((name) => name.startsWith('aside-'))
    .map((name) => store[name]);

async function dismiss({ phone, sec }, notice) {
  await sec.sees(notice);
  await phone.tap('Fermer');
}

for (const fault of [
  'diskBlocked',
  'diskHung',
  'diskFailsToLoad',
  'diskFull',
  'mirrorBlocked',
  'mirrorFull',
]) {
  test(`${fault}: the other store carries the game, and the failing one loses nothing`, async ({
    tab,
    stored,
  }) => {
    const [failing, working] = fault.startsWith('disk') ? ['disk', 'mirror'] : ['mirror', 'disk'];
    await stored(inBothStores(KEPT));
    const game = await tab(faults[fault]);
    await expectResumed(game);
    await game.phone.tap('Joueur 3');
    await game.phone.reach('C’est moi');
    await expect.poll(async () => (await stored())[working][SAVE]).not.toBe(KEPT);
    await game.page.close();
    const after = await stored();
    expect(after[failing]).toEqual({ [SAVE]: KEPT });

    await expectResumed(await tab(), 'Joueur 3 : 2 gorgées');
    await expect.poll(async () => (await stored())[failing]).toEqual(after[working]);
  });
}

test('IndexedDB closed under the game is opened again', async ({ tab, stored }) => {
  const game = await tab(faults.mirrorBlocked, () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
      window.connection = this;
      return transaction.apply(this, options);
    };
  });
  await game.page.evaluate(() => window.connection.close());
  await game.phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi');
  await game.page.evaluate(() => window.connection.close());
  await game.phone.tap('Rouge');
  await game.sec.sees('Joueur 2 a dit : Rouge');
  await expect.poll(async () => (await stored()).disk[SAVE]).toContain('"choice":"red"');
});

test('IndexedDB closed in the middle of a sync is opened again', async ({ tab, stored }) => {
  const game = await tab(faults.mirrorBlocked);
  await game.phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi');
  await game.page.evaluate(() => {
    const { openKeyCursor } = IDBIndex.prototype;
    IDBIndex.prototype.openKeyCursor = function () {
      IDBIndex.prototype.openKeyCursor = openKeyCursor;
      this.objectStore.transaction.db.close();
      return openKeyCursor.call(this);
    };
  });
  await game.phone.tap('Rouge');
  await expect.poll(async () => (await stored()).disk[SAVE]).toContain('"choice":"red"');
});

test('with no mirror, a slow IndexedDB holds the card back, but not for long', async ({ tab }) => {
  const { page, phone, sec } = await tab(faults.mirrorBlocked);
  await phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi');
  await stopHastening(page);
  await page.evaluate(() => {
    IDBIndex.prototype.openKeyCursor = () => ({});
    addEventListener('pointerup', () => (window.tapped = performance.now()), true);
    new MutationObserver(() => {
      if (document.querySelector('#semantics [role=img][aria-label*=" de "]'))
        window.shown ??= performance.now();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await phone.tap('Rouge');
  await sec.sees(/^\S+ de (pique|cœur|carreau|trèfle)$/m);
  expect(await page.evaluate(() => window.shown - window.tapped)).toBeGreaterThan(500);
});

test('with both stores blocked, the game says so once and plays on', async ({ tab }) => {
  const game = await tab(faults.diskBlocked, faults.mirrorBlocked);
  await dismiss(game, 'Sauvegarde impossible');
  await startAGame(game);
  await game.phone.tap('Rouge');
  await game.sec.sees('Joueur 2 a dit : Rouge');
  expect(await game.sec.screen()).not.toContain('Sauvegarde');
});

test('with both stores full, the game says so once, and keeps what it could not set aside', async ({
  tab,
  stored,
}) => {
  const damaged = await stored({ disk: { [SAVE]: '{"a' }, mirror: { [SAVE]: '{"b' } });
  const game = await tab(faults.diskFull, faults.mirrorFull);
  await dismiss(game, 'abîmée');
  await game.phone.tap(/^Mise à Sec/, 'Mode rapide');
  await dismiss(game, 'Sauvegarde impossible');
  await game.phone.tap('C’est moi', 'Rouge');
  await game.sec.sees('Joueur 2 a dit : Rouge');
  expect(await game.sec.screen()).not.toContain('Sauvegarde');
  expect(await stored()).toEqual(damaged);
});

for (const [how, store, damage] of [
  ['cut short', 'disk', (text) => text.slice(0, 900)],
  ['altered', 'mirror', (text) => text.replace('"round":0', '"round":1')],
  ['too big', 'disk', () => '['.repeat(2_000_000)],
]) {
  test(`a copy that is ${how} is set aside, and the other resumes`, async ({ tab, stored }) => {
    await stored({ ...inBothStores(KEPT), [store]: { [SAVE]: damage(KEPT) } });
    const game = await tab();
    await dismiss(game, 'Une copie de la sauvegarde était abîmée');
    await expectResumed(game);
    await expect.poll(async () => (await stored())[store][SAVE]).toContain('"phase":"give"');
    expect(asides((await stored())[store])).toEqual([damage(KEPT)]);
  });
}

test('two damaged copies are set aside, and the game starts afresh', async ({ tab, stored }) => {
  await stored({ disk: { [SAVE]: 'one' }, mirror: { [SAVE]: 'two' } });
  const game = await tab();
  await dismiss(game, 'le jeu repart de zéro');
  const screen = await startAGame(game);
  await game.phone.reload();
  await game.sec.sees(screen);
  const { disk, mirror } = await stored();
  expect([asides(disk), asides(mirror)]).toEqual([['one'], ['two']]);
});

test('a newer save stays as it is, and this build saves beside it', async ({ tab, stored }) => {
  const newer = KEPT.replace('"version":1', '"version":99');
  await stored(inBothStores(newer));
  const game = await tab();
  await dismiss(game, 'version plus récente');
  const screen = await startAGame(game);
  await game.phone.reload();
  await game.sec.sees(screen);
  const { disk, mirror } = await stored();
  expect([disk[SAVE], mirror[SAVE]]).toEqual([newer, newer]);
});

test('a game begun while the only copy was out of reach does not destroy it', async ({ tab, stored }) => {
  await stored({ disk: { [SAVE]: KEPT } });
  const blind = await tab(faults.diskBlocked);
  const screen = await startAGame(blind);
  await blind.page.close();
  const game = await tab();
  await dismiss(game, 'ancienne sauvegarde');
  await expectResumed(game, screen);
  await expect.poll(async () => asides((await stored()).disk)).toEqual([KEPT]);
});
