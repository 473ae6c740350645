import { computed, type ComputedRef } from 'vue';
import type { GameName, Snapshot } from '#protocol/index.ts';
import type { Scene } from '../game/contract.ts';
import { useTable } from './table.ts';

/** The table on screen, as a position to draw. */
export function useScene<Game extends GameName>(
  snapshot: () => Pick<Snapshot, 'role'> & Pick<Scene<Game>, 'view'>,
): ComputedRef<Scene<Game>> {
  const table = useTable();
  return computed(() => {
    const { view, role } = snapshot();
    return { view, viewer: role, revealed: table.isOver, nameOf: table.nameOf };
  });
}
