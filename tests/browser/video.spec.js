// The clip that unlocks « Carte blanche ».
import { decode } from './picture-diff.js';
import { expect, test } from './sec-test.js';

const blanche = (phone) => phone.control('Carte blanche', 'switch');

async function openVideo(phone) {
  await phone.open();
  await phone.tap(/^Mise à Sec/, 'Options', blanche(phone));
}

test('the whole clip unlocks it', async ({ phone, page }) => {
  await openVideo(phone);
  await expect.poll(() => page.locator('video').evaluate((clip) => clip.currentTime)).toBeGreaterThan(1);
  await expect(page.locator('#live')).toContainText('Carte blanche débloquée', { timeout: 60_000 });
  await expect(blanche(phone)).toBeChecked();
});

test('closing the clip early unlocks nothing', async ({ phone, page }) => {
  await openVideo(phone);
  await expect(page.locator('video')).toBeVisible();
  await phone.tap('Fermer sans débloquer');
  await expect(blanche(phone)).not.toBeChecked();
  await expect(page.locator('video')).toHaveCount(0);
  await phone.tap(blanche(phone));
  await expect(page.locator('video')).toBeVisible();
  await page.goBack();
  await expect(blanche(phone)).not.toBeChecked();
});

for (const [fault, answer] of Object.entries({
  missing: (route) => route.fulfill({ status: 404 }),
  'not a video': (route) => route.fulfill({ contentType: 'video/mp4', body: 'nothing to see' }),
})) {
  test(`a clip that is ${fault} locks nobody out`, async ({ phone, page }) => {
    await page.route('**/*.mp4', answer);
    await openVideo(phone);
    await expect(blanche(phone)).toBeChecked();
    await expect(page.locator('#live')).toContainText('La vidéo ne passe pas');
  });
}

test('the video leaves no hole in the screen', async ({ phone, sec, page }) => {
  await phone.open();
  await sec.seat('', '');
  await phone.tap('Options');
  await phone.flip('Carte blanche');
  await page.waitForFunction(() => document.querySelector('video')?.currentTime > 0.2);
  const { y, height } = await page.locator('video').boundingBox();
  const strip = await page.screenshot({
    type: 'jpeg',
    clip: { x: 150, y: y + height + 4, width: 20, height: 20 },
  });
  expect(Math.max(...(await decode(strip, 20)).data)).toBeLessThan(100);
});
