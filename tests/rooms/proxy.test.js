// The archive's Caddyfile, on a real Caddy, in front of a server with the settings of its systemd unit.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { folder, rooms, start } from './archive.js';
import { createRoom, deal, playOne, seat } from './caller.js';
import { until } from './until.js';

test('a room is played through Caddy, under a sub-path', async (context) => {
  const unit = readFileSync(join(rooms, 'cartes-sur-table.service'), 'utf8');
  const pairs = [...unit.matchAll(/^Environment=(.*)/gm)].flatMap(([, line]) => line.split(' '));
  const settings = Object.fromEntries(pairs.map((pair) => pair.split('=')));
  const server = await start({
    ...settings,
    PORT: '0',
    METRICS_PORT: '0',
    DATA: join(folder, 'data'),
    ROOMS_AN_HOUR: '2',
  });

  const origin = `http://127.0.0.1:${await findFreePort('127.0.0.1')}`;
  const config = readFileSync(join(rooms, 'Caddyfile'), 'utf8')
    .replace(/^example\.org \{/m, `${origin} {\n\tbind 127.0.0.1`)
    .replace(`127.0.0.1:${settings.PORT}\n`, `${new URL(server.url).host}\n`);
  assert.ok(config.includes(origin) && config.includes(new URL(server.url).host));
  writeFileSync(join(folder, 'Caddyfile'), `{\n\tadmin off\n}\n${config}`);
  const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const caddy = spawn('caddy', ['run', '--config', 'Caddyfile'], { cwd: folder, env, stdio: 'ignore' });
  await once(caddy, 'spawn');
  context.after(() => (caddy.kill('SIGKILL'), once(caddy, 'exit')));
  const url = `${origin}/cartes/`;
  await until(() =>
    fetch(`${url}health`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );

  const callers = await seat({ url }, await createRoom(url, 'rami'), ['Léa', 'Hugo']);
  await deal(callers);
  for (let move = 0; move < 8; move += 1) await playOne(callers);
  assert.ok(callers[1].state.view.turn >= 2);

  const create = async (address) => {
    const headers = { Origin: origin, 'X-Forwarded-For': address };
    return (await fetch(`${url}rooms`, { method: 'POST', body: '{"game":"sec"}', headers })).status;
  };
  assert.deepEqual(
    [await create('192.0.2.1'), await create('192.0.2.2')],
    [201, 429],
    'no address can be made up',
  );
  assert.equal((await fetch(`${origin}/cartes?salon=K7MQ2X`)).url, `${url}?salon=K7MQ2X`);
  assert.equal((await fetch(`${url}comment-jouer`)).url, `${url}comment-jouer/`);
  assert.equal((await fetch(`${url}carte-blanche.mp4`, { headers: { Range: 'bytes=0-1' } })).status, 206);
  assert.equal((await fetch(`${url}metrics`)).status, 404);
});
