<script setup lang="ts">
import { computed, ref } from 'vue';
import { ownGame, type EveningSnapshot, type Pairing } from '#protocol/index.ts';
import { attempt } from '#pwa/kit/host/attempt.ts';
import UiButton from '#pwa/ui/UiButton.vue';
import UiDialog from '#pwa/ui/UiDialog.vue';
import { t } from './messages.ts';
import { useEvening } from './useEvening.ts';
import { guestName, pairingText, secondName } from './words.ts';

const props = defineProps<{ snapshot: EveningSnapshot; pairing: Pairing }>();

const { evening, send } = useEvening();
const view = computed(() => props.snapshot.view);
const deciding = ref(false);

const outcomes = computed(() => {
  const win = (name: string): string => t('organise.outcome.win', { name });
  const first = { first: win(guestName(view.value, props.pairing.first)) };
  const ofTwo = { second: win(secondName(view.value, props.pairing)), draw: t('organise.outcome.draw') };
  return {
    ...first,
    ...(view.value.format !== 'one_table' && ofTwo),
    neither: t('organise.outcome.neither'),
  };
});

async function decide(outcome: Pairing['outcome']): Promise<void> {
  deciding.value = false;
  await send({ type: 'setResult', pairing: props.pairing.number, outcome });
}

async function watchTable(table: string): Promise<void> {
  if (!(await attempt(evening.watch(table)))) evening.back();
}
</script>

<template>
  <UiButton
    v-if="pairing.table && pairing.outcome === 'pending' && view.you !== null && !ownGame(view)"
    icon="eye"
    :label="`${t('watch')}: ${pairingText(view, pairing)}`"
    @click="watchTable(pairing.table)"
  />
  <UiButton
    v-if="pairing.table && snapshot.role === 'PLAYER_1'"
    variant="quiet"
    icon="flag"
    :label="`${t('organise.result')}: ${pairingText(view, pairing)}`"
    @click="deciding = true"
  />
  <UiDialog v-if="deciding" :title="t('organise.result')" @close="deciding = false">
    <UiButton v-for="(label, outcome) in outcomes" :key="outcome" @click="decide(outcome)">{{
      label
    }}</UiButton>
  </UiDialog>
</template>
