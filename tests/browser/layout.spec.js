import axe from 'axe-core';
import { layoutFaults } from './layout-faults.js';
import { fixDay, fixLuck, hasten } from './pace.js';
import { expect, test } from './phone.js';
import { TOURS } from './screen-tours.js';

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

async function axeFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const [part, tour] of Object.entries(TOURS)) {
  for (const largeText of [false, true]) {
    const claim = largeText
      ? 'fits small phones with larger text'
      : 'fits three sizes and satisfies axe-core';
    test(`every screen of ${part} ${claim}`, async ({ phone, page }, info) => {
      test.slow();
      await fixLuck(page, 3);
      await fixDay(page);
      await hasten(page);
      await page.setViewportSize({ width: 320, height: 568 });
      const faults = [];
      const look = async (screen) => {
        for (const size of largeText ? SIZES.large : SIZES.usual) {
          const place = `${screen} at ${size.join('×')}`;
          const found = await layoutFaults(phone, size);
          if (found.length === 0) continue;
          await page.screenshot({ path: info.outputPath(`${place}.png`) });
          faults.push(...found.map((fault) => `${place}: ${fault}`));
        }
        if (!largeText) faults.push(...(await axeFaults(page)).map((fault) => `${screen}: ${fault}`));
      };
      try {
        await tour(phone, look, largeText);
      } finally {
        expect.soft(faults).toEqual([]);
      }
    });
  }
}

test('the checks see the faults of a broken screen', async ({ phone, page }) => {
  await phone.open('?jeu=rami');
  const faults = (await layoutFaults(phone, [125, 260])).join('\n');
  for (const fault of ['is off screen', 'is too small', 'overlaps', 'is cut'])
    expect(faults).toContain(fault);
  await phone.control('Aide').evaluate((button) => button.replaceChildren());
  expect(await axeFaults(page)).toContainEqual(expect.stringMatching(/^button-name/));
});
