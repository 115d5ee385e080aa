// Assembles the room server in build/PRESET/server, from its built wasm: room-server.js [--dev]
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { announce, root } from '../../../cmake/scripts/project.js';
import { textsPlugin } from './texts-plugin.js';

const { values } = parseArgs({ options: { dev: { type: 'boolean' } } });
const built = join('build', values.dev ? 'web-dev' : 'web');
const source = join(root, 'web/rooms');
const outDir = join(root, built, 'server');

announce(`Writing the room server to ${built}/server/`);
mkdirSync(outDir, { recursive: true });
copyFileSync(join(root, built, 'web/rooms/rooms.wasm'), join(outDir, 'rooms.wasm'));
for (const name of ['workerd.capnp', 'wrangler.jsonc']) copyFileSync(join(source, name), join(outDir, name));
await build({
  entryPoints: { worker: join(source, 'worker/index.js'), start: join(source, 'launcher/start.js') },
  alias: { 'rooms-glue': join(root, built, 'web/rooms/rooms.js') },
  external: ['cloudflare:*', 'node:*', 'uqr', '*.wasm'],
  plugins: [textsPlugin],
  outdir: outDir,
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
});

const BUNDLED = {
  '@block65/webcrypto-web-push': 'LICENSE.md',
  jose: 'LICENSE.md',
  'uint8array-extras': 'license',
};
const licences = Object.entries(BUNDLED).map(
  ([name, file]) => `${name}\n\n${readFileSync(join(root, 'node_modules', name, file), 'utf8')}`,
);
writeFileSync(join(outDir, 'licences.txt'), licences.join('\n\n'));

const { devDependencies: pinned } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const manifest = {
  name: 'cartes-sur-table-rooms',
  private: true,
  type: 'module',
  scripts: { start: 'node start.js', deploy: `npx wrangler@${pinned.wrangler} deploy` },
  dependencies: { uqr: pinned.uqr, workerd: pinned.workerd },
};
writeFileSync(join(outDir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
