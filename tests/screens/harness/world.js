// All that one test runs: its clock, its phones and its room servers.
import { createHash } from 'node:crypto';
import { Clock } from './clock.js';
import { expect } from './expect.js';
import { createTunnel } from './network.js';
import { Page } from './page.js';
import { Phone } from './phone.js';
import { RoomServer } from './room-server.js';

const STATIC_SITE = 'http://site.test/';

export class World {
  clock = new Clock();
  #device;
  #servers = new Map();
  #pages = [];
  #draws = 0;

  constructor(device) {
    this.#device = device;
    expect.clock = this.clock;
    // For the phones without a screen, in ../../rooms/caller.js.
    globalThis.WebSocket = createTunnel(this.clock, this.#servers).WebSocket;
  }

  /** The same numbers at each run. */
  #random() {
    const hash = createHash('md5').update(String((this.#draws += 1)));
    return hash.digest().readUInt32LE();
  }

  newPhone(url = STATIC_SITE) {
    const tunnel = createTunnel(this.clock, this.#servers);
    const getRandomValues = (array) => array.fill(this.#random());
    const page = new Page({ world: this, device: this.#device, tunnel, getRandomValues });
    this.#pages.push(page);
    return new Phone(page, url);
  }

  startRooms(options) {
    const host = `rooms-${this.#servers.size}.test`;
    this.#servers.set(host, new RoomServer(this.clock, `http://${host}/`, options));
    return this.#servers.get(host);
  }

  close() {
    for (const part of [...this.#pages, ...this.#servers.values()]) part.close();
    this.clock.stop();
  }
}
