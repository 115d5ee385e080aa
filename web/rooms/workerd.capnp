# Two processes: `config` serves the site and the rooms, and `thinker` thinks for their computers.
# The launcher gives the addresses and the folders.
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    (name = "main", worker = .worker),
    (name = "site", disk = ()),
    (name = "data", disk = (writable = true)),
    (name = "thinker", external = (http = ())),
    # For notifications alone. worker/push.js uses the second only for PUSH_ORIGINS.
    (name = "internet", network = (allow = ["public"], tlsOptions = (trustBrowserCas = true))),
    (name = "any", network = (allow = ["public", "private"], tlsOptions = (trustBrowserCas = true))),
  ],
  sockets = [
    (name = "http", http = (), service = "main"),
    (name = "admin", http = (), service = (name = "main", entrypoint = "admin")),
  ],
);

const thinker :Workerd.Config = (
  services = [
    (name = "main", worker = (modules = .modules, compatibilityDate = .date)),
    (name = "internet", network = (allow = [])),
  ],
  sockets = [(name = "http", http = (), service = (name = "main", entrypoint = "thinker"))],
);

const modules :List(Workerd.Worker.Module) = [
  (name = "worker.js", esModule = embed "worker.js"),
  (name = "rooms.wasm", wasm = embed "rooms.wasm"),
];
# The same as in wrangler.jsonc.
const date :Text = "2026-12-01";

const worker :Workerd.Worker = (
  modules = .modules,
  compatibilityDate = .date,
  # Compressing 2 kB states would cost a tenth of the time, and most of a room's memory.
  compatibilityFlags = ["no_web_socket_compression"],
  globalOutbound = "internet",
  # Stored rooms are found by these keys: never change them.
  durableObjectNamespaces = [
    (className = "Room", uniqueKey = "rooms", enableSql = true),
    (className = "Calendar", uniqueKey = "calendar", enableSql = true),
    (className = "PushKeys", uniqueKey = "push-keys", enableSql = true),
  ],
  durableObjectStorage = (localDisk = "data"),
  bindings = [
    (name = "ROOMS", durableObjectNamespace = "Room"),
    (name = "CALENDAR", durableObjectNamespace = "Calendar"),
    (name = "PUSH_KEYS", durableObjectNamespace = "PushKeys"),
    (name = "ANY_NETWORK", service = "any"),
    (name = "SITE", service = "site"),
    (name = "DATA", service = "data"),
    (name = "THINKER", service = "thinker"),
    (name = "OPEN_FILES", fromEnvironment = "OPEN_FILES"),
    (name = "ORIGINS", fromEnvironment = "ORIGINS"),
    (name = "PUSH_ORIGINS", fromEnvironment = "PUSH_ORIGINS"),
    (name = "ROOMS_AN_HOUR", fromEnvironment = "ROOMS_AN_HOUR"),
    (name = "IDLE_SECONDS", fromEnvironment = "IDLE_SECONDS"),
    (name = "ADDRESS_HEADER", fromEnvironment = "ADDRESS_HEADER"),
    (name = "LAN_URL", fromEnvironment = "LAN_URL"),
  ],
);
