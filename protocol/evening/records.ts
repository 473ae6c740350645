/** All that an evening has on record, read through its one client. */
import { readHistory, type History } from '../client/history.ts';
import type { Failure } from '../client/types.ts';
import { bytesOf, Reader } from '../codec/packed.ts';
import { unpack } from '../codec/unpack.ts';
import { games, type EveningView, type Options, type Pairing, type Snapshot } from '../schema/index.ts';
import type { Evening } from './evening.ts';

export interface Results {
  view: EveningView;
  /** Of all rounds, pending ones included. */
  pairings: Pairing[];
}

/** A finished game as a spectator sees it, which is what PGN is made from. */
export interface PlayedGame {
  snapshot: Snapshot;
  history: History;
}

export const readResults = (evening: Evening): Promise<({ ok: true } & Results) | Failure> =>
  evening.errand(async () => {
    const { client } = evening;
    const read = await readHistory(client, 0);
    if (!read.ok) return read;
    const pairings = read.history.events as unknown as Pairing[];
    return { ok: true as const, view: evening.state.snapshot!.view, pairings };
  });

/** The options that the organiser chose for the game, its clock among them. */
export async function readGameOptions(evening: Evening): Promise<{ ok: true; options: Options } | Failure> {
  const outcome = await evening.send({ type: 'gameOptions' });
  if (!outcome.ok) return outcome;
  const { options } = games[evening.state.snapshot!.view.game];
  return { ok: true, options: unpack(new Reader(bytesOf(outcome.packed)), options) as Options };
}

/** By table. A game is missing if it was decided before it began, or the host no longer has it. */
export const readGames = (
  evening: Evening,
  pairings: Pairing[],
): Promise<{ ok: true; games: Map<string, PlayedGame> } | Failure> =>
  evening
    .errand(async (visit) => {
      const played = new Map<string, PlayedGame>();
      for (const { table, outcome } of pairings) {
        if (!table || outcome === 'pending' || played.has(table)) continue;
        const joined = await visit(table);
        if (!joined.ok && joined.error === 'no_such_table') continue;
        if (!joined.ok) return joined;
        const snapshot = joined.snapshot!;
        const read = await readHistory(evening.client, snapshot.gameId);
        if (!read.ok) return read;
        played.set(table, { snapshot, history: read.history });
      }
      return { ok: true as const, games: played };
    })
    .finally(() => evening.state.at === 'watching' && evening.back());
