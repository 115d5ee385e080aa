// Finds the machine's own browsers, and says what is missing where one cannot run.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @typedef {Record<string, string | undefined>} Environment */

/** @param {Environment} env @param {string[]} names Commands, or whole paths. */
function findProgram(env, ...names) {
  const folders = env.PATH?.split(delimiter) ?? [];
  return names
    .flatMap((name) => (name.includes('/') ? [name] : folders.map((folder) => join(folder, name))))
    .find(existsSync);
}

const CHROMIUMS = [
  ...['chromium', 'chromium-browser', 'google-chrome'],
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** @param {Environment} env */
export const findChromium = (env = process.env) =>
  findProgram(env, ...(env.CHROMIUM ? [env.CHROMIUM] : CHROMIUMS));

/** Chromium without its windows and toolbars, unless CHROMIUM names another. @param {Environment} env */
export const findHeadlessShell = (env = process.env) =>
  env.CHROMIUM ? undefined : findProgram(env, 'chromium-headless-shell');

/** @param {Environment} env */
export const findFirefox = (env = process.env) =>
  findProgram(env, ...(env.FIREFOX ? [env.FIREFOX] : ['firefox-esr', 'firefox']));

/**
 * Why a browser cannot run here, or undefined if it can.
 * @param {'Chromium' | 'WebKit' | 'Firefox'} browser
 * @param {Environment} env
 */
export function obstacleTo(browser, env = process.env) {
  const display = { 'xvfb-run': findProgram(env, 'xvfb-run') };
  const needs = {
    Chromium: { 'chromium (or CHROMIUM, its path)': findChromium(env) },
    WebKit: { WebKitWebDriver: findProgram(env, 'WebKitWebDriver'), ...display },
    Firefox: {
      'firefox-esr (or FIREFOX, its path)': findFirefox(env),
      geckodriver: findProgram(env, 'geckodriver'),
      ...display,
    },
  }[browser];
  const missing = Object.entries(needs).flatMap(([name, path]) => (path ? [] : [name]));
  return missing.length > 0 ? `${browser} cannot run without ${missing.join(' and ')}` : undefined;
}

/** Continuous integration must run everything, so there an obstacle is a failure. @param {Environment} env */
export const maySkip = (env = process.env) => !/^(true|1)$/i.test(env.CI ?? '');
