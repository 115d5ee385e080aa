import { createDevice } from './device.js';
import { createDisplay } from './display.js';
import { Signal } from './enums.js';
import { createFiles } from './files.js';
import { createHistory } from './history.js';
import { createLanguage } from './language.js';
import { createMyTables } from './my-tables.js';
import { createRoomMemory } from './room-memory.js';
import { createRooms } from './rooms.js';
import { createSemantics } from './semantics.js';
import { createShare } from './share.js';
import { createSound } from './sound.js';
import { createStorage } from './storage.js';
import { createUpdates } from './updates.js';
import { createVideo } from './video.js';

/**
 * Everything that C++ may call, as "service.method". The build reads the names from the type of this
 * result (cmake/bridge/), and refuses a call to any other.
 * @param {object} parts
 * @param {Game} parts.game
 * @param {import('./main.js').Shell} parts.shell
 * @param {NonNullable<ReturnType<typeof import('./graphics.js').createGraphics>>} parts.graphics
 * @param {ReturnType<typeof import('./raster.js').createRaster>} parts.raster
 * @param {ReturnType<typeof import('./frames.js').createFrames>} parts.frames
 * @param {(id: string) => HTMLElement} parts.element Finds an element of shell.html.
 * @param {string} parts.translation
 */
export function createServices({
  game,
  shell,
  graphics,
  raster,
  frames: { wake, act, askForWork },
  element,
  translation,
}) {
  /** @param {number} kind @param {number} id */
  const signal = (kind, id) => {
    game._cartes_signal(kind, id);
    act();
  };

  const roomMemory = createRoomMemory();
  const myTables = createMyTables(roomMemory, wake);
  // Its methods come with the code for rooms.
  const familyTables = /** @type {ReturnType<typeof import('./family-tables.js').createFamilyTables>} */ ({});

  return {
    gamesCode: shell.gamesCode,
    frames: { askForWork },
    preloadPage: shell.preloadPage,
    language: createLanguage(translation),
    graphics,
    shell: { ready: shell.ready, failDownload: () => shell.fail('download') },
    install: shell.install,
    storage: createStorage(game, wake),
    updates: createUpdates(wake),
    device: createDevice(act),
    display: createDisplay(element('stage'), wake),
    files: createFiles(wake),
    history: createHistory(() => signal(Signal.back, 0), shell.preloadPage.wasTouched()),
    raster,
    roomMemory,
    myTables,
    familyTables,
    rooms: createRooms({ act }, shell.wasm, (code) =>
      Object.assign(familyTables, code.createFamilyTables(roomMemory, myTables)),
    ),
    semantics: createSemantics(element('semantics'), element('live'), {
      wake,
      edited: (id) => signal(Signal.edit, id),
    }),
    share: createShare(wake),
    sound: createSound(),
    video: createVideo(element('stage'), wake),
  };
}
