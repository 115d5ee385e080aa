// A player for any engine. The engine need only offer `goto`, `reload`, `evaluate`, `tap`, `type` and `screenshot`.
import { expect } from '@playwright/test';
import { deferDrawing } from '../deferred-drawing.js';
import { addLayerWait } from '../layer.js';
import { fixDay, fixLuck, hasten } from '../pace.js';

/** Runs in the page, once it has drawn the result of the last touch. */
async function readScreen() {
  await window.awaitLayer();
  return [...document.querySelectorAll('#semantics [data-id]')].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const name = element.getAttribute('aria-label') ?? element.textContent;
    return {
      name: name.replace(/\s/g, ' ').replace(/[\u2068\u2069]/g, ''),
      usable: element.matches('input, button:not([aria-disabled])'),
      primary: element.matches('.primary'),
      isCard: element.matches('.draggable[aria-pressed]'),
      middle: [x + width / 2, y + height / 2],
    };
  });
}

function noteErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

export class Player {
  constructor(engine) {
    this.engine = engine;
  }

  async open(url, seed) {
    await this.engine.goto(url);
    await this.#prepare(seed);
  }

  async reload(seed) {
    await this.engine.reload();
    await this.#prepare(seed);
  }

  /** The seed and the speed are set once the page has loaded, since WebKit's driver can run nothing earlier. */
  async #prepare(seed) {
    const { engine } = this;
    await engine.evaluate(addLayerWait);
    await this.find(({ usable }) => usable);
    const page = { addInitScript: engine.evaluate };
    await fixLuck(page, seed);
    await fixDay(page);
    await hasten(page);
    for (const script of [deferDrawing, noteErrors]) await engine.evaluate(script);
  }

  elements() {
    return this.engine.evaluate(readScreen);
  }

  /** Waits for an element that passes one of the conditions, and prefers the earlier ones. */
  async find(...tests) {
    let found;
    await expect(async () => {
      const elements = await this.elements();
      found = tests.map((test) => elements.find(test)).find(Boolean);
      if (!found) throw new Error(`No ${tests} among: ${elements.map(({ name }) => name).join(' | ')}`);
    }).toPass({ intervals: [20], timeout: 60_000 });
    return found;
  }

  tap({ middle }) {
    return this.engine.tap(...middle);
  }

  /** Taps, in turn, the control whose name matches each pattern. */
  async press(...patterns) {
    for (const pattern of patterns) await this.tap(await this.find(control(pattern)));
  }

  /** What the page threw, and WebGL's error if it has one. */
  errors() {
    return this.engine.evaluate(() => {
      const code = document.querySelector('#canvas').getContext('webgl').getError();
      return code ? [...window.errors, `WebGL error ${code}`] : window.errors;
    });
  }
}

const described = (test, pattern) => Object.assign(test, { toString: () => String(pattern) });

/** The conditions that `find` takes. */
export const text = (pattern) => described(({ name }) => pattern.test(name), pattern);
export const control = (pattern) => described(({ name, usable }) => usable && pattern.test(name), pattern);
export const mainControl = ({ usable, primary }) => usable && primary;
