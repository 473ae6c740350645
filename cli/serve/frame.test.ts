import { once } from 'node:events';
import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import { frame } from './frame.ts';

test.each([
  [0, 2],
  [125, 2],
  [126, 4],
  [65_535, 4],
  [65_536, 10],
])('ws reads a frame of %i bytes, whose header takes %i', async (length, headerBytes) => {
  const message = Buffer.alloc(length, 'fog');
  for (const binary of [false, true]) {
    const receiver = new Receiver();
    const received = once(receiver, 'message');
    const bytes = frame(message, binary);
    receiver.write(bytes);
    const [data, isBinary] = await received;
    expect([String(data), isBinary]).toEqual([String(message), binary]);
    expect(bytes.length).toBe(headerBytes + length);
  }
});

test('frames that share a buffer are read one by one, in order', () => {
  const messages = ['short', 'long'.repeat(40), 'longest'.repeat(10_000), ''];
  const heard = [];
  const bytes = messages.reduce((earlier, text) => frame(Buffer.from(text), false, earlier), undefined);
  new Receiver().on('message', (data) => heard.push(String(data))).write(bytes);
  expect(heard).toEqual(messages);
});
