import { join } from 'node:path';
import { build } from 'esbuild';
import { getManifest } from 'workbox-build';
import { root } from '../../../cmake/scripts/project.js';

/**
 * Writes sw.js for the files that a site's folder holds now.
 * @param {string} outDir
 * @param {'offline' | 'development'} [kind]
 */
export async function writeServiceWorker(outDir, kind = 'offline') {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: outDir,
    globPatterns: ['**/*'],
    // Only messengers and the installation dialogue read the large pictures, and both are online.
    // The code for rooms is cached too: a host that has a newer release no longer serves it.
    globIgnores: ['sw.js', 'previews/*', 'screenshots/*', 'icons/*-512.png', '**/*.br'],
    dontCacheBustURLsMatching: /^assets\//,
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  const files = manifestEntries.sort((a, b) => (a.url < b.url ? -1 : 1));
  await build({
    entryPoints: [join(root, `web/site/worker/${kind}.js`)],
    outfile: join(outDir, 'sw.js'),
    bundle: true,
    minify: true,
    target: 'es2020',
    define: { FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
    banner: { js: 'const EDITION = 1; // Add one after editing a file of the site by hand.' },
  });
}
