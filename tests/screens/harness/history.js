// A tab's `history` and `location`, for the entries of one document.

/** `tab` has `load()`, which loads the current entry again, and `traverse(move)`, which fires popstate after it. */
export function createHistory(url, tab) {
  const entries = [{ url, state: null }];
  let index = 0;
  const entry = (state, address) => ({
    url: new URL(address ?? '', entries[index].url).href,
    state: structuredClone(state),
  });

  const history = {
    get state() {
      return entries[index].state;
    },
    pushState: (state, _, address) => entries.splice(index + 1, Infinity, entry(state, address)) && ++index,
    replaceState: (state, _, address) => void (entries[index] = entry(state, address)),
    go(steps) {
      if (!entries[index + steps]) throw new Error('The game has gone back out of the site.');
      tab.traverse(() => (index += steps));
    },
  };

  const actions = {
    reload: tab.load,
    replace(address) {
      entries.splice(0, Infinity, entry(null, address));
      index = 0;
      tab.load();
    },
  };
  const location = new Proxy(actions, {
    get: (_, name) => actions[name] ?? new URL(entries[index].url)[name],
  });
  return { history, location };
}
