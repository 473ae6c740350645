import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Shortcut } from './shortcut.ts';
import { temporaryFolder } from './testing/server.ts';
import { socketPair } from './testing/socketPair.ts';

async function withShortcut() {
  const { near, far } = await socketPair();
  return { near, far, shortcut: new Shortcut(near) };
}

test('bytes keep their order when the socket fills and empties again', async () => {
  const { near, far, shortcut } = await withShortcut();
  const received = buffer(far);
  const pieces = Array.from({ length: 400 }, (_, index) => Buffer.alloc(50_001, index));
  let waits = 0;
  for (const piece of pieces) {
    if (shortcut.write(piece)) continue;
    // The reader makes room meanwhile, which the next piece must not take ahead of this one.
    waits++;
    await new Promise((resolve) => far.once('readable', resolve));
  }
  near.end();
  expect(waits).toBeGreaterThan(0);
  expect((await received).equals(Buffer.concat(pieces))).toBe(true);
});

test('nothing overtakes what others have queued', async () => {
  const { near, far, shortcut } = await withShortcut();
  shortcut.write(Buffer.from('one '));
  shortcut.suspend();
  near.cork();
  near.write('two ');
  shortcut.write(Buffer.from('three'));
  near.end();
  expect(await text(far)).toBe('one two three');
});

test('a closed socket writes nothing to whatever gets its descriptor next', async () => {
  const { near, shortcut } = await withShortcut();
  const path = join(temporaryFolder(), 'heir');
  shortcut.write(Buffer.from('hello'));
  const { fd } = near._handle;
  near.destroy();
  const heirs = [openSync(path, 'a')];
  while (heirs.at(-1) < fd) heirs.push(openSync(path, 'a'));
  shortcut.write(Buffer.from('secret'));
  heirs.forEach((heir) => closeSync(heir));
  expect(readFileSync(path, 'utf8')).toBe('');
});

test('a stream without a descriptor gets every byte', async () => {
  const stream = new PassThrough();
  new Shortcut(stream).write(Buffer.from('all'));
  expect(await text(stream.end())).toBe('all');
});
