// A server with many waiting tables, against one with none. They are timed in turn, so that noise hits both.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chooseMove } from '../../../rooms/caller.js';
import { must, openTable, play } from '../../../rooms/family.js';
import { startRooms } from '../../../rooms/server.js';
import { quantile } from '../rooms/load.js';
import { usageOf } from '../usage.js';
import { untilAsleep } from './sleep.js';

// Both servers have these besides, to be played at.
const USED_TABLES = 100;
const LAUNCHES = 15;
const IDLE_SECONDS = 30;
const LATER_MOVES = 4;

/** A dealt table of two, which both have left. */
async function dealTable(server) {
  const table = await openTable(server, ['Léa', 'Hugo']);
  await must(table.callers[0], { type: 'start' });
  for (const caller of table.callers) await caller.hangUp();
  return table;
}

/** @param {number[]} times */
function spreadOf(times) {
  const at = (share) =>
    quantile(
      times.toSorted((a, b) => a - b),
      share,
    ).toFixed(1);
  return `median ${at(0.5)} ms, p90 ${at(0.9)}`;
}

function holdingsOf(server) {
  const { files, megabytes } = usageOf(server);
  return `${files} files, ${megabytes.toFixed(0)} MB`;
}

/** @param {string} title @param {string[]} cells */
const printRow = (title, cells) =>
  console.log(`  ${title.padEnd(44)}${cells.map((cell) => cell.padEnd(30)).join('')}`.trimEnd());

/** Deals `count` tables, and says what the process holds on the way. */
async function fill(server, count) {
  console.log(`Dealing ${count} tables of two, one after another`);
  for (let dealt = 1; dealt <= count; dealt += 1) {
    await dealTable(server);
    if (dealt % Math.ceil(count / 5) === 0) printRow(`after ${dealt}`, [holdingsOf(server)]);
  }
  await untilAsleep(server);
  const folder = join(server.data, 'rooms');
  const bytes = readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  printRow('all asleep', [holdingsOf(server), `${(bytes / count / 1000).toFixed(0)} kB a table on disk`]);
}

/** @param {number} count */
export async function compareCrowd(count) {
  const settings = { ROOMS_AN_HOUR: String(count + USED_TABLES) };
  const servers = [await startRooms({ settings }), await startRooms({ settings })];
  await fill(servers[1], count);
  const used = servers.map(() => []);
  for (const [side, server] of servers.entries())
    while (used[side].length < USED_TABLES) used[side].push(await dealTable(server));
  const untilAllAsleep = () => Promise.all(servers.map(untilAsleep));
  await untilAllAsleep();

  /** Times `act` on each server in turn. `prepare` is not timed. */
  async function time(title, rounds, act, prepare) {
    const times = servers.map(() => []);
    for (let round = 0; round < rounds; round += 1) {
      for (const side of round % 2 ? [1, 0] : [0, 1]) {
        const subject = { server: servers[side], ...used[side][round % USED_TABLES] };
        await prepare?.(subject);
        const start = performance.now();
        await act(subject);
        times[side].push(performance.now() - start);
      }
    }
    printRow(title, times.map(spreadOf));
  }

  async function launch({ server, code }) {
    await server.start();
    const { type } = await (await fetch(`${server.url}rooms/${code}`)).json();
    if (type !== 'invitation') throw new Error(`Table ${code} is gone.`);
  }
  const move = ({ callers: [lea, hugo] }) => {
    const mover = lea.state.view.player === 0 ? lea : hugo;
    return play(mover, chooseMove(mover.state.view));
  };
  const catchUp = ({ callers }) => {
    const latest = Math.max(...callers.map(({ state }) => state.revision));
    return Promise.all(callers.map((caller) => caller.until(({ revision }) => revision === latest)));
  };

  console.log(`${'Waiting tables'.padEnd(46)}${'none'.padEnd(30)}${count}`);
  await time('from launch to a table’s first answer', LAUNCHES, launch, ({ server }) => server.kill());
  printRow('just launched', servers.map(holdingsOf));
  await time('from connecting to a sleeping table’s state', USED_TABLES, ({ callers }) => callers[0].enter());
  for (const { callers } of used.flat()) await callers[1].enter();
  await untilAllAsleep();
  await time('a move that wakes its table', USED_TABLES, move);
  await time('later moves', USED_TABLES * LATER_MOVES, move, catchUp);
  printRow(`with ${USED_TABLES} tables in use`, servers.map(holdingsOf));
  for (const caller of used.flat().flatMap(({ callers }) => callers)) await caller.hangUp();
  await untilAllAsleep();
  const before = servers.map(usageOf);
  await sleep(IDLE_SECONDS * 1000);
  printRow('once they are idle again', servers.map(holdingsOf));
  const cpuOf = (server, side) => (usageOf(server).cpuSeconds - before[side].cpuSeconds) * 1000;
  printRow(
    `CPU over ${IDLE_SECONDS} idle seconds, in steps of 10 ms`,
    servers.map((...each) => `${cpuOf(...each).toFixed(0)} ms`),
  );
  for (const server of servers) await server.close();
}
