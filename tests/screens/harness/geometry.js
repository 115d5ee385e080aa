// happy-dom has no layout. The semantics layer needs little: each element has its box in its style, and
// only lists scroll.
import { DOMRect, Element, HTMLElement } from 'happy-dom';

const scrolls = new WeakMap();

const windowOf = (element) => element.ownerDocument.defaultView;
const isList = (element) => element?.className === 'list';
const listOf = ({ parentElement }) =>
  isList(parentElement?.parentElement) ? parentElement.parentElement : null;
const pixels = (element) => (element.getAttribute('style')?.match(/-?[\d.]+(?=px)/g) ?? []).map(Number);

function boxOf(element) {
  if (isList(element.parentElement)) {
    const { x, y, width } = boxOf(element.parentElement);
    return new DOMRect(x, y - element.parentElement.scrollTop, width, pixels(element)[0] ?? 0);
  }
  const { innerWidth, innerHeight } = windowOf(element);
  if (!element.hasAttribute('data-id')) return new DOMRect(0, 0, innerWidth, innerHeight);
  const [x, y, width, height] = pixels(element);
  const origin = listOf(element) ? boxOf(element.parentElement) : { x: 0, y: 0 };
  return new DOMRect(origin.x + x, origin.y + y, width, height);
}

function scrollTo(list, wanted) {
  const top = Math.max(0, Math.min(wanted, list.scrollHeight - list.clientHeight));
  if (top === list.scrollTop) return;
  scrolls.set(list, top);
  const window = windowOf(list);
  window.setTimeout(() => list.dispatchEvent(new window.Event('scroll')));
}

/** As with `block: 'nearest'`. */
function scrollIntoView(element) {
  const list = listOf(element);
  if (!list) return;
  const [own, frame] = [boxOf(element), boxOf(list)];
  const [above, below] = [own.top - frame.top, own.bottom - frame.bottom];
  if (above * below > 0) scrollTo(list, list.scrollTop + (Math.abs(above) < Math.abs(below) ? above : below));
}

const method = (run) => ({
  value(...values) {
    return run(this, ...values);
  },
});
const property = (get, set) => ({ get: method(get).value, set: set && method(set).value });

const LAYOUT = {
  getBoundingClientRect: method(boxOf),
  scrollIntoView: method(scrollIntoView),
  scrollTo: method((list, _, top) => scrollTo(list, top)),
  scrollTop: property((list) => scrolls.get(list) ?? 0, scrollTo),
  scrollHeight: property((list) => Math.max(list.clientHeight, boxOf(list.firstElementChild).height)),
  clientWidth: property((element) => boxOf(element).width),
  clientHeight: property((element) => boxOf(element).height),
  ariaLabel: property((element) => element.getAttribute('aria-label')),
};
for (const { prototype } of [Element, HTMLElement]) Object.defineProperties(prototype, LAYOUT);

/** A browser scrolls a list back when its content shrinks. */
export function clampScrolls(document) {
  for (const list of document.querySelectorAll('.list')) if (list.scrollTop) scrollTo(list, list.scrollTop);
}

/** The part of an element that its list and the screen leave in sight. */
export function visibleBox(element) {
  const boxes = [element, listOf(element), element.ownerDocument.body].filter(Boolean).map(boxOf);
  const [left, top] = ['left', 'top'].map((side) => Math.max(...boxes.map((box) => box[side])));
  const [right, bottom] = ['right', 'bottom'].map((side) => Math.min(...boxes.map((box) => box[side])));
  return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
}

/** Whether a finger there lands on that element. */
export function contains(element, { x, y }) {
  const { left, right, top, bottom } = visibleBox(element);
  return left <= x && x < right && top <= y && y < bottom;
}
