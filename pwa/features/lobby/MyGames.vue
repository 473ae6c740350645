<script setup lang="ts">
import { namesToldApart } from '#protocol/names.ts';
import { hasEnded } from '#protocol/result.ts';
import { titleOf as gameTitle } from '#pwa/kit/game/words.ts';
import UiButton from '#pwa/ui/UiButton.vue';
import UiCard from '#pwa/ui/UiCard.vue';
import { t } from './messages.ts';
import TableRow from './TableRow.vue';
import type { MySeat } from './useMySeats.ts';

defineProps<{ seats: MySeat[] }>();

const titleOf = ({ players = [], table }: MySeat): string =>
  players.length > 1 ? namesToldApart(players).join(t('list.versus')) : t('list.yours', { code: table });

function statusOf({ held, phase, waitsForMe, adjourned }: MySeat): string | undefined {
  if (held === undefined) return undefined;
  if (!held) return t('mine.gone');
  if (hasEnded(phase)) return t('list.finished');
  if (waitsForMe) return t('mine.waits');
  return t(adjourned ? 'mine.adjourned' : phase === 'LOBBY' ? 'mine.lobby' : 'mine.theirs');
}

const detailOf = (seat: MySeat): string =>
  [gameTitle(seat.game, seat.options), statusOf(seat) ?? []].flat().join(' · ');
</script>

<template>
  <UiCard v-if="seats.length > 0" :title="t('mine.title')">
    <ul class="stack">
      <TableRow
        v-for="seat in seats"
        :key="seat.token"
        v-slot="{ id }"
        :title="titleOf(seat)"
        :detail="detailOf(seat)"
        :urgent="seat.waitsForMe"
      >
        <UiButton
          :variant="seat.waitsForMe ? 'accent' : 'secondary'"
          :to="{ name: 'table', params: { id: seat.table } }"
          :aria-describedby="id"
        >
          {{ t(seat.held === false ? 'mine.why' : 'list.return') }}
        </UiButton>
      </TableRow>
    </ul>
  </UiCard>
</template>
