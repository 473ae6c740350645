import { COMPUTER_LIMITS } from '#firmware/wasm/limits.ts';
import { MemoryStore } from '#firmware/wasm/memoryStore.ts';
import type { Engine } from '#firmware/wasm/records.ts';
import { Referee, type RefereeOptions } from '#firmware/wasm/referee.ts';
import { Worth, type Change, type KeptTable } from '#firmware/wasm/store.ts';
import { bytesOf, hexOf } from '#protocol/codec/packed.ts';
import type { KeptGame, StoredGame } from './savedGame.ts';

type Keep = (game: KeptGame | null) => Promise<void>;

/** Damaged storage may hold anything. */
const storedBytes = (hex: unknown): Uint8Array => bytesOf(String(hex));

/** Hands the newest table to the page. One that it has replaced is never handed over again. */
class PageStore extends MemoryStore {
  /** The page's seats are filed under no identity. */
  override hostId = '0'.repeat(16);
  private newest?: string;

  constructor(
    private readonly keep: Keep,
    private readonly replaced: (table: string) => void,
  ) {
    super();
  }

  open({ table: id, record, keys, start }: KeptGame): void {
    this.start = (start >>> 0) + 1;
    this.newest = id;
    void super.write([
      {
        id,
        record: storedBytes(record),
        keys: [keys].flat().map(storedBytes),
        sameKeys: false,
        maker: 0,
        worth: 0,
      },
    ]);
  }

  override async write(changes: Change[]): Promise<void> {
    const before = this.newest;
    for (const { id, record } of changes) if (record && !this.tables.has(id)) this.newest = id;
    void super.write(changes);
    const change = changes.find(({ id }) => id === this.newest);
    if (change) await this.keep(change.record ? this.describe(change) : null);
    if (before && before !== this.newest) this.replaced(before);
  }

  private describe({ id, record, keys, worth }: KeptTable): KeptGame {
    return {
      table: id,
      record: hexOf(record),
      keys: keys.map(hexOf),
      running: worth >= Worth.againstBots,
      start: this.start,
    };
  }
}

/** A damaged game leaves its token void, and the table's screen says so. */
export async function openPageReferee(
  engine: Engine,
  saved: StoredGame | undefined,
  keep: Keep,
  options: Pick<RefereeOptions, 'version' | 'clock'>,
): Promise<Referee> {
  const store = new PageStore(keep, (table) => void referee.operator.closeTable(table).catch(() => {}));
  if (saved && 'record' in saved) store.open(saved);
  const limits = { ...COMPUTER_LIMITS, tables: 4, clients: 4 };
  const referee: Referee = new Referee(engine, {
    ...options,
    host: 'page',
    limits,
    limitRates: false,
    store,
  });
  if (saved && !('record' in saved)) await referee.operator.load(saved).catch(() => {});
  return referee;
}
