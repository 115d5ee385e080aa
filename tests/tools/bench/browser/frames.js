// Times come from Chromium's trace, as the CPU time of the page's thread: the software that stands in for a
// graphics card runs in another process.
import { fixLuck, hasten } from '../../../browser/pace.js';
import { framesAtRest } from '../../../browser/probe.js';
import { RamiPlayer } from '../../../players/rami-player.js';
import { FULL_TABLE, resumeRami } from '../../../players/rami-positions.js';
import { playOneGame, prepareForAutoplay } from './autoplay.js';
import { spread } from './spread.js';

const MARLENE_TURNS = 60;

/** Each frame that the game drew during `act`: its own time, and that of the browser's whole task. The
 * slices are the game's other tasks. */
async function trace(page, act) {
  const browser = page.context().browser();
  const categories = ['devtools.timeline', 'toplevel', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const calls = traceEvents.filter(
    ({ name, args }) => name === 'FunctionCall' && /game-/.test(args.data?.url),
  );
  const onThread = (wanted) =>
    traceEvents.filter(
      ({ name, pid, tid }) => wanted.test(name) && pid === calls[0].pid && tid === calls[0].tid,
    );
  const holds = (outer, inner) => outer.ts <= inner.ts && inner.ts <= outer.ts + outer.dur;
  const tasks = onThread(/RunTask$/);
  const frames = onThread(/^FireAnimationFrame$/)
    .filter((frame) => calls.some((call) => holds(frame, call)))
    // The trace may begin or end inside a task.
    .filter((frame) => tasks.some((task) => holds(task, frame)))
    .map((frame) => ({
      at: frame.ts / 1000,
      game: frame.tdur / 1000,
      task: tasks.find((task) => holds(task, frame)).tdur / 1000,
    }));
  const messages = calls.filter(({ args }) => /onmessage/.test(args.data.functionName));
  const slices = tasks
    .filter((task) => calls.some((call) => holds(task, call)))
    .filter((task) => !frames.some(({ at }) => holds(task, { ts: at * 1000 })))
    .map((task) => ({
      at: task.ts / 1000,
      game: task.tdur / 1000,
      isQueued: messages.some((message) => holds(task, message)),
    }));
  return { frames, slices, marks: (name) => onThread(new RegExp(`^${name}$`)).map(({ ts }) => ts / 1000) };
}

/**
 * Every WebGL call is still made, but nothing is filled or composited. Without a graphics card that takes both
 * cores, and Chromium's throttle, starved, then charges its delays to frames at random.
 */
function showNothing() {
  const { drawElements } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawElements = function (mode, _, type, offset) {
    this.canvas.style.visibility ||= 'hidden';
    drawElements.call(this, mode, 0, type, offset);
  };
}

export function frames(withPhone) {
  return withPhone({ slowdown: 4 }, async ({ phone, page }) => {
    await page.addInitScript(showNothing);
    await resumeRami(phone, FULL_TABLE);
    // A set-up position has no past, so its melds too fly from the stock.
    await framesAtRest(page, 0);
    const { hand } = new RamiPlayer(phone);
    const { frames: drawn, slices } = await trace(page, async () => {
      for (let round = 0; round < 12; round += 1) {
        await phone.tap(
          hand.nth(round),
          hand.nth(round),
          round % 2 ? 'Trier par suites' : 'Trier par brelans',
        );
        await phone.drag(hand.nth(round), hand.nth((round + 5) % 14));
      }
    });
    // No computer thinks here, so every queued task updates the semantics layer for the frame before it.
    const updates = slices.filter(({ isQueued }) => isQueued);
    const layer = drawn.map(({ at }, index) =>
      updates
        .filter((update) => at < update.at && update.at < (drawn[index + 1]?.at ?? Infinity))
        .reduce((sum, { game }) => sum + game, 0),
    );
    return [
      ['A frame of a full Rami table, CPU ÷ 4', spread(drawn.map(({ game }, index) => game + layer[index]))],
      ['  the drawing alone', spread(drawn.map(({ game }) => game))],
      ['  the semantics layer alone, when it changes', spread(updates.map(({ game }) => game))],
      [
        '  all, with the browser’s layout and commit',
        spread(drawn.map(({ task }, index) => task + layer[index])),
      ],
      [
        'Other tasks: taps and saves',
        spread(slices.filter(({ isQueued }) => !isQueued).map(({ game }) => game)),
      ],
    ];
  });
}

function markTurns() {
  let hers = false;
  new MutationObserver(() => {
    const now = /Au tour de \P{L}?Marlène/u.test(document.querySelector('#semantics').textContent);
    if (now !== hers) performance.mark(now ? 'begins' : 'ends');
    hers = now;
  }).observe(document.querySelector('#semantics'), { subtree: true, childList: true, characterData: true });
}

export function marlene(withPhone) {
  return withPhone({ slowdown: 4, reducedMotion: 'reduce' }, async ({ phone, page }) => {
    // Without the pauses that let a person follow her moves.
    await Promise.all([fixLuck(page, 1), hasten(page, 1000), page.addInitScript(showNothing)]);
    await prepareForAutoplay(phone);
    await page.evaluate(markTurns);
    const turns = [];
    while (turns.length < MARLENE_TURNS) {
      const { frames: drawn, slices, marks } = await trace(page, () => page.evaluate(playOneGame, true));
      for (const begins of marks('begins')) {
        const ends = marks('ends').find((time) => time > begins);
        const within = ({ at }) => begins < at && at < ends;
        turns.push({ elapsed: ends - begins, frames: drawn.filter(within), slices: slices.filter(within) });
      }
    }
    const busy = (turn) => [...turn.frames, ...turn.slices].reduce((sum, { game }) => sum + game, 0);
    return [
      ['Marlène’s turn, CPU ÷ 4, CPU time', spread(turns.map(busy))],
      ['  elapsed, waits for frames included', spread(turns.map(({ elapsed }) => elapsed))],
      ['  each slice of thought', spread(turns.flatMap((turn) => turn.slices.map(({ game }) => game)))],
      ['  each of its frames', spread(turns.flatMap((turn) => turn.frames.map(({ game }) => game)))],
      [
        '    with the browser’s layout and commit',
        spread(turns.flatMap((turn) => turn.frames.map(({ task }) => task))),
      ],
    ];
  });
}

export async function rest(withPhone) {
  const count = (open) =>
    withPhone({}, async ({ phone, page }) => {
      await open(phone);
      return `${(await framesAtRest(page, 10)).frames} frames in 10 s`;
    });
  return [
    ['The home screen', await count((phone) => phone.open().then(() => phone.page.waitForTimeout(2500)))],
    ['A Rami table', await count((phone) => resumeRami(phone, FULL_TABLE))],
    [
      'A Rami table under the clock',
      await count((phone) => resumeRami(phone, { ...FULL_TABLE, timed: true })),
    ],
  ];
}
