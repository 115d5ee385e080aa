// Counts requests by IP address, an hour at a time, in this isolate's memory only.
const HOUR_MS = 3_600_000;
const MAX_ADDRESSES = 50_000;

export class RateLimit {
  /** @type {Map<string, number>} */
  #used = new Map();
  #since = 0;

  /** @param {string} address */
  used(address) {
    if (Date.now() - this.#since >= HOUR_MS || this.#used.size > MAX_ADDRESSES) {
      this.#used.clear();
      this.#since = Date.now();
    }
    return this.#used.get(address) ?? 0;
  }

  /** @param {string} address */
  spend(address) {
    this.#used.set(address, this.used(address) + 1);
  }
}

/**
 * A header counts only if the host says that its proxy sets it: anyone can send one.
 * @param {Request} request
 * @param {Env} env
 */
export function addressOf(request, env) {
  if (env.ADDRESS_HEADER) return request.headers.get(env.ADDRESS_HEADER)?.split(',').at(-1)?.trim() ?? '';
  return String(request.cf?.clientIp ?? '').replace(/:\d+$/, '');
}
