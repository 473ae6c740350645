/** The floor: 16 bytes to everyone at the table, with no rules and no state. */
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { Arrivals, SHOTS_A_GAME, times, type OpenTable } from '../table.ts';

const SHOT = Buffer.alloc(16);
let tablesOpened = 0;

export const openTable: OpenTable = async (url, count) => {
  const address = `${url.replace('http', 'ws')}/${tablesOpened++}`;
  const arrivals = new Arrivals(count);
  const sockets = await times(count, async () => {
    const socket = new WebSocket(address).on('message', arrivals.arrive);
    await once(socket, 'open');
    return socket;
  });
  let shots = 0;

  return {
    get over() {
      return shots === SHOTS_A_GAME;
    },
    shoot: () => arrivals.after(() => sockets[shots++ % 2]!.send(SHOT)),
    rematch: async () => void (shots = 0),
  };
};
