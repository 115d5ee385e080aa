// The part of Playwright's Page that the tests use: one tab, on a phone of its own.
import { Script } from 'node:vm';
import { contains } from './geometry.js';
import { createHistory } from './history.js';
import { Locator, nameOf } from './locator.js';
import { Stores } from './stores.js';
import { openWindow } from './window.js';

const BLANK = 'about:blank';
const compiled = new Map();

export class Page {
  #device;
  #crypto;
  #size;
  #tab = createHistory(BLANK, {});
  #loaded = null;
  #initScripts = [];
  #stores = new Map();
  #touched = null;

  /** `device` is one of ../../browser/devices.js, and `tunnel` one of network.js. */
  constructor({ world, device, tunnel, getRandomValues }) {
    this.world = world;
    this.clock = world.clock;
    this.#device = device;
    this.#size = device.viewport;
    this.tunnel = tunnel;
    this.#crypto = { getRandomValues };
  }

  get #window() {
    return this.#loaded.window;
  }

  /** What this phone keeps for the site at that address. */
  storesOf(url) {
    const { origin } = new URL(url);
    if (!this.#stores.has(origin)) this.#stores.set(origin, new Stores());
    return this.#stores.get(origin);
  }

  #load() {
    this.close();
    const url = this.url();
    if (url === BLANK) return;
    const { fetch, WebSocket } = this.tunnel;
    const { width: innerWidth, height: innerHeight } = this.#size;
    this.#loaded = openWindow({
      clock: this.clock,
      stores: this.storesOf(url),
      url,
      device: this.#device,
      globals: { ...this.#tab, fetch, WebSocket, innerWidth, innerHeight, crypto: { ...this.#crypto } },
    });
    for (const [script, value] of this.#initScripts) this.#run(script, value);
    this.#loaded.startGame();
  }

  close() {
    this.#loaded?.close();
    this.#loaded = null;
    this.tunnel.dropSockets();
  }

  async goto(url) {
    this.close();
    this.#tab = createHistory(url, {
      load: () => this.#window.setTimeout(() => this.#load()),
      traverse: (move) => this.#window.setTimeout(() => [move(), this.#fire(this.#window, 'popstate')]),
    });
    this.#load();
  }

  async reload() {
    this.#load();
  }

  url() {
    return this.#tab.location.href;
  }

  title() {
    return this.#window.document.title;
  }

  async content() {
    return this.#window.document.documentElement.toString();
  }

  /** The screen, for the message of a failure. */
  describe() {
    const line = (element) =>
      `  ${nameOf(element)}${element.hasAttribute('aria-disabled') ? ' (disabled)' : ''}`;
    return ['The screen shows:', ...this.locator('[data-id], #live p').find().map(line)].join('\n');
  }

  #run(script, value) {
    const source = `(${script})`;
    if (!compiled.has(source)) compiled.set(source, new Script(source));
    return compiled.get(source).runInContext(this.#window)(value);
  }

  async addInitScript(script, value) {
    this.#initScripts.push([script, value]);
  }

  async evaluate(script, value) {
    const result = await this.#run(script, value);
    return typeof result === 'function' ? undefined : structuredClone(result);
  }

  #root = new Locator(this, '', () => (this.#loaded ? [this.#window.document] : []));

  locator(selector) {
    return this.#root.locator(selector);
  }

  getByRole(role, options) {
    return this.#root.getByRole(role, options);
  }

  viewportSize() {
    return this.#size;
  }

  async setViewportSize(size) {
    this.#size = size;
    if (!this.#loaded) return;
    Object.assign(this.#window, { innerWidth: size.width, innerHeight: size.height });
    this.#fire(this.#window, 'orientationchange');
  }

  #fire(target, type, fields = {}) {
    const event = new this.#window.Event(type, { bubbles: true, cancelable: true });
    target.dispatchEvent(Object.assign(event, fields));
  }

  /** The first finger. It takes what Chromium's Input.dispatchTouchEvent does. */
  async touch(type, point = this.#touched.point) {
    const [stage] = this.locator('#stage').find();
    const controls = type === 'touchStart' ? this.locator('#semantics button, #semantics input').find() : [];
    const target = controls.findLast((control) => contains(control, point)) ?? this.#touched?.target ?? stage;
    this.#touched = type === 'touchEnd' ? null : { point, target };
    const name = { touchStart: 'pointerdown', touchMove: 'pointermove', touchEnd: 'pointerup' }[type];
    const fields = { isPrimary: true, button: 0, pointerId: 1, clientX: point.x, clientY: point.y };
    this.#fire(target.isConnected ? target : stage, name, { ...fields, pointerType: 'touch' });
    if (type !== 'touchEnd') return;
    this.#fire(target.isConnected ? target : stage, 'touchend');
    if (target.tagName === 'INPUT') target.focus();
  }

  touchscreen = {
    tap: (x, y) => this.touch('touchStart', { x, y }).then(() => this.touch('touchEnd')),
  };

  keyboard = {
    press: async (key) => this.#fire(this.#window.document.activeElement, 'keydown', { key }),
    replaceText: (text) => {
      const field = this.#window.document.activeElement;
      field.value = text;
      this.#fire(field, 'input');
    },
  };
}
