// Archives two folders: the site, ready for a static host, and the server that adds rooms to it.
// They stay in build/package, from where wrangler can deploy them.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { announce, fail, root, run } from '../../../cmake/scripts/project.js';

const FOLDERS = { 'cartes-sur-table': 'dist', 'cartes-sur-table-rooms': 'build/web/server' };
const archive = 'build/cartes-sur-table.tar.gz';
const staging = join(root, 'build/package');

rmSync(staging, { recursive: true, force: true });
for (const [name, source] of Object.entries(FOLDERS))
  cpSync(join(root, source), join(staging, name), { recursive: true });
for (const name of ['_headers', '.assetsignore'])
  cpSync(join(root, 'web/rooms/host', name), join(staging, 'cartes-sur-table', name));
const { ok, output } = await run(['tar', '-czf', archive, '-C', staging, ...Object.keys(FOLDERS)]);
if (!ok) fail(output);
announce(`Wrote ${archive}`);
