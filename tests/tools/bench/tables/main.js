// What family tables cost the room server: main.js [--tables=10000] [--matches=1000] [PART...]
import { parseArgs } from 'node:util';
import { partsNamed } from '../parts.js';
import { countAlarms } from './alarms.js';
import { compareCrowd } from './crowd.js';
import { weighTable } from './size.js';

const { values, positionals } = parseArgs({
  options: { tables: { type: 'string', default: '10000' }, matches: { type: 'string', default: '1000' } },
  allowPositionals: true,
});
const PARTS = {
  alarms: countAlarms,
  size: () => weighTable(Number(values.matches)),
  crowd: () => compareCrowd(Number(values.tables)),
};
for (const part of partsNamed(positionals, PARTS, Object.values(values))) await part();
