// Runs the named suites, or all of them, without stopping at a failure, and totals them: test.js [SUITE...]
import { maySkip, obstacleTo } from './browsers.js';
import { announce, run, sources } from './project.js';
import { lastLine, tally } from './tally.js';

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} [obstacle] Why the step cannot run on this machine.
 * @property {string[][]} [needs] Commands that build what the step runs.
 * @property {string[]} command
 * @property {import('./tally.js').Runner} [runner]
 */

/** @param {string[]} presetAndTargets */
const build = (...presetAndTargets) => ['cmake/scripts/build', ...presetAndTargets];

/** @param {string} title @param {string} preset @returns {Step} */
const ctest = (title, preset) => ({
  title,
  needs: [build(preset)],
  command: ['ctest', '--test-dir', `build/${preset}`, '--verbose', '--no-tests=error', '--parallel', '2'],
  runner: 'ctest',
});

/** @param {string} preset @returns {Step} */
const screens = (preset) => ({
  title: 'Screen tests',
  needs: [build(preset, 'screens')],
  command: ['env', `PRESET=${preset}`, 'npx', 'playwright', 'test', '--config=tests/screens'],
  runner: 'playwright',
});

const siteAndServer = [
  build('web', 'game', 'rooms'),
  ['node', 'web/site/build/dist.js'],
  ['node', 'web/site/build/room-server.js'],
];

/** @type {Record<string, Step[]>} */
const suites = {
  'lint-js': [
    { title: 'Prettier', command: ['npx', 'prettier', '--log-level=warn', '--check', '.'] },
    { title: 'ESLint', command: ['npx', 'eslint', '--max-warnings=0', '.'] },
    { title: 'tsc --checkJs', command: ['npx', 'tsc', '--project', '.'] },
    { title: 'tsc on the service worker', command: ['npx', 'tsc', '--project', 'web/site/worker'] },
    { title: 'tsc on the room server', command: ['npx', 'tsc', '--project', 'web/rooms/worker'] },
    { title: 'actionlint', command: ['sh', '-c', 'actionlint .github/workflows/*.yml'] },
  ],
  native: [ctest('C++ under ASan and UBSan', 'sanitize')],
  wasm: [ctest('C++ as wasm under Node', 'node')],
  scripts: [
    {
      title: 'Node tests',
      needs: [build('native', 'console')],
      command: ['node', '--test', '--test-reporter=spec', ...sources(/^tests\/(?!rooms\/).*\.test\.js$/)],
      runner: 'node',
    },
  ],
  screens: [screens('sanitize')],
  rooms: [
    {
      title: 'Room server tests',
      needs: [...siteAndServer, ['node', 'web/site/build/package.js']],
      // These mostly wait, so they all run at once.
      command: [
        'node',
        '--test',
        '--test-concurrency=4',
        '--test-reporter=spec',
        ...sources(/^tests\/rooms\/.*\.test\.js$/),
      ],
      runner: 'node',
    },
  ],
  browser: [
    {
      title: 'Browser tests',
      obstacle: obstacleTo('Chromium'),
      needs: siteAndServer,
      command: ['npx', 'playwright', 'test'],
      runner: 'playwright',
    },
  ],
  'lint-cpp': [
    { title: 'clang-format', command: ['clang-format', '--dry-run', '--Werror', ...sources(/\.(cpp|h)$/)] },
    { title: 'clang-tidy', command: ['node', 'cmake/scripts/tidy.js'] },
  ],
};

/** What was skipped, and why. @type {string[]} */
const skips = [];

/** @param {Step} step @returns {Promise<import('./tally.js').Tally>} */
async function runStep({ title, obstacle, needs = [], command, runner = 'check' }) {
  const failure = { passed: 0, failed: 1, skipped: 0 };
  if (obstacle && maySkip()) {
    skips.push(`Skipped: ${title}: ${obstacle}`);
    return { passed: 0, failed: 0, skipped: 1 };
  }
  if (obstacle) {
    console.error(`${title}: ${obstacle}`);
    return failure;
  }
  for (const need of needs) if (!(await run(need, { echo: true })).ok) return failure;
  announce(title);
  const result = await run(command, { echo: true });
  skips.push(...(result.output.match(/^Skipped: .*/gm) ?? []));
  return tally(runner, result);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(suites);
const unknown = names.find((name) => !Object.hasOwn(suites, name));
if (unknown) {
  console.error(`No suite is named '${unknown}': choose among ${Object.keys(suites).join(', ')}.`);
  process.exit(2);
}

const total = { passed: 0, failed: 0, skipped: 0 };
const rows = [];
for (const step of names.flatMap((name) => suites[name])) {
  const start = performance.now();
  const { passed, failed, skipped } = await runStep(step);
  const seconds = Math.round((performance.now() - start) / 1000);
  const verdict = failed > 0 ? `FAILED (${failed} of ${passed + failed})` : `ok (${passed})`;
  const outcome = [passed + failed > 0 && verdict, skipped > 0 && `SKIPPED (${skipped})`].filter(Boolean);
  rows.push(`  ${step.title.padEnd(28)}${`${seconds} s`.padStart(6)}  ${outcome.join(', ')}`);
  total.passed += passed;
  total.failed += failed;
  total.skipped += skipped;
}
announce('Summary');
console.log([...rows, ...skips, lastLine(total)].join('\n'));
process.exitCode = total.failed > 0 ? 1 : 0;
