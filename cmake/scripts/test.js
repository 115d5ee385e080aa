// Runs the named suites, or all of them, without stopping at a failure, and totals them: test.js [SUITE...]
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { maySkip, obstacleTo } from './browsers.js';
import { announce, root, run, sources } from './project.js';
import { lastLine, tally } from './tally.js';

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} [obstacle] Why the step cannot run on this machine.
 * @property {string[][]} [needs] Commands that build what the step runs.
 * @property {string[]} command
 * @property {string} [reports] The folder where the command writes JUnit reports. Without one, it is a single test.
 */

/** @param {string[]} presetAndTargets */
const build = (...presetAndTargets) => ['cmake/scripts/build', ...presetAndTargets];

/** @param {string} title @param {string} preset @returns {Step} */
const ctest = (title, preset) => ({
  title,
  needs: [build(preset)],
  command: [
    'ctest',
    '--test-dir',
    `build/${preset}`,
    '--verbose',
    '--no-tests=error',
    '--parallel',
    '2',
    '--output-junit',
    'reports/ctest.xml',
  ],
  reports: `build/${preset}/reports`,
});

/** @param {string} name @param {string[]} parameters */
const nodeTests = (name, ...parameters) => ({
  command: [
    ...['node', '--test', '--test-reporter=spec', '--test-reporter-destination=stdout'],
    ...[
      '--test-reporter=junit',
      `--test-reporter-destination=build/reports/${name}/junit.xml`,
      ...parameters,
    ],
  ],
  reports: `build/reports/${name}`,
});

/** @param {string} name @param {string[]} parameters @param {string[]} settings Of the environment. */
const playwright = (name, parameters = [], settings = []) => ({
  command: [
    ...['env', ...settings, `PLAYWRIGHT_JUNIT_OUTPUT_FILE=build/reports/${name}/junit.xml`],
    ...['npx', 'playwright', 'test', '--add-reporter=junit', ...parameters],
  ],
  reports: `build/reports/${name}`,
});

/** @param {string} preset @returns {Step} */
const screens = (preset) => ({
  title: 'Screen tests',
  needs: [build(preset, 'screens')],
  ...playwright('screens', ['--config=tests/screens'], [`PRESET=${preset}`]),
});

// What `make run` builds. On a clean clone, this and shipping.spec.js together try that command whole.
const siteAndServer = ['make', 'site-and-server'];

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
      ...nodeTests('scripts', ...sources(/^tests\/(?!rooms\/).*\.test\.js$/)),
    },
  ],
  screens: [screens('sanitize')],
  rooms: [
    {
      title: 'Room server tests',
      needs: [build('native', 'console'), siteAndServer, ['node', 'web/site/build/package.js']],
      ...nodeTests('rooms', '--test-concurrency=4', ...sources(/^tests\/rooms\/.*\.test\.js$/)),
    },
  ],
  browser: [
    {
      title: 'Browser tests',
      obstacle: obstacleTo('Chromium'),
      needs: [siteAndServer],
      ...playwright('browser'),
    },
  ],
  'lint-cpp': [
    { title: 'clang-format', command: ['clang-format', '--dry-run', '--Werror', ...sources(/\.(cpp|h)$/)] },
    { title: 'clang-tidy', command: ['node', 'cmake/scripts/tidy.js'] },
  ],
};

// Each stage's lanes run side by side, so that a link or a wait leaves no core idle. Suites that build in
// the same folder share a lane. The browser has the machine to itself, since its tests run in real time.
const STAGES = [
  [
    ['rooms', 'scripts'],
    ['native', 'screens'],
    ['wasm', 'lint-js'],
  ],
  [['browser']],
  [['lint-cpp']],
];

/** What was skipped, and why. @type {string[]} */
const skips = [];

/** @param {string[]} command @param {boolean} inBackground Its output then comes in one piece, at its end. */
async function runAndShow(command, inBackground) {
  const result = await run(command, { echo: !inBackground });
  if (inBackground) process.stdout.write(result.output);
  return result;
}

/** Whether each need succeeded. Several steps have the same ones. @type {Map<string, boolean>} */
const met = new Map();

/** @param {Step} step @param {boolean} inBackground @returns {Promise<import('./tally.js').Tally>} */
async function runStep({ title, obstacle, needs = [], command, reports }, inBackground) {
  const failure = { passed: 0, failed: 1, skipped: 0 };
  if (obstacle && maySkip()) {
    skips.push(`Skipped: ${title}: ${obstacle}`);
    return { passed: 0, failed: 0, skipped: 1 };
  }
  if (obstacle) {
    console.error(`${title}: ${obstacle}`);
    return failure;
  }
  for (const need of needs) {
    if (!met.has(need.join())) met.set(need.join(), (await runAndShow(need, inBackground)).ok);
    if (!met.get(need.join())) return failure;
  }
  announce(title);
  if (!reports)
    return (await runAndShow(command, inBackground)).ok ? { ...failure, passed: 1, failed: 0 } : failure;
  const folder = join(root, reports);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const { ok, output } = await runAndShow(command, inBackground);
  skips.push(...(output.match(/^Skipped: .*/gm) ?? []));
  const { failures, ...counts } = tally(
    ok,
    readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8')),
  );
  // doctest prints nothing when it writes a report.
  if (command[0] === 'ctest') for (const each of failures) console.dir(each, { depth: null });
  return counts;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : STAGES.flat(2);
const unknown = names.find((name) => !STAGES.flat(2).includes(name));
if (unknown) {
  console.error(`No suite is named '${unknown}': choose among ${Object.keys(suites).join(', ')}.`);
  process.exit(2);
}

const total = { passed: 0, failed: 0, skipped: 0 };
/** @type {string[]} */
const rows = [];

/** @param {Step} step @param {boolean} inBackground */
async function runAndCount(step, inBackground) {
  const start = performance.now();
  const { passed, failed, skipped } = await runStep(step, inBackground);
  const seconds = Math.round((performance.now() - start) / 1000);
  const verdict = failed > 0 ? `FAILED (${failed} of ${passed + failed})` : `ok (${passed})`;
  const outcome = [passed + failed > 0 && verdict, skipped > 0 && `SKIPPED (${skipped})`].filter(Boolean);
  rows.push(`  ${step.title.padEnd(28)}${`${seconds} s`.padStart(6)}  ${outcome.join(', ')}`);
  total.passed += passed;
  total.failed += failed;
  total.skipped += skipped;
}

for (const stage of STAGES) {
  const lanes = stage
    .map((lane) => lane.flatMap((name) => (names.includes(name) ? suites[name] : [])))
    .filter((steps) => steps.length > 0);
  await Promise.all(
    lanes.map(async (steps) => {
      for (const step of steps) await runAndCount(step, lanes.length > 1);
    }),
  );
}
announce('Summary');
console.log([...rows, ...skips, lastLine(total)].join('\n'));
process.exitCode = total.failed > 0 ? 1 : 0;
