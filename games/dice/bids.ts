/** What follows from a view's bids and dice, for every kind of client. */
import type { Bid, Round, View } from './schema.ts';

export type Claim = Pick<Bid, 'count' | 'face'>;

export const diceInPlay = ({ counts }: View): number => counts.reduce((sum, count) => sum + count, 0);
export const facesOf = ({ wildOnes }: View): number[] => [1, 2, 3, 4, 5, 6].slice(wildOnes ? 1 : 0);
export const leastCount = ({ bid }: View, face: number): number =>
  bid ? bid.count + Number(face <= bid.face) : 1;

export const counts = (die: number, face: number, wildOnes: boolean): boolean =>
  die === face || (wildOnes && die === 1);
export const matches = (dice: number[], face: number, wildOnes: boolean): number =>
  dice.filter((die) => counts(die, face, wildOnes)).length;

export const hasLostDice = (before: View, now: View): boolean =>
  now.counts.some((count, seat) => count < before.counts[seat]!);

/** The bid that a round's challenger doubted, and how many dice bore it out. */
export function verdictOf(
  { bids, dice, challenger }: Round,
  wildOnes: boolean,
): (Bid & { found: number }) | undefined {
  const bid = challenger ? bids[bids.length - 1] : undefined;
  return bid && { ...bid, found: matches(dice.flat(), bid.face, wildOnes) };
}

/** Every legal bid, the least first. */
export const raises = (view: View): Claim[] =>
  Array.from({ length: diceInPlay(view) }, (_, index) => index + 1).flatMap((count) =>
    facesOf(view).flatMap((face) => (count >= leastCount(view, face) ? { count, face } : [])),
  );
