// Tests what we hand to others: the archive, and `make run`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../cmake/scripts/project.js';
import { startServer } from '../../cmake/scripts/server.js';
import { test as base, expect } from './phone.js';
import { watchTrespasses } from './probe.js';
import { SecPlayer } from '../players/sec-player.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  elsewhere: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'cartes-'));
    await use(folder);
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },
});

async function playATurn(phone, url) {
  phone.url = url;
  await phone.open();
  await phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi', /^Noir/);
  await new SecPlayer(phone).sees(/a dit : Noir/);
}

test('the unpacked archive holds the licences, and plays under a policy header', async ({
  phone,
  context,
  elsewhere,
}) => {
  execFileSync('node', ['web/site/build/package.js'], { cwd: root });
  execFileSync('tar', ['-xzf', join(root, 'build/cartes-sur-table.tar.gz'), '-C', elsewhere]);
  const read = (file) => readFileSync(join(elsewhere, 'cartes-sur-table', file), 'utf8');
  for (const holder of [
    'Omar Cornut',
    'Sam Lantinga',
    'Shane Grant',
    'Milo Yip',
    'Emscripten authors',
    'Rich Felker',
    'Google',
    'Fraunces Project',
    'Outfit Project',
  ]) {
    expect(read('licences.txt')).toContain(holder);
  }
  const [, policy] = /Content-Security-Policy" content="(.*?)"/.exec(read('index.html'));
  expect(policy).not.toMatch(/'unsafe-|\*|https?:/);
  const server = await startServer({
    folder: elsewhere,
    headers: { 'Content-Security-Policy': policy.replace('style-src', "style-src 'self'") },
  });
  const url = `${server.url}cartes-sur-table/`;
  const trespasses = await watchTrespasses(context, url);
  await playATurn(phone, url);
  await phone.page.goto(`${url}comment-jouer/`);
  expect(trespasses).toEqual([]);
  await server.close();
});

test('`make run` serves the game', async ({ phone, elsewhere }) => {
  // Other tests are reading dist/, so the build, which `make test` has just run, is not run again.
  const make = spawn('make', ['--assume-old=site-and-server', 'run', 'PORT=0', `DATA=${elsewhere}`], {
    cwd: root,
    detached: true,
  });
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [make.stdout, make.stderr]) {
      stream.on('data', (text) => {
        const address = /is at (http:\/\/127\.0\.0\.1:\d+\/)/.exec((output += text));
        if (address) resolve(address[1]);
      });
    }
    make.on('close', () => reject(new Error(output)));
  });
  try {
    await playATurn(phone, url);
  } finally {
    process.kill(-make.pid);
    await once(make, 'close');
  }
});
