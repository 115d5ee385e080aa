// What is wrong with the screen as it stands, measured on the semantics layer.

/** Runs in the page. */
export function boxFaults() {
  const layer = document.querySelector('#semantics');
  const faults = new Set();
  const name = (element) => `« ${element.ariaLabel ?? element.textContent} »`;
  const box = (element) => element.getBoundingClientRect();
  const listOf = (element) => element.parentElement.closest('.list');

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const scrollable = (list) => {
    const content = box(list.firstElementChild);
    return new DOMRect(content.x, content.y, content.width, Math.max(content.height, list.clientHeight));
  };
  for (const element of layer.querySelectorAll('[data-id]')) {
    const [own, room] = [box(element), listOf(element) ? scrollable(listOf(element)) : screen];
    const spill = Math.max(
      room.left - own.left,
      room.top - own.top,
      own.right - room.right,
      own.bottom - room.bottom,
    );
    if (spill > 1) faults.add(`${name(element)} is off screen`);
  }

  const controls = [...layer.querySelectorAll('button, input, .list')];
  for (const [index, control] of controls.entries()) {
    const own = box(control);
    const isHandCard = control.matches('.draggable[aria-pressed]');
    const isWholeList = control.matches('.list') && control.scrollHeight <= control.clientHeight;
    if (Math.min(own.width, own.height) < (isHandCard ? 36 : 44) && !isWholeList)
      faults.add(`${name(control)} is too small: ${own.width}×${own.height}`);
    for (const other of controls.slice(0, index).filter((one) => listOf(one) === listOf(control))) {
      const { left, right, top, bottom } = box(other);
      if (own.left < right && left < own.right && own.top < bottom && top < own.bottom)
        faults.add(`${name(control)} overlaps ${name(other)}`);
    }
  }
  return [...faults];
}

/** Runs in the page. The game lays out only visible text, so each list is scrolled to its end. */
async function cutTexts() {
  const layer = document.querySelector('#semantics');
  const faults = new Set();
  const noteCut = () => layer.dataset.cut && faults.add(`« ${layer.dataset.cut} » is cut`);
  noteCut();
  for (const list of layer.querySelectorAll('.list[tabindex]')) {
    for (let top = 0; top < list.scrollHeight; top += list.clientHeight) {
      list.scrollTop = top;
      await window.awaitLayer();
      noteCut();
    }
  }
  return [...faults];
}

export async function layoutFaults(phone, [width, height]) {
  await phone.resize({ width, height });
  return [...(await phone.page.evaluate(boxFaults)), ...(await phone.page.evaluate(cutTexts))];
}
