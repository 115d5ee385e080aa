// How the tests, the benchmarks and the asset scripts start the machine's own Chromium.
import { findChromium, findHeadlessShell, obstacleTo } from './browsers.js';

const obstacle = obstacleTo('Chromium');
if (obstacle) throw new Error(`${obstacle}: see docs/development.md.`);

const DISABLED_FEATURES = [
  // The address bar's hidden pages cost each new context a second of CPU.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // Our --disable-features replaces Playwright's own. These repeat its entries that keep tests stable
  // or keep the browser off the network.
  ...[
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'PaintHolding',
    'HttpsUpgrades',
  ],
  ...['ThirdPartyStoragePartitioning', 'MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying'],
  ...['AimEnabled', 'LensOverlay', 'PreconnectToSearch'],
];

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--disable-features=${DISABLED_FEATURES}`,
    // Without a graphics card, WebGL is drawn in software.
    '--enable-unsafe-swiftshader',
  ],
};

/** For tests that need only a page: the headless shell opens one with much less work. */
export const pageLaunchOptions = {
  executablePath: findHeadlessShell() ?? launchOptions.executablePath,
  // The shell would hint text, whatever fonts.conf says.
  args: [...launchOptions.args, '--font-render-hinting=none'],
};
