// The part of Playwright's Locator that the tests use, with the same matching and the same strictness.

const ROLES = {
  button: 'button:not([role])',
  switch: '[role=switch]',
  textbox: 'input:not([type=file])',
  heading: 'h1, h2',
  img: '[role=img], img',
  group: '[role=group]',
};
const FOLLOWING = 4;
// As long as any run of computer players' turns.
const LONG_WAIT_MS = 120_000;

export const plain = (text) => text.replace(/\s+/g, ' ').trim();

export const nameOf = (element) =>
  plain(element.getAttribute('aria-label') ?? element.getAttribute('alt') ?? element.textContent);

export function isVisible(element) {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0;
}

const holds = (text, wanted) =>
  typeof wanted === 'string'
    ? plain(text).toLowerCase().includes(plain(wanted).toLowerCase())
    : wanted.test(text);

export class Locator {
  /** `find` returns the elements that match now. */
  constructor(page, description, find) {
    Object.assign(this, { page, description, find });
  }

  #then(step, refine) {
    return new Locator(this.page, `${this.description} ${step}`.trim(), () => refine(this.find()));
  }

  #inside(step, selector, keep = () => true) {
    return this.#then(step, (found) =>
      found.flatMap((parent) => [...parent.querySelectorAll(selector)].filter(keep)),
    );
  }

  locator(selector) {
    return this.#inside(selector, selector);
  }

  getByRole(role, { name, exact } = {}) {
    const isNamed = (element) =>
      exact && typeof name === 'string' ? nameOf(element) === plain(name) : holds(nameOf(element), name);
    return this.#inside(`${role} « ${name ?? ''} »`, ROLES[role], name === undefined ? undefined : isNamed);
  }

  getByText(words) {
    const says = (element) => !element.firstElementChild && holds(element.textContent, words);
    return this.#inside(`« ${words} »`, '*', says);
  }

  filter({ hasText, hasNotText }) {
    const keep = ({ textContent }) =>
      hasText ? holds(textContent, hasText) : !holds(textContent, hasNotText);
    return this.#then(hasText ? `with ${hasText}` : `without ${hasNotText}`, (found) => found.filter(keep));
  }

  and(other) {
    return this.#then(`and ${other.description}`, (found) => {
      const others = new Set(found.length > 0 ? other.find() : []);
      return found.filter((element) => others.has(element));
    });
  }

  or(other) {
    const inOrder = (a, b) => (a.compareDocumentPosition(b) & FOLLOWING ? -1 : 1);
    return this.#then(`or ${other.description}`, (found) =>
      [...new Set([...found, ...other.find()])].sort(inOrder),
    );
  }

  nth(index) {
    return this.#then(`#${index}`, (found) => [found.at(index)].filter(Boolean));
  }

  first() {
    return this.nth(0);
  }

  last() {
    return this.nth(-1);
  }

  /** The element, if there is one. Several are an error. */
  only() {
    const found = this.find();
    if (found.length > 1)
      throw new Error(`${this.description} is ambiguous: ${found.map(nameOf).join(' | ')}`);
    return found[0];
  }

  async #await(test = () => true) {
    const isThere = () => (this.only() && test(this.only()) ? this.only() : null);
    const element = await this.page.clock.until(isThere, LONG_WAIT_MS);
    if (!element) throw new Error(`${this.description} never came.\n${this.page.describe()}`);
    return element;
  }

  async waitFor() {
    await this.#await(isVisible);
  }

  async count() {
    return this.find().length;
  }

  async isVisible() {
    return this.only() !== undefined && isVisible(this.only());
  }

  async textContent() {
    return (await this.#await()).textContent;
  }

  async allTextContents() {
    return this.find().map((element) => element.textContent);
  }

  async getAttribute(name) {
    return (await this.#await()).getAttribute(name);
  }

  async boundingBox() {
    const { x, y, width, height } = (await this.#await()).getBoundingClientRect();
    return { x, y, width, height };
  }

  async evaluate(run) {
    return this.page.evaluate(run, await this.#await());
  }

  evaluateAll(run) {
    return this.page.evaluate(run, this.find());
  }

  async fill(text) {
    (await this.#await()).focus();
    this.page.keyboard.replaceText(text);
  }

  async blur() {
    (await this.#await()).blur();
  }
}
