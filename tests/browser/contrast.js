// Whether each control that can be used can also be seen, measured on the canvas's own pixels.

/** Runs in the page, in any browser. Returns a fault for each enabled button whose label does not stand out. */
export async function faintControls() {
  // WCAG's ratio for large text and icons. It is used for all labels, since pixels do not tell which is which.
  const LEAST_RATIO = 3;
  // In CSS pixels: the area that the smallest label covers, and the border of a button that is ignored,
  // since its corners and outline would pass for a label.
  const [LEAST_INK, RIM] = [12, 5];

  // This event makes the game draw a frame. Its semantics and its pixels are then read in the same task.
  dispatchEvent(new Event('orientationchange'));
  await new Promise(requestAnimationFrame);
  window.drawLastFrame?.();
  const canvas = document.querySelector('#canvas');
  const gl = canvas.getContext('webgl');
  const density = canvas.width / canvas.clientWidth;
  const pixels = new Uint8Array(canvas.width * canvas.height * 4);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);

  const linear = Float32Array.from({ length: 256 }, (_, value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  const LEVELS = 1000;

  /** The ratio between a box's median luminance and that of its lightest or darkest ink. */
  function contrast(box, rim) {
    const [left, right] = [box.left + rim, box.right - rim].map((x) => Math.round(x * density));
    const [top, bottom] = [box.top + rim, box.bottom - rim].map((y) => Math.round(y * density));
    const counts = new Uint32Array(LEVELS + 1);
    for (let y = top; y < bottom; y += 1) {
      const row = (canvas.height - 1 - y) * canvas.width;
      for (let at = (row + left) * 4; at < (row + right) * 4; at += 4) {
        const [red, green, blue] = [linear[pixels[at]], linear[pixels[at + 1]], linear[pixels[at + 2]]];
        counts[Math.round((0.2126 * red + 0.7152 * green + 0.0722 * blue) * LEVELS)] += 1;
      }
    }
    const ranked = (rank) => counts.findIndex((count) => (rank -= count) < 0) / LEVELS + 0.05;
    const [area, ink] = [(right - left) * (bottom - top), LEAST_INK * density ** 2];
    const ground = ranked(area / 2);
    return Math.max(ground / ranked(ink), ranked(area - ink) / ground);
  }

  const faults = [];
  for (const button of document.querySelectorAll('#semantics button:not([aria-disabled])')) {
    const box = button.getBoundingClientRect();
    const room = (button.closest('.list') ?? canvas).getBoundingClientRect();
    // A row that is partly scrolled away may have its label out of sight.
    if (box.top < room.top - 1 || box.bottom > room.bottom + 1) continue;
    // An empty pile has no label, only its outline.
    const ratio = contrast(box, /, (vide|empty)$/.test(button.textContent) ? -RIM : RIM);
    if (!(ratio >= LEAST_RATIO))
      faults.push(`« ${button.textContent} » has a contrast of ${ratio.toFixed(1)}`);
  }
  return faults;
}
