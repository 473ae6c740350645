import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { skipReadAhead } from './intake.ts';
import { socketPair } from './testing/socketPair.ts';

const SENT = Buffer.concat(Array.from({ length: 200 }, (_, index) => Buffer.alloc(50_001, index)));

async function pair() {
  const sockets = await socketPair();
  skipReadAhead(sockets.near);
  return sockets;
}

test('a flowing socket is not asked for each chunk', async () => {
  const { near, far } = await pair();
  near.on('data', (chunk) => near.write(chunk));
  async function echo() {
    far.write('x');
    await once(far, 'data');
  }
  await echo();
  const read = vi.spyOn(near, 'read');
  for (let count = 0; count < 10; count++) await echo();
  expect(read).not.toHaveBeenCalled();
});

test('bytes keep their order through pauses, and the end follows them', async () => {
  const { near, far } = await pair();
  const chunks = [];
  near.on('data', (chunk) => {
    if (chunks.push(chunk) % 3 > 0) return;
    near.pause();
    setTimeout(() => near.resume(), 2);
  });
  far.end(SENT);
  await once(near, 'end');
  expect(Buffer.concat(chunks).equals(SENT)).toBe(true);
});

test('a paused socket delivers nothing, and holds little', async () => {
  const { near, far } = await pair();
  const heard = vi.fn(() => near.pause());
  near.on('data', heard);
  far.on('error', () => {}).write(SENT);
  await vi.waitUntil(() => near.readableLength >= near.readableHighWaterMark, 30_000);
  expect(heard).toHaveBeenCalledOnce();
  expect(near.readableLength).toBeLessThan(200_000);
});

test('what arrives before anyone listens is kept, and not overtaken', async () => {
  const { near, far } = await pair();
  far.write('early');
  await vi.waitUntil(() => near.readableLength > 0, 30_000);
  let heard = '';
  near.on('data', (chunk) => (heard += chunk)).push(Buffer.from(', late'));
  far.end();
  await once(near, 'end');
  expect(heard).toBe('early, late');
});
