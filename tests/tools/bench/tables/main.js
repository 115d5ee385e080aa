// What family tables cost the room server: main.js [--tables=10000] [--matches=1000] [PART...]
import { parseArgs } from 'node:util';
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
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
const isCount = (text) => /^[1-9]\d*$/.test(text);
if (!names.every((name) => Object.hasOwn(PARTS, name)) || !Object.values(values).every(isCount)) {
  console.error(`Counts are whole numbers above 0, and the parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const name of names) await PARTS[name]();
