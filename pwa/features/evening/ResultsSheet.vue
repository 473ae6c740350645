<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { readGames, readResults, resultsCsv, standingsCsv } from '#protocol/index.ts';
import type { EveningSnapshot, Pairing, PlayedGame, Results } from '#protocol/index.ts';
import { castOf } from '#protocol/names.ts';
import { attempt } from '#pwa/kit/host/attempt.ts';
import type { RecordedGame } from '#pwa/kit/game/recordedGame.ts';
import { findGame } from '#pwa/kit/game/registry.ts';
import { recordOf } from '#pwa/kit/replay/useRecorder.ts';
import { saveFile } from '#pwa/ui/saveFile.ts';
import { toast } from '#pwa/ui/toast.ts';
import UiButton from '#pwa/ui/UiButton.vue';
import UiCard from '#pwa/ui/UiCard.vue';
import UiSpinner from '#pwa/ui/UiSpinner.vue';
import { t } from './messages.ts';
import PairingActions from './PairingActions.vue';
import PairingList from './PairingList.vue';
import StandingsTable from './StandingsTable.vue';
import { useEvening } from './useEvening.ts';

const props = defineProps<{ snapshot: EveningSnapshot }>();

const { evening, title, reading } = useEvening();
const view = computed(() => props.snapshot.view);
const results = shallowRef<Results>();
const notation = computedAsync(
  async () => (await findGame(view.value.game)?.loadViewer?.())?.default.notation,
);

// Comings and goings change the view too, but no result.
watch(
  () => JSON.stringify([view.value.pairings, view.value.standings.map(({ halfPoints }) => halfPoints)]),
  async () => (results.value = (await attempt(readResults(evening))) ?? results.value),
  { immediate: true },
);

const save = (ending: string, type: string, text: string): void =>
  saveFile(`fogboard-${view.value.game}-evening-${ending}`, type, text);
const print = (): void => window.print();

/** The result is the evening's, which the organiser may have corrected. */
function asRecorded({ snapshot, history }: PlayedGame, { outcome, was }: Pairing): RecordedGame {
  const game = { ...recordOf(snapshot, { id: '', players: castOf(snapshot) }), history };
  if (!was) return game;
  const winner = outcome === 'first' ? 'PLAYER_1' : outcome === 'second' ? 'PLAYER_2' : null;
  return { ...game, winner, endReason: outcome === 'neither' ? 'abandoned' : 'decided' };
}

async function saveGames(): Promise<void> {
  const { name, type, write } = notation.value!;
  const finished = results.value!.pairings.filter(({ table, outcome }) => table && outcome !== 'pending');
  reading.value = true;
  const read = await attempt(readGames(evening, finished));
  reading.value = false;
  if (!read) return;
  const texts = finished.flatMap((pairing) => {
    const played = read.games.get(pairing.table!);
    return played ? write(asRecorded(played, pairing), pairing.round) : [];
  });
  save(`games.${name.toLowerCase()}`, type, texts.join(''));
  if (texts.length < finished.length) toast(t('results.missing', { count: finished.length - texts.length }));
}
</script>

<template>
  <div v-if="results" class="row">
    <UiButton icon="print" @click="print">{{ t('results.print') }}</UiButton>
    <UiButton icon="download" @click="save('results.csv', 'text/csv', resultsCsv({ ...results, view }))">{{
      t('results.games')
    }}</UiButton>
    <UiButton icon="download" @click="save('standings.csv', 'text/csv', standingsCsv(view))">{{
      t('results.standings')
    }}</UiButton>
    <UiButton v-if="notation && view.you !== null" icon="download" :busy="reading" @click="saveGames">
      {{ t('results.notation', { name: notation.name }) }}
    </UiButton>
  </div>
  <UiSpinner v-else />
  <UiCard :title="`${title} · ${t(`format.${view.format}`)}`"
    ><StandingsTable :view with-tie-breaks
  /></UiCard>
  <template v-if="results">
    <UiCard v-for="round in view.round" :key="round" :title="t('round', { round })">
      <PairingList
        v-slot="{ pairing }"
        :view
        :pairings="results.pairings.filter((each) => each.round === round)"
      >
        <PairingActions :snapshot :pairing />
      </PairingList>
    </UiCard>
  </template>
</template>
