// The enums that cross the bridge. cmake/bridge/ writes each one as an enum class of "bridge_enums.h".

/** A host keeps only the latest release's files, so a download that is `gone` calls for an update. */
export const Download = { loading: 0, ready: 1, failed: 2, gone: 3 };
/** What the player has done with the preload page's invitation to a room. */
export const EarlyInvite = { untouched: 0, inUse: 1, join: 2, watch: 3 };
export const FilePick = { none: 0, read: 1, tooBig: 2, unreadable: 3 };
export const InstallOffer = { none: 0, prompt: 1, appleSteps: 2 };
/** Whether a family table can notify this phone. It is `off` until asked for, and `pending` until the server has heard. */
export const PushState = { none: 0, needsInstall: 1, denied: 2, off: 3, pending: 4, on: 5, failed: 6 };
export const Pointer = { down: 0, move: 1, up: 2, cancel: 3 };
export const Signal = { activate: 0, edit: 1, back: 2 };
/** Where Web Share is missing or fails, the text is copied instead, and this says whether that worked. */
export const ShareState = { idle: 0, copied: 1, notCopied: 2 };
export const VideoState = { playing: 0, watched: 1, failed: 2 };
export const Cue = { tap: 0, card: 1, right: 2, wrong: 3, win: 4, tick: 5, turn: 6 };

export const StorageState = {
  loading: 0,
  /** A store has the last write, or IndexedDB is too slow to be waited for. */
  saved: 1,
  /** Only IndexedDB can have the last write, and it has not answered yet. */
  saving: 2,
  /** Both stores are blocked or full. */
  failing: 3,
  /** Another tab has the save. */
  elsewhere: 4,
};

/** The role and the flags of a node of ui/semantics.h. */
export const Role = {
  text: 0,
  title: 1,
  subtitle: 2,
  image: 3,
  button: 4,
  toggle: 5,
  switch: 6,
  field: 7,
  list: 8,
};
export const NodeFlag = { disabled: 1, on: 2, draggable: 4, primary: 8, inRow: 16, submits: 32, prose: 64 };
