// Loads the room server with real games: main.js [--rooms=500] [--seconds=60] [--beside=FOLDER] [PART...]
// FOLDER is an earlier commit whose server is built. The servers and this load share the machine.
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../../../../cmake/scripts/project.js';
import { partsNamed } from '../parts.js';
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
// The earlier commit has no site built, and needs none.
process.env.SITE = join(root, 'dist');

/** @param {string} checkout */
const starterOf = (checkout) => async () =>
  (await import(join(checkout, 'tests/rooms/server.js'))).startRooms({
    settings: { ROOMS_AN_HOUR: '1000000' },
  });
const builds = [...(beside ? [[basename(beside), starterOf(beside)]] : []), ['now', starterOf(root)]];

const PARTS = {
  mix: () => playMix(starterOf(root), Number(rooms), Number(seconds)),
  people: () => compareCapacity(builds, { kind: people, first: 500, growth: 1.1 }),
  experts: () => compareCapacity(builds, { kind: experts, first: 150, growth: 1.15 }),
  cost: () => compareCost(builds),
};
for (const part of partsNamed(positionals, PARTS, [rooms, seconds])) await part();
