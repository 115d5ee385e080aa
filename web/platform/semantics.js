// Mirrors the screen as transparent elements, for screen readers and the keyboard.
// ui/semantics.cpp writes the description; the order of roles and flags is that of ui/semantics.h.
const ROLES = [
  { tag: 'p' },
  { tag: 'h1' },
  { tag: 'h2' },
  { tag: 'div', role: 'img' },
  { tag: 'button' },
  { tag: 'button', state: 'aria-pressed' },
  { tag: 'button', role: 'switch', state: 'aria-checked' },
  { tag: 'input' },
  { tag: 'div', role: 'group' },
];
const [IMAGE, FIELD, LIST] = [3, 7, 8];
// A list that comes back from under another screen is where it was left.
const REMEMBERED_SCROLLS = 8;
const Flag = { disabled: 1, on: 2, draggable: 4, primary: 8 };

/** @typedef {{ element: HTMLElement, role: number, list: number, box: string, flags: number }} Mirror */

/** @param {Element} element @param {string} name @param {string | false} value */
function setAttribute(element, name, value) {
  if (value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {Mirror} mirror @param {number} flags */
function showFlags({ element, role }, flags) {
  const { state } = ROLES[role];
  if (state) setAttribute(element, state, String(Boolean(flags & Flag.on)));
  if (role === FIELD) setAttribute(element, 'aria-invalid', Boolean(flags & Flag.on) && 'true');
  // Unlike `disabled`, this lets a control keep the focus.
  setAttribute(element, 'aria-disabled', Boolean(flags & Flag.disabled) && 'true');
  element.classList.toggle('draggable', Boolean(flags & Flag.draggable));
  element.classList.toggle('primary', Boolean(flags & Flag.primary));
}

/** @param {Mirror} mirror @param {string[]} fields */
function describe(mirror, [, list, , flags, x, y, width, height, contentHeight, label, value, hint]) {
  const { element, role } = mirror;
  const box = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  if (box !== mirror.box) element.style.cssText = box;
  if (Number(flags) !== mirror.flags) showFlags(mirror, Number(flags));
  Object.assign(mirror, { list: Number(list), box, flags: Number(flags) });
  if (role === IMAGE || role === FIELD || role === LIST) setAttribute(element, 'aria-label', label);
  else if (element.textContent !== label) element.textContent = label;
  if (element instanceof HTMLInputElement) {
    if (element !== document.activeElement) element.value = value;
    element.placeholder = hint;
  } else if (role === LIST) {
    /** @type {HTMLElement} */ (element.firstElementChild).style.height = `${contentHeight}px`;
    setAttribute(element, 'tabindex', Number(contentHeight) > Number(height) && '0');
  } else {
    setAttribute(element, 'aria-description', hint || false);
  }
}

/** Moves as little as it can, since a moved element loses the focus. @param {Element} parent @param {Element[]} children */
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
  let usesPointer = true;
  addEventListener('pointerdown', () => (usesPointer = true), true);
  addEventListener('keydown', (event) => (usesPointer &&= event.target instanceof HTMLInputElement), true);
  addEventListener('click', (event) => (usesPointer &&= event.detail > 0), true);

  /** @param {number} id @param {number} role */
  function create(id, role) {
    const element = document.createElement(ROLES[role].tag);
    element.dataset.id = String(id);
    setAttribute(element, 'role', ROLES[role].role ?? false);
    if (element.tagName === 'H1') element.tabIndex = -1;
    if (element instanceof HTMLInputElement) {
      Object.assign(element, {
        autocomplete: 'off',
        autocapitalize: 'words',
        spellcheck: false,
        enterKeyHint: 'done',
      });
      element.addEventListener('input', () => game.edited(id));
      element.addEventListener('keydown', (event) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        const fields = [...root.querySelectorAll('input')];
        const next = fields[fields.indexOf(element) + 1];
        if (next) next.focus();
        else element.blur();
      });
    }
    if (role === LIST) {
      element.className = 'list';
      element.append(document.createElement('div'));
      element.addEventListener('scroll', () => {
        scrolls.set(id, element.scrollTop);
        game.wake();
      });
    }
    return { element, role, list: 0, box: '', flags: -1 };
  }

  /** A keyboard must never be left nowhere. @param {Element | null} before */
  function keepFocus(before) {
    if (usesPointer || (root.contains(document.activeElement) && document.activeElement?.tagName !== 'H1'))
      return;
    if (!root.contains(document.activeElement) && document.activeElement !== document.body) return;
    const kept = before?.tagName !== 'H1' && root.contains(before) ? before : null;
    const next = kept ?? root.querySelector('.primary') ?? root.querySelector('h1');
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  return {
    /** @param {string} description @param {string} cutText what did not fit, if anything */
    update(description, cutText) {
      const focused = document.activeElement;
      const previous = mirrors;
      mirrors = new Map();
      /** @type {Map<Element, Element[]>} */
      const children = new Map([[root, []]]);
      for (const line of description.split('\n').filter(Boolean)) {
        const fields = line.split('\t');
        const id = Number(fields[0]);
        const known = previous.get(id);
        const role = Number(fields[2] ?? known?.role);
        const mirror = known?.role === role ? known : create(id, role);
        if (fields.length > 1) describe(mirror, fields);
        mirrors.set(id, mirror);
        children.get(mirrors.get(mirror.list)?.element.firstElementChild ?? root)?.push(mirror.element);
        if (mirror.role === LIST) children.set(/** @type {Element} */ (mirror.element.firstElementChild), []);
      }
      for (const [id, mirror] of previous) {
        if (mirrors.get(id) !== mirror) mirror.element.remove();
      }
      for (const [parent, elements] of children) arrange(parent, elements);
      for (const [id, top] of scrolls) {
        const list = mirrors.get(id)?.element;
        if (list && !previous.has(id)) list.scrollTop = top;
        if (!list && scrolls.size > REMEMBERED_SCROLLS) scrolls.delete(id);
      }
      setAttribute(root, 'data-cut', cutText || false);
      keepFocus(focused);
    },

    /** @param {number} id */
    value: (id) => /** @type {HTMLInputElement | undefined} */ (mirrors.get(id)?.element)?.value ?? '',

    /** @param {number} id */
    scrollTop: (id) => scrolls.get(id) ?? 0,

    /** @param {number} id @param {number} top */
    scrollTo(id, top) {
      const element = mirrors.get(id)?.element;
      if (element) element.scrollTop = top;
    },

    /** @param {string} text */
    announce(text) {
      const line = document.createElement('p');
      line.textContent = text;
      liveRegion.append(line);
      while (liveRegion.children.length > 3) liveRegion.firstElementChild?.remove();
    },

    forgetAnnouncements: () => liveRegion.replaceChildren(),
  };
}
