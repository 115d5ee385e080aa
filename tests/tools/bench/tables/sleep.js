import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_SECONDS = 120;

/** workerd closes a room some 10 s after its last use, and its log then goes. @param {{ data: string }} server */
export async function untilAsleep({ data }) {
  for (let second = 0; second < PATIENCE_SECONDS; second += 1) {
    if (!readdirSync(join(data, 'rooms')).some((file) => /^[0-9a-f]{64}\.sqlite-wal$/.test(file))) return;
    await sleep(1000);
  }
  throw new Error(`A room is still open after ${PATIENCE_SECONDS} s.`);
}
