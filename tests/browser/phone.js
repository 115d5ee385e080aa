// Drives the game as a player does: finds controls in the semantics layer, and touches the screen at their
// rectangles.
import { expect, test as base } from '@playwright/test';
import { resolve } from 'node:path';
import { root } from '../../cmake/scripts/project.js';
import { startServer } from '../../cmake/scripts/server.js';
import { deferDrawingIn } from './deferred-drawing.js';
import { addLayerWait } from './layer.js';

export const siteFolder = resolve(root, process.env.SITE ?? 'dist');

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class Phone {
  #touchPoints;

  /** `frame` holds the game when it is embedded in `page`. */
  constructor(page, url, frame = page) {
    this.page = page;
    this.url = url;
    this.frame = frame;
  }

  async open(query = '') {
    // Chromium takes a visit to the current address for a reload, which returns to the table.
    if (this.page.url() === this.url + query) await this.page.goto('about:blank');
    await this.page.goto(this.url + query);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** The game has taken over from the page's early screens. */
  async ready() {
    await expect(this.title).toBeVisible();
    await expect(this.frame.locator('#early-invite')).toHaveCount(0);
  }

  get title() {
    return this.frame.locator('#semantics h1');
  }

  /** A name is a whole string or a pattern. */
  control(name, role = 'button') {
    return this.frame.getByRole(role, { name, exact: true });
  }

  text(words) {
    return this.frame.locator('#semantics').getByText(words);
  }

  /** Waits until the game has drawn the result of the last touch. */
  settled() {
    return this.frame.locator('#stage').evaluateAll(() => window.awaitLayer());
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

  /** Waits until a control can be used. A target is a button's name or a locator. */
  async usable(target) {
    const control =
      typeof target === 'string' || target instanceof RegExp ? this.control(target).first() : target;
    await expect(control).toBeEnabled();
    return control;
  }

  /** Waits for a control, scrolls to it, and returns its middle. */
  async reach(target) {
    const control = await this.usable(target);
    // Unlike `evaluate` and `boundingBox`, this takes one exchange with the browser, and every tap pays for it.
    const [still] = await control.evaluateAll((found) =>
      found.map((element) => {
        const before = element.getBoundingClientRect();
        element.scrollIntoView({ block: 'nearest' });
        return element.getBoundingClientRect().top === before.top && before.toJSON();
      }),
    );
    if (still && this.frame === this.page) return middle(still);
    await this.settled();
    return middle(await control.boundingBox());
  }

  async #hasTouch() {
    return (this.#touchPoints ??= await this.page.evaluate(() => navigator.maxTouchPoints)) > 0;
  }

  async press(target) {
    const { x, y } = await this.reach(target);
    // A desktop has no touch screen.
    if (await this.#hasTouch()) await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y);
  }

  async tap(...targets) {
    for (const target of targets) {
      await this.press(target);
      await this.settled();
    }
  }

  flip(name) {
    return this.tap(this.control(name, 'switch'));
  }

  /** From a target to a locator or a point, with a real finger. */
  async drag(from, to) {
    const start = 'x' in Object(from) ? from : await this.reach(from);
    const end = 'x' in to ? to : middle(await to.boundingBox());
    const device = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', start);
    for (let step = 1; step <= 6; step += 1) {
      await touch('touchMove', {
        x: start.x + ((end.x - start.x) * step) / 6,
        y: start.y + ((end.y - start.y) * step) / 6,
      });
      await this.settled();
    }
    await touch('touchEnd');
    await device.detach();
    await this.settled();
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
