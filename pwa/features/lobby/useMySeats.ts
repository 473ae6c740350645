import { useIntervalFn } from '@vueuse/core';
import { computed, onScopeDispose, shallowRef, watch, watchEffect, type ComputedRef } from 'vue';
import type { Seat } from '#protocol/index.ts';
import { hasEnded, isUnderWay } from '#protocol/result.ts';
import { waitingGames } from '#pwa/kit/feedback/waitingGames.ts';
import { useClient, useHost } from '#pwa/kit/host/host.ts';

const REFRESH_MS = 3000;

export interface MySeat extends Seat {
  /** Undefined until the host has said. */
  held?: boolean;
  waitsForMe?: boolean;
  adjourned?: boolean;
  /** As this device last saw it, so that a row does not vanish under a finger. */
  unfinished: boolean;
}

/** Such a seat stays in the list once it is gone, until the player has seen why. */
const isMissed = ({ phase, offeredUntil }: Seat): boolean => isUnderWay(phase) || offeredUntil !== undefined;

/** This device's seats at the host, and how they stand. It goes on asking in a hidden tab. */
export function useMySeats(): ComputedRef<MySeat[]> {
  const host = useHost();
  const client = useClient();
  const news = shallowRef(new Map<string, Partial<MySeat>>());
  const players = (): Seat[] => client.seats().filter(({ role }) => role !== 'SPECTATOR');

  async function refresh(): Promise<void> {
    const seats = players();
    if (!host.reachable || seats.length === 0) return;
    const answer = await client.peek(seats.map(({ token }) => token));
    if (!answer.ok) return;
    if (host.health && host.health.keeping !== 'newer' && host.health.keeping !== 'failed') {
      for (const [index, seat] of seats.entries()) {
        if (answer.seats[index]?.held === false && !isMissed(seat)) client.forget(seat.token);
      }
    }
    news.value = new Map(seats.map(({ token }, index) => [token, answer.seats[index] ?? {}]));
  }
  useIntervalFn(refresh, REFRESH_MS);
  watch([() => host.reachable, () => host.health], refresh, { immediate: true });

  const seats = computed(() => {
    const { health } = host;
    const told = news.value;
    // The first release cannot be asked, and forgot its seats at every start.
    const isStale = ({ bootId }: Seat): boolean =>
      Boolean(health && !health.keeping && bootId !== health.bootId);
    return players()
      .filter((seat) => !isStale(seat))
      .map((seat) => ({ ...seat, ...told.get(seat.token), unfinished: !hasEnded(seat.phase) }));
  });

  watchEffect(
    () => (waitingGames.value = seats.value.filter((seat) => seat.unfinished && seat.waitsForMe).length),
  );
  onScopeDispose(() => (waitingGames.value = 0));
  return seats;
}
