// Playwright's runner, with no browser: harness/ gives each test a page that runs the native screens.
import { defineConfig } from '@playwright/test';

process.env.TZ = 'Europe/Paris';
// Text is measured with the pinned fonts alone.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

export default defineConfig({
  testMatch: '*.spec.js',
  outputDir: '../../build/screens-results',
  fullyParallel: true,
  forbidOnly: true,
  // No test waits, so each worker keeps a core busy.
  workers: Number(process.env.WORKERS) || '100%',
  timeout: 180_000,
  reporter: 'list',
});
