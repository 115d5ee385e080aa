// One workerd process, which cannot outlive this one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { entryOf } from './log.js';

/** @type {string} */
const WORKERD = createRequire(import.meta.url)('workerd').default;

// Lines that start alike, with the same place in workerd's source, are logged once in so long.
const [ALIKE_LENGTH, REPEAT_MS] = [64, 10_000];

// Node cannot ask for a signal at its own death. So a subshell waits on standard input, which then closes, and
// kills what the shell has become. Past a limit on a file's size, a write should fail rather than kill.
const TETHER = `trap '' XFSZ; exec 9<&0; (read -r _ <&9 || kill -9 $$) >/dev/null 2>&1 3>&- 4>&- & exec "$@" 9<&-`;

/**
 * @param {object} options
 * @param {string[]} options.config The file, and the constant in it.
 * @param {Record<string, string>} options.sockets The address of each.
 * @param {string[]} [options.flags]
 * @param {Record<string, string>} [options.settings] Added to the environment.
 * @param {number} options.lock A descriptor for the process to hold as long as it lives.
 * @param {import('./log.js').Log} options.log
 */
export async function spawnWorkerd({ config, sockets, flags = [], settings, lock, log }) {
  const addresses = Object.entries(sockets).map(([name, address]) => `--socket-addr=${name}=${address}`);
  const child = spawn(
    'sh',
    ['-c', TETHER, 'sh', WORKERD, 'serve', ...config, '--control-fd=3', ...addresses, ...flags],
    {
      stdio: ['pipe', 'pipe', 'pipe', 'pipe', lock],
      env: { ...process.env, ...settings },
    },
  );
  const exited = once(child, 'close').then(([status, signal]) => String(signal ?? status));
  /** A fault that lasts has workerd repeat itself. @type {Map<string, number>} */
  const loggedAt = new Map();
  /** @param {number} descriptor */
  const linesOf = (descriptor) =>
    createInterface(/** @type {NodeJS.ReadableStream} */ (child.stdio[descriptor]));
  for (const descriptor of [1, 2]) {
    linesOf(descriptor).on('line', (line) => {
      const entry = entryOf(line);
      const key = entry?.event === 'workerd' && line.slice(0, ALIKE_LENGTH);
      if (key && Date.now() - (loggedAt.get(key) ?? 0) < REPEAT_MS) return;
      if (key) loggedAt.set(key, Date.now());
      if (entry) log(entry);
    });
  }

  /** @type {Record<string, number>} */
  const ports = {};
  const listening = new Promise((done) =>
    linesOf(3).on('line', (line) => {
      const { socket, port } = JSON.parse(line);
      if (socket in sockets) ports[socket] = port;
      if (Object.keys(ports).length === addresses.length) done(true);
    }),
  );
  if (!(await Promise.race([listening, exited.then(() => false)]))) throw new Error('workerd did not start.');
  return {
    ports,
    pid: /** @type {number} */ (child.pid),
    exited,
    /** Every acknowledged move is on disk already, and a gentler signal would wait for the phones to leave. */
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
