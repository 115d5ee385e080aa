// Every screen against its accepted picture. To add one, call `look` on it in a tour of ../players/tours/.
import { pages } from '../../web/site/pages.js';
import { boxFaults } from '../players/layout-faults.js';
import { Album } from './album.js';
import { axeFaults } from './axe.js';
import { faintControls } from './contrast.js';
import { DEVICES, TELEVISIONS } from './devices.js';
import { PICTURES_OBSTACLE, skipFor } from './obstacles.js';
import { fixDay, fixLuck, hasten, holdTime } from './pace.js';
import { expect, test } from './phone.js';
import { decode, differences, encode, OTHER_ENGINE, SAME_ENGINE } from './picture-diff.js';
import { FULL_TABLE, resumeRami } from '../players/rami-positions.js';
import { TOURS } from '../players/tours/index.js';
import { television } from '../players/tours/television.js';

skipFor(test, PICTURES_OBSTACLE);

/** What is outside the canvas. */
async function webPages(phone, look) {
  const { page } = phone;
  for (const { path } of pages) {
    await page.goto(phone.url + path);
    await page.evaluate(() => document.fonts.ready);
    await look(path);
  }
  await page.goto(phone.url + pages[1].path);
  await page.route(/tutoriel=/, (route) => route.abort());
  await page.getByRole('link', { name: 'Voir comment jouer' }).tap();
  await page.getByRole('button', { name: 'Réessayer' }).waitFor();
  await look('a lesson that did not come');
  await page.evaluate(() => localStorage.clear());
  await page.route('**/*.wasm', () => {});
  await page.goto(phone.url);
  await page.evaluate(() => document.fonts.ready);
  await look('home before the game');
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(phone.url);
  await page.getByRole('button', { name: 'Réessayer' }).waitFor();
  await page.evaluate(() => document.fonts.ready);
  await look('a failed download');
}

async function mainScreens(phone, look) {
  await resumeRami(phone, FULL_TABLE);
  await look('Rami');
  await phone.tap('Retour');
  await look('home');
  await phone.tap(/^Mise à Sec/);
  await look('set-up');
  await phone.tap('Mode rapide', 'C’est moi');
  await look('Mise à Sec');
}

/** Adds to a tour the checks that need a real document. ../screens/layout.spec.js tries the other sizes. */
const withDocumentChecks = (tour) => async (phone, look) => {
  await phone.page.route('**/*.mp4', () => {});
  await tour(
    phone,
    async (screen) => {
      await look(screen);
      const faults = [...(await phone.page.evaluate(boxFaults)), ...(await axeFaults(phone.page))];
      expect.soft(faults, screen).toEqual([]);
    },
    false,
  );
};

const onTelevision = (phone, look) => television(phone, look, holdTime);

const { phone: usualPhone, ...otherDevices } = DEVICES;
const WALKS = [
  ...Object.entries(TOURS).map(([name, tour]) => [name, withDocumentChecks(tour), usualPhone]),
  ...Object.entries(TELEVISIONS).map(([name, device]) => [name, withDocumentChecks(onTelevision), device]),
  ['the web pages', webPages, usualPhone],
  ...Object.entries(otherDevices).map(([name, device]) => [name, mainScreens, device]),
];

for (const [name, walk, device] of WALKS) {
  test.describe(() => {
    test.use(device);
    test(`${name}: each screen looks as accepted`, async ({ phone, page }, info) => {
      test.slow();
      await fixLuck(page, 3);
      await fixDay(page);
      await hasten(page);
      await new Album(name, page, info).check((look) => walk(phone, look));
    });
  });
}

test('axe-core sees a button with no name', async ({ phone, page }) => {
  await phone.open('?jeu=rami');
  await (await phone.usable('Aide')).evaluate((button) => button.replaceChildren());
  expect(await axeFaults(page)).toContainEqual(expect.stringMatching(/^button-name/));
});

test('the contrast check sees labels that were not drawn', async ({ phone, page }) => {
  await phone.open('?jeu=rami');
  await phone.usable('Lancer la partie');
  expect(await page.evaluate(faintControls)).toEqual([]);
  await page.addInitScript(() => (CanvasRenderingContext2D.prototype.fillText = () => {}));
  await phone.open('?jeu=rami');
  await phone.usable('Lancer la partie');
  expect(await page.evaluate(faintControls)).toContainEqual(expect.stringContaining('Lancer la partie'));
});

test('a comparison sees one small digit and a slight dimming, but not the compression', async ({
  phone,
  page,
}) => {
  const shoot = async () => {
    await phone.usable('Réglages');
    return decode(await page.screenshot(), page.viewportSize().width);
  };
  await phone.open();
  const usual = await shoot();
  const kept = await decode(await encode(usual), usual.width);
  expect(differences(usual, kept, SAME_ENGINE)).toEqual([]);

  await page.locator('#canvas').evaluate(({ style }) => (style.filter = 'brightness(0.85)'));
  expect(differences(await shoot(), kept, OTHER_ENGINE)).not.toEqual([]);

  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      fillText.call(this, text.replace('5', '6'), ...place);
    };
  });
  await phone.reload();
  expect(differences(await shoot(), kept, SAME_ENGINE)).not.toEqual([]);
});
