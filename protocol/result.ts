import type { Snapshot } from './schema/index.ts';

/** The game broke off with no winner, which is not a draw. */
export const isVoid = ({ winner, endReason }: Pick<Snapshot, 'winner' | 'endReason'>): boolean =>
  !winner && (endReason === 'abandoned' || endReason === 'ai_unavailable');
