import { fixLuck } from '../browser/pace.js';
import { layoutFaults } from '../players/layout-faults.js';
import { TOURS } from '../players/tours/index.js';
import { television } from '../players/tours/television.js';
import { expect, test } from './harness/test.js';

test.use({ device: 'small-phone' });

// Each screen is checked at each size, and the tour then continues at the last. Larger text is harder to fit, so
// it takes the two smallest phones.
const SIZES = {
  usual: [
    [1280, 800],
    [640, 300],
    [390, 844],
  ],
  large: [
    [844, 390],
    [320, 568],
  ],
};

for (const [part, tour] of Object.entries(TOURS)) {
  for (const largeText of [false, true]) {
    const claim = largeText ? 'fits small phones with larger text' : 'fits three sizes';
    test(`every screen of ${part} ${claim}`, async ({ phone, page }) => {
      await fixLuck(page, 3);
      await page.setViewportSize({ width: 320, height: 568 });
      const faults = [];
      const look = async (screen) => {
        for (const size of largeText ? SIZES.large : SIZES.usual) {
          for (const fault of await layoutFaults(phone, size))
            faults.push(`${screen} at ${size.join('×')}: ${fault}`);
        }
      };
      try {
        await tour(phone, look, largeText);
      } finally {
        expect.soft(faults).toEqual([]);
      }
    });
  }
}

test('every screen of a television fits, shows the code and has no list to scroll', async ({
  phone,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const faults = [];
  await television(phone, async (screen) => {
    for (const size of [
      [1920, 1080],
      [1440, 900],
      [1280, 720],
    ]) {
      faults.push(...(await layoutFaults(phone, size)).map((fault) => `${screen} at ${size[0]}: ${fault}`));
    }
    await expect(page.locator('#semantics .list')).toHaveCount(0);
    await expect(phone.control(/^Code du salon/, 'img')).toHaveCount(1);
  });
  expect(faults).toEqual([]);
});

test('the checks see the faults of a broken screen', async ({ phone }) => {
  await phone.open('?jeu=rami');
  await phone.tap('Joueurs et règles');
  const faults = (await layoutFaults(phone, [125, 260])).join('\n');
  for (const fault of ['is off screen', 'is too small', 'overlaps', 'is cut'])
    expect(faults).toContain(fault);
});
