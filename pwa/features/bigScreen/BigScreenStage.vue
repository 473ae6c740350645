<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import type { GameName, Snapshot } from '#protocol/index.ts';
import GameIntro from '#pwa/kit/game/GameIntro.vue';
import { findGame } from '#pwa/kit/game/registry.ts';
import { useScene } from '#pwa/kit/table/useScene.ts';
import UiNotice from '#pwa/ui/UiNotice.vue';
import InvitationCodes from './InvitationCodes.vue';
import { t } from './messages.ts';
import ScoreBoard from './ScoreBoard.vue';

const props = defineProps<{ snapshot: Snapshot }>();

const game = findGame(props.snapshot.game);
/** Null when there is none to be had. */
const viewer = computedAsync(
  async () => (await game?.loadViewer?.().catch(() => undefined))?.default ?? null,
);
const hasBegun = computed(() => props.snapshot.phase !== 'LOBBY' && props.snapshot.phase !== 'PREPARING');

const caption = ref('');
const scene = useScene<GameName>(() => props.snapshot);

watch(viewer, () => (caption.value = (hasBegun.value && viewer.value?.describe(scene.value)) || ''));
watch(
  () => props.snapshot,
  (now, before) => {
    const isSameGame = now.gameId === before.gameId && hasBegun.value;
    caption.value = isSameGame
      ? viewer.value?.describe({ ...scene.value, before: before.view }) || caption.value
      : '';
  },
);
</script>

<template>
  <div :class="['stage', { waiting: !hasBegun, alone: snapshot.evening }]">
    <div class="game">
      <GameIntro v-if="game && !hasBegun" class="intro" :game :view="snapshot.view" />
      <ScoreBoard
        v-if="!hasBegun || !viewer?.showsPlayers"
        :snapshot
        :counted="viewer?.wins?.(snapshot.view)"
      />
      <template v-if="hasBegun">
        <div v-if="viewer" class="showcase">
          <component :is="viewer.Spectacle ?? viewer.Picture" :key="snapshot.gameId" :scene />
        </div>
        <UiNotice v-else-if="viewer === null" tone="warning">{{ t('noPicture') }}</UiNotice>
        <p class="caption" role="status">{{ caption }}</p>
      </template>
      <p v-else class="caption">{{ t(snapshot.phase === 'LOBBY' ? 'waiting' : 'deploying') }}</p>
    </div>
    <InvitationCodes v-if="!snapshot.evening" :table="snapshot.table" :to-play="snapshot.phase === 'LOBBY'" />
  </div>
</template>

<style scoped>
.stage {
  --stage-height: max(12rem, var(--screen-height) - 13em);
  --code-side: 9em;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 1em;
}

.game {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6em;
}

.intro {
  --art-height: 25vmin;
  font-size: 1.2em;
}

.caption {
  height: 2.6em;
  overflow: hidden;
  font-size: 1.25em;
  font-weight: 650;
  line-height: 1.3;
  text-align: center;
}

@media (orientation: landscape) {
  .stage {
    grid-template-columns: minmax(0, 1fr) 11em;
  }

  .waiting {
    --code-side: min(20em, 0.5 * var(--screen-height));
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .alone {
    grid-template-columns: minmax(0, 1fr);
  }

  @supports selector(:has(*)) {
    .waiting:has(details[open]) {
      --code-side: calc(0.28 * var(--screen-height));
    }
  }
}
</style>
