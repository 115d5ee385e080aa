// The computers' thinking. On one's own machine a second process does it, so that no room waits for it.
import { startThinking } from './core.js';
import { logSparingly } from './log.js';

const RETRY_MS = 200;

/** Empty if the thinker has failed: the room then asks again. @param {string} question @param {Fetcher} thinker */
async function ask(question, thinker) {
  const response = await thinker
    .fetch('http://thinker/', { method: 'POST', body: question })
    .catch(() => null);
  if (response?.ok) return response.text();
  logSparingly('thinker', 'thinker_failed');
  await scheduler.wait(RETRY_MS);
  return '';
}

/** On Cloudflare, other rooms have the thread between two slices. @param {string} question @param {Env} env */
export async function planFor(question, { THINKER }) {
  if (THINKER) return ask(question, THINKER);
  for (const slice = startThinking(question); ; await scheduler.wait(0)) {
    const plan = slice();
    if (plan) return plan;
  }
}

/** The second process's entry point. @type {ExportedHandler} */
export const thinker = {
  async fetch(request) {
    const slice = startThinking(await request.text());
    let plan = '';
    while (!plan) plan = slice();
    return new Response(plan);
  },
};
