import { useEventListener } from '@vueuse/core';
import { onScopeDispose, shallowRef } from 'vue';
import { readHistory, type Client, type Snapshot } from '#protocol/index.ts';
import { hasEnded } from '#protocol/result.ts';
import { findGame } from '../game/registry.ts';
import { readStored, writeStored } from '#pwa/storage/stored.ts';
import { toast } from '#pwa/ui/toast.ts';
import { FORMAT_NAME, FORMAT_VERSION, type RecordedGame } from '../game/recordedGame.ts';
import { t } from './recorderMessages.ts';
import { findKeptGame, keepGame } from './keptGames.ts';
import { gameIdOf, withSnapshot, type ViewLog } from './viewLog.ts';

/** The game that ended last at the table on screen, once the host has told all that it will. */
export const justEnded = shallowRef<RecordedGame>();

const STORED_LOG = 'sightings';
const isLog = (value: unknown): value is ViewLog =>
  Array.isArray((value as ViewLog | null)?.seen) && Array.isArray((value as ViewLog).players);

export function recordOf(
  { game, role, winner, winners = [], endReason, clock, view }: Snapshot,
  { id, players, seen }: Pick<RecordedGame, 'id' | 'players' | 'seen'>,
): RecordedGame {
  const endedAt = new Date().toISOString();
  return {
    format: FORMAT_NAME,
    version: FORMAT_VERSION,
    id,
    game,
    endedAt,
    role,
    players,
    winner,
    ...(winners.length > 1 && { winners }),
    endReason,
    ...(clock && { clock }),
    view,
    seen,
  };
}

/** Keeps what the device saw at once, and the host's history in its place if all of that arrives. */
async function keepEnded(client: Client, snapshot: Snapshot, log: ViewLog): Promise<RecordedGame> {
  const reading = readHistory(client, snapshot.gameId);
  let game = (await findKeptGame(log.id)) ?? recordOf(snapshot, log);
  let kept = await keepGame(game);
  const read = await reading;
  if (read.ok && !game.history && !findGame(game.game)?.isCut?.(read.history, game.view)) {
    game = { ...game, history: read.history, seen: undefined };
    kept = await keepGame(game);
  }
  if (!kept) toast(t('refused'));
  return game;
}

/** Records the games that `client` sees, for as long as the calling screen lasts. */
export function useRecorder(client: Client): void {
  let log = readStored(STORED_LOG, isLog);
  let last: Snapshot | undefined;
  let endedId: string | undefined;

  /** The table may have gone on to its lobby or to a rematch before this screen opened. */
  function recallLastGame(snapshot: Snapshot): void {
    endedId = justEnded.value = undefined;
    const gameId = snapshot.gameId - (snapshot.phase === 'LOBBY' ? 0 : 1);
    void findKeptGame(gameIdOf({ ...snapshot, gameId })).then((game) => {
      if (!endedId && last?.table === snapshot.table) justEnded.value = game;
    });
  }

  function follow({ snapshot }: Client['state']): void {
    if (!snapshot || snapshot === last || !findGame(snapshot.game)?.loadViewer) return;
    if (snapshot.table !== last?.table) recallLastGame(snapshot);
    last = snapshot;
    const id = gameIdOf(snapshot);
    if (id === endedId) return void (log &&= { ...log, version: snapshot.version });
    log = withSnapshot(log, snapshot);
    if (!hasEnded(snapshot.phase)) return;
    endedId = id;
    justEnded.value = undefined;
    void keepEnded(client, snapshot, log).then((game) => id === endedId && (justEnded.value = game));
  }

  /** A reload in the middle of a game must not lose its first half. */
  function storeLog(): void {
    if (last) writeStored(STORED_LOG, log?.id === endedId ? null : log);
  }

  follow(client.state);
  const stop = client.subscribe(follow);
  useEventListener(document, 'visibilitychange', storeLog);
  useEventListener(window, 'pagehide', storeLog);
  onScopeDispose(() => {
    stop();
    storeLog();
    last = endedId = justEnded.value = undefined;
  });
}
