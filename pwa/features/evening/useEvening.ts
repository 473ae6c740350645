import { computed, inject, onScopeDispose, provide, shallowRef, type InjectionKey, type Ref } from 'vue';
import { titleOf } from '#pwa/kit/game/words.ts';
import {
  Evening,
  readGameOptions,
  type Options,
  type EveningCommand,
  type EveningState,
} from '#protocol/index.ts';
import { attempt } from '#pwa/kit/host/attempt.ts';
import { useClient } from '#pwa/kit/host/host.ts';
import { backToEvening } from '#pwa/kit/table/table.ts';

export interface Room {
  evening: Evening;
  state: Ref<EveningState>;
  /** Of the game, as the organiser set it up. */
  title: Readonly<Ref<string>>;
  /** The client goes from table to table for their records, which is nothing to look at. */
  reading: Ref<boolean>;
  /** Tells the guest why, if it is refused. */
  send(command: EveningCommand): Promise<unknown>;
}

const ROOM: InjectionKey<Room> = Symbol('evening');
/** Long enough to see how a game ended. */
const LINGER_MS = 8000;

/** Follows the evening that the client is at, for as long as the calling screen lasts. */
export function provideEvening(): Room {
  const evening = new Evening(useClient(), { lingerMs: LINGER_MS });
  const state = shallowRef(evening.state);
  evening.subscribe((changed) => (state.value = changed));
  backToEvening.value = () => evening.back();
  onScopeDispose(() => {
    evening.stop();
    backToEvening.value = undefined;
  });
  const send: Room['send'] = (command) => attempt<{ ok: true }>(evening.send(command));
  const options = shallowRef<Options>();
  void readGameOptions(evening).then((read) => (options.value = read.ok ? read.options : {}));
  const title = computed(() =>
    options.value ? titleOf(state.value.snapshot!.view.game, options.value) : '',
  );
  const room = { evening, state, title, reading: shallowRef(false), send };
  provide(ROOM, room);
  return room;
}

export const useEvening = (): Room => inject(ROOM)!;
