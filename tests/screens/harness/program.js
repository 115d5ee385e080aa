// A process of the native program in ../native/. Calls block, in both directions, as they do with a wasm.
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../../cmake/scripts/project.js';

const PRESET = process.env.PRESET ?? 'check';
const PATH = join(root, 'build', PRESET, 'screens');
const NUMBER = -1;
// Larger than the largest save that can be imported.
const buffer = Buffer.alloc(8 << 20);

// The game asks for these numbers at every pass, and they seldom change. So the program is told of each
// change, which saves four trips through the pipe out of five.
const WATCHED = new Set([
  ...['display.read', 'graphics.generation', 'graphics.isLost', 'semantics.scrollTop', 'storage.state'],
  ...['device.visible', 'device.seconds', 'device.day', 'install.offer', 'updates.ready'],
]);

/** Node's own pipes to a child cannot be read synchronously, but named pipes can. */
function openPipes() {
  const folder = mkdtempSync(join(tmpdir(), 'cartes-screens-'));
  const paths = ['in', 'out'].map((name) => join(folder, name));
  execFileSync('mkfifo', paths);
  const pipes = paths.map((path) => {
    // Opening one end would block until the other is open.
    const both = openSync(path, 'r+');
    const ends = { reader: openSync(path, 'r'), writer: openSync(path, 'w') };
    closeSync(both);
    return ends;
  });
  rmSync(folder, { recursive: true });
  return pipes;
}

export class Program {
  #writer;
  #reader;
  #answer;
  #watched = [];

  /** `answer(method, values)` serves the program's calls on the bridge. */
  constructor(answer) {
    if (!existsSync(PATH)) throw new Error(`Run \`cmake/scripts/build ${PRESET} screens\` first.`);
    const [input, output] = openPipes();
    spawn(PATH, { stdio: [input.reader, output.writer, 'inherit'] }).unref();
    for (const theirs of [input.reader, output.writer]) closeSync(theirs);
    [this.#writer, this.#reader, this.#answer] = [input.writer, output.reader, answer];
  }

  /** pipe.h gives the format. */
  #send(values, changes) {
    let end = 4;
    for (const value of [values.length, ...values, ...changes]) {
      const isText = typeof value === 'string';
      const length = isText ? buffer.write(value, end + 4) : NUMBER;
      end = buffer.writeInt32LE(length, end);
      end = isText ? end + length : buffer.writeDoubleLE(Number(value) || 0, end);
    }
    buffer.writeInt32LE(end - 4);
    for (let sent = 0; sent < end;) sent += writeSync(this.#writer, buffer, sent, end - sent);
  }

  #receive() {
    let end = 0;
    while (end < 4 || end < 4 + buffer.readInt32LE()) {
      const count = readSync(this.#reader, buffer, end, buffer.length - end, null);
      if (count === 0) throw new Error('The native program has crashed, or has not returned in time.');
      end += count;
    }
    const values = [];
    for (let at = 4; at < end;) {
      const length = buffer.readInt32LE(at);
      const start = at + 4;
      at = start + (length === NUMBER ? 8 : length);
      values.push(length === NUMBER ? buffer.readDoubleLE(start) : buffer.toString('utf8', start, at));
    }
    return values;
  }

  /** The method, the argument and the new result of each watched call whose result has changed. */
  #changes() {
    const changes = [];
    for (const call of this.#watched) {
      const result = Number(this.#answer(call.method, call.values)) || 0;
      if (result !== call.result) changes.push(call.method, call.values[0] ?? 0, (call.result = result));
    }
    return changes;
  }

  call(name, ...parameters) {
    this.#send([name, ...parameters], this.#changes());
    for (;;) {
      const [method, ...values] = this.#receive();
      if (!method) return values[0];
      const isWatched = WATCHED.has(method);
      if (isWatched) this.#watched.push({ method, values });
      // While the program runs, only its calls to the storage can change a watched result.
      const hasNews = isWatched || method.startsWith('storage.');
      this.#send([this.#answer(method, values)], hasNews ? this.#changes() : []);
    }
  }

  close() {
    for (const ours of [this.#writer, this.#reader]) closeSync(ours);
  }
}
