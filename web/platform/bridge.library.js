// Linked into the wasm's own script by Emscripten; bridge.js does the work.
/* global addToLibrary, Module */
addToLibrary({
  /** @type {(method: number, args: number, count: number) => number} */
  cartes_call: (method, args, count) => Module.bridge.call(method, args, count),
  /** @type {(destination: number) => void} */
  cartes_take_text: (destination) => Module.bridge.takeText(destination),
});
