// Playwright's `expect`, whose assertions on a locator wait in simulated time.
import { expect as base } from '@playwright/test';
import { visibleBox } from './geometry.js';
import { isVisible, Locator, nameOf, plain } from './locator.js';
import { Page } from './page.js';

const equals = (text, wanted) =>
  typeof wanted === 'string' ? plain(text) === plain(wanted) : wanted.test(text);
const includes = (text, wanted) =>
  typeof wanted === 'string' ? plain(text).includes(plain(wanted)) : wanted.test(text);
const area = ({ width, height }) => width * height;

/** With no element, neither the assertion nor its negation holds. */
const onElement =
  (test) =>
  (locator, ...wanted) => {
    const element = locator.only();
    return element && Boolean(test(element, ...wanted));
  };

const onText = (matches) => (locator, wanted) => {
  if (!Array.isArray(wanted)) return onElement(({ textContent }) => matches(textContent, wanted))(locator);
  const found = locator.find();
  return found.length === wanted.length && found.every((one, at) => matches(one.textContent, wanted[at]));
};

const shows = (locator) => onElement(isVisible)(locator) ?? false;

const ASSERTIONS = {
  toBeVisible: shows,
  toBeHidden: (locator) => !shows(locator),
  toHaveCount: (locator, count) => locator.find().length === count,
  toHaveText: onText(equals),
  toContainText: (locator, wanted) => onElement(({ textContent }) => includes(textContent, wanted))(locator),
  toBeEnabled: onElement((element) => element.getAttribute('aria-disabled') !== 'true'),
  toBeDisabled: onElement((element) => element.getAttribute('aria-disabled') === 'true'),
  toBeChecked: onElement((element) => element.getAttribute('aria-checked') === 'true'),
  toBeFocused: onElement((element) => element === element.ownerDocument.activeElement),
  toHaveValue: onElement((element, value) => element.value === value),
  toHaveAttribute: onElement((element, name, value) =>
    value === undefined ? element.hasAttribute(name) : element.getAttribute(name) === value,
  ),
  toHaveAccessibleName: onElement((element, name) => equals(nameOf(element), name)),
  toHaveAccessibleDescription: onElement((element, words) =>
    equals(element.getAttribute('aria-description') ?? '', words),
  ),
  toBeInViewport: onElement(
    (element, { ratio }) => area(visibleBox(element)) / area(element.getBoundingClientRect()) >= ratio,
  ),
  toHaveTitle: (page, title) => equals(page.title(), title),
  toHaveURL: (page, url) => equals(page.url(), url),
};

/** An object whose every method calls `run(name, values, isNot)`, and which has a `not`. */
const assertions = (run, isNot = false) =>
  new Proxy(
    {},
    { get: (_, name) => (name === 'not' ? assertions(run, true) : (...values) => run(name, values, isNot)) },
  );

export function expect(subject, message) {
  if (!(subject instanceof Locator || subject instanceof Page)) return base(subject, message);
  const page = subject.page ?? subject;
  return assertions(async (name, values, isNot) => {
    const holds = () => ASSERTIONS[name](subject, ...values) === !isNot;
    if (await page.clock.until(holds, values.at(-1)?.timeout)) return;
    const claim = `${subject.description ?? 'the page'} ${isNot ? 'not ' : ''}${name}(${values.join(', ')})`;
    throw new Error(`${message ?? 'Expected'}: ${claim}\n${page.describe()}`);
  });
}

Object.assign(expect, {
  any: base.any,
  arrayContaining: base.arrayContaining,
  stringContaining: base.stringContaining,
  stringMatching: base.stringMatching,
  soft: base.soft,

  /** The running test's clock. */
  clock: null,

  poll: (read) =>
    assertions(async (name, values, isNot) => {
      const assert = (value) => (isNot ? base(value).not : base(value))[name](...values);
      // A failed assertion is slow to build, so it is tried again only on a new value.
      let last = {};
      const holds = async () => {
        const value = await read();
        if (JSON.stringify(value) === last.json && last.failure) return false;
        last = { json: JSON.stringify(value) };
        try {
          assert(value);
          return true;
        } catch (failure) {
          last.failure = failure;
          return false;
        }
      };
      if (!(await expect.clock.until(holds))) throw last.failure;
    }),
});
