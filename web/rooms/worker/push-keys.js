// The server's VAPID key pair. Every subscription is tied to it, so it is made once and kept with the rooms.
import { Buffer } from 'node:buffer';
import { DurableObject } from 'cloudflare:workers';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256' };

/** @extends {DurableObject<Env>} */
export class PushKeys extends DurableObject {
  /** @returns {Promise<JsonWebKey>} */
  async pair() {
    const { kv } = this.ctx.storage;
    if (!kv.get('pair')) {
      const { privateKey } = /** @type {CryptoKeyPair} */ (
        await crypto.subtle.generateKey(ALGORITHM, true, ['sign'])
      );
      const made = await crypto.subtle.exportKey('jwk', privateKey);
      // Another request may have made one meanwhile.
      if (!kv.get('pair')) kv.put('pair', made);
    }
    return /** @type {JsonWebKey} */ (kv.get('pair'));
  }
}

/** @type {{ publicKey: string, privateKey: CryptoKey } | undefined} */
let known;

/** The public key is an uncompressed point, in base64url. @param {Env} env */
export async function pushKeys(env) {
  if (known) return known;
  const pair = await env.PUSH_KEYS.getByName('server').pair();
  const point = [Buffer.of(4), ...[pair.x, pair.y].map((half) => Buffer.from(half ?? '', 'base64url'))];
  const privateKey = await crypto.subtle.importKey('jwk', pair, ALGORITHM, false, ['sign']);
  return (known = { publicKey: Buffer.concat(point).toString('base64url'), privateKey });
}
