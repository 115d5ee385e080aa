// What a room of 300 moves is billed for on Cloudflare, counted on workerd at the pace of play.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { wrapWorker } from '../../../rooms/simulation.js';
import { restartEdited } from './builds.js';
import { experts, people } from './kinds.js';
import { Load } from './load.js';

const [ROOMS, MOVES] = [10, 300];

/** @param {Function} start @param {Function} kind */
async function countFor(start, kind) {
  const server = await restartEdited(await start(), (built) => {
    copyFileSync(join(import.meta.dirname, 'counting-worker.js'), join(built, 'counting-worker.js'));
    wrapWorker(built, 'counting-worker.js');
  });
  const load = Object.assign(new Load(server), { ordersHands: true });
  await load.add((same) => kind(same, 0), ROOMS);
  while (load.moves < ROOMS * MOVES) await sleep(100);
  const counts = await (await fetch(`${server.url}counts`)).json();
  await load.close();
  return Object.entries(counts).map(([name, total]) => `${(total / ROOMS).toFixed(0)} ${name}`);
}

/** The servers mostly wait, so they all run at once. @param {[string, Function][]} builds */
export async function compareCost(builds) {
  const rows = [people, experts].flatMap((kind) =>
    builds.map(
      async ([name, start]) => `  ${kind.name}, ${name}: ${(await countFor(start, kind)).join(', ')}`,
    ),
  );
  console.log(`A room of ${MOVES} moves, as the mean of ${ROOMS}`);
  console.log((await Promise.all(rows)).join('\n'));
}
