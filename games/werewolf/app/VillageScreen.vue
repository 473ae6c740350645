<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { Role, type Snapshot } from '#protocol/index.ts';
import AbsenceNotice from '#pwa/kit/table/AbsenceNotice.vue';
import LeaveButton from '#pwa/kit/table/LeaveButton.vue';
import ResultPanel from '#pwa/kit/table/ResultPanel.vue';
import { useTable } from '#pwa/kit/table/table.ts';
import { useScene } from '#pwa/kit/table/useScene.ts';
import UiButton from '#pwa/ui/UiButton.vue';
import { vSteady } from '#pwa/ui/vSteady.ts';
import { endingText, t } from './messages.ts';
import NightLog from './NightLog.vue';
import SecretCard from './SecretCard.vue';
import { useStory } from './useStory.ts';
import VillagePeople from './VillagePeople.vue';

const props = defineProps<{ snapshot: Snapshot<'werewolf'> }>();

const table = useTable();
const view = computed(() => props.snapshot.view);
const scene = useScene<'werewolf'>(() => props.snapshot);
const story = useStory(() => scene.value);
const plays = computed(
  () => !table.isOver && (view.value.alive[Role.values.indexOf(props.snapshot.role)] ?? false),
);
const stage = computed(() => `${view.value.time} ${view.value.day} ${view.value.alive}`);

const tapped = ref<Role>();
watch(stage, () => (tapped.value = undefined));

/** A refusal would show the neighbours whose card this is, so only the card itself tells of a barred pick. */
function choose(target: Role): void {
  if (view.value.time === 'day') return void table.send({ type: 'vote', target });
  tapped.value = target;
  if (view.value.targets.includes(target)) void table.send({ type: 'pick', target });
}

const prompt = computed(() => {
  if (!plays.value) return table.me && !table.isOver ? t('prompt.out') : '';
  if (view.value.time === 'night')
    return t(tapped.value || view.value.pick ? 'prompt.picked' : 'prompt.pick');
  return t('prompt.vote', { count: Math.floor(view.value.alive.filter(Boolean).length / 2) + 1 });
});
</script>

<template>
  <AbsenceNotice v-if="!table.isOver" />
  <div class="screen stack gap-2">
    <p class="story centred anywhere" role="status">{{ story }}</p>
    <ResultPanel v-if="table.isOver" :reason="endingText(snapshot.endReason)" />
    <SecretCard v-if="plays" :scene :tapped />
    <p class="hint centred" role="status">{{ prompt }}</p>
    <div v-steady="stage" class="stack gap-1">
      <VillagePeople :scene :choosing="plays" @choose="choose" />
      <UiButton v-if="plays && view.time === 'day'" @click="table.send({ type: 'vote' })">{{
        t('abstain')
      }}</UiButton>
    </div>
    <template v-if="table.isOver"><NightLog :scene /><LeaveButton variant="quiet" /></template>
  </div>
</template>

<style scoped>
.screen {
  width: min(100%, 32rem);
  margin-inline: auto;
}

.story {
  display: grid;
  place-items: center;
  min-height: 2.8em;
  font-weight: 650;
}
</style>
