// The global is a getter, which would run for every frame.
import { Buffer } from 'node:buffer';

const FINAL = 0x80;
const Opcode = { text: 1, binary: 2 };
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

/**
 * A message as a server's WebSocket frame, in one buffer with any `earlier` frames. `ws` would write its header
 * and its payload as two, through a corked stream, for each client of each shot.
 */
export function frame(message: Uint8Array, binary: boolean, earlier?: Buffer): Buffer {
  const { length } = message;
  const start = earlier?.length ?? 0;
  const headerBytes = length < LENGTH_IN_16_BITS ? 2 : length <= 0xffff ? 4 : 10;
  const bytes = Buffer.allocUnsafe(start + headerBytes + length);
  if (earlier) bytes.set(earlier);
  bytes[start] = FINAL | (binary ? Opcode.binary : Opcode.text);
  bytes[start + 1] = headerBytes === 2 ? length : headerBytes === 4 ? LENGTH_IN_16_BITS : LENGTH_IN_64_BITS;
  if (headerBytes === 4) bytes.writeUInt16BE(length, start + 2);
  if (headerBytes === 10) bytes.writeBigUInt64BE(BigInt(length), start + 2);
  bytes.set(message, start + headerBytes);
  return bytes;
}
