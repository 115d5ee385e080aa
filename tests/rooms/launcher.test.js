// The archive's launcher and its processes, when they are killed or short of files.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { folder, run, start } from './archive.js';
import { Caller, deal, playOne, seat } from './caller.js';
import { until } from './until.js';

const NAMES = ['Léa', 'Hugo', 'Zoé', 'Malik'];
const isUp = (url) =>
  fetch(`${url}health`).then(
    ({ ok }) => ok,
    () => false,
  );
const childrenOf = (pid) =>
  execFileSync('pgrep', ['-P', pid], { encoding: 'utf8' }).trim().split('\n').map(Number);

test('under 1,024 open files, the rooms that were announced fit, the next is refused, and all play on', async () => {
  const server = await start({ DATA: join(folder, 'few files') }, { openFiles: 1024 });
  const fit = Number(/1024 open files fits (\d+) rooms/.exec(server.banner)[1]);
  assert.ok(fit >= 60, `${fit} rooms`);
  const tables = [];
  const pings = setInterval(
    () => tables.flatMap(({ callers }) => callers).forEach((each) => each.send({ type: 'ping' })),
    5000,
  ).unref();
  while (tables.length < fit) {
    const code = await server.create('rami');
    tables.push({ code, callers: await seat(server, code, NAMES) });
    await deal(tables.at(-1).callers);
  }
  await assert.rejects(server.create('sec'), /server_full/);

  const watchers = [];
  for (let refusal; !refusal;) {
    watchers.push(new Caller(server, tables[watchers.length % fit].code, 'Tom'));
    refusal = (await watchers.at(-1).enter({ watch: true })).error;
    assert.ok([undefined, 'server_full'].includes(refusal), refusal);
  }
  const [lea] = tables[0].callers;
  await lea.hangUp();
  await tables[0].callers[1].until(({ room }) => room.players[0].presence === 'away');
  assert.equal((await lea.enter()).seat, 0, 'her place was kept');
  for (const { callers } of tables) await playOne(callers);
  assert.ok((await fetch(server.url)).ok);

  clearInterval(pings);
  for (const caller of [...watchers, ...tables.slice(0, 20).flatMap(({ callers }) => callers)])
    await caller.hangUp();
  await until(() => server.create('sec').catch(() => false));
  assert.ok(!server.logLines.some((line) => line.includes('workerd')), server.logLines.join('\n'));
});

test('a second server on one folder is refused, and nothing outlives a launcher that is killed', async () => {
  const settings = { DATA: join(folder, 'killed'), PORT: '0' };
  const first = await start(settings);
  const code = await first.create('rami');
  const [lea] = await seat(first, code, ['Léa']);
  const second = await run('start', settings);
  assert.equal(second.status, 1);
  assert.match(second.output, /a server is already using that folder/);

  await first.stop('SIGKILL');
  // Both of its processes hold the lock, so this starts only once they have gone.
  const next = await start(settings);
  await lea.closed;
  const again = Object.assign(new Caller(next, code, 'Léa'), { token: lea.token });
  assert.equal((await again.enter()).seat, 0);
});

test('the launcher starts workerd again if either process dies', async () => {
  const server = await start({ DATA: join(folder, 'restarted') });
  const [lea] = await seat(server, await server.create('rami'), ['Léa']);
  for (const which of [0, 1]) {
    process.kill(childrenOf(server.launcherPid)[which], 'SIGKILL');
    await lea.closed;
    await until(() => isUp(server.url));
    assert.equal((await lea.enter()).seat, 0);
    await until(() => server.logLines.filter((line) => line.includes('"started"')).length === which + 2);
  }
  await server.stop('SIGTERM');
  assert.equal(await isUp(server.url), false);
  await until(() => server.logLines.at(-1).includes('stopped'));
  assert.deepEqual(
    server.logLines.map((line) => JSON.parse(line).event),
    ['started', 'room_created', 'workerd_died', 'started', 'workerd_died', 'started', 'stopped'],
  );
});
