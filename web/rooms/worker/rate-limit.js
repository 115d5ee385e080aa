// Counts requests by IP address, an hour at a time, in this isolate's memory.
const HOUR_MS = 3_600_000;
// The longest period of Cloudflare's binding.
const SHARED_PERIOD_MS = 60_000;
const MAX_ADDRESSES = 50_000;

export class RateLimit {
  /** @type {Map<string, { used: number, barredUntil: number }>} */
  #counts = new Map();
  #since = 0;

  /** Counts a request, unless it is over the limit. @param {string} address @param {number} limit */
  take(address, limit) {
    if (Date.now() - this.#since >= HOUR_MS || this.#counts.size > MAX_ADDRESSES) {
      this.#counts.clear();
      this.#since = Date.now();
    }
    const count = this.#counts.get(address) ?? { used: 0, barredUntil: 0 };
    if (count.used >= limit || Date.now() < count.barredUntil) return false;
    count.used += 1;
    this.#counts.set(address, count);
    return true;
  }

  /** @param {string} address */
  giveBack(address) {
    const count = this.#counts.get(address);
    if (count && (count.used -= 1) === 0 && !count.barredUntil) this.#counts.delete(address);
  }

  /**
   * Adds a request to the count that Cloudflare's isolates share. That count cannot be read without adding
   * to it, so once it refuses an address, this isolate does for a period.
   * @param {string} address
   * @param {Env['NEW_ROOMS']} binding
   */
  async share(address, binding) {
    if (!binding || (await binding.limit({ key: address })).success) return true;
    const used = this.#counts.get(address)?.used ?? 0;
    this.#counts.set(address, { used, barredUntil: Date.now() + SHARED_PERIOD_MS });
    return false;
  }
}

/** One IPv6 line has a whole /64 to itself. @param {string} address */
function lineOf(address) {
  const host = address.includes('.') ? undefined : URL.parse(`http://[${address}]`)?.hostname.slice(1, -1);
  if (!host) return address;
  const [start, end = []] = host.split('::').map((part) => part.split(':').filter(Boolean));
  return [...start, ...Array(8 - start.length - end.length).fill('0'), ...end].slice(0, 4).join(':');
}

/**
 * A header counts only if the host says that its proxy sets it: anyone can send one.
 * @param {Request} request
 * @param {Env} env
 */
export function addressOf(request, env) {
  if (!env.ADDRESS_HEADER) return String(request.cf?.clientIp ?? '').replace(/:\d+$/, '');
  return lineOf(request.headers.get(env.ADDRESS_HEADER)?.split(',').at(-1)?.trim() ?? '');
}
