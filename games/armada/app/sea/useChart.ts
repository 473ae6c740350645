import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { Snapshot } from '#protocol/index.ts';
import { hasEnded } from '#protocol/result.ts';
import type { Onlooker } from '../words/events.ts';
import { chartOf, type Chart } from './chart.ts';
import { BLANK, marksOf, remember } from './memory.ts';
import { storedMarks } from './storedMarks.ts';

type Seen = Pick<Snapshot<'armada'>, 'view' | 'role' | 'phase'>;

/** Follows the snapshots of one game, and gives what `ArmadaSea` draws. With a `key` its marks outlast a reload. */
export function useChart(snapshot: () => Seen, nameOf: Onlooker['nameOf'], key?: string): ComputedRef<Chart> {
  const memory = shallowRef({ ...BLANK, ...(key && storedMarks.load(key)) });
  watch(
    () => snapshot().view,
    (view, before) => {
      const { role } = snapshot();
      memory.value = remember(memory.value, before, view, role);
      if (key && view.level !== 'skirmish') storedMarks.save(key, marksOf(memory.value, view, role));
    },
    { immediate: true },
  );

  return computed(() => {
    const { view, role, phase } = snapshot();
    return chartOf({ view, viewer: role, revealed: hasEnded(phase), nameOf }, memory.value);
  });
}
