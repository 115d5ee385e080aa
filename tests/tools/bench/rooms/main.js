// Loads the room server with real games: main.js [--rooms=500] [--seconds=60] [--beside=FOLDER] [PART...]
// FOLDER is an earlier commit whose server is built. The servers and this load share the machine.
import { parseArgs } from 'node:util';
import { partsNamed } from '../parts.js';
import { buildsBeside, startCurrent } from './builds.js';
import { compareCapacity } from './capacity.js';
import { compareCost } from './cost.js';
import { experts, people } from './kinds.js';
import { playMix } from './mix.js';

const { values, positionals } = parseArgs({
  options: {
    rooms: { type: 'string', default: '500' },
    seconds: { type: 'string', default: '60' },
    beside: { type: 'string' },
  },
  allowPositionals: true,
});
const { rooms, seconds, beside } = values;
const builds = buildsBeside(beside);

const PARTS = {
  mix: () => playMix(startCurrent, Number(rooms), Number(seconds)),
  people: () => compareCapacity(builds, { kind: people, first: 500, growth: 1.1 }),
  // An expert thinks longest early in a round, so a start with many new rooms would be unlike any evening.
  experts: () => compareCapacity(builds, { kind: experts, first: 50, growth: 1.15 }),
  cost: () => compareCost(builds),
};
for (const part of partsNamed(positionals, PARTS, [rooms, seconds])) await part();
