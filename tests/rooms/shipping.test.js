// The archive of `make package`, as someone who hosts it would use it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folder, run, site, start } from './archive.js';
import { seat } from './caller.js';

const { url } = await start({ DATA: join(folder, 'my rooms') });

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

test('it refuses a port that is taken, and rooms stored where the site would show them', async () => {
  const refusalOf = async (settings) => (await run('start', settings)).output;
  assert.match(await refusalOf({ PORT: new URL(url).port }), /Cannot listen on port.* PORT=/);
  assert.match(await refusalOf({ PORT: '0', METRICS_PORT: new URL(url).port }), /another with METRICS_PORT=/);
  assert.match(await refusalOf({ PORT: '0', DATA: join(site, 'data') }), /DATA must be outside the site/);
});
