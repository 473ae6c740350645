<script setup lang="ts">
import { computed } from 'vue';
import type { Snapshot } from '#protocol/index.ts';
import AbsenceNotice from '#pwa/kit/table/AbsenceNotice.vue';
import LeaveButton from '#pwa/kit/table/LeaveButton.vue';
import ResultPanel from '#pwa/kit/table/ResultPanel.vue';
import SeatClock from '#pwa/kit/table/SeatClock.vue';
import { useTable } from '#pwa/kit/table/table.ts';
import { useScene } from '#pwa/kit/table/useScene.ts';
import UiButton from '#pwa/ui/UiButton.vue';
import UiHoldToSee from '#pwa/ui/UiHoldToSee.vue';
import { vSteady } from '#pwa/ui/vSteady.ts';
import BidPanel from './BidPanel.vue';
import { covered } from './covered.ts';
import DiceTop from './DiceTop.vue';
import DieFace from './DieFace.vue';
import { newsOf, roundText, t } from './messages.ts';
import { useShowdown } from './useShowdown.ts';

const props = defineProps<{ snapshot: Snapshot<'dice'> }>();

const table = useTable();
const view = computed(() => props.snapshot.view);
const scene = useScene<'dice'>(() => props.snapshot);
const shown = useShowdown(() => view.value, props.snapshot.role);
const news = computed(() =>
  shown.value ? roundText(shown.value, view.value.wildOnes, table.nameOf) : newsOf(scene.value),
);
</script>

<template>
  <AbsenceNotice v-if="!table.isOver" />
  <div class="round stack gap-2">
    <DiceTop v-slot="{ seat }" :scene :shown :turn="snapshot.turn"><SeatClock :seat /></DiceTop>
    <p class="news centred" role="status">{{ news }}</p>
    <template v-if="table.isOver">
      <ResultPanel :reason="snapshot.winner ? t('standing', { name: table.nameOf(snapshot.winner) }) : ''" />
      <LeaveButton variant="quiet" />
    </template>
    <div v-else-if="view.dice.length > 0" v-steady="Number(!shown)" class="own stack gap-2">
      <UiButton v-if="shown" variant="primary" @click="shown = null">{{ t('next') }}</UiButton>
      <template v-else>
        <component :is="covered ? UiHoldToSee : 'div'" :label="covered ? t('cover.hold') : undefined">
          <p :key="view.round" class="hand beside gap-2">
            <span class="visually-hidden">{{ t('cover.label') }}: {{ view.dice.join(', ') }}</span>
            <DieFace v-for="(face, at) in view.dice" :key="at" :face />
          </p>
        </component>
        <BidPanel :view />
      </template>
    </div>
  </div>
</template>

<style scoped>
.round {
  --secret-height: 3.5rem;
  flex: 1;
  width: min(100%, 32rem);
  margin-inline: auto;
}

.news {
  min-height: 2.8em;
}

.own {
  margin-top: auto;
}

.hand {
  --from: scale(0.4) rotate(-90deg);
  justify-content: center;
  font-size: 3rem;
}

.hand > svg {
  animation: enter 400ms var(--spring);
}
</style>
