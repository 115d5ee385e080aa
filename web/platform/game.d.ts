// What Emscripten builds from web/main.cpp, and what it gives to bridge.library.js.
interface Game {
  HEAPU8: Uint8Array<ArrayBuffer>;
  FS: any;
  IDBFS: any;
  bridge: ReturnType<typeof import('./bridge.js').createBridge>;
  _cartes_start(): number;
  _cartes_pass(milliseconds: number, paint: boolean): number;
  _cartes_work(): number;
  _cartes_pointer(phase: number, x: number, y: number): void;
  _cartes_signal(signal: number, id: number): void;
}

declare module 'cartes-wasm' {
  export default function createGame(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Game>;
}

declare const Module: Game;
declare function addToLibrary(functions: Record<string, Function>): void;

/** From web/site/build/preload-page.js. */
declare module 'preload-words' {
  const words: Record<string, Record<string, string>>;
  export default words;
}
