import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { render } from '../layout.js';
import { pages, themes } from '../pages.js';
import { root } from '../../../cmake/scripts/project.js';
import { textsPlugin } from './texts-plugin.js';

/**
 * Writes the landing pages, with their style sheet and script.
 * @param {{ outDir: string, fonts: { title: string, text: string }, siteUrl?: string }} options
 *   The fonts are the game's, so that a visitor downloads them once.
 */
export async function writeLandingPages({ outDir, fonts, siteUrl }) {
  const { metafile } = await build({
    entryPoints: ['page.js', 'page.css'].map((file) => join(root, 'web/site', file)),
    banner: { css: themes.map((file) => readFileSync(file, 'utf8')).join('') },
    outdir: join(outDir, 'assets'),
    entryNames: '[name]-[hash]',
    bundle: true,
    minify: true,
    metafile: true,
    target: ['es2020', 'safari15'],
    plugins: [
      textsPlugin,
      {
        name: 'game fonts',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^font:/ }, ({ path }) => ({
            path: basename(path === 'font:title' ? fonts.title : fonts.text),
            external: true,
          })),
      },
    ],
  });
  const [script, style] = ['.js', '.css'].map(
    (ending) =>
      `assets/${basename(Object.keys(metafile.outputs).find((file) => file.endsWith(ending)) ?? '')}`,
  );
  const resources = { script, style, fonts: Object.values(fonts), siteUrl };
  for (const page of pages) {
    mkdirSync(join(outDir, page.path), { recursive: true });
    writeFileSync(join(outDir, page.path, 'index.html'), render(page, pages, resources));
  }
}
