// Random gestures, and what a phone does to a page: rotating, hiding, reloading, losing WebGL.

const SIZES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];
const ONWARD =
  /^(Piocher|Défausser|Poser|Conseil|Accélérer|Mise à Sec,|Rami,|Rouge|Noir|Plus |Entre|Pique|As$)/;

/** What the page shows and has saved. */
async function observe() {
  await window.awaitLayer();
  const controls = [...document.querySelectorAll('#semantics :is(input, button:not([aria-disabled]))')];
  return {
    failure: document.querySelector('#message').textContent,
    isReloading: 'cartes-sur-table-language' in localStorage,
    title: document.querySelector('#semantics h1')?.textContent,
    party: JSON.parse(localStorage['cartes-sur-table/save.json'] ?? '{}').party,
    controls: controls.flatMap((control) => {
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const name = control.ariaLabel ?? control.textContent;
      return document.elementFromPoint(x, y) === control
        ? [{ x, y, name, primary: control.matches('.primary') }]
        : [];
    }),
  };
}

export class Monkey {
  #state;

  constructor(phone, device, seed) {
    Object.assign(this, { phone, page: phone.page, device });
    this.#state = seed;
  }

  /** A seeded random integer below `limit`, by the mulberry32 generator. */
  #below(limit) {
    let mixed = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % limit;
  }

  #among(items) {
    return items[this.#below(items.length)];
  }

  #anywhere() {
    const { width, height } = this.page.viewportSize();
    return { x: this.#below(width), y: this.#below(height) };
  }

  /** Each finger is [from, to]. Without `to`, it taps. */
  async #touch(...fingers) {
    const send = (type, share) =>
      this.device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: (type === 'touchEnd' ? [] : fingers).map(([from, to = from], id) => ({
          id,
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
        })),
      });
    await send('touchStart', 0);
    // The last move repeats the position, so the finger ends at rest and no list keeps scrolling.
    if (fingers.some(([, to]) => to)) for (const share of [0.3, 1, 1]) await send('touchMove', share);
    await send('touchEnd');
  }

  /** Opens the home screen and clears the history, so that a swipe cannot go back to a blank page. */
  async open() {
    await this.phone.open();
    await this.device.send('Page.resetNavigationHistory');
  }

  /** Waits for a screen with something to press, and returns it. */
  async look() {
    for (const start = Date.now(); ;) {
      const seen = await this.page.evaluate(observe).catch((error) => {
        if (!/context was destroyed/.test(error.message)) throw error;
        return { isReloading: true };
      });
      if (seen.failure) throw new Error(`The game stopped: ${seen.failure}`);
      if (!seen.isReloading && seen.title && seen.controls.length > 0) return seen;
      if (Date.now() - start > 30_000) throw new Error(`Nothing can be pressed on « ${seen.title} ».`);
    }
  }

  /**
   * One event. `pressed` names the control if it was one clean tap; `touches` is false if no finger was
   * used.
   */
  next({ controls }) {
    const onward = controls.filter(({ name, primary }) => primary || ONWARD.test(name));
    const control = () => this.#among(controls);
    const tap = (target) => ({
      kind: 'tap',
      pressed: target.name,
      touches: true,
      run: () => this.#touch([target]),
    });
    const gesture = (kind, run) => ({ kind, touches: true, run });
    const weighted = [
      [38, () => tap(this.#among(onward.length > 0 ? onward : controls))],
      [26, () => tap(control())],
      [8, () => tap(this.#anywhere())],
      [
        12,
        () => gesture('drag', () => this.#touch([control(), this.#below(2) ? control() : this.#anywhere()])),
      ],
      [5, () => gesture('two fingers', () => this.#twoFingers(control(), control()))],
      [3, () => ({ kind: 'rotation', run: () => this.phone.resize(this.#among(SIZES)) })],
      [2, () => ({ kind: 'back', run: () => this.#back() })],
      [3, () => ({ kind: 'hiding', run: () => this.#hide() })],
      [1, () => ({ kind: 'reload', run: () => this.phone.reload() })],
      [2, () => ({ kind: 'context loss', run: () => this.#loseContext(this.#below(4) > 0) })],
    ];
    return this.#among(weighted.flatMap(([weight, make]) => Array(weight).fill(make)))();
  }

  async #twoFingers(first, second) {
    await this.#touch([first], this.#below(2) ? [second] : [second, this.#anywhere()]);
    // A pinch zooms the page, which would move every later touch.
    await this.device.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
  }

  /** From the home screen the gesture leaves the game, and the player opens it again. */
  async #back() {
    const wentUp = await this.page.evaluate(
      () =>
        history.state?.depth > 0 &&
        new Promise((done, fail) => {
          setTimeout(() => fail(new Error('The back gesture led nowhere.')), 30_000);
          addEventListener('popstate', () => done(true), { once: true });
          history.back();
        }),
    );
    if (!wentUp) await this.open();
  }

  #hide() {
    return this.page.evaluate(async () => {
      for (const value of [true, false]) {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        await new Promise(requestAnimationFrame);
      }
    });
  }

  /** Returns once the game draws again, whether or not the browser gave the context back. */
  async #loseContext(givenBack) {
    await this.page.evaluate(async (givenBack) => {
      const canvas = document.querySelector('canvas');
      const extension = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      const lost = new Promise((done) => canvas.addEventListener('webglcontextlost', done));
      extension.loseContext();
      await lost;
      await new Promise(requestAnimationFrame);
      window.probe.atlasSide = 0;
      if (givenBack) extension.restoreContext();
    }, givenBack);
    await this.page.waitForFunction(() => window.probe.atlasSide > 0, null, { timeout: 30_000 });
  }
}
