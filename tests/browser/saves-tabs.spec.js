// One save, several pages: other tabs, lessons, and the back/forward cache.
import { withChecksum } from '../players/rami-positions.js';
import { expect, expectReload, expectResumed, KEPT, SAVE, startAGame, test } from './saves-test.js';
import { faults } from './stores.js';

/** Presses « Jouer ici », which reloads the page at once. */
const takeOver = (game) => expectReload(game, () => game.phone.press('Jouer ici'));

test('a second tab offers to take over, and the first then gives way', async ({ tab }) => {
  const first = await tab();
  const screen = await startAGame(first);
  const second = await tab();
  await second.sec.sees('ouvert dans un autre onglet');
  await takeOver(second);
  await expectResumed(second, screen);
  await first.page.bringToFront();
  await first.sec.sees('ouvert dans un autre onglet');
});

for (const [how, missing] of Object.entries({
  'is told': [faults.noWebLocks],
  'finds out before it writes': [faults.noWebLocks, faults.noBroadcast],
})) {
  test(`without Web Locks, a tab left behind ${how}`, async ({ tab, stored }) => {
    const behind = await tab(...missing);
    const screen = await startAGame(await tab(...missing));
    const { mirror } = await stored();
    await behind.page.bringToFront();
    if (missing.length > 1) await behind.phone.tap(/^Mise à Sec/, 'Mode rapide');
    await behind.sec.sees('ouvert dans un autre onglet');
    expect((await stored()).mirror).toEqual(mirror);
    await takeOver(behind);
    await expectResumed(behind, screen);
  });
}

test.describe('with no storage', () => {
  const BLOCKED = [faults.diskBlocked, faults.mirrorFull];

  async function answerOnce({ phone, sec }) {
    await phone.tap(/^Mise à Sec/, 'Mode rapide', 'Compris', 'C’est moi', 'Rouge');
    await sec.sees('Joueur 2 a dit : Rouge');
  }

  test('the tab that takes over is handed the game', async ({ tab }) => {
    await answerOnce(await tab(...BLOCKED));
    const second = await tab(...BLOCKED);
    await takeOver(second);
    await second.phone.tap('Compris');
    await expectResumed(second, 'Joueur 2 a dit : Rouge');
  });

  test('it asks first if the other tab does not answer, and that tab plays on', async ({ tab }) => {
    const first = await tab(...BLOCKED, faults.noBroadcast);
    await answerOnce(first);
    const second = await tab(...BLOCKED);
    await second.phone.press('Jouer ici');
    await second.sec.sees('L’autre onglet ne répond pas', 'Jouer ici sans elle');
    await first.page.bringToFront();
    await first.sec.playUntil(/À toi, Joueur 3/);
  });
});

test('a tab that gave way resumes by itself once the other has closed', async ({ tab }) => {
  const first = await tab();
  const screen = await startAGame(first);
  const second = await tab();
  await second.phone.open('?jeu=sec');
  await second.sec.sees('ouvert dans un autre onglet');
  await expectReload(second, () => first.page.close());
  await expect(second.phone.title).toHaveText(/^Qui joue/);
  await expectResumed(second, screen);
});

test('without Web Locks, it does too', async ({ tab }) => {
  const behind = await tab(faults.noWebLocks);
  const writer = await tab(faults.noWebLocks);
  const screen = await startAGame(writer);
  await behind.sec.sees('ouvert dans un autre onglet');
  await expectReload(behind, () => writer.page.close({ runBeforeUnload: true }));
  await expectResumed(behind, screen);
});

test.describe('a page in the back/forward cache', () => {
  const transition = ({ page }, type) =>
    page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type);
  const locksHeld = ({ page }) => page.evaluate(async () => (await navigator.locks.query()).held.length);

  test('comes back as it was, though Safari aborts its lock', async ({ tab }) => {
    const game = await tab();
    const screen = await startAGame(game);
    await transition(game, 'pagehide');
    await game.page.evaluate(() => navigator.locks.request('cartes-sur-table', { steal: true }, () => {}));
    await transition(game, 'pageshow');
    await expect.poll(() => locksHeld(game)).toBe(1);
    expect(await game.sec.screen()).toBe(screen);
    await game.phone.tap('Rouge');
    await game.phone.reload();
    await game.sec.sees('Joueur 2 a dit : Rouge');
  });

  test('lets another page play, and comes back to what that one saved', async ({ tab }) => {
    const cached = await tab();
    await transition(cached, 'pagehide');
    const other = await tab();
    const screen = await startAGame(other);
    await other.page.close();
    await expectReload(cached, () => transition(cached, 'pageshow'));
    await expectResumed(cached, screen);
  });

  test('does not write over what another page saved, even if its own saves were failing', async ({ tab }) => {
    const cached = await tab(faults.mirrorFull, faults.diskFull);
    await cached.phone.tap(/^Mise à Sec/, 'Mode rapide');
    await transition(cached, 'pagehide');
    const other = await tab();
    await startAGame(other);
    await other.page.close();
    await expectReload(cached, () => transition(cached, 'pageshow'));
  });
});

/** Runs in the page, on two PNGs. Where a picture lies in the atlas shifts its edges a little. */
async function largestDifference(pictures) {
  const pixelsOf = async (picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data;
  };
  const [first, second] = await Promise.all(pictures.map(pixelsOf));
  return first.reduce((most, value, index) => Math.max(most, Math.abs(value - second[index])), 0);
}

for (const store of ['mirror', 'disk']) {
  test(`a lesson follows the settings in the ${store}, with no lock and no write`, async ({
    tab,
    stored,
  }) => {
    const { version, revision, origin, party } = JSON.parse(KEPT);
    party.settings = { sound: false, vibration: false, four_colours: true, large_text: true };
    party.sec_options.sober = true;
    const before = await stored({ [store]: { [SAVE]: withChecksum({ version, revision, origin, party }) } });
    const { page, phone, sec } = await tab.at('?tutoriel=sec', () => {
      window.noises = 0;
      OscillatorNode.prototype.start = navigator.vibrate = () => (window.noises += 1);
    });
    await phone.tap('C’est moi', 'Rouge');
    await sec.sees(/\d point/);
    expect(await page.evaluate(async () => [window.noises, (await navigator.locks.query()).held])).toEqual([
      0,
      [],
    ]);

    await phone.open('?tutoriel=rami');
    await phone.reach('Passer');
    const alone = await page.screenshot();
    expect(await stored()).toEqual(before);
    await phone.open();
    await phone.tap('Comment jouer', /^Rami, En/);
    await phone.reach('Passer');
    const pictures = [alone, await page.screenshot()].map((picture) => picture.toString('base64'));
    expect(await page.evaluate(largestDifference, pictures), 'it looks as from home').toBeLessThan(48);
  });
}
