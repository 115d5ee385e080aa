// The machine's own Firefox, through geckodriver: Playwright's is a patched build that it must download.
import { join } from 'node:path';
import browsingContext from 'selenium-webdriver/bidi/browsingContext.js';
import scriptManager from 'selenium-webdriver/bidi/scriptManager.js';
import { findFirefox } from '../../../cmake/scripts/browsers.js';
import { root } from '../../../cmake/scripts/project.js';
import { withWebDriver } from './webdriver.js';

const PREFERENCES = {
  'ui.prefersReducedMotion': 1,
  'dom.w3c_touch_events.enabled': 1,
  // Without a graphics card, WebGL is drawn in software.
  'webgl.force-enabled': true,
  // The pinned fonts of fonts.conf, in place of Firefox's own emoji.
  'security.sandbox.content.read_path_whitelist': join(root, 'node_modules/'),
  'gfx.bundled-fonts.activate': 0,
};

export function withFirefox({ viewport, deviceScaleFactor }, use) {
  // Only WebDriver BiDi can make the page narrower than Firefox's smallest window, and run a script among the
  // page's own globals.
  async function prepare(driver) {
    const context = await browsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
    await context.setViewport(viewport.width, viewport.height, deviceScaleFactor);
    const scripts = await scriptManager(context.id, driver);
    return async (script, ...args) => {
      const expression = `(async () => JSON.stringify([await (${script})(...${JSON.stringify(args)})]))()`;
      const { result, exceptionDetails } = await scripts.evaluateFunctionInBrowsingContext(
        context.id,
        expression,
        true,
      );
      if (exceptionDetails) throw new Error(`Firefox: ${exceptionDetails.text}`);
      return JSON.parse(result.value)[0];
    };
  }
  const capabilities = {
    browserName: 'firefox',
    webSocketUrl: true,
    'moz:firefoxOptions': { binary: findFirefox(), prefs: PREFERENCES },
  };
  // Port 0 is any free one, so that several tests can run at once.
  const options = ['--websocket-port=0'];
  return withWebDriver({ program: 'geckodriver', options, capabilities, pointerType: 'touch', prepare }, use);
}
