import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Both ends of a connection on loopback, for the present test. `near` is the server's. */
export async function socketPair() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const far = connect(server.address().port, '127.0.0.1');
  const [near] = await once(server, 'connection');
  onTestFinished(() => void [near, far].forEach((socket) => socket.destroy()));
  server.close();
  return { near, far };
}
