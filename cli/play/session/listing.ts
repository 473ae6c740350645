import type { Listing } from '#protocol/index.ts';
import { namesToldApart } from '#protocol/names.ts';
import { isUnderWay } from '#protocol/result.ts';
import type { Session } from './session.ts';

/** The names come last, since their width on screen is unknown. */
export function describeTable({ games }: Session, listing: Listing, index: number): string {
  const { table, game, phase, players, freeSeats } = listing;
  const busy = isUnderWay(phase) ? 'playing' : phase === 'LOBBY' ? 'full' : 'finished';
  const state = phase === 'LOBBY' && freeSeats > 0 ? `${freeSeats} free` : busy;
  const title = games.get(game)?.title ?? game;
  return `${String(index + 1).padStart(2)}  ${table}  ${title.padEnd(11)} ${state.padEnd(9)} ${namesToldApart(players).join(', ')}`;
}
