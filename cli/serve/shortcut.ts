import { writeSync } from 'node:fs';
import type { Duplex } from 'node:stream';

const NONE = -1;

/** Node does not promise this field, and on Windows it holds -1. Without it every write takes the stream. */
const descriptorOf = (stream: Duplex): number =>
  (stream as { _handle?: { fd?: number } })._handle?.fd ?? NONE;

/**
 * Writes to a socket's descriptor while its stream has nothing queued. With a thousand sockets the stream's
 * own objects are out of the processor's cache, and passing them by saves a twentieth of a shot's time.
 */
export class Shortcut {
  private descriptor = NONE;

  constructor(readonly stream: Duplex) {
    // The next connection can get this descriptor before any event says that it was closed.
    const destroy = stream._destroy;
    stream._destroy = (error, done) => {
      this.suspend();
      destroy.call(stream, error, done);
    };
  }

  /** Like the stream's own `write`, it returns false once the caller should wait for `drain`. */
  write(bytes: Buffer): boolean {
    const { stream } = this;
    if (this.descriptor === NONE && stream.writable && stream.writableLength === 0) {
      this.descriptor = descriptorOf(stream);
    }
    const written = this.descriptor === NONE ? 0 : this.writeDirectly(bytes);
    if (written === bytes.length) return true;
    this.suspend();
    return stream.write(bytes.subarray(written));
  }

  /** Call it when others write to the stream, so that nothing overtakes their bytes. */
  suspend(): void {
    this.descriptor = NONE;
  }

  private writeDirectly(bytes: Buffer): number {
    try {
      return writeSync(this.descriptor, bytes);
    } catch {
      // The socket is full or broken. The stream waits for the one, and reports the other.
      return 0;
    }
  }
}
