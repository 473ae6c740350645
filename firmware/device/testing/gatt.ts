/** The board's Bluetooth stack, as far as a central sees it. */
import { Op, Out } from './engine.ts';
import { EVENT_BYTES } from './wire.ts';

const play = (number) => `f06b0a4d-000${number}-4c6e-9b1d-5ea0c0ffee00`;
const improv = (number) => `00467768-6228-2272-4663-27747826800${number}`;

export const Uuid = {
  service: play(1),
  up: play(2),
  down: play(3),
  improv: improv(0),
  state: improv(1),
  error: improv(2),
  command: improv(3),
  result: improv(4),
  capabilities: improv(5),
};
const PUBLISHED = [Uuid.state, Uuid.error, Uuid.result];

export class Gatt {
  /** What is on the air. Both are empty while the board does not advertise. */
  advertisement = Buffer.alloc(0);
  scanResponse = Buffer.alloc(0);
  private values;
  private readonly peers = new Map();
  private lastHandle = 0;

  constructor(private readonly board) {}

  reset() {
    const peers = [...this.peers.values()];
    this.peers.clear();
    this.advertisement = this.scanResponse = Buffer.alloc(0);
    this.values = { [Uuid.capabilities]: Uint8Array.of(6), [Uuid.error]: Uint8Array.of(0) };
    for (const peer of peers) peer.onDisconnect?.();
  }

  take({ op, subject, payload }) {
    if (op === Out.advertise) this[subject ? 'scanResponse' : 'advertisement'] = Buffer.from(payload);
    else if (op === Out.disconnect) this.drop(subject);
    else if (op === Out.notify) this.notify(this.peers.get(subject), payload);
    else if (op === Out.publish) this.publish(PUBLISHED[subject], payload);
  }

  /** Every characteristic counts as subscribed. `onDisconnect` is called whichever side ends the link. */
  connect({ mtu = 23, onNotify = undefined, onDisconnect = undefined } = {}) {
    if (this.advertisement.length === 0) throw new Error('The board is not advertising');
    const handle = ++this.lastHandle;
    const connected = () => this.peers.has(handle);
    this.peers.set(handle, { mtu, onNotify, onDisconnect });
    this.advertisement = this.scanResponse = Buffer.alloc(0);
    this.board.run(Op.peerCame, handle);
    return {
      connected,
      disconnect: () => this.drop(handle),
      read: (uuid) => (this.values[uuid] ?? new Uint8Array()).slice(),
      write: (uuid, bytes) => {
        if (!connected()) throw new Error('The device is disconnected');
        if (uuid === Uuid.command) this.board.runInPieces(Op.improvWrite, handle, bytes);
        else if (uuid !== Uuid.up) throw new Error(`${uuid} cannot be written`);
        else if (bytes.length > Math.min(mtu - 3, EVENT_BYTES)) throw new Error('The write is too long');
        else this.board.run(Op.fragment, handle, bytes, mtu);
      },
    };
  }

  private drop(handle) {
    const peer = this.peers.get(handle);
    if (!this.peers.delete(handle)) return;
    this.board.run(Op.peerGone, handle);
    peer.onDisconnect?.();
  }

  private notify(peer, fragment) {
    if (fragment.length > peer?.mtu - 3) throw new Error('A notification is longer than the MTU allows');
    peer?.onNotify?.(Uuid.down, fragment.slice());
  }

  private publish(uuid, value) {
    this.values[uuid] = value;
    for (const peer of this.peers.values()) peer.onNotify?.(uuid, value.slice(0, peer.mtu - 3));
  }
}
