// Web Push (RFC 8030, 8291 and 8292): which addresses may be sent to, and one try at sending.
import { Buffer } from 'node:buffer';
import { encryptNotification } from '@block65/webcrypto-web-push';
import { SignJWT } from 'jose/jwt/sign';
import TEXTS from 'texts:push.js';
import { logSparingly } from './log.js';
import { pushes } from './metrics.js';
import { pushKeys } from './push-keys.js';

/** @typedef {{ endpoint: string, keys: { p256dh: string, auth: string } }} Subscription */
/** @typedef {{ subscription: Subscription, language: string, message: keyof typeof TEXTS.fr.MESSAGES, table: string }} Push */

// Chrome and its kin, Chromium's own builds, Firefox, Safari and Edge.
const SERVICES =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|[\w-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
const MAX_ENDPOINT_LENGTH = 2048;
const ANSWER_WAIT_MS = 10_000;
// A phone that is off for a holiday still learns of its turn.
const KEPT_SECONDS = 14 * 86_400;
// Apple refuses a contact that names no public domain.
const NO_CONTACT = 'https://example.org';

/** @param {URL} url @param {Env} env */
const isHostsOwn = (url, env) => Boolean(env.PUSH_ORIGINS?.split(/[\s,]+/).includes(url.origin));

/** @param {string} endpoint @param {Env} env */
function isListed(endpoint, env) {
  const url = endpoint.length <= MAX_ENDPOINT_LENGTH ? URL.parse(endpoint) : null;
  if (!url || url.username || url.password || !/^https?:$/.test(url.protocol)) return false;
  return isHostsOwn(url, env) || (url.protocol === 'https:' && SERVICES.test(url.host));
}

/** @param {Subscription} subscription @param {string} text */
const encrypt = (subscription, text) =>
  // Firefox on Android refuses a message that is padded to the full 4 kB.
  encryptNotification({ ...subscription, expirationTime: null }, Buffer.from(text), { pad: false });

/** Whether a frame holds a subscription on the list, with keys that work. @param {string} frame @param {Env} env */
export async function canPushTo(frame, env) {
  try {
    const { subscription } = JSON.parse(frame);
    return isListed(subscription.endpoint, env) && Boolean(await encrypt(subscription, ''));
  } catch {
    return false;
  }
}

/** In milliseconds. @param {string | null} header Seconds, or a date. */
const retryAfter = (header) =>
  Math.max(0, Number(header) * 1000 || Date.parse(header ?? '') - Date.now() || 0);

/**
 * @param {Push} push
 * @param {{ code: string, site: string }} room `site` is the page's origin, which push services take as a contact.
 * @param {Env} env
 * @returns {Promise<[status: number, retryAfter: number]>} The status is 0 if no answer came.
 */
async function trySending({ subscription, language, message, table }, { code, site }, env) {
  // The host may have shortened its list since this was subscribed.
  if (!isListed(subscription.endpoint, env)) return [410, 0];
  const url = new URL(subscription.endpoint);
  const words = Object.hasOwn(TEXTS, language) ? TEXTS[language] : TEXTS.fr;
  const content = {
    code,
    title: table || words.unnamedTable(code),
    body: words.MESSAGES[message],
    is_turn: message === 'turn' || message === 'reminder',
  };
  try {
    const { publicKey, privateKey } = await pushKeys(env);
    // The library's own signing takes an https address only.
    const signature = await new SignJWT({
      aud: url.origin,
      sub: site.startsWith('https:') ? site : NO_CONTACT,
    })
      .setProtectedHeader({ typ: 'JWT', alg: 'ES256' })
      .setExpirationTime(Math.floor(Date.now() / 1000) + 12 * 3600)
      .sign(privateKey);
    const request = new Request(url, {
      method: 'POST',
      redirect: 'manual',
      signal: AbortSignal.timeout(ANSWER_WAIT_MS),
      headers: {
        Authorization: `vapid t=${signature}, k=${publicKey}`,
        'Content-Encoding': 'aes128gcm',
        'Content-Type': 'application/octet-stream',
        TTL: String(KEPT_SECONDS),
        Urgency: 'high',
      },
      body: await encrypt(subscription, JSON.stringify(content)),
    });
    const response = await (isHostsOwn(url, env) && env.ANY_NETWORK
      ? env.ANY_NETWORK.fetch(request)
      : fetch(request));
    await response.body?.cancel();
    return [response.status, retryAfter(response.headers.get('Retry-After'))];
  } catch {
    return [0, 0];
  }
}

/** @type {typeof trySending} */
export async function sendPush(push, room, env) {
  const [status, wait] = await trySending(push, room, env);
  const result = status >= 200 && status < 300 ? 'sent' : [404, 410].includes(status) ? 'gone' : 'failed';
  pushes.add(1, result);
  if (result === 'failed') logSparingly(`push ${status}`, 'push_failed', { status });
  return [status, wait];
}
