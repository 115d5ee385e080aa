// The archive's backup and restore.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { objectsOf } from '../../web/rooms/launcher/data-folder.js';
import { folder, run, site, start } from './archive.js';
import { Caller, deal, playOne, seat } from './caller.js';
import { must, openTable, subscribe } from './family.js';
import { startPushService } from './push-service.js';
import { until } from './until.js';

const BACKUPS = 4;
const service = await startPushService();
after(() => service.close());
const settingsFor = (name) => ({ DATA: join(folder, name), PUSH_ORIGINS: service.origin });
const pushKeyOf = async ({ url }) => (await (await fetch(`${url}rooms`)).json()).push_key;
const sameAt = (server, code, { name, token }) => Object.assign(new Caller(server, code, name), { token });

async function succeeds(...command) {
  const { status, output } = await run(...command);
  assert.equal(status, 0, output);
  return output;
}

async function fails(pattern, ...command) {
  const { status, output } = await run(...command);
  assert.match(output, pattern);
  assert.equal(status, 1);
}

/** Plays as fast as the limit on frames allows, and keeps what the first seat saw at each revision. */
async function playUntil(isDone, table) {
  const { callers, seen } = table;
  while (!isDone()) {
    await (callers[0].state.room.under_way ? playOne(callers) : deal(callers));
    seen.set(callers[0].state.revision, callers[0].state.view);
    await new Promise((done) => setTimeout(done, 25));
  }
}

test('backups made while people play are restored elsewhere, and play goes on with the same push key', async () => {
  const home = await start(settingsFor('home'));
  const family = await openTable(home, ['Mamie', 'Zoé']);
  const device = await subscribe(family.callers[1], { server: home, service });
  await must(family.callers[0], { type: 'word', text: 'À dimanche' });
  await must(family.callers[0], { type: 'start' });
  const tables = [];
  while (tables.length < 8) {
    const code = await home.create('rami');
    const callers = await seat(home, code, ['Léa', 'Hugo', 'Nina']);
    await deal(callers);
    tables.push({ code, callers, seen: new Map([[callers[0].state.revision, callers[0].state.view]]) });
  }
  const backups = [];
  const playing = tables.map((table) => playUntil(() => backups.length === BACKUPS, table));
  while (backups.length < BACKUPS) {
    const file = join(folder, `rooms ${backups.length}.tar.gz`);
    const revisions = tables.map(({ callers }) => callers[0].state.revision);
    assert.match(await succeeds('backup', settingsFor('home'), file), /Wrote 9 rooms/);
    backups.push({ file, revisions });
  }
  await Promise.all(playing);
  assert.ok(backups.at(-1).revisions[0] > backups[0].revisions[0]);
  assert.equal(statSync(backups[0].file).mode & 0o077, 0);

  let elsewhere;
  for (const [index, { file, revisions }] of backups.entries()) {
    await elsewhere?.stop();
    assert.match(await succeeds('restore', settingsFor(`copy ${index}`), file), /Restored 9 rooms/);
    elsewhere = await start(settingsFor(`copy ${index}`));
    for (const [place, { code, callers, seen }] of tables.entries()) {
      const back = callers.map((caller) => sameAt(elsewhere, code, caller));
      for (const caller of back) await caller.enter();
      const { revision, view } = back[0].state;
      assert.ok(revision >= revisions[place], 'it has every move made before it began');
      assert.deepEqual(
        [view.hand, view.table, view.discard],
        ['hand', 'table', 'discard'].map((key) => seen.get(revision)[key]),
      );
      if (view.phase !== 'over') await playOne(back);
    }
  }
  assert.equal(await pushKeyOf(elsewhere), await pushKeyOf(home));
  await home.stop();
  const mamie = sameAt(elsewhere, family.code, family.callers[0]);
  assert.equal((await mamie.enter()).book.words[0].text, 'À dimanche');
  while (mamie.state.view.turn === 0) await playOne([mamie]);
  assert.equal((await device.next()).content.is_turn, true);
  await until(() => elsewhere.logLines.some((line) => line.includes('"alarms_rebuilding","rooms":9')));
});

test('one damaged room is restored by its code, and the others keep their later moves', async () => {
  const settings = settingsFor('one room');
  const file = join(folder, 'one room.tar.gz');
  let server = await start(settings);
  const damaged = await openTable(server, ['Mamie', 'Zoé']);
  const path = join(settings.DATA, 'rooms', objectsOf(settings.DATA, 'rooms')[0]);
  const other = await openTable(server, ['Léa', 'Hugo']);
  await succeeds('backup', settings, file);
  await must(other.callers[0], { type: 'start' });
  await fails(/a server is already using that folder/, 'restore', settings, file, damaged.code);
  await server.stop();
  rmSync(`${path}-wal`, { force: true });
  writeFileSync(path, 'junk');

  await fails(/Damaged: 1 room/, 'backup', settings, file);
  await fails(/is damaged in it too/, 'restore', settings, file, damaged.code);
  renameSync(`${file}.kept`, file);
  await fails(/Name the server's folder/, 'restore', { DATA: '' }, file, damaged.code);
  await fails(/has rooms already/, 'restore', settings, file);
  await fails(/has no room K7MQ2X/, 'restore', settings, file, damaged.code, 'K7MQ2X');
  assert.match(await succeeds('restore', settings, file, damaged.code.toLowerCase()), /Restored 1 room /);
  assert.ok(existsSync(join(settings.DATA, 'set-aside')));
  server = await start(settings);
  assert.equal((await sameAt(server, damaged.code, damaged.callers[1]).enter()).seat, 1);
  assert.equal((await sameAt(server, other.code, other.callers[1]).enter()).room.under_way, true);
});

test('a wrong folder, a wrong place and a file that is no whole backup are refused, and change nothing', async () => {
  const settings = settingsFor('mistakes');
  const file = join(folder, 'mistakes.tar.gz');
  await (await start(settings)).create('sec');
  await succeeds('backup', settings, file);
  const whole = readFileSync(file);
  await fails(/Name the file/, 'backup', settings);
  await fails(/Name the file/, 'backup', settings, '--help');
  await fails(/no rooms to read/, 'backup', settingsFor('misspelt'), file);
  await fails(/is not a file/, 'backup', settings, folder);
  await fails(/outside the site/, 'backup', settings, join(site, 'rooms.tar.gz'));
  await fails(/There is no folder/, 'backup', settings, join(folder, 'nowhere/rooms.tar.gz'));
  assert.ok(readFileSync(file).equals(whole));

  for (const bytes of [whole.subarray(0, whole.length - 9), 'junk', '']) {
    writeFileSync(file, bytes);
    await fails(/not a whole backup/, 'restore', settingsFor('empty'), file);
    assert.deepEqual(readdirSync(join(folder, 'empty')), []);
  }
});
