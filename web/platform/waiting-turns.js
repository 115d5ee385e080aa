// The family tables where it is this phone's turn, for the number on the app's icon. The page and the service
// worker both keep the list, so it is in Cache Storage, which both can reach.
const CACHE = 'cartes-sur-table-turns';

/** @param {string} table The table's link. @param {boolean} isWaiting */
export async function noteTurn(table, isWaiting) {
  try {
    const cache = await caches.open(CACHE);
    await (isWaiting ? cache.put(table, new Response()) : cache.delete(table));
    await navigator.setAppBadge((await cache.keys()).length);
  } catch {
    // This browser has no badge, or no cache to count with.
  }
}
