/** The address of the rooms' server: the site's own folder, unless the page names another. */
export function roomServer() {
  const named = document.querySelector('meta[name=rooms]')?.getAttribute('content');
  return new URL(named || '.', document.baseURI).href;
}
