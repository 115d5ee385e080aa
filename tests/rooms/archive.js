// The archive of `make package`, unpacked and run as someone who hosts it would.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { root } from '../../cmake/scripts/project.js';
import { createRoom } from './caller.js';

export const folder = mkdtempSync(join(tmpdir(), 'cartes-archive-'));
export const [site, rooms] = [join(folder, 'cartes-sur-table'), join(folder, 'cartes-sur-table-rooms')];
execFileSync('tar', ['-xzf', join(root, 'build/cartes-sur-table.tar.gz'), '-C', folder]);
// In place of `npm install`, which would fetch these same versions.
symlinkSync(join(root, 'node_modules'), join(rooms, 'node_modules'));

const stops = [];
after(async () => {
  await Promise.all(stops.map((stop) => stop()));
  rmSync(folder, { recursive: true });
});

export const withSettings = (settings) => ({
  cwd: rooms,
  env: { ...process.env, LAN: '', METRICS_PORT: '', ...settings },
  encoding: 'utf8',
});

/** Runs one of its commands to the end. Resolves to its exit status and all that it printed. */
export const run = (script, settings, ...values) =>
  new Promise((done) =>
    execFile('node', [`${script}.js`, ...values], withSettings(settings), (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, output: stdout + stderr }),
    ),
  );

/** `npm start`, until the test file ends. `openFiles` is a hard limit. */
export async function start(settings, { openFiles } = {}) {
  const command = `${openFiles ? `ulimit -n ${openFiles}; ` : ''}exec node start.js`;
  const child = spawn('sh', ['-c', command], withSettings({ PORT: '0', ...settings }));
  const exited = once(child, 'exit');
  const stop = (signal = 'SIGINT') => (child.kill(signal), exited);
  stops.push(stop);
  const logLines = [];
  createInterface(child.stderr).on('line', (line) => logLines.push(line));
  let banner = '';
  for await (const line of createInterface(child.stdout))
    if ((banner += `${line}\n`).includes('Ctrl+C')) break;
  if (!banner) throw new Error(`It did not start: ${logLines}`);
  const [url] = /http:\S+\//.exec(banner);
  const create = (game) => createRoom(url, game);
  return { url, banner, logLines, launcherPid: child.pid, stop, create, now: Date.now };
}
