import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import {
  isByInvitation,
  type Client,
  type Outcome,
  type Player,
  type Role,
  type TableCommand,
} from '#protocol/index.ts';
import { castOf, distinctName } from '#protocol/names.ts';
import { hasEnded, isUnderWay } from '#protocol/result.ts';
import { describeFailure } from '../host/failures.ts';
import { useClient, useHost } from '../host/host.ts';
import { findGame } from '../game/registry.ts';
import { hasCommand, moversOf, winnersOf } from '../game/seats.ts';
import { describeResult, nameAmong } from '../game/words.ts';
import { toast } from '#pwa/ui/toast.ts';
import { t } from './messages.ts';

export const isAway = ({ connected, bot }: Player): boolean => !connected && !bot;

/** For someone who has just asked for a seat. */
export function tellIfWatching({ state }: Client): void {
  if (state.seat?.role === 'SPECTATOR') toast(t('seat.missed'));
}

/** Set while an evening has brought this device to one of its tables. */
export const backToEvening = shallowRef<() => void>();

/** The table on screen, as every game sees it. */
export const useTable = defineStore('table', () => {
  const host = useHost();
  const snapshot = computed(() => host.state?.snapshot ?? undefined);
  const game = computed(() => findGame(snapshot.value?.game));
  const pending = computed(() => host.state?.pending ?? undefined);
  const cast = computed(() => (snapshot.value ? castOf(snapshot.value) : []));
  /** Under the names to show. */
  const players = computed(() =>
    (snapshot.value?.players ?? []).map((player) => ({ ...player, name: distinctName(player, cast.value) })),
  );

  const playerAt = (role: Role | null | undefined): Player | undefined =>
    players.value.find((player) => player.role === role);
  const nameOf = (role: Role): string => nameAmong(cast.value, role);

  /** Undefined for a spectator. */
  const me = computed(() => playerAt(snapshot.value?.role));
  const rivals = computed(() => players.value.filter((player) => player !== me.value));
  const movers = computed(() => (snapshot.value ? moversOf(snapshot.value) : []));
  const winners = computed(() => (snapshot.value ? winnersOf(snapshot.value) : []));
  const myTurn = computed(() => me.value !== undefined && movers.value.includes(me.value.role));
  const isRunning = computed(() => isUnderWay(snapshot.value?.phase));
  const isOver = computed(() => hasEnded(snapshot.value?.phase));

  const isAdjourned = computed(() => snapshot.value?.adjournment?.begun ?? false);
  const byInvitation = computed(() => isByInvitation(snapshot.value?.game) && !snapshot.value?.open);
  /** An evening decides who plays here, and when. */
  const ofEvening = computed(() => snapshot.value?.evening !== undefined);
  const canRelease = computed(
    () =>
      snapshot.value && hasCommand(snapshot.value, 'release') && !ofEvening.value && !snapshot.value.ticking,
  );
  const showsTurn = computed(() => myTurn.value && !game.value?.headline);

  /** Where the game stands, in a few words. */
  const headline = computed(() => {
    // With one rival no name is needed, and a long one would crowd the point off a phone's screen.
    const duel = me.value && rivals.value.length <= 1;
    if (isOver.value) {
      if (winners.value.includes(snapshot.value!.role)) return t('status.youWon');
      return me.value && winners.value.length > 0
        ? t('status.youLost')
        : describeResult({ ...snapshot.value!, players: cast.value });
    }
    if (isRunning.value && game.value?.headline) return game.value.headline(snapshot.value!.view);
    if (myTurn.value) return t('status.yourTurn');
    const [mover, another] = movers.value;
    if (another) return t('status.several', { count: movers.value.length });
    if (mover) return duel ? t('status.theirTurn') : t('status.turn', { name: nameOf(mover) });
    return game.value?.title(snapshot.value?.view) ?? t('title');
  });

  /** Sends a command, and tells the player why if it is refused. */
  async function send<Sent extends TableCommand>(command: Sent): Promise<Outcome<Sent['type']>> {
    const explain = game.value?.explain;
    const outcome = await useClient().send(command);
    const answer = outcome as Outcome;
    // A lost seat has its own notice, and a cancelled command has no screen left to show one on.
    if (!answer.ok && answer.error !== 'cancelled' && answer.error !== 'bad_token') {
      toast(explain?.(answer) ?? describeFailure(answer));
    }
    return outcome;
  }

  const isSending = (type: TableCommand['type']): boolean => pending.value?.type === type;

  return {
    snapshot,
    game,
    pending,
    cast,
    me,
    rivals,
    movers,
    winners,
    myTurn,
    isRunning,
    isOver,
    isAdjourned,
    byInvitation,
    ofEvening,
    canRelease,
    showsTurn,
    headline,
    playerAt,
    nameOf,
    send,
    isSending,
  };
});
