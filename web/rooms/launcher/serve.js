// Serves the site and the rooms on one port, and says where.
import { once } from 'node:events';
import { existsSync, watch as watchFolder } from 'node:fs';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { renderUnicodeCompact } from 'uqr';
import { fail, roomCount } from './command.js';
import { dataFolder, isWithin, USUAL_PORT } from './data-folder.js';
import { printEntry } from './log.js';
import { startRooms } from './rooms.js';

const RESTART_MS = 500;

/**
 * A browser keeps saves by host and port, so this tries the usual port first, then the next free one.
 * @param {string} host
 * @param {string | undefined} asked
 * @param {string} setting
 */
async function choosePort(host, asked, setting) {
  if (asked && (!/^\d+$/.test(asked) || Number(asked) > 65535))
    fail(`${setting} must be a number up to 65535.`);
  for (let port = Number(asked || USUAL_PORT); ; port++) {
    const probe = createServer().listen(port, host);
    try {
      await once(probe, 'listening');
      // For port 0, the system has chosen one.
      const bound = /** @type {import('node:net').AddressInfo} */ (probe.address()).port;
      await once(probe.close(), 'close');
      return bound;
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code !== 'EADDRINUSE' || asked)
        fail(`Cannot listen on port ${port} (${code}): choose another with ${setting}=.`);
    }
  }
}

/** The likeliest comes first. @param {number} port */
function addressesForPhones(port) {
  /** Home networks come before the bridges of containers and VPNs. @param {string} address */
  const rank = (address) => (address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2);
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => rank(a.address) - rank(b.address))
    .map(({ address }) => `http://${address}:${port}/`);
}

/** @param {string[]} urls */
function showToPhones(urls) {
  if (urls.length === 0) return console.log('This machine is on no network, so no phone can reach it.');
  console.log(`On a phone on the same network: ${urls.join(' or ')}`);
  console.log(renderUnicodeCompact(urls[0], { border: 2 }));
}

/**
 * @param {object} options
 * @param {string} options.server The folder that holds workerd.capnp.
 * @param {string} options.site
 * @param {string} [options.data]
 * @param {string} [options.port]
 * @param {boolean} [options.lan]
 * @param {boolean} [options.watch] Starts again whenever the server is rebuilt.
 */
export async function serve({ server, site, data, port: askedPort, lan, watch }) {
  if (!existsSync(join(site, 'index.html'))) fail(`There is no site in ${site}.`);
  for (const name of ['ROOMS_AN_HOUR', 'IDLE_SECONDS']) {
    if (!/^[1-9]\d{0,8}$/.test(process.env[name] ?? '1')) fail(`${name} must be a whole number above 0.`);
  }
  for (const origin of process.env.PUSH_ORIGINS?.split(/[\s,]+/).filter(Boolean) ?? []) {
    if (!URL.canParse(origin) || new URL(origin).origin !== origin)
      fail(`PUSH_ORIGINS takes origins with no path, such as https://push.example.org, not ${origin}.`);
  }
  const host = lan ? '0.0.0.0' : '127.0.0.1';
  const port = await choosePort(host, askedPort, 'PORT');
  const metricsPort = await choosePort('127.0.0.1', process.env.METRICS_PORT || '0', 'METRICS_PORT');
  if (metricsPort === port) fail('METRICS_PORT must differ from PORT.');
  const folder = dataFolder(data, port);
  if (isWithin(folder, site)) fail('DATA must be outside the site, or anyone could read the hands.');
  const urls = lan ? addressesForPhones(port) : [];
  const settings = { LAN_URL: urls[0] ?? '' };
  const start = () =>
    startRooms({ server, site, data: folder, host, port, metricsPort, settings }).catch((error) =>
      fail(`Cannot serve rooms from ${folder}: ${error.message}`),
    );
  // The log may go to the very disk that is full.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  let running = await start();
  const title = `==> Cartes sur table is at ${running.url}`;
  console.log(process.stdout.isTTY ? `\x1b[1m${title}\x1b[0m` : title);
  if (lan) showToPhones(urls);
  else console.log('To play on a phone, add LAN=1.');
  console.log(
    `The limit of ${running.openFiles} open files fits ${roomCount(running.capacity)} of four at once.`,
  );
  console.log(`Counts for Prometheus are at ${running.metricsUrl}`);
  console.log(`Rooms are stored in ${folder}. Ctrl+C stops the server.`);

  if (watch) watchFolder(server, () => running.kill());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, async () => {
      await running.kill();
      printEntry({ event: 'stopped', signal });
      process.exit(0);
    });
  }
  for (;;) {
    printEntry({ event: 'started', port, rooms_limit: running.capacity });
    const cause = await running.exited;
    await sleep(RESTART_MS);
    printEntry({ event: 'workerd_died', cause });
    running = await start();
  }
}
