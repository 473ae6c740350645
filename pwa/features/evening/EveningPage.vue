<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { EveningSnapshot, Standing } from '#protocol/index.ts';
import { attempt } from '#pwa/kit/host/attempt.ts';
import { moment } from '#pwa/kit/feedback/moment.ts';
import { useAwakeScreen } from '#pwa/kit/feedback/useAwakeScreen.ts';
import { findGame } from '#pwa/kit/game/registry.ts';
import ConnectionBadge from '#pwa/kit/host/ConnectionBadge.vue';
import { useHost } from '#pwa/kit/host/host.ts';
import HostNotice from '#pwa/kit/host/HostNotice.vue';
import LostSeatNotice from '#pwa/kit/table/LostSeatNotice.vue';
import { t as tableWords } from '#pwa/kit/table/messages.ts';
import MoveSeatButton from '#pwa/kit/table/MoveSeatButton.vue';
import TableInvitation from '#pwa/kit/table/TableInvitation.vue';
import UiButton from '#pwa/ui/UiButton.vue';
import UiCard from '#pwa/ui/UiCard.vue';
import UiConfirmButton from '#pwa/ui/UiConfirmButton.vue';
import UiPage from '#pwa/ui/UiPage.vue';
import GuestDialog from './GuestDialog.vue';
import { t } from './messages.ts';
import NextStep from './NextStep.vue';
import OrganiserCard from './OrganiserCard.vue';
import PairingList from './PairingList.vue';
import PairingActions from './PairingActions.vue';
import ResultsSheet from './ResultsSheet.vue';
import StandingsTable from './StandingsTable.vue';
import { useEvening } from './useEvening.ts';
import { championsOf, headlineOf } from './words.ts';

const props = defineProps<{ snapshot: EveningSnapshot }>();

const host = useHost();
const router = useRouter();
const { evening, send } = useEvening();
const view = computed(() => props.snapshot.view);
const isOrganiser = computed(() => props.snapshot.role === 'PLAYER_1');
const isOver = computed(() => props.snapshot.phase === 'FINISHED');
const me = computed(() => view.value.standings.find(({ guest }) => guest === view.value.you));
const showsResults = ref(false);
const edited = ref<Standing>();

// A phone that sleeps between rounds would keep its rival waiting.
useAwakeScreen(() => !isOver.value);
watch(isOver, () => {
  const names = championsOf(props.snapshot).join(', ');
  if (names) moment('victory', { word: names, detail: t('over') });
});

async function leave(): Promise<void> {
  if (await attempt(evening.leave())) await router.replace({ name: 'lobby' });
}
</script>

<template>
  <UiPage
    :title="showsResults ? t('results.title') : headlineOf(snapshot)"
    :back="showsResults ? () => (showsResults = false) : { name: 'lobby' }"
    :hue="findGame(view.game)?.hue"
  >
    <template #actions><ConnectionBadge /></template>
    <HostNotice />
    <LostSeatNotice v-if="host.state?.lost" />
    <ResultsSheet v-else-if="showsResults" :snapshot />
    <template v-else>
      <NextStep :snapshot />
      <UiCard v-if="view.pairings.length > 0" :title="t('round', { round: view.round })">
        <PairingList v-slot="{ pairing }" :view :pairings="view.pairings">
          <PairingActions :snapshot :pairing />
        </PairingList>
      </UiCard>
      <UiCard v-if="isOrganiser && snapshot.phase === 'LOBBY'"><TableInvitation /></UiCard>
      <UiCard :title="t(view.round > 0 ? 'standings.title' : 'standings.guests')">
        <StandingsTable :view :editable="isOrganiser" @edit="edited = $event" />
        <UiButton v-if="view.round > 0" icon="history" @click="showsResults = true">{{
          t('results.open')
        }}</UiButton>
      </UiCard>
      <OrganiserCard v-if="isOrganiser" :snapshot />
      <UiCard
        v-if="view.doorOpen && !isOver && !(isOrganiser && snapshot.phase === 'LOBBY')"
        :title="tableWords('invite.title')"
      >
        <TableInvitation />
      </UiCard>
      <UiButton v-if="me && !isOver" @click="send({ type: 'setPlaying', playing: me.status !== 'playing' })">
        {{ t(me.status === 'playing' ? 'rest' : 'return') }}
      </UiButton>
      <MoveSeatButton />
      <UiConfirmButton
        variant="quiet"
        icon="leave"
        :unasked="!me"
        :title="t('leave.action')"
        :question="t(isOrganiser ? 'leave.organiser' : 'leave.body')"
        :yes="t('leave.action')"
        @confirm="leave"
      >
        {{ t('leave.action') }}
      </UiConfirmButton>
      <GuestDialog
        v-if="edited"
        :guest="edited"
        :is-me="edited.guest === view.you"
        @close="edited = undefined"
      />
    </template>
  </UiPage>
</template>
