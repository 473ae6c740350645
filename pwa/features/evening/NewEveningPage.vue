<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { games, type EveningPlan, type FieldsOf, type Options, type TimeControl } from '#protocol/index.ts';
import ClockChoice from '#pwa/kit/game/ClockChoice.vue';
import { hasOption } from '#pwa/kit/game/registry.ts';
import { useClient, useHost } from '#pwa/kit/host/host.ts';
import HostNotice from '#pwa/kit/host/HostNotice.vue';
import { ownerKey } from '#pwa/kit/host/ownerKey.ts';
import UiButton from '#pwa/ui/UiButton.vue';
import UiCard from '#pwa/ui/UiCard.vue';
import UiChoice from '#pwa/ui/UiChoice.vue';
import UiNotice from '#pwa/ui/UiNotice.vue';
import UiPage from '#pwa/ui/UiPage.vue';
import { useChosenGame } from '../lobby/chosenGame.ts';
import GamePicker from '../lobby/GamePicker.vue';
import NameField from '../lobby/NameField.vue';
import { useJoining } from '../lobby/useJoining.ts';
import { t } from './messages.ts';

const SWISS_ROUNDS = [3, 4, 5, 7, 9];

const host = useHost();
const client = useClient();
const joining = useJoining({ replace: true });
const { game } = useChosenGame();
const options = ref<Options>({});
const clock = ref<TimeControl>();
const format = ref<EveningPlan['format']>('round_robin');
const rounds = ref(5);
const playing = ref(true);

const formats = computed((): EveningPlan['format'][] => {
  const { seats, commands } = games[game.value.name];
  return [
    ...(seats.max > 2 && 'start' in commands ? (['one_table'] as const) : []),
    ...(seats.min === 2 ? (['round_robin', 'swiss', 'knock_out'] as const) : []),
  ];
});
watch(game, () => ([options.value, clock.value, format.value] = [{}, undefined, formats.value[0]!]), {
  immediate: true,
});

function create(): unknown {
  const fields = {
    game: game.value.name,
    options: { ...options.value, clock: clock.value },
    evening: {
      format: format.value,
      rounds: format.value === 'swiss' ? rounds.value : undefined,
      playing: playing.value,
    },
    ownerKey: ownerKey.value,
  };
  return joining.enter(
    'create',
    (name) => client.create({ ...fields, name } as FieldsOf<'create'>),
    game.value.explain,
  );
}
</script>

<template>
  <UiPage :title="t('new')" :back="{ name: 'lobby' }" :hue="game.hue">
    <HostNotice />
    <GamePicker />
    <UiCard>
      <UiChoice
        v-model="format"
        :label="t('format.label')"
        :options="formats.map((value) => ({ value, label: t(`format.${value}`) }))"
        :hint="t(`formatHint.${format}`)"
      />
      <UiChoice
        v-if="format === 'swiss'"
        v-model="rounds"
        :label="t('rounds')"
        :options="SWISS_ROUNDS.map((value) => ({ value, label: String(value) }))"
      />
      <component
        :is="game.Setup"
        v-if="game.Setup"
        :key="game.name"
        v-model="options"
        for-evening
        :limits="host.health?.limits"
      />
      <ClockChoice v-if="hasOption(game.name, 'clock')" v-model="clock" />
      <UiChoice
        v-model="playing"
        :label="t('playing.label')"
        :options="[
          { value: true, label: t('playing.yes') },
          { value: false, label: t('playing.no') },
        ]"
      />
      <NameField :error="joining.nameError" enterkeyhint="go" @enter="create" />
      <UiNotice v-if="joining.error" tone="danger" reveal>{{ joining.error }}</UiNotice>
      <UiButton variant="primary" :busy="Boolean(joining.busy)" @click="create">{{ t('create') }}</UiButton>
    </UiCard>
  </UiPage>
</template>
