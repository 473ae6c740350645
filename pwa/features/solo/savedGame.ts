import type { SavedGame } from '#firmware/wasm/saved.ts';
import type { GameName } from '#protocol/index.ts';
import { isUnderWay } from '#protocol/result.ts';
import { readStored, storageKey, writeStored } from '#pwa/storage/stored.ts';

const NAME = 'solo';
export const SAVED_GAME_KEY = storageKey(NAME);

/** The page's store holds one table. Its bytes are in hex. */
export interface KeptGame {
  table: string;
  record: string;
  keys: string[];
  running: boolean;
  start: number;
  /** These two name the game on other screens, and come with its first snapshot. */
  game?: GameName;
  state?: object;
}

/** The first release stored a saved table instead. */
export type StoredGame = KeptGame | SavedGame;

/** The referee checks the rest when it opens the game. */
const isStored = (value: unknown): value is StoredGame =>
  /^[a-z\d]{8}$/.test(String((value as Partial<StoredGame> | null)?.table));

export const readSavedGame = (): StoredGame | undefined => readStored(NAME, isStored);

export function readUnfinishedGame(): StoredGame | undefined {
  const saved = readSavedGame();
  const running = saved && ('record' in saved ? saved.running : isUnderWay(saved.seating?.phase));
  return running ? saved : undefined;
}

export const writeSavedGame = (saved: StoredGame | null): void => writeStored(NAME, saved);
