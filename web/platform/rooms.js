// Fetches the code for rooms when a player first asks for one, and passes calls on to it.
import { createDownload, fetchPart } from './download.js';
import { amendEntry } from './entry-state.js';

/**
 * @param {{ act(): void }} frames
 * @param {import('./main.js').Shell['wasm']} parts
 * @param {(code: typeof import('./room-connection.js')) => void} onLoad
 */
export function createRooms(frames, parts, onLoad) {
  /** @type {ReturnType<typeof import('./room-connection.js').createConnection>} */
  let connection;
  let attempts = 0;

  async function fetchCode() {
    const { script = '', wasm = '' } = /** @type {HTMLElement} */ (document.querySelector('meta[name=rooms]'))
      .dataset;
    // A browser remembers a failed import, unless its address changes.
    const address = new URL(attempts++ > 0 ? `${script}?${attempts}` : script, document.baseURI).href;
    const [module] = await Promise.all([
      /** @type {Promise<typeof import('./room-connection.js')>} */ (
        // A failed import does not say why; a fetch does.
        import(address).catch((error) => fetchPart(address).then(() => Promise.reject(error)))
      ),
      parts.add(wasm),
    ]);
    // Not a mere frame: a hidden tab draws none, and must still say that it is the player's turn.
    connection = module.createConnection(frames.act);
    onLoad(module);
  }

  // A private link that is opened in this room's own tab changes only the fragment. The game has taken that
  // for a back gesture, and may have changed the address since.
  addEventListener('hashchange', ({ newURL }) => {
    if (!newURL.includes('#')) return;
    amendEntry({}, new URL(newURL));
    location.reload();
  });

  const download = createDownload(fetchCode, frames.act);

  return {
    load: download.load,
    code: download.state,

    /** @param {string} path */
    look: (path) => connection.look(path),
    /** @param {string} game */
    create: (game) => connection.create(game),
    /** @param {string} room */
    connect: (room) => connection.connect(room),
    retry: () => connection.retry(),
    disconnect: () => connection.disconnect(),
    /** @param {string} frame */
    send: (frame) => connection.send(frame),
    take: () => connection.take(),
    /** @param {string} room */
    link: (room) => connection.link(room),
    isLinkLocal: () => connection.isLinkLocal(),
    /** @param {string} room */
    qrCode: (room) => connection.qrCode(room),
    /** @param {string} text @param {string} room */
    invite: (text, room) => connection.invite(text, room),
    /** @param {string} room */
    copyLink: (room) => connection.copyLink(room),
    takeFragment: () => connection.takeFragment(),
    /** @param {string} prefix */
    setTitle: (prefix) => connection.setTitle(prefix),
  };
}
