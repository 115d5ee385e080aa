// The fixtures `phone`, which plays in a browser, and `site`.
import { expect, test as base } from '@playwright/test';
import { resolve } from 'node:path';
import { root } from '../../cmake/scripts/project.js';
import { startServer } from '../../cmake/scripts/server.js';
import { BasePhone } from '../players/phone.js';
import { startRooms } from '../rooms/server.js';
import { deferDrawingIn } from './deferred-drawing.js';
import { addLayerWait } from './layer.js';
import { faults, stores } from './stores.js';

export const siteFolder = resolve(root, process.env.SITE ?? 'dist');

export class Phone extends BasePhone {
  expect = expect;
  startRooms = startRooms;
  #device;

  /** One step of a real finger: 'touchStart' or 'touchMove' at a point, or 'touchEnd'. */
  async touch(type, ...touchPoints) {
    this.#device ??= this.page.context().newCDPSession(this.page);
    await (await this.#device).send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Returns once the canvas and the semantics layer have the new size. */
  async resize(size) {
    await this.page.setViewportSize(size);
    await this.page.waitForFunction(({ width, height }) => {
      const canvas = document.querySelector('#canvas');
      const fits = (pixels, length) => Math.abs(pixels - length * devicePixelRatio) < 1;
      return fits(canvas.width, width) && fits(canvas.height, height);
    }, size);
    await this.settled();
  }

  /** Replaces the text of the field that has the focus. */
  async retype(field, text) {
    await field.selectText();
    await this.page.keyboard.press('Delete');
    await this.page.keyboard.insertText(text);
  }

  /** From « Réglages », chooses a file with that content. */
  async importFile(content) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.press('Importer une sauvegarde'),
    ]);
    await chooser.setFiles({
      name: 'fichier.json',
      mimeType: 'application/json',
      buffer: Buffer.from(content),
    });
  }

  /** Leaves the game, and replaces that store's save alone. */
  async putInIndexedDb(save) {
    await this.page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await this.page.goto(`${this.url}blank`);
    await stores(this.page, { disk: { 'save.json': save } });
  }

  /** From the next load on, no store takes a save. */
  async breakStores() {
    for (const fault of [faults.diskBlocked, faults.mirrorFull]) await this.page.addInitScript(fault);
  }

  /** Returns what closes that tab, and waits for this one to load again. */
  async playInAnotherTab() {
    const second = await this.page.context().newPage();
    await second.goto(this.url);
    await second.getByRole('button', { name: 'Jouer ici' }).click();
    await second.getByRole('button', { name: 'Réglages' }).waitFor();
    return () => Promise.all([this.page.waitForEvent('load'), second.close()]);
  }
}

export const test = base.extend({
  // True draws every frame as it comes, for a test that reads the canvas from inside the page.
  drawsEveryFrame: [false, { option: true }],

  context: async ({ context, drawsEveryFrame }, use) => {
    await context.addInitScript(addLayerWait);
    if (!drawsEveryFrame) await deferDrawingIn(context);
    await use(context);
  },

  // Served under a sub-path, as on most static hosts.
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await startServer({ folder: siteFolder, base: '/jeux/cartes/' });
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],

  phone: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(new Phone(page, site.url));
    expect(errors).toEqual([]);
  },
});

export { expect };
