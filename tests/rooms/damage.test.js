// Damaged files and failing writes: each gets a clear answer, and harms no other room.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { objectsOf } from '../../web/rooms/launcher/data-folder.js';
import { chooseMove, deal, playOne, seat } from './caller.js';
import { openTable } from './family.js';
import { startRooms } from './server.js';
import { DAY } from './simulation.js';
import { until } from './until.js';

async function startFor(context, options) {
  const server = await startRooms(options);
  context.after(() => server.close());
  return server;
}

async function dealtRoom(server) {
  const code = await server.create('rami');
  const callers = await seat(server, code, ['Léa', 'Hugo']);
  await deal(callers);
  return Object.assign(callers, { code });
}

function replaceDatabase(path, bytes) {
  for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
  if (bytes !== null) writeFileSync(path, bytes);
}

const JUNK = 'junk'.repeat(3000);
const events = (server, name) => server.log.filter(({ event }) => event === name);
const health = async (server) => (await fetch(`${server.url}health`)).status;

describe('damage', { concurrency: 2 }, () => {
  for (const [name, bytes] of [
    ['overwritten', JUNK],
    ['cut short', 'SQLite format 3\0'],
  ]) {
    test(`a room whose file is ${name} is refused by name, and left as it is`, async (context) => {
      const server = await startFor(context);
      const damaged = await dealtRoom(server);
      const path = join(server.data, 'rooms', objectsOf(server.data, 'rooms')[0]);
      const sound = await dealtRoom(server);
      await server.kill();
      replaceDatabase(path, bytes);
      await server.start();
      await server.tidied();
      assert.equal((await damaged[0].enter()).error, 'unreadable_room');
      const response = await fetch(`${server.url}rooms/${damaged.code}`);
      assert.deepEqual([response.status, (await response.json()).error], [503, 'unreadable_room']);
      for (const caller of sound) await caller.enter();
      await playOne(sound);
      assert.deepEqual([readFileSync(path, 'utf8'), await health(server)], [bytes, 200]);
      await until(() => events(server, 'refused').some(({ error }) => error === 'unreadable_room'));
      assert.doesNotMatch(JSON.stringify(server.log), new RegExp(`${damaged.code}|[0-9a-f]{32}`));
    });
  }

  for (const [name, bytes] of [
    ['overwritten', JUNK],
    ['emptied', ''],
    ['missing', null],
  ]) {
    test(`with metadata.sqlite ${name}, the rooms open and their alarms still ring`, async (context) => {
      const server = await startFor(context, { settings: { IDLE_SECONDS: '8' } });
      const family = await openTable(server, ['Mamie', 'Zoé']);
      await seat(server, await server.create('sec'), ['Léa']);
      await server.kill();
      replaceDatabase(join(server.data, 'rooms/metadata.sqlite'), bytes);
      await server.start();
      // Nobody comes to the live room, so only its alarm can erase it.
      await until(() => events(server, 'room_erased').length === 1);
      assert.deepEqual(
        events(server, 'alarms_rebuilding').map(({ rooms }) => rooms),
        [2],
      );
      assert.equal(readdirSync(server.data).includes('set-aside'), bytes === JUNK);
      assert.equal((await family.callers[1].enter()).seat, 1);
    });
  }

  test('a damaged calendar is made anew, and still erases its tables on their day', async (context) => {
    const server = await startFor(context, { simulatesTime: true });
    for (const caller of (await openTable(server, ['Mamie', 'Zoé'])).callers) await caller.hangUp();
    await server.settle();
    await server.kill();
    replaceDatabase(join(server.data, 'calendar', objectsOf(server.data, 'calendar')[0]), JUNK);
    await server.start();
    await server.skip(399 * DAY);
    assert.deepEqual(
      [events(server, 'alarms_set_aside').length, events(server, 'room_erased').length],
      [1, 0],
    );
    await server.skip(2 * DAY);
    await until(() => events(server, 'room_erased').length === 1);
  });

  test('a damaged push key is logged, and rooms are still offered', async (context) => {
    const server = await startFor(context);
    await fetch(`${server.url}rooms`);
    await server.kill();
    replaceDatabase(join(server.data, 'push-keys', objectsOf(server.data, 'push-keys')[0]), JUNK);
    await server.start();
    assert.deepEqual(await (await fetch(`${server.url}rooms`)).json(), { type: 'server' });
    await until(() => events(server, 'push_key_unreadable').length === 1);
  });

  test('a write that throws sends no state, keeps no half of one, and leaves other rooms alone', async (context) => {
    const server = await startFor(context, { simulatesTime: true });
    const [failing, sound] = [await dealtRoom(server), await dealtRoom(server)];
    // The fourth turn's end is the first to write two texts.
    await server.failWrites('earlier turns');
    let answer = failing[0].state;
    let mover;
    while (answer.type === 'state') {
      for (const caller of failing) await caller.until(({ revision }) => revision >= answer.revision);
      mover = failing[failing[0].state.view.player];
      answer = await mover.move(chooseMove(mover.state.view));
    }
    const { revision, view } = mover.state;
    assert.deepEqual([answer.error, view.turn], ['storage_failed', 3]);
    for (const caller of failing)
      assert.deepEqual([await caller.closed.then(() => caller.state.revision)], [revision]);
    await playOne(sound);
    await server.failWrites(null);
    for (const caller of failing) assert.equal((await caller.enter()).revision, revision);
    assert.equal((await playOne(failing)).view.turn, 4);
  });

  const skip = process.platform !== 'linux' && 'It needs prlimit.';
  test(
    'on a disk that takes no more, nothing is sent that was not stored, and play then goes on',
    { skip },
    async (context) => {
      const server = await startFor(context);
      const limitFiles = (bytes) =>
        execFileSync('prlimit', ['--pid', server.pid(), `--fsize=${bytes}:unlimited`]);
      const callers = await dealtRoom(server);
      const { revision, view } = await playOne(callers);
      const mover = callers[view.player];
      assert.equal(await health(server), 200);

      limitFiles(1000);
      assert.notEqual((await mover.move(chooseMove(view)))?.type, 'state');
      for (const caller of callers)
        assert.equal(await caller.closed.then(() => caller.state.revision), revision);
      assert.equal((await mover.enter()).error, 'storage_failed');
      await assert.rejects(server.create('sec'), /storage_failed/);
      assert.deepEqual([await health(server), (await fetch(server.url)).status], [503, 200]);

      limitFiles('unlimited');
      for (const caller of callers) assert.equal((await caller.enter()).revision, revision);
      await playOne(callers);
      assert.equal(await health(server), 200);
      await until(() => events(server, 'storage_recovered').length === 1);
      assert.equal(events(server, 'storage_failed').length, 1);
    },
  );
});
