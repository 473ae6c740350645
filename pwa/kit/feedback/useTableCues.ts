import { useEventListener } from '@vueuse/core';
import { watch } from 'vue';
import type { Snapshot } from '#protocol/index.ts';
import { isUnderWay } from '#protocol/result.ts';
import { moversOf, winnersOf } from '../game/seats.ts';
import { describeResult, t } from '../game/words.ts';
import { allowCues, cue } from './cue.ts';
import { moment } from './moment.ts';

type Ending = 'victory' | 'defeat' | 'over';

/** The cue that every game shares, for a step from one snapshot to the next. */
export function cueBetween(before: Snapshot, now: Snapshot): 'turn' | Ending | undefined {
  const { table, phase, role, gameId } = now;
  if (before.table !== table) return undefined;
  if (phase === 'FINISHED' && isUnderWay(before.phase)) {
    if (winnersOf(now).length === 0 || role === 'SPECTATOR') return 'over';
    return winnersOf(now).includes(role) ? 'victory' : 'defeat';
  }
  const wasToMove = before.gameId === gameId && moversOf(before).includes(role);
  return moversOf(now).includes(role) && !wasToMove ? 'turn' : undefined;
}

/** Onlookers cheer whoever won. */
function showEnding(ending: Ending, snapshot: Snapshot): void {
  const result = describeResult(snapshot);
  if (ending === 'over') moment(winnersOf(snapshot).length > 0 ? 'victory' : 'over', { word: result });
  else moment(ending, { word: t(ending), detail: result });
}

/** Lets a table's screen make sound, and marks the player's turn and the end. */
export function useTableCues(snapshot: () => Snapshot | null | undefined): void {
  useEventListener(['pointerup', 'keydown'], allowCues, { capture: true, passive: true });
  // The tap that led here counts too, where the browser remembers it.
  if (navigator.userActivation?.hasBeenActive) allowCues();

  // After the game's own watchers, so that a shot sounds before the turn that it passes.
  watch(
    snapshot,
    (now, before) => {
      const name = now && before && cueBetween(before, now);
      if (name === 'turn') cue(name);
      else if (name) showEnding(name, now);
    },
    { flush: 'post' },
  );
}
