// The archive of `make package`, as someone who hosts it would use it.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { root } from '../../cmake/scripts/project.js';
import { seat } from './caller.js';

const folder = mkdtempSync(join(tmpdir(), 'cartes-archive-'));
const [site, rooms] = [join(folder, 'cartes-sur-table'), join(folder, 'cartes-sur-table-rooms')];
execFileSync('tar', ['-xzf', join(root, 'build/cartes-sur-table.tar.gz'), '-C', folder]);
// In place of `npm install`, which would fetch these same versions.
symlinkSync(join(root, 'node_modules'), join(rooms, 'node_modules'));
const withSettings = (settings) => ({
  cwd: rooms,
  env: { ...process.env, LAN: '', ...settings },
  encoding: 'utf8',
});

const child = spawn('node', ['start.js'], withSettings({ PORT: '0', DATA: join(folder, 'my rooms') }));
const [announced] = await once(createInterface(child.stdout), 'line');
const [url] = /http:\S+\//.exec(announced);
after(async () => {
  child.kill('SIGINT');
  await once(child, 'exit');
  await assert.rejects(fetch(url), 'workerd stops with the launcher');
  rmSync(folder, { recursive: true });
});

test('it serves rooms, and stores them in DATA', async () => {
  const { code } = await (await fetch(`${url}rooms`, { method: 'POST', body: '{"game":"rami"}' })).json();
  const [lea] = await seat({ url }, code, ['Léa']);
  assert.equal(lea.state.seat, 0);
  assert.ok(readdirSync(join(folder, 'my rooms/rooms')).some((file) => file.endsWith('.sqlite')));
});

test('it serves the site as a host must: types, compression, ranges, revalidation and the slash', async () => {
  const assets = readdirSync(join(site, 'assets'));
  for (const [name, type] of [
    [/^game-.*wasm$/, 'application/wasm'],
    [/^translation-en.*json$/, 'application/json'],
  ]) {
    const path = `assets/${assets.find((file) => name.test(file))}`;
    for (const encoding of ['gzip', 'br']) {
      const response = await fetch(url + path, {
        headers: { 'Accept-Encoding': encoding },
        redirect: 'error',
      });
      assert.deepEqual(
        [response.headers.get('Content-Type'), response.headers.get('Content-Encoding')],
        [type, encoding],
      );
      assert.ok(readFileSync(join(site, path)).equals(await response.bytes()));
    }
  }
  const page = await fetch(`${url}?salon=K7MQ2X`);
  assert.equal(page.headers.get('Cache-Control'), 'no-cache');
  assert.equal((await fetch(url, { headers: { 'If-None-Match': page.headers.get('ETag') } })).status, 304);
  const part = await fetch(`${url}carte-blanche.mp4`, { headers: { Range: 'bytes=2-5' } });
  assert.deepEqual([part.status, (await part.bytes()).length], [206, 4]);
  assert.equal((await fetch(`${url}comment-jouer?a=1`)).url, `${url}comment-jouer/?a=1`);
  for (const path of ['nothing', 'assets/', '..%2Fcartes-sur-table-rooms%2Fworker.js'])
    assert.equal((await fetch(url + path)).status, 404, path);
});

test('it refuses a port that is taken, and rooms stored where the site would show them', () => {
  const start = (settings) => spawnSync('node', ['start.js'], withSettings(settings)).stderr;
  assert.match(start({ PORT: new URL(url).port }), /Cannot listen on port/);
  assert.match(start({ PORT: '0', DATA: join(site, 'data') }), /DATA must be outside the site/);
});

test('wrangler accepts it for Cloudflare', () => {
  const out = join(folder, 'deployed');
  const quiet = { WRANGLER_SEND_METRICS: 'false', WRANGLER_HIDE_BANNER: 'true', XDG_CONFIG_HOME: folder };
  const wrangler = join(rooms, 'node_modules/.bin/wrangler');
  const output = execFileSync(wrangler, ['deploy', '--dry-run', '--outdir', out], withSettings(quiet));
  assert.match(output, /env\.ROOMS \(Room\)\s+Durable Object/);
  assert.ok(existsSync(join(out, 'worker.js')));
  assert.ok(readdirSync(out).some((file) => file.endsWith('rooms.wasm')));
  const [own, cloud] = ['workerd.capnp', 'wrangler.jsonc'].map(
    (file) => /\d{4}-\d\d-\d\d/.exec(readFileSync(join(rooms, file), 'utf8'))[0],
  );
  assert.equal(own, cloud);
});
