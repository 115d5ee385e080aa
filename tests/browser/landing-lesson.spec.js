// The lesson in a landing page's frame: its exits, its size, and a network that fails.
import { expect, Phone, test } from './phone.js';

const RULES = 'comment-jouer/mise-a-sec/';

const watch = (page) => page.getByRole('link', { name: 'Voir comment jouer' });

async function openLesson({ page, url }) {
  await watch(page).tap();
  const lesson = new Phone(page, url, page.frameLocator('iframe'));
  await lesson.ready();
  return lesson;
}

test.beforeEach(({ phone, page }) => page.goto(phone.url + RULES));

test('« Jouer une vraie partie » opens the full page, and going back leads to the rules', async ({
  phone,
  page,
}) => {
  const lesson = await openLesson(phone);
  await lesson.tap('Passer');
  await lesson.press('Jouer une vraie partie');
  await expect(phone.title).toHaveText(/^Qui joue/);
  await page.goBack();
  await expect(page).toHaveURL(phone.url + RULES);
  await expect(watch(page)).toBeVisible();
});

test('« Retour », Escape, the back gesture and « Fermer » close it, and give the focus back', async ({
  phone,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const leave of [
    (lesson) => lesson.press('Retour'),
    () => page.keyboard.press('Escape'),
    () => page.goBack(),
    () => page.getByRole('button', { name: 'Fermer' }).tap(),
  ]) {
    await leave(await openLesson(phone));
    await expect(page.locator('iframe')).toHaveCount(0);
    await expect(watch(page)).toBeFocused();
    await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
  }
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('the back gesture closes « Aide » first, and the lesson next', async ({ phone, page }) => {
  await page.goto(`${phone.url}comment-jouer/`);
  const lesson = await openLesson(phone);
  const title = await lesson.title.textContent();
  await lesson.tap('Aide');
  await expect(lesson.title).toHaveText(/^Règles/);
  await page.goBack();
  await expect(lesson.title).toHaveText(title);
  await page.goBack();
  await expect(page.locator('iframe')).toHaveCount(0);
  await expect(page).toHaveURL(`${phone.url}comment-jouer/`);
});

test('it takes the whole of a small screen, and hides the page under it', async ({ phone, page }) => {
  await page.setViewportSize({ width: 320, height: 520 });
  await openLesson(phone);
  for (const size of [page.viewportSize(), { width: 740, height: 320 }, { width: 390, height: 664 }]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.locator('iframe').boundingBox()).toEqual({ x: 0, y: 0, ...size });
    await expect(page.getByRole('link')).toHaveCount(0);
  }
});

test('with the network cut it says so, and « Réessayer » opens it', async ({ page, context }) => {
  await context.setOffline(true);
  await watch(page).tap();
  await expect(page.getByRole('status')).toHaveText(/pas pu être téléchargée/);
  await context.setOffline(false);
  await page.getByRole('button', { name: 'Réessayer' }).tap();
  await expect(page.getByRole('status')).toHaveText('À vous de jouer');
});

test('with a silent network it says so, and opens if the answer comes after all', async ({ page }) => {
  await page.clock.install();
  const held = new Promise((resolve) => page.route(/tutoriel=/, resolve));
  await watch(page).tap();
  await expect(page.getByRole('status')).toHaveText('Un instant…');
  await page.clock.fastForward(10_000);
  await expect(page.getByRole('button', { name: 'Réessayer' })).toBeVisible();
  await (await held).continue();
  await expect(page.getByRole('status')).toHaveText('À vous de jouer');
});

test('cut in mid-download, only the game’s own message shows', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await watch(page).tap();
  await expect(page.frameLocator('iframe').getByRole('button', { name: 'Réessayer' })).toBeVisible();
  await expect(page.getByRole('status')).toBeEmpty();
  await expect(page.getByRole('button', { name: 'Fermer' })).toBeVisible();
});
