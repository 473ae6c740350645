import type { Failure } from '#protocol/index.ts';
import { toast } from '#pwa/ui/toast.ts';
import { describeFailure } from './failures.ts';

/** Resolves to nothing if it is refused, and then tells the player why. */
export async function attempt<Result extends { ok: true }>(
  outcome: Promise<Result | Failure>,
): Promise<Result | undefined> {
  const answer = await outcome;
  if (answer.ok) return answer;
  if (answer.error !== 'cancelled') toast(describeFailure(answer));
  return undefined;
}
