// The accepted pictures of one walk through the game: a folder of tests/pictures/. `make pictures` rewrites them.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect } from '@playwright/test';
import { root } from '../../cmake/scripts/project.js';
import { faintControls } from './contrast.js';
import { comeToRest } from './pace.js';
import { decode, differences, encode, marked, OTHER_ENGINE, SAME_ENGINE } from './picture-diff.js';

const slug = (name) =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    .join('-');

/** Runs in the page: its width, and the box of Rami's clock, which differs from run to run. */
function measurePage() {
  const hidden = [...document.querySelectorAll('[role=img][aria-label^=Chrono]')].map((element) => {
    const sides = Object.entries(element.getBoundingClientRect().toJSON());
    return Object.fromEntries(sides.map(([side, place]) => [side, Math.round(place)]));
  });
  return { width: innerWidth, hidden, isGame: Boolean(document.querySelector('#semantics h1')) };
}

export class Album {
  #taken = new Set();
  #faults = [];

  /** `page` needs only `evaluate` and `screenshot`. Only a reference browser's pictures can be accepted. */
  constructor(name, page, { outputDir }, { isReference = true } = {}) {
    this.folder = join(root, 'tests/pictures', slug(name));
    this.page = page;
    this.output = outputDir;
    this.accepts = isReference && Boolean(process.env.ACCEPT_PICTURES);
    this.retakes = isReference ? 0 : 2;
    this.tolerance = isReference ? SAME_ENGINE : OTHER_ENGINE;
  }

  /**
   * Runs `walk(look)`, where `look(name)` checks the screen in sight, and then fails on every fault at once.
   */
  async check(walk) {
    try {
      await walk((screen) => this.#look(screen));
      this.#dropUnused();
    } finally {
      const advice = `See ${relative(root, this.output)}. If a new look is meant, run \`make pictures\``;
      expect.soft(this.#faults, advice).toEqual([]);
    }
  }

  /** The screen at rest, and the squares where it differs from the picture in `file`, if there is one. */
  async #compare(file) {
    const { page } = this;
    let faint = [];
    if ((await page.evaluate(measurePage)).isGame) {
      await page.evaluate(comeToRest);
      faint = await page.evaluate(faintControls);
    }
    const { width, hidden } = await page.evaluate(measurePage);
    const seen = await decode(await page.screenshot({ type: 'jpeg', quality: 95 }), width, hidden);
    const accepted = existsSync(file) && (await decode(readFileSync(file), width));
    return { seen, faint, squares: accepted && differences(seen, accepted, this.tolerance) };
  }

  async #look(screen) {
    const name = slug(screen);
    if (this.#taken.has(`${name}.webp`)) throw new Error(`Two screens are named « ${screen} ».`);
    this.#taken.add(`${name}.webp`);
    const file = join(this.folder, `${name}.webp`);
    let { seen, faint, squares } = await this.#compare(file);
    // WebDriver returns before the page has a tap, and may shoot the frame before the last. So a screen that
    // differs is taken again.
    for (let retakes = this.retakes; retakes > 0 && squares.length > 0; retakes -= 1)
      ({ seen, faint, squares } = await this.#compare(file));
    this.#faults.push(...faint.map((fault) => `${screen}: ${fault}`));
    if (squares && squares.length === 0) return;

    const folder = this.accepts ? this.folder : this.output;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.webp`), await encode(seen));
    if (this.accepts) return;
    if (!squares) return void this.#faults.push(`${screen}: has no accepted picture`);
    writeFileSync(join(folder, `${name}.changes.webp`), await encode(marked(seen, squares)));
    const [first, last] = [squares[0], squares.at(-1)].map(({ left, top }) => `${left},${top}`);
    this.#faults.push(
      `${screen}: differs from its accepted picture in ${squares.length} squares, ${first} to ${last}`,
    );
  }

  #dropUnused() {
    const kept = existsSync(this.folder) ? readdirSync(this.folder) : [];
    for (const file of kept.filter((name) => !this.#taken.has(name))) {
      if (this.accepts) rmSync(join(this.folder, file));
      else this.#faults.push(`${file}: no screen has this picture`);
    }
  }
}
