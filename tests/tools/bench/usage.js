// What a room server's process uses. Linux alone tells these.
import { readdirSync, readFileSync } from 'node:fs';

/** @param {{ pid: () => number }} server */
export function usageOf(server) {
  if (process.platform !== 'linux') return { megabytes: NaN, cpuSeconds: NaN, files: NaN };
  const folder = `/proc/${server.pid()}`;
  const [user, system] = readFileSync(`${folder}/stat`, 'utf8').split(' ').slice(13, 15);
  return {
    megabytes: /VmRSS:\s+(\d+)/.exec(readFileSync(`${folder}/status`, 'utf8'))[1] / 1000,
    cpuSeconds: (Number(user) + Number(system)) / 100,
    files: readdirSync(`${folder}/fd`).length,
  };
}
