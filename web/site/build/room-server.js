// Assembles the room server in build/web/server or build/web-dev/server, from its built wasm: room-server.js [--dev]
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { announce, root } from '../../../cmake/scripts/project.js';
import { textsPlugin } from './texts-plugin.js';

const { values } = parseArgs({ options: { dev: { type: 'boolean' } } });
const built = join('build', values.dev ? 'web-dev' : 'web');
const compiled = join(root, values.dev ? built : 'build/server', 'web/rooms');
const source = join(root, 'web/rooms');
const outDir = join(root, built, 'server');

announce(`Writing the room server to ${built}/server/`);
mkdirSync(outDir, { recursive: true });
copyFileSync(join(compiled, 'rooms.wasm'), join(outDir, 'rooms.wasm'));
for (const path of ['workerd.capnp', 'wrangler.jsonc', 'host/cartes-sur-table.service', 'host/Caddyfile'])
  copyFileSync(join(source, path), join(outDir, basename(path)));
const COMMANDS = ['start', 'backup', 'restore'];
await build({
  entryPoints: {
    worker: join(source, 'worker/index.js'),
    ...Object.fromEntries(COMMANDS.map((name) => [name, join(source, `launcher/${name}.js`)])),
  },
  alias: { 'rooms-glue': join(compiled, 'rooms.js') },
  external: ['cloudflare:*', 'node:*', 'uqr', '*.wasm'],
  plugins: [textsPlugin],
  outdir: outDir,
  absWorkingDir: root,
  define: { 'process.env.NODE_ENV': '"production"' },
  bundle: true,
  format: 'esm',
});

const BUNDLED = {
  '@block65/webcrypto-web-push': 'LICENSE.md',
  jose: 'LICENSE.md',
  'uint8array-extras': 'license',
  'workbox-range-requests': 'LICENSE',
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
  scripts: {
    ...Object.fromEntries(COMMANDS.map((name) => [name, `node ${name}.js`])),
    deploy: `npx wrangler@${pinned.wrangler} deploy`,
  },
  dependencies: { uqr: pinned.uqr, workerd: pinned.workerd },
};
writeFileSync(join(outDir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
