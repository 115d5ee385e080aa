import { freezeTime } from './pace.js';
import { decode } from './picture-diff.js';
import { expect, test } from './sec-test.js';

test('a toast leaves the scores in sight', async ({ phone, sec, page }) => {
  await phone.open();
  await sec.seat('Léa', 'Hugo', 'Zoé');
  await phone.tap('Lancer la partie', 'C’est moi');
  await phone.tap('Pause');
  await phone.reach('Passer le tour de Hugo');
  await freezeTime(page);
  await phone.tap('Passer le tour de Hugo');
  await expect(page.locator('#live')).toContainText('Le tour de Hugo est passé');
  // A toast is a nearly white band, and nothing among the scores is.
  const { y, height } = await phone.control(/^Hugo\s: 0/).boundingBox();
  const isToastAt = async (clip) => {
    const { data } = await decode(await page.screenshot({ type: 'jpeg', clip }), clip.width);
    return data.filter((value) => value > 220).length > data.length / 2;
  };
  const band = { x: 40, width: 300 };
  await expect.poll(() => isToastAt({ ...band, y: y + height + 6, height: 30 })).toBe(true);
  expect(await isToastAt({ ...band, y, height })).toBe(false);
});
