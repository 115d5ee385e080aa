import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { startServer } from '../../cmake/scripts/server.js';

const outside = mkdtempSync(join(tmpdir(), 'cartes-server-'));
const folder = join(outside, 'site');
mkdirSync(join(folder, 'page'), { recursive: true });
writeFileSync(join(folder, 'page/index.html'), 'Bonjour');
writeFileSync(join(folder, 'clip.mp4'), '0123456789');
writeFileSync(join(outside, 'private.txt'), 'private');
const server = await startServer({ folder, base: '/jeux/' });
const get = (path, options) => fetch(server.url + path, options);

after(async () => {
  await server.close();
  rmSync(outside, { recursive: true });
});

test('a page is sent gzipped, and not sent again while unchanged', async () => {
  const response = await get('page/');
  assert.equal(response.headers.get('content-encoding'), 'gzip');
  assert.equal(await response.text(), 'Bonjour');
  const again = await get('page/', {
    cache: 'no-cache',
    headers: { 'If-None-Match': response.headers.get('etag') },
  });
  assert.equal(again.status, 304);
});

test('a video is sent by ranges', async () => {
  const response = await get('clip.mp4', { headers: { Range: 'bytes=2-4' } });
  assert.equal(response.status, 206);
  assert.equal(await response.text(), '234');
});

test('a folder gains its slash and keeps its query', async () => {
  assert.equal((await get('page?jeu=rami')).url, `${server.url}page/?jeu=rami`);
});

test('nothing outside the folder or the sub-path is served', async () => {
  for (const path of ['..%2Fprivate.txt', '../page/', 'missing.js'])
    assert.equal((await get(path)).status, 404);
});

test('a malformed address is refused, and the server goes on', async () => {
  assert.equal((await get('%zz')).status, 404);
  assert.equal((await get('page/')).status, 200);
});
