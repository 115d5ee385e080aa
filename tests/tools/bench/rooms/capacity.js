// How many rooms of one kind a server carries: more are added until a p99 is over the target twice running.
import { Load, percent, quantile } from './load.js';

const TARGET_MS = 100;
const STEP_SECONDS = 15;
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
    const { delays, serverCpu, hurried } = await load.measure(STEP_SECONDS);
    const tails = Object.entries(delays).map(([name, list]) => [name, quantile(list, 0.99)]);
    const worst = Math.max(...tails.map(([, tail]) => tail));
    const cells = tails.sort().map(([name, tail]) => `${name} ${tail.toFixed(0)} ms`);
    if (hurried >= 0) cells.push(`${percent(hurried)} of decisions hurried`);
    console.log(`    ${rooms} rooms, ${percent(serverCpu)} of a core: p99 ${cells.join(', ')}`);
    if (worst <= TARGET_MS) [carried, misses] = [rooms, 0];
    else misses += worst > HOPELESS_MS ? 2 : 1;
  }
  await load.close();
  return carried;
}

/** @param {[string, Function][]} builds The earlier one, if any, comes first. @param {Ramp} ramp */
export async function compareCapacity(builds, ramp) {
  console.log(`Rooms with ${ramp.kind.name}, at a p99 of ${TARGET_MS} ms`);
  const carried = [];
  for (const [name, start] of builds) {
    console.log(`  ${name}`);
    carried.push(await capacityOf(start, ramp));
  }
  const ratio = carried.length > 1 ? `: ${(carried[1] / carried[0]).toFixed(2)} times` : '';
  console.log(`  Carried ${carried.join(', then ')}${ratio}`);
}
