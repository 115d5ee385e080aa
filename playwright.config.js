import { defineConfig } from '@playwright/test';
import { launchOptions } from './cmake/scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.js',
  outputDir: 'build/test-results',
  fullyParallel: true,
  forbidOnly: true,
  // Tests mostly wait for animations, so more of them than cores can run at once.
  workers: Number(process.env.WORKERS ?? 3),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions,
    // WebGL is drawn in software here, which a higher density makes slow.
    deviceScaleFactor: 1,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'fr-FR',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
