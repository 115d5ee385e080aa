// Mirrors the screen as transparent elements, for screen readers and the keyboard.
// ui/semantics.cpp writes the description.
import { createAnnouncer } from './announcer.js';
import { NodeFlag, Role } from './enums.js';
import { createFocus } from './focus.js';
import { createKeyboard } from './keyboard.js';
import { unmarked } from './names.js';
import { createTaskQueue } from './tasks.js';

/** @type {Record<number, { tag: string, role?: string, state?: string }>} */
const ROLES = {
  [Role.text]: { tag: 'p' },
  [Role.title]: { tag: 'h1' },
  [Role.subtitle]: { tag: 'h2' },
  [Role.image]: { tag: 'div', role: 'img' },
  [Role.button]: { tag: 'button' },
  [Role.toggle]: { tag: 'button', state: 'aria-pressed' },
  [Role.switch]: { tag: 'button', role: 'switch', state: 'aria-checked' },
  [Role.field]: { tag: 'input' },
  [Role.list]: { tag: 'div', role: 'group' },
};
// How many scroll positions are kept, so that going back to a screen finds its list where it was left.
const REMEMBERED_SCROLLS = 8;
const CLASSES = Object.entries({
  draggable: NodeFlag.draggable,
  primary: NodeFlag.primary,
  'in-row': NodeFlag.inRow,
});
// The bits above the flags hold a shortcut's letter.
const SHORTCUT_SHIFT = 8;

/** @typedef {{ element: HTMLElement, role: number, line: string, list: number, box?: string, flags?: number, words?: string }} Mirror */

/** @param {Element} element @param {string} name @param {string | false} value */
function setAttribute(element, name, value) {
  if (value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const isInRow = (/** @type {Mirror} */ { flags = 0 }) => (flags & NodeFlag.inRow) !== 0;

/** @param {Mirror} mirror @param {number} flags */
function showFlags(mirror, flags) {
  const { element, role } = mirror;
  const changed = mirror.flags === undefined ? -1 : mirror.flags ^ flags;
  const has = (/** @type {number} */ flag) => (flags & flag) !== 0;
  mirror.flags = flags;
  if (element instanceof HTMLInputElement) {
    Object.assign(element, {
      enterKeyHint: has(NodeFlag.submits) ? 'go' : 'done',
      autocapitalize: has(NodeFlag.prose) ? 'sentences' : 'words',
      spellcheck: has(NodeFlag.prose),
    });
    setAttribute(element, 'aria-invalid', has(NodeFlag.on) && 'true');
  }
  const { state } = ROLES[role];
  if (state && changed & NodeFlag.on) setAttribute(element, state, String(has(NodeFlag.on)));
  // Unlike `disabled`, this lets a control keep the focus.
  if (changed & NodeFlag.disabled) setAttribute(element, 'aria-disabled', has(NodeFlag.disabled) && 'true');
  for (const [name, flag] of CLASSES) if (changed & flag) element.classList.toggle(name, has(flag));
  const letter = flags >> SHORTCUT_SHIFT;
  if (changed >> SHORTCUT_SHIFT)
    setAttribute(element, 'aria-keyshortcuts', letter > 0 && String.fromCharCode(letter));
}

/**
 * Puts the children in order, moving as few as it can, since a moved element loses the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} liveRegion
 * @param {{ wake(): void, edited(id: number): void }} game
 */
export function createSemantics(root, liveRegion, game) {
  /** @type {Map<number, Mirror>} */
  let mirrors = new Map();
  /** @type {Map<number, number>} */
  const scrolls = new Map();
  const keyboard = createKeyboard(root);
  // Which elements there are, in which order and list.
  let lastOutline = '';
  // The elements change just after the frame, so that its picture waits neither for them nor for their layout.
  const afterFrame = createTaskQueue();
  const focus = createFocus(root);
  const announcer = createAnnouncer(liveRegion);
  /** @type {Element | undefined} */
  let title;

  /** @param {number} id @param {number} role */
  function create(id, role) {
    const element = document.createElement(ROLES[role].tag);
    element.dataset.id = String(id);
    setAttribute(element, 'role', ROLES[role].role ?? false);
    if (element.tagName === 'H1') element.tabIndex = -1;
    if (element instanceof HTMLInputElement) {
      element.autocomplete = 'off';
      element.addEventListener('input', () => game.edited(id));
      element.addEventListener('keydown', (event) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        const fields = [...root.querySelectorAll('input')];
        const next = fields[fields.indexOf(element) + 1];
        if (next) next.focus();
        else element.blur();
        if (element.enterKeyHint !== 'go') return;
        // Otherwise this Enter would go on to press whatever takes the focus.
        event.preventDefault();
        /** @type {HTMLElement | null} */ (root.querySelector('button.primary'))?.click();
      });
    }
    if (role === Role.list) {
      element.className = 'list';
      element.append(document.createElement('div'));
      element.addEventListener('scroll', () => {
        scrolls.set(id, element.scrollTop);
        game.wake();
      });
    }
    return { element, role, line: '', list: 0 };
  }

  /** @param {Mirror} mirror @param {string[]} fields */
  function describe(mirror, [flagText, x, y, width, height, label, value, hint]) {
    const { element, role } = mirror;
    const box = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    if (mirror.box !== box) element.style.cssText = mirror.box = box;
    if (mirror.flags !== Number(flagText)) showFlags(mirror, Number(flagText));
    // Sorting or picking changes a whole hand or table, but none of its words.
    const words = [height, label, value, hint].join('\t');
    if (mirror.words === words) return;
    mirror.words = words;
    if (role === Role.image || role === Role.field || role === Role.list)
      setAttribute(element, 'aria-label', label);
    else if (element.textContent !== label) element.textContent = label;
    if (element instanceof HTMLInputElement) {
      if (element !== document.activeElement) element.value = value;
      element.placeholder = hint;
    } else if (role === Role.list) {
      /** @type {HTMLElement} */ (element.firstElementChild).style.height = `${value}px`;
      setAttribute(element, 'tabindex', Number(value) > Number(height) && '0');
    } else {
      setAttribute(element, 'aria-description', hint || false);
    }
  }

  /** Adds, removes and reorders elements. @param {Map<number, Mirror>} previous */
  function rebuild(previous) {
    /** @type {Map<Element, Element[]>} */
    const children = new Map([[root, []]]);
    let rowsChanged = false;
    for (const mirror of mirrors.values()) {
      const { element, role, list } = mirror;
      rowsChanged ||= isInRow(mirror) && !element.isConnected;
      children.get(mirrors.get(list)?.element.firstElementChild ?? root)?.push(element);
      if (role === Role.list) children.set(/** @type {Element} */ (element.firstElementChild), []);
    }
    for (const [id, mirror] of previous) {
      if (mirrors.get(id) === mirror) continue;
      mirror.element.remove();
      rowsChanged ||= isInRow(mirror);
    }
    for (const [parent, elements] of children) arrange(parent, elements);
    for (const [id, top] of scrolls) {
      const list = mirrors.get(id)?.element;
      if (list && !previous.has(id)) list.scrollTop = top;
      if (!list && scrolls.size > REMEMBERED_SCROLLS) scrolls.delete(id);
    }
    if (rowsChanged) keyboard.mendRows();
  }

  /** @param {string} description @param {string} cutText what did not fit, if anything */
  function apply(description, cutText) {
    const focused = document.activeElement;
    const previous = mirrors;
    mirrors = new Map();
    let outline = '';
    let hasNewcomer = false;
    for (const line of description.split('\n')) {
      if (!line) continue;
      const id = parseInt(line);
      let mirror = previous.get(id);
      if (mirror?.line !== line) {
        const [, list, role, ...fields] = unmarked(line).split('\t');
        if (mirror?.role !== Number(role)) [mirror, hasNewcomer] = [create(id, Number(role)), true];
        describe(Object.assign(mirror, { line, list: Number(list) }), fields);
      }
      mirrors.set(id, mirror);
      outline += `${id} ${mirror.list} `;
    }
    if (hasNewcomer || outline !== lastOutline) rebuild(previous);
    lastOutline = outline;
    setAttribute(root, 'data-cut', cutText || false);
    const lastTitle = title;
    title = [...mirrors.values()].find(({ role }) => role === Role.title)?.element;
    focus.keep(focused, lastTitle, title);
    // A title that takes the focus is read out anyway.
    const isNews = lastTitle && title !== lastTitle && title !== document.activeElement;
    announcer.endFrame((isNews && title?.textContent) || '');
  }

  return {
    /** @param {string} description @param {string} cutText */
    update(description, cutText) {
      // With no element yet, nothing could take a tap.
      if (mirrors.size === 0) return apply(description, cutText);
      afterFrame(() => apply(description, cutText));
    },

    /** @param {number} id */
    value: (id) =>
      /** @type {HTMLInputElement | undefined} */ (mirrors.get(id)?.element)?.value.normalize() ?? '',

    /** @param {number} id */
    scrollTop: (id) => scrolls.get(id) ?? 0,

    /** @param {number} id @param {number} top */
    scrollTo(id, top) {
      afterFrame(() => mirrors.get(id)?.element.scrollTo(0, top));
    },

    announce: announcer.say,
    forgetAnnouncements: announcer.forget,
  };
}
