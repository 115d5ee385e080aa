// The rooms that this browser has entered, with the token that names its seat in each.
const KEY = 'cartes-sur-table-rooms';
const ROOMS_KEPT = 50;
const DAY_SECONDS = 86_400;

/**
 * @typedef {object} Entry
 * @property {string} code
 * @property {string} token
 * @property {number} seconds When the room last sent a frame.
 * @property {number} [offered] For how many seconds after that the home screen offers it. A day if absent.
 * @property {string} [outbox] The requests that the room has not answered yet.
 * @property {Summary} [summary] Only a family table has one, and the fields below.
 * @property {number} [told] When that summary came, in seconds.
 * @property {string} [endpoint] Of the push subscription that the table was given, with its `language`.
 * @property {string} [language]
 * @property {boolean} [muted] The player has switched its notifications off.
 * @property {string[]} [offers] What the game has suggested already.
 * @property {string} [daily]
 */
/**
 * As in docs/room-protocol.md. This phone also uses the status `lost`.
 * @typedef {{ game: string, name: string, status: string, turn_of: string, knocks: number, unread_words: number,
 *   seated: boolean, notified: boolean, players: { name: string, total: number | null }[] }} Summary
 */
/** @typedef {{ name: string, owner: string, rooms: Entry[] }} Memory The latest room comes first. */

/** @returns {Memory} */
const blank = () => ({ name: '', owner: '', rooms: [] });

export function createRoomMemory() {
  /** The only copy where localStorage is blocked or full: the seat then lasts as long as the tab. @type {Memory} */
  let unstored = blank();
  let isStored = true;

  /** Read afresh each time, since another tab may have entered a room. @returns {Memory} */
  function read() {
    if (!isStored) return unstored;
    try {
      const { name, owner = '', rooms } = JSON.parse(localStorage.getItem(KEY) ?? '');
      const isEntry = (/** @type {Entry} */ { code, token }) =>
        /^\w+$/.test(code) && /^[0-9a-f]{32}$/.test(token);
      return { name: String(name), owner: String(owner), rooms: rooms.filter(isEntry) };
    } catch {
      return blank();
    }
  }

  /** @param {Partial<Memory>} changes */
  function write(changes) {
    unstored = { ...read(), ...changes };
    try {
      localStorage.setItem(KEY, JSON.stringify(unstored));
    } catch {
      isStored = false;
    }
  }

  /** @param {string} code */
  const others = (code) => read().rooms.filter((room) => room.code !== code);
  /** @param {string} code */
  const entryOf = (code) => read().rooms.find((room) => room.code === code);
  /** @param {string} code */
  const tokenOf = (code) => entryOf(code)?.token ?? '';
  const latest = () =>
    read().rooms.find(
      ({ seconds, summary, offered = DAY_SECONDS }) =>
        !summary && offered > 0 && Date.now() / 1000 < seconds + offered,
    );

  /** @param {string} code @param {Partial<Entry>} changes */
  const amend = (code, changes) =>
    write({ rooms: read().rooms.map((room) => (room.code === code ? { ...room, ...changes } : room)) });

  return {
    name: () => read().name,
    /** @param {string} name */
    setName: (name) => write({ name }),
    owner: () => read().owner,
    /** @param {string} owner */
    setOwner: (owner) => write({ owner }),
    latest: () => latest()?.code ?? '',
    latestSeconds: () => Number(latest()?.seconds) || 0,
    /** @param {string} code @param {number} offered */
    offerFor: (code, offered) => amend(code, { offered }),
    /** @param {string} code */
    outbox: (code) => String(entryOf(code)?.outbox ?? ''),
    /** @param {string} code @param {string} outbox */
    setOutbox: (code, outbox) => amend(code, { outbox }),
    /** @param {string} code */
    daily: (code) => String(entryOf(code)?.daily ?? ''),
    /** @param {string} code @param {string} daily */
    setDaily: (code, daily) => amend(code, { daily }),
    tables: () =>
      /** @type {(Entry & { summary: Summary })[]} */ (
        read().rooms.filter((room) => Array.isArray(room.summary?.players))
      ),
    amend,
    /** @param {string} code */
    knows: (code) => tokenOf(code) !== '',

    /** Makes it the latest room, and returns its token. @param {string} code */
    enter(code) {
      const hex = (/** @type {number} */ number) => number.toString(16).padStart(8, '0');
      const token = tokenOf(code) || Array.from(crypto.getRandomValues(new Uint32Array(4)), hex).join('');
      const entry = { ...entryOf(code), code, token, seconds: Math.ceil(Date.now() / 1000) };
      // A family table never makes way: its token is the seat, for years.
      write({ rooms: [entry, ...others(code)].filter((room, index) => index < ROOMS_KEPT || room.summary) });
      return token;
    },

    /** @param {string} code */
    forget: (code) => tokenOf(code) && write({ rooms: others(code) }),

    erase() {
      unstored = blank();
      try {
        localStorage.removeItem(KEY);
      } catch {
        // It is blocked, so it holds nothing.
      }
    },
  };
}
