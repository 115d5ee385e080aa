// Whether storage works, found by writing to it.
import { log } from './log.js';

// More than a room writes at once.
const PROBE = new Uint8Array(128 * 1024);
const HEALTH_KEPT_MS = 1000;
let couldWrite = true;
let healthyAt = 0;

/** On Cloudflare there is no folder to fill. @param {Env} env */
export async function canWrite({ DATA }) {
  if (!DATA) return true;
  const written = DATA.fetch('http://data/probe', { method: 'PUT', body: PROBE });
  const works = await written.then(
    ({ ok }) => ok,
    () => false,
  );
  await DATA.fetch('http://data/probe', { method: 'DELETE' }).catch(() => {});
  if (works !== couldWrite) log(works ? 'storage_recovered' : 'storage_failed');
  return (couldWrite = works);
}

/** Anyone may ask, so a database is written at most once a second. @param {Env} env */
export async function isHealthy(env) {
  if (!(await canWrite(env))) return false;
  if (Date.now() - healthyAt < HEALTH_KEPT_MS) return true;
  try {
    await env.CALENDAR.getByName('server').probe();
  } catch {
    return false;
  }
  healthyAt = Date.now();
  return true;
}
