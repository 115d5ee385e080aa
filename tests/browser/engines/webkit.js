// Safari's engine, through WebKitGTK's driver: Playwright's own WebKit is a patched build that it must download.
import { withWebDriver } from './webdriver.js';

const GTK_FILES = {
  // WebKit reads this as a preference for reduced motion.
  '.config/gtk-3.0/settings.ini': '[Settings]\ngtk-enable-animations=0\n',
  // The toolbar would keep the window wider than a phone.
  '.config/gtk-3.0/gtk.css': '* { min-width: 0; padding: 0; margin: 0 }',
};

export function withWebKit({ viewport, deviceScaleFactor }, use) {
  async function prepare(driver) {
    const window = driver.manage().window();
    const toolbar = (await window.getRect()).height - (await driver.executeScript(() => innerHeight));
    await window.setRect({ width: viewport.width, height: viewport.height + toolbar });
    return (script, ...args) => driver.executeScript(script, ...args);
  }
  const capabilities = { browserName: 'MiniBrowser' };
  const env = { GDK_SCALE: String(deviceScaleFactor) };
  return withWebDriver(
    { program: 'WebKitWebDriver', capabilities, pointerType: 'mouse', prepare, files: GTK_FILES, env },
    use,
  );
}
