import type { Phase, Snapshot } from './schema/index.ts';
import { gameSpecs } from './schema/registry.ts';

const VOID_ENDINGS = ['abandoned', ...gameSpecs.flatMap(({ voidEndings = [] }) => voidEndings)];

export const isUnderWay = (phase?: Phase): boolean => phase === 'PREPARING' || phase === 'IN_PROGRESS';
export const hasEnded = (phase?: Phase): boolean => phase === 'FINISHED' || phase === 'REMATCH_WAIT';

/** The game broke off with no winner, which is not a draw. */
export const isVoid = ({ winner, endReason }: Pick<Snapshot, 'winner' | 'endReason'>): boolean =>
  !winner && VOID_ENDINGS.some((reason) => reason === endReason);

/** Nobody left the table, so it was a player's time to reconnect that ran out. */
export const isTimedOut = ({ endReason, winner, players, seats }: Snapshot): boolean =>
  endReason === 'abandoned' && winner !== null && players.length === seats;
