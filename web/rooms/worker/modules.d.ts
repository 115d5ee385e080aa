// What Emscripten builds from ../main.cpp.
type RoomEvent = (host: number, now: number, id: number, ...details: number[]) => void;

interface RoomsWasm {
  HEAPU8: Uint8Array;
  _rooms_reserve(bytes: number): number;
  _rooms_text(): number;
  _rooms_length(): number;
  _rooms_max_frame_bytes(): number;
  _rooms_make_code(): void;
  _rooms_read_code(): void;
  _rooms_new(now: number): void;
  _rooms_load(now: number, keptIdle: number): number;
  _rooms_free(host: number): void;
  _rooms_invitation(host: number): void;
  _rooms_knows(host: number): number;
  _rooms_start_thinking(): number;
  _rooms_think(thinker: number): void;
  _rooms_open: RoomEvent;
  _rooms_receive: RoomEvent;
  _rooms_ask: RoomEvent;
  _rooms_pushed: RoomEvent;
  _rooms_planned: RoomEvent;
  _rooms_close: RoomEvent;
  _rooms_wake: RoomEvent;
}

declare module 'rooms-glue' {
  export default function createCore(options: {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<RoomsWasm>;
}

declare module '*.wasm' {
  const compiled: WebAssembly.Module;
  export default compiled;
}

// docs/hosting.md describes the settings.
interface Env {
  ROOMS: DurableObjectNamespace<import('./room.js').Room>;
  CALENDAR: DurableObjectNamespace<import('./calendar.js').Calendar>;
  PUSH_KEYS: DurableObjectNamespace<import('./push-keys.js').PushKeys>;
  // Reaches PUSH_ORIGINS, which may be private addresses. On Cloudflare there is none.
  ANY_NETWORK?: Fetcher;
  // The folders of the site and of the stored rooms. On Cloudflare there are none.
  SITE?: Fetcher;
  DATA?: Fetcher;
  // The process that thinks for the computers, likewise.
  THINKER?: Fetcher;
  // On Cloudflare alone: the site, and the counts that its isolates share.
  ASSETS: Fetcher;
  NEW_ROOMS?: RateLimit;
  WRONG_CODES?: RateLimit;
  ORIGINS?: string | null;
  PUSH_ORIGINS?: string | null;
  ROOMS_AN_HOUR?: string | null;
  IDLE_SECONDS?: string | null;
  ADDRESS_HEADER?: string | null;
  // The launcher sets it with LAN=1.
  LAN_URL?: string | null;
  // The launcher sets it to the process's limit.
  OPEN_FILES?: string | null;
}

declare namespace Cloudflare {
  interface Env extends Pick<globalThis.Env, 'OPEN_FILES'> {}
}
