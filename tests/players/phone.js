// Drives the game as a player does: finds controls in the semantics layer, and touches the screen at their
// rectangles. Each suite derives its Phone from this one, and adds the same methods.

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class BasePhone {
  #touchPoints;

  /** `frame` holds the game when it is embedded in `page`. */
  constructor(page, url, frame = page) {
    this.page = page;
    this.url = url;
    this.frame = frame;
  }

  /** The same tab, for the game at another address. */
  at(url) {
    return new this.constructor(this.page, url);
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
    await this.expect(this.title).toBeVisible();
    await this.expect(this.frame.locator('#early-invite')).toHaveCount(0);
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

  /** Waits until a control can be used. A target is a button's name or a locator. */
  async usable(target) {
    const control =
      typeof target === 'string' || target instanceof RegExp ? this.control(target).first() : target;
    await this.expect(control).toBeEnabled();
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
    // The scroll may have brought it under the last tap, where the double-tap guard lasts longer.
    await this.usable(control);
    for (;;) {
      const box = await control.boundingBox();
      if (box) return middle(box);
      // Its element was replaced just as it was measured.
      await this.expect(control).toBeVisible();
    }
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

  /** From a target to a locator or a point. */
  async drag(from, to) {
    const start = 'x' in Object(from) ? from : await this.reach(from);
    const end = 'x' in to ? to : middle(await to.boundingBox());
    await this.touch('touchStart', start);
    for (let step = 1; step <= 6; step += 1) {
      await this.touch('touchMove', {
        x: start.x + ((end.x - start.x) * step) / 6,
        y: start.y + ((end.y - start.y) * step) / 6,
      });
      await this.settled();
    }
    await this.touch('touchEnd');
    await this.settled();
  }
}
