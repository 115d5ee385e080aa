// The archive under wrangler: its dry run, and its local copies of Cloudflare's asset server and bindings.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { folder, rooms, site, withSettings } from './archive.js';
import { createRoom, seat } from './caller.js';
import { must, playTurn } from './family.js';

// Nothing may be asked of Cloudflare itself.
Object.assign(process.env, {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  XDG_CONFIG_HOME: folder,
});
const { createTestHarness } = await import('wrangler');
const harness = createTestHarness({ root: rooms, workers: [{ configPath: './wrangler.jsonc' }] });
const url = String((await harness.listen()).url);
after(() => harness.close());

test('wrangler accepts it for Cloudflare', () => {
  const out = join(folder, 'deployed');
  const wrangler = join(rooms, 'node_modules/.bin/wrangler');
  const output = execFileSync(wrangler, ['deploy', '--dry-run', '--outdir', out], withSettings());
  assert.match(output, /env\.ROOMS \(Room\)\s+Durable Object/);
  assert.match(output, /env\.WRONG_CODES .*Rate Limit/);
  assert.ok(existsSync(join(out, 'worker.js')));
  assert.ok(readdirSync(out).some((file) => file.endsWith('rooms.wasm')));
  const [own, cloud] = ['workerd.capnp', 'wrangler.jsonc'].map(
    (file) => /\d{4}-\d\d-\d\d/.exec(readFileSync(join(rooms, file), 'utf8'))[0],
  );
  assert.equal(own, cloud);
});

test('the video answers a range, assets are kept for ever, and the rest is checked at each use', async () => {
  const video = readFileSync(join(site, 'carte-blanche.mp4'));
  const part = await fetch(`${url}carte-blanche.mp4`, { headers: { Range: 'bytes=2-5' } });
  assert.deepEqual([part.status, part.headers.get('Content-Range')], [206, `bytes 2-5/${video.length}`]);
  assert.ok(video.subarray(2, 6).equals(await part.bytes()));
  assert.ok(video.equals(await (await fetch(`${url}carte-blanche.mp4`)).bytes()));
  assert.equal((await fetch(`${url}nothing.mp4`, { headers: { Range: 'bytes=0-1' } })).status, 404);

  const cachingOf = async (path) => (await fetch(url + path)).headers.get('Cache-Control');
  const wasm = readdirSync(join(site, 'assets')).find((file) => file.endsWith('.wasm'));
  assert.equal(await cachingOf(`assets/${wasm}`), 'public, max-age=31536000, immutable');
  for (const path of ['', 'sw.js', 'comment-jouer/'])
    assert.equal(await cachingOf(path), 'public, max-age=0, must-revalidate');
  assert.equal((await fetch(`${url}health`)).status, 200);
});

test('an expert plays there, and the shared count of wrong codes bars strangers but not the seated', async () => {
  const code = await createRoom(url, 'rami');
  const [lea] = await seat({ url }, code, ['Léa']);
  await must(lea, { type: 'add', level: 'expert' });
  await must(lea, { type: 'start' });
  await playTurn(lea);
  await lea.until(({ view }) => view.turn === 2 || view.phase === 'over');

  let tries = 0;
  while ((await fetch(`${url}rooms/K7MQ2X`)).status === 404) tries += 1;
  // The binding counts by the minute, and a new one may begin meanwhile.
  assert.ok(tries >= 6 && tries <= 11, `${tries} tries`);
  assert.equal((await fetch(`${url}rooms/${code}`)).status, 429);
  assert.equal((await lea.enter()).seat, 0);
});
