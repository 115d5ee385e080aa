// How the tests, the benchmarks and the asset scripts start the machine's own Chromium.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error('Chromium is missing: run `make setup`, or set CHROMIUM to its path.');
  return found;
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM || findChromium(),
  args: [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // Without a graphics card, WebGL is drawn in software.
    '--enable-unsafe-swiftshader',
  ],
};
