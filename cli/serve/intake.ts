import { Duplex } from 'node:stream';

function push(this: Duplex, chunk: Buffer | null): boolean {
  const flowsFreely = chunk !== null && this.readableFlowing === true && this.readableLength === 0;
  return (flowsFreely && this.emit('data', chunk)) || Duplex.prototype.push.call(this, chunk);
}

/**
 * After each chunk a stream schedules a tick to ask for the next, which a socket delivers unasked. That costs a
 * twentieth of a shot's time. So while nothing is paused or queued, chunks go straight to the listeners.
 */
export function skipReadAhead(socket: Duplex): void {
  socket.push = push;
}
