import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { pageLaunchOptions } from './cmake/scripts/chromium.js';
import { DEVICES } from './tests/browser/devices.js';

// Every browser that the tests start inherits this.
process.env.FONTCONFIG_FILE = join(import.meta.dirname, 'tests/browser/fonts.conf');

// Each file runs on one device: the phone, unless it is named here. DEVICE puts them all on one.
/** @type {Record<string, string[]>} */
const FILES = {
  android: ['video.spec.js'],
  'small-phone': ['sharing-and-sound.spec.js'],
  tablet: ['saves-resume.spec.js', 'shipping.spec.js'],
  desktop: ['access.spec.js'],
};

/** @param {string} device */
const filesOf = (device) =>
  FILES[device] ? { testMatch: FILES[device] } : { testIgnore: Object.values(FILES).flat() };

const { DEVICE } = process.env;
if (DEVICE && !Object.hasOwn(DEVICES, DEVICE))
  throw new Error(`No device is named '${DEVICE}': choose among ${Object.keys(DEVICES).join(', ')}.`);

// Projects start in order, and the tablet has the longest test, which should not be left to run alone.
const { tablet, ...others } = DEVICES;
const projects = Object.entries({ tablet, ...others }).map(([name, use]) => ({ name, use }));

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.js',
  outputDir: 'build/test-results',
  fullyParallel: true,
  forbidOnly: true,
  // Tests mostly wait for animations, so more of them than cores can run at once.
  workers: Number(process.env.WORKERS ?? 4),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: [['list'], ['./tests/browser/skip-reporter.js']],
  projects: DEVICE
    ? projects.filter(({ name }) => name === DEVICE)
    : projects.map((project) => ({ ...project, ...filesOf(project.name) })),
  use: {
    launchOptions: pageLaunchOptions,
    locale: 'fr-FR',
    timezoneId: 'Europe/Paris',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
