# The site and the rooms on one port. workerd.js gives the address and the two folders.
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    (name = "main", worker = .worker),
    (name = "site", disk = ()),
    (name = "data", disk = (writable = true)),
    # For notifications alone. worker/push.js uses the second only for PUSH_ORIGINS.
    (name = "internet", network = (allow = ["public"], tlsOptions = (trustBrowserCas = true))),
    (name = "any", network = (allow = ["public", "private"], tlsOptions = (trustBrowserCas = true))),
  ],
  sockets = [(name = "http", http = (), service = "main")],
);

const worker :Workerd.Worker = (
  modules = [(name = "worker.js", esModule = embed "worker.js"), (name = "rooms.wasm", wasm = embed "rooms.wasm")],
  # The same as in wrangler.jsonc.
  compatibilityDate = "2026-12-01",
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
    (name = "ORIGINS", fromEnvironment = "ORIGINS"),
    (name = "PUSH_ORIGINS", fromEnvironment = "PUSH_ORIGINS"),
    (name = "ROOMS_AN_HOUR", fromEnvironment = "ROOMS_AN_HOUR"),
    (name = "IDLE_SECONDS", fromEnvironment = "IDLE_SECONDS"),
    (name = "ADDRESS_HEADER", fromEnvironment = "ADDRESS_HEADER"),
    (name = "LAN_URL", fromEnvironment = "LAN_URL"),
  ],
);
