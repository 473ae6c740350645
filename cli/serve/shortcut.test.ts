import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Shortcut } from './shortcut.ts';
import { temporaryFolder } from './testing/server.ts';

async function socketPair() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const far = connect(server.address().port, '127.0.0.1');
  const [near] = await once(server, 'connection');
  onTestFinished(() => void [near, far].forEach((socket) => socket.destroy()));
  server.close();
  return { near, far, shortcut: new Shortcut(near) };
}

test('bytes keep their order when the socket fills and empties again', async () => {
  const { near, far, shortcut } = await socketPair();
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
  const { near, far, shortcut } = await socketPair();
  shortcut.write(Buffer.from('one '));
  shortcut.suspend();
  near.cork();
  near.write('two ');
  shortcut.write(Buffer.from('three'));
  near.end();
  expect(await text(far)).toBe('one two three');
});

test('a closed socket writes nothing to whatever gets its descriptor next', async () => {
  const { near, shortcut } = await socketPair();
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
