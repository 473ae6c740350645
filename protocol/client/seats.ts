/** The seats that this device holds at one host. Every tab reads and writes the same record. */
import { hasEnded } from '../result.ts';
import type { Command } from '../schema/index.ts';
import { isNonce } from './commands.ts';
import type { Seat, TokenStorage } from './types.ts';

const FORMAT = 1;
const MAX_SEATS_KEPT = 16;

export interface StoredSeat extends Seat {
  /** The highest id that any tab has used. */
  lastId?: number;
  pending?: { id: number; command: Command; forGame?: number };
}

/**
 * An entry, as JSON, that has not been accepted. Even after a refusal a late copy of it may have been, so
 * asking again with its nonce leaves no ghost player.
 */
export interface DoubtfulEntry {
  entry: string;
  nonce: string;
}

/** A host with no lasting identity gives its `bootId` for one, and an older host gives none. */
export interface HostIdentity {
  hostId?: string;
  bootId: string;
}

export class SeatStore {
  /** The identity of the host that was last found at the address, or the address. */
  private host: string;
  /** Removed since the host last said who it is. Another one at the same address refuses every token. */
  private refused: StoredSeat[] = [];
  private seats: StoredSeat[] = [];
  private doubtful?: DoubtfulEntry;

  constructor(
    private storage: TokenStorage | undefined,
    private readonly address = '',
  ) {
    this.host = this.readText(`fogboard.host:${address}`) || address;
  }

  /** Files seats under the host that has answered, so that they follow it to another address. */
  identify({ hostId, bootId }: HostIdentity): void {
    const host = hostId && hostId !== bootId ? hostId : this.address;
    const refused = this.refused.splice(0);
    if (host === this.host) return;
    const known = this.all();
    // Seats under a bare address are from before its host had an identity.
    const own = known.filter((seat) => this.host === this.address || seat.bootId === bootId);
    const { doubtful } = this;
    this.write(
      this.host === this.address ? [] : [...refused, ...known.filter((seat) => !own.includes(seat))],
    );
    [this.host, this.seats] = [host, []];
    const others = this.all().filter(({ token }) => !own.some((seat) => seat.token === token));
    this.doubtful = doubtful;
    this.write([...own, ...others]);
    this.writeText(`fogboard.host:${this.address}`, host);
  }

  /** The latest first. */
  all(): StoredSeat[] {
    if (!this.storage) return this.seats;
    try {
      const record = JSON.parse(this.readText(this.key) ?? 'null');
      if (record?.format !== FORMAT) return this.seats;
      this.seats = (record.seats as StoredSeat[]).filter(isSeat);
      this.doubtful = isDoubtfulEntry(record.doubtful) ? record.doubtful : undefined;
    } catch {
      // A damaged or unreadable record leaves what this client already knows.
    }
    return this.seats;
  }

  get(token: string | undefined): StoredSeat | undefined {
    return this.all().find((seat) => seat.token === token);
  }

  put(seat: Seat): void {
    const others = this.others(seat.token);
    if (others.length >= MAX_SEATS_KEPT) {
      const worths = others.map(worthOf);
      others.splice(worths.lastIndexOf(Math.min(...worths)), 1);
    }
    this.write([{ ...this.get(seat.token), ...seat }, ...others]);
  }

  amend(token: string | undefined, changes: Partial<StoredSeat>): void {
    this.write(this.all().map((seat) => (seat.token === token ? { ...seat, ...changes } : seat)));
  }

  remove(token: string): void {
    this.write(this.others(token));
  }

  /** Like `remove`, but undone if the host turns out to be another one. */
  refuse(token: string): void {
    this.refused.push(...this.all().filter((seat) => seat.token === token));
    this.remove(token);
  }

  doubtfulEntry(): DoubtfulEntry | undefined {
    this.all();
    return this.doubtful;
  }

  setDoubtfulEntry(doubtful: DoubtfulEntry | undefined): void {
    const seats = this.all();
    this.doubtful = doubtful;
    this.write(seats);
  }

  private get key(): string {
    return `fogboard.seats:${this.host}`;
  }

  private others(token: string): StoredSeat[] {
    return this.all().filter((seat) => seat.token !== token);
  }

  private write(seats: StoredSeat[]): void {
    this.seats = seats;
    this.writeText(this.key, JSON.stringify({ format: FORMAT, seats, doubtful: this.doubtful }));
  }

  private readText(key: string): string | null | undefined {
    try {
      return this.storage?.getItem(key);
    } catch {
      return undefined;
    }
  }

  private writeText(key: string, text: string): void {
    try {
      this.storage?.setItem(key, text);
    } catch {
      // Captive-portal windows refuse storage. Play goes on from memory.
      this.storage = undefined;
    }
  }
}

/** The oldest of the least worth makes room. */
function worthOf({ role, phase }: Seat): number {
  if (role === 'SPECTATOR') return 0;
  return hasEnded(phase) ? 1 : phase === 'LOBBY' ? 2 : 3;
}

const isSeat = (seat: Partial<StoredSeat> | null): boolean =>
  [seat?.token, seat?.table, seat?.name].every((field) => typeof field === 'string');

const isDoubtfulEntry = (doubtful?: Partial<DoubtfulEntry> | null): boolean =>
  typeof doubtful?.entry === 'string' && isNonce(doubtful.nonce);
