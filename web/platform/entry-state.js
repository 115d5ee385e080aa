// The state of the current history entry, which outlives a reload even where storage is blocked.

/** @param {object} changes @param {URL} [url] */
export function amendEntry(changes, url) {
  try {
    history.replaceState({ ...history.state, ...changes }, '', url);
  } catch {
    // Some sandboxed frames may not change their entry, and Safari limits how often a page does.
  }
}

/** Sets a parameter of the address, or removes it. @param {string} name @param {string | null} value */
export function showParameter(name, value) {
  const url = new URL(location.href);
  if (url.searchParams.get(name) === (value || null)) return;
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  amendEntry({}, url);
}
