<script setup lang="ts">
import { ref, watch } from 'vue';
import { isByInvitation, type FieldsOf, type Options, type TimeControl } from '#protocol/index.ts';
import ClockChoice from '#pwa/kit/game/ClockChoice.vue';
import { hasOption } from '#pwa/kit/game/registry.ts';
import { ownerKey } from '#pwa/kit/host/ownerKey.ts';
import GameLesson from '#pwa/kit/game/GameLesson.vue';
import { startWithBots } from '#pwa/kit/game/seats.ts';
import { useClient, useHost } from '#pwa/kit/host/host.ts';
import HostNotice from '#pwa/kit/host/HostNotice.vue';
import ReplaceNotice from '../solo/ReplaceNotice.vue';
import UiButton from '#pwa/ui/UiButton.vue';
import UiCard from '#pwa/ui/UiCard.vue';
import UiChoice from '#pwa/ui/UiChoice.vue';
import UiNotice from '#pwa/ui/UiNotice.vue';
import UiPage from '#pwa/ui/UiPage.vue';
import { useChosenGame } from './chosenGame.ts';
import GamePicker from './GamePicker.vue';
import { t } from './messages.ts';
import NameField from './NameField.vue';
import { useJoining } from './useJoining.ts';

const props = defineProps<{ againstBot?: boolean }>();

const host = useHost();
const client = useClient();
const joining = useJoining({ replace: true });
const { game } = useChosenGame(props.againstBot);
const options = ref<Options>({});
const isPrivate = ref(false);
const clock = ref<TimeControl>();

watch(
  game,
  ({ name }) => ([options.value, clock.value, isPrivate.value] = [{}, undefined, isByInvitation(name)]),
  { immediate: true },
);

async function create(): Promise<void> {
  const { name: chosen, botOptions } = game.value;
  const open = (isByInvitation(chosen) && !isPrivate.value) || undefined;
  const fields = {
    game: chosen,
    options: { ...(props.againstBot && botOptions), ...options.value, clock: clock.value, open },
    private: isPrivate.value,
    ownerKey: ownerKey.value,
  };
  const attempt = (name: string) => client.create({ ...fields, name } as FieldsOf<'create'>);
  if ((await joining.enter('create', attempt, game.value.explain)) && props.againstBot)
    await startWithBots(client);
}
</script>

<template>
  <UiPage
    :title="t(againstBot ? 'bot' : 'newTable')"
    :back="{ name: host.inPage ? 'home' : 'lobby' }"
    :hue="game.hue"
  >
    <HostNotice />
    <ReplaceNotice v-if="host.inPage && !joining.busy" />
    <GamePicker :against-bot />
    <GameLesson :game :view="options" />
    <UiCard>
      <component
        :is="game.Setup"
        v-if="game.Setup"
        :key="game.name"
        v-model="options"
        :against-bot
        :limits="host.health?.limits"
      />
      <ClockChoice v-if="hasOption(game.name, 'clock')" v-model="clock" />
      <UiChoice
        v-if="!againstBot && (!isByInvitation(game.name) || hasOption(game.name, 'open'))"
        v-model="isPrivate"
        :label="t('create.who')"
        :options="[
          { value: false, label: t('create.public') },
          { value: true, label: t('create.private') },
        ]"
        :hint="t(isPrivate ? 'create.privateHint' : 'create.publicHint')"
      />
      <NameField v-if="!host.inPage" :error="joining.nameError" enterkeyhint="go" @enter="create" />
      <UiNotice v-if="joining.error" tone="danger" reveal>{{ joining.error }}</UiNotice>
      <UiButton variant="primary" :busy="Boolean(joining.busy)" @click="create">
        {{ t(againstBot ? 'create.start' : 'create.submit') }}
      </UiButton>
    </UiCard>
  </UiPage>
</template>
