// Loads the room server with real rounds of Rami: rooms.js [--rooms=500] [--seconds=60]
// Each room has four sockets, and makes a move a second. The server and this load share the machine.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chooseMove, deal, seat } from '../../rooms/caller.js';
import { startRooms } from '../../rooms/server.js';
import { usageOf } from './usage.js';

const { values } = parseArgs({
  options: { rooms: { type: 'string', default: '500' }, seconds: { type: 'string', default: '60' } },
});
const [ROOMS, SECONDS] = [Number(values.rooms), Number(values.seconds)];
const PING_MS = 8000;
// The rooms fall asleep while the others are set up, and all wake in the first second. That is timed apart.
const WAKING_SECONDS = 5;
const server = await startRooms({ settings: { ROOMS_AN_HOUR: String(ROOMS) } });

/** One move, or a deal if the round is over. Resolves once all four phones have its state. */
async function step(callers) {
  const { view } = callers[0].state;
  if (view.phase === 'over') return deal(callers);
  const mover = callers[view.player];
  const answer = await mover.move(chooseMove(mover.state.view));
  if (answer?.type !== 'state') throw new Error(`A move got ${JSON.stringify(answer)}`);
  await Promise.all(callers.map((caller) => caller.until(({ revision }) => revision >= answer.revision)));
}

const empty = usageOf(server);
const tables = [];
for (let room = 0; room < ROOMS; room += 1) {
  const callers = await seat(server, await server.create('rami'), ['Léa', 'Hugo', 'Zoé', 'Malik']);
  for (const caller of callers) caller.forgets = true;
  await deal(callers);
  // So that the rooms are at every stage of a round, as real ones would be.
  for (let move = 0; move < (room * 37) % 240; move += 1) await step(callers);
  tables.push(callers);
}

const [waking, delays] = [[], []];
const before = usageOf(server);
const start = performance.now() + 500;
const deals = () => tables.reduce((sum, [{ state }]) => sum + state.room.deal, 0);
const dealsBefore = deals();
await Promise.all(
  tables.map(async (callers, room) => {
    for (let second = 0; second < WAKING_SECONDS + SECONDS; second += 1) {
      // Counted from when the move was due, so that a slow answer cannot hide the next one's wait.
      const due = start + (second + room / ROOMS) * 1000;
      await sleep(due - performance.now());
      await step(callers);
      (second < WAKING_SECONDS ? waking : delays).push(performance.now() - due);
      if ((second + room) % (PING_MS / 1000) === 0)
        for (const caller of callers) caller.send({ type: 'ping' });
    }
  }),
);
const elapsed = (performance.now() - start) / 1000;
const loaded = usageOf(server);
const disk = readdirSync(server.data, { recursive: true }).reduce(
  (sum, file) => sum + statSync(join(server.data, file)).size,
  0,
);
const stateBytes = tables.reduce((sum, [{ state }]) => sum + JSON.stringify(state).length, 0) / ROOMS;
await server.close();

delays.sort((a, b) => a - b);
const at = (share) => `${delays[Math.ceil(share * delays.length) - 1].toFixed(1)} ms`;
console.log(`${ROOMS} rooms of 4 for ${SECONDS} s: ${delays.length} moves, ${((waking.length + delays.length) / elapsed).toFixed(0)} a second, ${deals() - dealsBefore} rounds ended
From a move to its state on all four phones: median ${at(0.5)}, p99 ${at(0.99)}, longest ${at(1)}
In the ${WAKING_SECONDS} s before, as every room woke at once: longest ${Math.max(...waking).toFixed(0)} ms
Server: ${(((loaded.cpuSeconds - before.cpuSeconds) / elapsed) * 100).toFixed(0)}% of a core; ${empty.megabytes.toFixed(0)} MB empty
A room: ${((loaded.megabytes - empty.megabytes) / ROOMS).toFixed(2)} MB, ${((loaded.files - empty.files) / ROOMS).toFixed(1)} open files, ${(disk / ROOMS / 1000).toFixed(0)} kB on disk; a state is ${stateBytes.toFixed(0)} bytes`);
