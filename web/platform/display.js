const MAX_PIXEL_RATIO = 3;

export const pixelRatio = () => Math.min(devicePixelRatio, MAX_PIXEL_RATIO);

/**
 * The stage's size, density and safe area. SDL knows no safe area and cannot cap the density.
 * @param {HTMLElement} stage padded by the safe area
 * @param {() => void} wake
 */
export function createDisplay(stage, wake) {
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  /** @type {number[]} */
  let values = [];

  function measure() {
    const style = getComputedStyle(stage);
    const insets = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom].map(
      parseFloat,
    );
    values = [stage.clientWidth, stage.clientHeight, pixelRatio(), ...insets, Number(calm.matches)];
    wake();
  }

  function watchDensity() {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
      once: true,
    });
  }

  new ResizeObserver(measure).observe(stage);
  addEventListener('orientationchange', measure);
  calm.addEventListener('change', measure);
  watchDensity();

  return {
    /** @param {number} index of a field of platform::Display */
    read: (index) => values[index],
    /** @param {string} color */
    tint(color) {
      document.querySelector('meta[name=theme-color]')?.setAttribute('content', color);
    },
  };
}
