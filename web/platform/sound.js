import { Cue } from './enums.js';

/**
 * Notes in hertz, the seconds between them, and a vibration in milliseconds.
 * @type {Record<number, { notes: number[], step: number, buzz: number[] }>}
 */
const CUES = {
  [Cue.tap]: { notes: [520], step: 0.03, buzz: [] },
  [Cue.card]: { notes: [300, 420], step: 0.035, buzz: [8] },
  [Cue.right]: { notes: [523, 659, 784], step: 0.08, buzz: [25] },
  [Cue.wrong]: { notes: [294, 220], step: 0.14, buzz: [60, 50, 60] },
  [Cue.win]: { notes: [523, 659, 784, 1047, 784, 1047], step: 0.1, buzz: [40, 60, 40, 60, 90] },
  [Cue.tick]: { notes: [880], step: 0.07, buzz: [20] },
  [Cue.turn]: { notes: [587, 784], step: 0.09, buzz: [30] },
};

export function createSound() {
  /** @type {AudioContext | undefined} */
  let audio;
  let sleepTimer = 0;
  let touched = false;
  for (const type of ['pointerup', 'keydown'])
    addEventListener(type, (event) => (touched ||= event.isTrusted), true);

  // Older Safari starts audio only on touchend, which comes just after the pointerup that played the cue.
  addEventListener('touchend', () => sleepTimer && audio?.resume().catch(() => {}));

  return {
    /** @param {number} cue */
    play(cue) {
      if (!touched || !('AudioContext' in window)) return;
      const context = (audio ??= new AudioContext());
      context.resume().catch(() => {});
      const { notes, step } = CUES[cue];
      notes.forEach((frequency, index) => {
        const start = context.currentTime + index * step;
        const end = start + step * 2.5;
        const tone = new OscillatorNode(context, { type: 'triangle', frequency });
        const level = new GainNode(context, { gain: 0 });
        level.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.14, start + 0.008);
        level.gain.exponentialRampToValueAtTime(0.001, end);
        tone.connect(level).connect(context.destination);
        tone.start(start);
        tone.stop(end);
      });
      // A running audio context drains the battery even in silence.
      clearTimeout(sleepTimer);
      sleepTimer = window.setTimeout(() => {
        sleepTimer = 0;
        context.suspend().catch(() => {});
      }, 20_000);
    },

    /** @param {number} cue */
    vibrate(cue) {
      if (touched && CUES[cue].buzz.length) navigator.vibrate?.(CUES[cue].buzz);
    },
  };
}
