// What the canvas shows, on the browsers and densities that strain it. A screen must look the same.
import { expect, test } from './sec-test.js';

test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });

async function pictureOfSettings(phone) {
  await phone.tap('Réglages');
  await phone.reach('Retour');
  const picture = await phone.page.screenshot();
  await phone.tap('Retour');
  return picture;
}

/** Allows a tiny difference: a sprite placed elsewhere in the atlas may round a colour channel differently. */
async function expectSameSettings(phone, usual) {
  const pictures = [usual, await pictureOfSettings(phone)].map((picture) => picture.toString('base64'));
  const blank = await phone.page.context().newPage();
  const largestDifference = await blank.evaluate(async (pictures) => {
    const read = async (picture) => {
      const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      pen.drawImage(bitmap, 0, 0);
      return pen.getImageData(0, 0, bitmap.width, bitmap.height).data;
    };
    const [first, second] = await Promise.all(pictures.map(read));
    return first.reduce((most, value, index) => Math.max(most, Math.abs(value - second[index])), 0);
  }, pictures);
  await blank.close();
  expect(largestDifference).toBeLessThanOrEqual(2);
}

const loseContext = (page) =>
  page.evaluate(() =>
    document.querySelector('#canvas').getContext('webgl').getExtension('WEBGL_lose_context').loseContext(),
  );

test('a whole game leaves the colours as they were, and never restarts the atlas', async ({
  phone,
  sec,
  page,
}) => {
  await page.addInitScript(() => {
    const { texImage2D } = WebGLRenderingContext.prototype;
    window.atlasSides = [];
    WebGLRenderingContext.prototype.texImage2D = function (...values) {
      window.atlasSides.push(values[3]);
      texImage2D.apply(this, values);
    };
  });
  await phone.open();
  const before = await pictureOfSettings(phone);
  await phone.tap(/^Mise à Sec/, 'Mode rapide');
  await sec.playToRecap();
  await phone.tap('Retour');
  await expectSameSettings(phone, before);
  // While the wasm downloads, the page may warm up on one scratch texture of 64 pixels.
  expect([[2048], [64, 2048]]).toContainEqual(await page.evaluate(() => window.atlasSides));
});

test('a browser that answers getImageData with noise shows the same picture', async ({ phone, page }) => {
  await phone.open();
  const usual = await pictureOfSettings(phone);
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => {
      const noise = new ImageData(width, height);
      noise.data.forEach((_, index) => (noise.data[index] = (index * 89) % 256));
      return noise;
    };
  });
  await phone.reload();
  await expectSameSettings(phone, usual);
});

test('a lost context that no new canvas replaces is explained, until one does', async ({ phone, page }) => {
  await phone.open();
  const usual = await pictureOfSettings(phone);
  await loseContext(page);
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = () => null;
    window.allowWebGl = () => Object.assign(HTMLCanvasElement.prototype, { getContext });
  });
  await expect(page.getByRole('alert')).toContainText('a coupé l’affichage');
  await expect(phone.control('Réessayer')).toBeVisible();
  await page.evaluate(() => void window.allowWebGl());
  await expect(phone.control('Réessayer')).toBeHidden();
  await expectSameSettings(phone, usual);
});
