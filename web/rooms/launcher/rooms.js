// Starts a built room server on its data folder: the lock, the repairs, the two processes and their chores.
import { execFileSync } from 'node:child_process';
import { closeSync, mkdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { budgetOf } from '../file-budget.js';
import { areAlarmsLost, objectsOf, removeErasedRooms, setAlarmsAside } from './data-folder.js';
import { lockFolder } from './lock.js';
import { printEntry } from './log.js';
import { spawnWorkerd } from './workerd.js';

const ROLL_CALL_MS = 30_000;
const OUTPUT_WAIT_MS = 500;
const HOUR_MS = 3_600_000;
const MOST_OPEN_FILES = 2 ** 20;

/**
 * @typedef {object} Options
 * @property {string} server The folder that holds workerd.capnp.
 * @property {string} site
 * @property {string} data Where rooms are stored.
 * @property {string} [host] Loopback unless told otherwise.
 * @property {number} [port] Any free one unless told otherwise.
 * @property {number} [metricsPort] Likewise, and always on loopback.
 * @property {Record<string, string>} [settings] Added to the environment.
 * @property {import('./log.js').Log} [log]
 */

/** Node has raised its soft limit to the hard one, and its children inherit that. */
const openFilesLimit = () => Number(execFileSync('sh', ['-c', 'ulimit -n'])) || MOST_OPEN_FILES;

/** False if it failed. @param {number} port @param {string} name */
const runChore = (port, name) =>
  fetch(`http://127.0.0.1:${port}/${name}`, { method: 'POST' }).then(
    ({ ok }) => ok,
    () => false,
  );

/**
 * workerd does not start on a damaged list of alarms. That and the calendar are then made anew.
 * @param {string} data
 * @param {(log: import('./log.js').Log) => ReturnType<typeof spawnWorkerd>} launch
 * @param {import('./log.js').Log} log
 */
async function launchOrRepair(data, launch, log) {
  let isDamaged = false;
  async function attempt() {
    const mustRebuild = areAlarmsLost(data);
    const hasCalendar = objectsOf(data, 'calendar').length > 0;
    const rooms = await launch((entry) => {
      isDamaged ||= /SQLITE_(NOTADB|CORRUPT)/.test(String(entry.message));
      log(entry);
    });
    if (hasCalendar && !(await runChore(rooms.ports.admin, 'check-calendar'))) {
      // A full disk fails it too. The cause comes apart, in workerd's output.
      await sleep(OUTPUT_WAIT_MS);
      if (isDamaged) {
        await rooms.kill();
        throw new Error('the calendar is damaged.');
      }
    }
    if (mustRebuild) await runChore(rooms.ports.admin, 'rebuild-alarms');
    return rooms;
  }
  return attempt().catch((error) => {
    if (!isDamaged) throw error;
    setAlarmsAside(data);
    log({ event: 'alarms_set_aside' });
    return attempt();
  });
}

/** @param {Options} options */
export async function startRooms(options) {
  const { server, site, data, host = '127.0.0.1', port = 0, metricsPort = 0, log = printEntry } = options;
  const settings = { OPEN_FILES: String(openFilesLimit()), ...options.settings };
  const openFiles = Number(settings.OPEN_FILES);
  const capacity = budgetOf(openFiles).rooms;
  if (capacity < 1)
    throw new Error(`${openFiles} open files are too few. Raise \`ulimit -n\` to 1024 or more.`);
  const launchedAt = Date.now();
  mkdirSync(join(data, 'rooms'), { recursive: true, mode: 0o700 });
  const lock = await lockFolder(data);
  const config = join(server, 'workerd.capnp');

  /** @type {Awaited<ReturnType<typeof spawnWorkerd>>[]} */
  const processes = [];
  const killAll = () => Promise.all(processes.map((each) => each.kill()));
  try {
    const sockets = { http: '127.0.0.1:0' };
    processes.push(await spawnWorkerd({ config: [config, 'thinker'], sockets, lock, log }));
    const [{ pid, ports }] = processes;
    setPriority(pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    const rooms = {
      config: [config, 'config'],
      sockets: { http: `${host}:${port}`, admin: `127.0.0.1:${metricsPort}` },
      flags: [
        `--external-addr=thinker=127.0.0.1:${ports.http}`,
        `--directory-path=site=${site}`,
        `--directory-path=data=${data}`,
      ],
      settings,
      lock,
    };
    processes.push(await launchOrRepair(data, (noting) => spawnWorkerd({ ...rooms, log: noting }), log));
  } catch (error) {
    await killAll();
    throw error;
  } finally {
    // The processes hold the lock from now on.
    closeSync(lock);
  }

  const [thinker, { ports, pid }] = processes;
  let isRunning = true;
  /** @param {number} before */
  const tidy = (before) =>
    removeErasedRooms(data, before, () => isRunning).catch(({ code }) =>
      log({ event: 'tidying_failed', code }),
    );
  // Not before the start, which would then take longer with every table that waits.
  const tidied = tidy(launchedAt);
  const callRoll = () => runChore(ports.admin, 'roll-call');
  const chores = [
    setInterval(callRoll, ROLL_CALL_MS),
    setInterval(() => tidy(Date.now() - HOUR_MS), 6 * HOUR_MS),
  ];
  /** Neither process goes on without the other. */
  const exited = Promise.race(processes.map((each) => each.exited)).then(async (cause) => {
    isRunning = false;
    chores.forEach(clearInterval);
    await Promise.all([killAll(), tidied]);
    return cause;
  });
  return {
    port: ports.http,
    url: `http://127.0.0.1:${ports.http}/`,
    metricsUrl: `http://127.0.0.1:${ports.admin}/metrics`,
    openFiles,
    capacity,
    pid,
    thinkerPid: thinker.pid,
    exited,
    tidied,
    callRoll,
    kill: () => killAll().then(() => exited),
  };
}
