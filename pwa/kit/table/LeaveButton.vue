<script setup lang="ts">
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { attempt } from '../host/attempt.ts';
import { useClient, useHost } from '../host/host.ts';
import UiButton from '#pwa/ui/UiButton.vue';
import UiConfirm from '#pwa/ui/UiConfirm.vue';
import { t } from './messages.ts';
import { backToEvening, useTable } from './table.ts';

defineProps<{ variant: 'quiet' | 'danger' }>();

const host = useHost();
const client = useClient();
const table = useTable();
const router = useRouter();
const asking = ref(false);

async function leave(): Promise<void> {
  if (!(await attempt(client.leave()))) return;
  if (backToEvening.value) return backToEvening.value();
  await router.replace({ name: host.inPage ? 'home' : 'lobby' });
}

function press(): void {
  if (table.me && table.isRunning) asking.value = true;
  else if (backToEvening.value) backToEvening.value();
  else void leave();
}
</script>

<template>
  <UiButton :variant icon="leave" :busy="table.pending?.type === 'leave'" @click="press">{{
    t('leave.action')
  }}</UiButton>
  <UiConfirm
    v-if="asking"
    :title="t('leave.title')"
    :question="t('leave.body')"
    :yes="t('leave.confirm')"
    :no="t('leave.stay')"
    @confirm="leave"
    @close="asking = false"
  />
</template>
