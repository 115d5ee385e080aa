import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

/** Waits until `test` gives something true, and returns that. */
export async function until(test) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
    const result = await test();
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${test}`);
}
