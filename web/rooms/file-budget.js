// How workerd's open files are shared out. The launcher announces it, and the worker holds to it.

// A database, its log and its index; and workerd holds each socket twice.
const [DATABASE_FILES, SOCKET_FILES] = [3, 2];
export const USUAL_SOCKETS = 4;

/** @param {number} sockets */
export const filesOfRoom = (sockets) => DATABASE_FILES + SOCKET_FILES * sockets;

/** The most files that rooms may hold, for one of each kind to be let in. @param {number} openFiles The process's limit. */
export function budgetOf(openFiles) {
  // The rest is for workerd itself, pages being loaded, notifications and questions to the thinker.
  const roomsInPlay = openFiles * 0.98 - 200;
  const newRooms = roomsInPlay * 0.97 - 80;
  return {
    roomsInPlay,
    sleepingRooms: roomsInPlay - 24,
    newRooms,
    rooms: Math.floor(newRooms / filesOfRoom(USUAL_SOCKETS)),
  };
}
