import { BasePhone } from '../../players/phone.js';
import { expect } from './expect.js';

/** ../../browser/phone.js says what each method does. */
export class Phone extends BasePhone {
  expect = expect;

  touch(type, point) {
    return this.page.touch(type, point);
  }

  async resize(size) {
    await this.page.setViewportSize(size);
    await this.settled();
  }

  retype(_, text) {
    return this.page.keyboard.replaceText(text);
  }

  startRooms(options) {
    return this.page.world.startRooms(options);
  }

  async importFile(content) {
    await this.tap('Importer une sauvegarde');
    const [input] = this.page.locator('input[type=file]').find();
    // Reading a real File would take real time.
    const bytes = Buffer.from(content);
    Object.defineProperty(input, 'files', {
      value: [{ size: bytes.length, text: async () => new TextDecoder().decode(bytes) }],
      configurable: true,
    });
    await this.page.evaluate((chosen) => chosen.dispatchEvent(new Event('change')), input);
    await this.settled();
  }

  async putInIndexedDb(save) {
    await this.page.goto('about:blank');
    this.page.storesOf(this.url).putInIndexedDb(save);
  }

  breakStores() {
    this.page.storesOf(this.url).fill();
  }

  async playInAnotherTab() {
    const stores = this.page.storesOf(this.url);
    stores.isLockedElsewhere = true;
    await this.reload();
    return () => (stores.isLockedElsewhere = false);
  }

  get tunnel() {
    return this.page.tunnel;
  }
}
