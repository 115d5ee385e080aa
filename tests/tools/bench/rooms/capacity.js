// How many rooms of one kind a server carries: more are added until a p99 is over the target twice running.
import { Load, percent, quantile } from './load.js';

const TARGET_MS = 100;
const STEP_SECONDS = 15;
const LEAST_PACE = 0.9;
// So far past the target that more rooms could not even be seated.
const HOPELESS_MS = 500;

/** @typedef {{ kind: Function, first: number, growth: number }} Ramp */

/** @param {Function} start @param {Ramp} ramp */
async function capacityOf(start, { kind, first, growth }) {
  const load = new Load(await start());
  let carried = 0;
  for (let rooms = 0, next = first, misses = 0; misses < 2; next = Math.round(next * growth)) {
    if (next > load.server.capacity) {
      console.log(`    The limit of open files fits ${load.server.capacity} rooms.`);
      break;
    }
    await load.add(kind, next - rooms);
    rooms = next;
    const { delays, serverCpu } = await load.measure(STEP_SECONDS);
    const tails = Object.entries(delays).map(([name, list]) => [name, quantile(list, 0.99)]);
    const worst = Math.max(...tails.map(([, tail]) => tail));
    const cells = tails.sort().map(([name, tail]) => `${name} ${tail.toFixed(0)} ms`);
    // A room that has stopped gives no delay to count.
    const pace = Object.values(delays).flat().length / STEP_SECONDS / rooms;
    cells.push(`${pace.toFixed(2)} moves a second each`);
    console.log(`    ${rooms} rooms, ${percent(serverCpu)} of a core: p99 ${cells.join(', ')}`);
    if (worst <= TARGET_MS && pace >= LEAST_PACE) [carried, misses] = [rooms, 0];
    else misses += worst > HOPELESS_MS ? 2 : 1;
  }
  await load.close();
  return carried;
}

/** @param {[string, Function][]} builds The earlier one, if any, comes first, and the other starts at what it carried. @param {Ramp} ramp */
export async function compareCapacity(builds, ramp) {
  console.log(`Rooms with ${ramp.kind.name}, at a p99 of ${TARGET_MS} ms`);
  const carried = [];
  for (const [name, start] of builds) {
    console.log(`  ${name}`);
    carried.push(await capacityOf(start, { ...ramp, first: carried[0] || ramp.first }));
  }
  const ratio = carried.length > 1 && carried[0] > 0 ? `: ${(carried[1] / carried[0]).toFixed(2)} times` : '';
  console.log(`  Carried ${carried.join(', then ')}${ratio}`);
}
