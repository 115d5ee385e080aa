// Runs in the page, in place of web/platform/shell.js and main.js: the real services, around the native game.
import './choose-language.js';
import { createDownload } from '../../../web/platform/download.js';
import { createFrames } from '../../../web/platform/frames.js';
import { listenToInput } from '../../../web/platform/input.js';
import { createInstall } from '../../../web/platform/install.js';
import { pageLanguage } from '../../../web/platform/language.js';
import { createRaster } from '../../../web/platform/raster.js';
import { createConnection, createFamilyTables } from '../../../web/platform/room-connection.js';
import { createServices } from '../../../web/platform/services.js';

const nothing = () => {};
const element = (id) => document.getElementById(id);

/** The native program holds all the code, so a download only takes a moment. */
const download = (onSettled) => createDownload(() => new Promise((done) => setTimeout(done, 5)), onSettled);

window.startGame = ({ game, translate, remembered, onCrash }) => {
  const frames = createFrames(game._cartes_pass, () => game._cartes_work() !== 0, onCrash);
  const raster = createRaster(nothing);
  const gamesCode = {};
  const codeOf = (id) => (gamesCode[id] ??= download(frames.wake));
  const services = createServices({
    game,
    frames,
    element,
    raster: { ...raster, measure: remembered(raster.measure) },
    graphics: { generation: () => 1, isLost: () => false },
    translation: pageLanguage() === 'fr' ? '' : translate(pageLanguage()),
    shell: {
      ready: nothing,
      gamesCode: { load: (id) => codeOf(id).load(), state: (id) => codeOf(id).state() },
      install: createInstall(frames.wake),
      // The page has no early screens.
      preloadPage: {
        takePendingTap: () => '',
        inviteState: () => 0,
        closeInvite: nothing,
        wasTouched: () => false,
      },
    },
  });
  const roomsCode = download(() => {
    Object.assign(services.familyTables, createFamilyTables(services.roomMemory, services.myTables));
    frames.act();
  });
  services.rooms = {
    ...createConnection(frames.act),
    code: roomsCode.state,
    load: roomsCode.load,
  };
  game.services = services;
  game._cartes_start();
  listenToInput(element('stage'), game, frames);
  frames.start();
};
