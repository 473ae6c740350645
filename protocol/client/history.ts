import type { Client } from './client.ts';
import { failure, type Failure, type Outcome } from './types.ts';

/** A long game has more pages than a host allows in a burst, and the player's own commands need room too. */
const QUICK_PAGES = 8;
const PAGE_PAUSE_MS = 100;
const REFUSED_PAUSE_MS = 500;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Reads every page of a game's history, and joins each of its lists. */
export async function readHistoryLists(
  client: Pick<Client, 'send' | 'state'>,
  gameId: number,
): Promise<{ ok: true; lists: Record<string, unknown[]> } | Failure> {
  const table = client.state.seat?.table;
  const lists: Record<string, unknown[]> = {};
  for (let next: number | null = 0, pages = 0; next !== null;) {
    if (client.state.seat?.table !== table) return failure('cancelled');
    const page: Outcome<'history'> = await client.send({ type: 'history', gameId, after: next });
    if (page.ok) {
      for (const [name, items] of Object.entries(page)) {
        if (Array.isArray(items)) (lists[name] ??= []).push(...items);
      }
      next = page.next;
      if (++pages > QUICK_PAGES) await pause(PAGE_PAUSE_MS);
    } else if (page.error === 'rate_limited') await pause(REFUSED_PAUSE_MS);
    else return page;
  }
  return { ok: true, lists };
}
