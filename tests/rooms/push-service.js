// A browser maker's push service, on loopback. It checks and decrypts with other code than the server's.
import assert from 'node:assert/strict';
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

/** In place of an answer: the request is left open. */
export const SILENCE = { status: null };
const PATIENCE_MS = 30_000;
const MAX_BODY_BYTES = 4096;

const decode = (text) => Buffer.from(text, 'base64url');

/** RFC 8292. Returns the token's claims. */
function checkSignature(authorization, pushKey, origin, now) {
  const [, header, payload, signature, k] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(
    authorization,
  );
  assert.equal(k, pushKey);
  assert.equal(JSON.parse(decode(header)).alg, 'ES256');
  const [x, y] = [1, 33].map((start) => decode(pushKey).toString('base64url', start, start + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${header}.${payload}`);
  assert.ok(verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, decode(signature)), 'signature');
  const claims = JSON.parse(decode(payload));
  assert.equal(claims.aud, origin);
  assert.match(claims.sub, /^(https:\/\/|mailto:)./);
  assert.ok(claims.exp > now / 1000 && claims.exp <= now / 1000 + 86_400, 'exp is within a day');
  return claims;
}

/** One browser's subscription. */
class Device extends EventEmitter {
  /** Every message that came, with its `content`, `claims` and `headers`. One that `isUnanswered` takes a late `answer`. */
  received = [];
  /** For the next messages, as `{ status, headers }`. Once they are used up, the answer is 201. */
  answers = [];
  #secret = createECDH('prime256v1');
  #taken = 0;

  constructor(endpoint, pushKey, now) {
    super();
    const p256dh = this.#secret.generateKeys('base64url');
    this.subscription = { endpoint, keys: { p256dh, auth: randomBytes(16).toString('base64url') } };
    this.pushKey = pushKey;
    this.now = now;
  }

  receive({ method, headers }, body, response) {
    const { endpoint, keys } = this.subscription;
    assert.deepEqual([method, headers['content-encoding']], ['POST', 'aes128gcm']);
    assert.match(headers.ttl, /^[1-9]\d*$/);
    assert.ok(body.length <= MAX_BODY_BYTES);
    const claims = checkSignature(headers.authorization, this.pushKey, new URL(endpoint).origin, this.now());
    const text = ece.decrypt(body, { version: 'aes128gcm', privateKey: this.#secret, authSecret: keys.auth });
    const answer = this.answers.shift() ?? { status: 201 };
    const message = {
      content: JSON.parse(text),
      claims,
      headers,
      isUnanswered: true,
      answer: (status) => response.writeHead(status).end(),
    };
    response.on('close', () => (message.isUnanswered = false));
    this.received.push(message);
    if (answer !== SILENCE) response.writeHead(answer.status, answer.headers).end();
    this.emit('message');
  }

  /** The contents of the messages that came since the last call. */
  take() {
    const contents = this.received.slice(this.#taken).map(({ content }) => content);
    this.#taken = this.received.length;
    return contents;
  }

  /** Waits for a message that has not been taken, and takes it. */
  async next() {
    if (this.#taken === this.received.length)
      await once(this, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return this.received[this.#taken++];
  }
}

/** Give its `origin` to the room server, in PUSH_ORIGINS. */
export async function startPushService() {
  const devices = new Map();
  const faults = [];
  let connections = 0;
  const listener = createServer(async (request, response) => {
    try {
      devices.get(request.url).receive(request, await buffer(request), response);
    } catch (fault) {
      faults.push(fault);
      response.writeHead(400).end();
    }
  });
  listener.on('connection', () => (connections += 1));
  // Closing an idle connection just as the server uses it again would cost a try.
  listener.keepAliveTimeout = 0;
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${listener.address().port}`;
  return {
    origin,
    connections: () => connections,

    /** As a browser does, it ties the subscription to the key that `server` gives now. */
    async subscribe(server) {
      const { push_key: pushKey } = await (await fetch(`${server.url}rooms`)).json();
      const path = `/send/${randomBytes(16).toString('hex')}`;
      devices.set(path, new Device(origin + path, pushKey, server.now));
      return devices.get(path);
    },

    /** Throws if any request was one that a real service would refuse. */
    close() {
      listener.close().closeAllConnections();
      if (faults.length > 0) throw faults[0];
    },
  };
}
