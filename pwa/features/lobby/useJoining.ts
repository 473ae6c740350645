import { reactive, ref } from 'vue';
import { useRouter } from 'vue-router';
import { MAX_NAME_LENGTH, type Failure, type Outcome } from '#protocol/index.ts';
import { describeFailure } from '#pwa/kit/host/failures.ts';
import { useClient, useHost } from '#pwa/kit/host/host.ts';
import { tellIfWatching } from '#pwa/kit/table/table.ts';
import { playerName } from '#pwa/storage/settings.ts';
import { t } from './messages.ts';

type Attempt = (name: string) => Promise<Outcome<'create' | 'join' | 'pair'>>;
/** Words for the refusals that it knows better than `describeFailure`. */
type OwnWords = (failure: Failure) => string | undefined;

export interface Joining {
  /** Which of the screen's ways in is waiting for the host. */
  busy?: string;
  /** A new object at each refusal, so the field takes the focus again. */
  nameError?: { text: string };
  error?: string;
  /** Gets a seat under the player's name and opens its table. Resolves to whether that worked. */
  enter(way: string, attempt: Attempt, ownWords?: OwnWords): Promise<boolean>;
  /** The same for a table that exists. A host makes a spectator of someone who finds no free seat. */
  join(way: string, table: string, as: 'player' | 'spectator'): Promise<void>;
}

function checkName(name: string): string | undefined {
  if (name === '') return t('name.empty');
  return [...name].length > MAX_NAME_LENGTH ? t('name.long', { max: MAX_NAME_LENGTH }) : undefined;
}

/** What every way into a table shares. `replace` keeps the present screen out of the history. */
export function useJoining({ replace = false } = {}): Joining {
  const host = useHost();
  const client = useClient();
  const router = useRouter();
  const busy = ref<string>();
  const nameError = ref<{ text: string }>();
  const error = ref<string>();

  async function enter(way: string, attempt: Attempt, ownWords?: OwnWords): Promise<boolean> {
    const explain = (failure: Failure): string => ownWords?.(failure) ?? describeFailure(failure);
    if (busy.value) return false;
    const name = host.inPage ? t('name.solo') : playerName.value.normalize().trim();
    const problem = checkName(name);
    nameError.value = problem ? { text: problem } : undefined;
    error.value = undefined;
    if (problem) return false;

    busy.value = way;
    const outcome = await attempt(name);
    const state = outcome.ok ? await client.until(({ seat, lost }) => seat ?? lost) : undefined;
    if (state?.seat) {
      await router.push({ name: host.inPage ? 'solo' : 'table', params: { id: state.seat.table }, replace });
    } else if (!outcome.ok && outcome.error === 'bad_name') nameError.value = { text: explain(outcome) };
    else if (!outcome.ok && outcome.error !== 'cancelled') error.value = explain(outcome);
    busy.value = undefined;
    return outcome.ok;
  }

  async function join(way: string, table: string, as: 'player' | 'spectator'): Promise<void> {
    const noPlace: OwnWords = ({ error }) =>
      as === 'spectator' && error === 'table_full' ? t('invited.noPlace') : undefined;
    const joined = await enter(way, (name) => client.join({ table, as, name }), noPlace);
    if (joined && as === 'player') tellIfWatching(client);
  }

  return reactive({ busy, nameError, error, enter, join });
}
