import { refAutoReset } from '@vueuse/core';
import { watch, type Ref } from 'vue';
import type { Role } from '#protocol/index.ts';
import { cue } from '#pwa/kit/feedback/cue.ts';
import { moment } from '#pwa/kit/feedback/moment.ts';
import { hasLostDice, verdictOf } from '../bids.ts';
import type { Round, View } from '../schema.ts';
import { t } from './messages.ts';

const SHOWN_MS = 7000;
const DIE = 'M4 4h16v16H4zM8.5 8.5h0M15.5 15.5h0M12 12h0';

/** The round that has just ended, for long enough to count its dice. It also sounds each bid. */
export function useShowdown(view: () => View, viewer: Role): Ref<Round | null> {
  const shown = refAutoReset<Round | null>(null, SHOWN_MS);
  watch(view, (now, before) => {
    const hasEnded = now.lastRound && hasLostDice(before, now);
    const verdict = hasEnded && verdictOf(now.lastRound!, now.wildOnes);
    if (verdict) {
      shown.value = now.lastRound;
      const word = t(verdict.found < verdict.count ? 'lie' : 'truth');
      moment('hit', { word, emblem: DIE, against: now.lastRound!.loser === viewer });
    } else if (now.bid && (now.bid.count !== before.bid?.count || now.bid.face !== before.bid.face))
      cue('move');
  });
  return shown;
}
