import { join } from 'node:path';
import { root } from '../../../cmake/scripts/project.js';
import { LANGUAGE_CODES } from '../../text/languages.js';

/**
 * Lets a page import `texts:FILE`: that module of each language's folder in web/text, by language code.
 * @type {import('esbuild').Plugin}
 */
export const textsPlugin = {
  name: 'texts',
  setup(bundler) {
    bundler.onResolve({ filter: /^texts:/ }, ({ path }) => ({
      path: path.split(':')[1],
      namespace: 'texts',
    }));
    bundler.onLoad({ filter: /./, namespace: 'texts' }, ({ path }) => ({
      resolveDir: join(root, 'web/text'),
      contents: [
        ...LANGUAGE_CODES.map((code) => `import * as ${code} from './${code}/${path}';`),
        `export default { ${LANGUAGE_CODES} };`,
      ].join('\n'),
    }));
  },
};
