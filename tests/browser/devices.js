// The screens that people own, as Playwright's context options.

/** @param {number} width @param {number} height @param {number} deviceScaleFactor */
const device = (width, height, deviceScaleFactor, isMobile = true) => ({
  viewport: { width, height },
  deviceScaleFactor,
  isMobile,
  hasTouch: isMobile,
});

export const DEVICES = {
  phone: device(390, 844, 3),
  android: device(412, 915, 2.625),
  'small-phone': device(375, 667, 2),
  tablet: device(820, 1180, 2),
  desktop: device(1440, 900, 1, false),
};

export const TELEVISIONS = {
  'television 1280×720': device(1280, 720, 1, false),
  'television 1920×1080': device(1920, 1080, 1, false),
};
