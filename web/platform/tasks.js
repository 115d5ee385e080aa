/**
 * A queue that runs each function as a task of its own. Unlike setTimeout, it has no minimum delay.
 * Frames and taps go between tasks.
 */
export function createTaskQueue() {
  /** @type {(() => void)[]} */
  const waiting = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => waiting.shift()?.();
  return (/** @type {() => void} */ task) => port2.postMessage(waiting.push(task));
}
