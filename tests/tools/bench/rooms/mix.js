// An evening's mix on one server: people, experts, Mise à Sec with calls, and family tables that wait.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { usageOf } from '../usage.js';
import { calls, experts, people, waiting } from './kinds.js';
import { Load, percent, spreadOf } from './load.js';

const SHARES = [
  [people, 0.5],
  [calls, 0.2],
  [experts, 0.3],
];
const VISITS_A_SECOND = 5;

/** `rooms` are in play, and as many again wait. @param {Function} start @param {number} rooms @param {number} seconds */
export async function playMix(start, rooms, seconds) {
  const server = await start();
  const load = Object.assign(new Load(server), { ordersHands: true });
  const empty = usageOf(server);
  const visits = await load.add(waiting, rooms);
  for (const [kind, share] of SHARES) await load.add(kind, Math.ceil(rooms * share));
  async function visitNext() {
    const visit = visits.shift();
    await visit?.();
    if (visit) visits.push(visit);
  }
  for (let visitor = 0; visitor < VISITS_A_SECOND; visitor += 1)
    load.everySecond('a family table, a visit', visitNext);
  const { delays, serverCpu, thinkerCpu, ownCpu } = await load.measure(seconds);
  const { megabytes, files } = usageOf(server);
  const bytes = readdirSync(server.data, { recursive: true }).reduce(
    (sum, file) => sum + (statSync(join(server.data, file), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
  await load.close();

  console.log(
    `${rooms} rooms in play and ${rooms} waiting, for ${seconds} s. From when a move is due to its state on every phone:`,
  );
  for (const [name, list] of Object.entries(delays).sort())
    console.log(`  ${name.padEnd(26)}${String(list.length).padStart(6)} times: ${spreadOf(list)}`);
  console.log(
    `  Of a core: rooms ${percent(serverCpu)}, thinker ${percent(thinkerCpu)}, this load ${percent(ownCpu)}`,
  );
  console.log(
    `  Rooms' process: ${empty.megabytes.toFixed(0)} MB empty, ${megabytes.toFixed(0)} MB and ${files} files loaded`,
  );
  console.log(`  On disk: ${(bytes / 1e6).toFixed(0)} MB`);
}
