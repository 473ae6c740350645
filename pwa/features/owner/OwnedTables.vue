<script setup lang="ts">
import { useTimeoutPoll } from '@vueuse/core';
import { ref, shallowRef, watch } from 'vue';
import type { OwnedTable, Person } from '#protocol/index.ts';
import { isUnderWay } from '#protocol/result.ts';
import { titleOf } from '#pwa/kit/game/words.ts';
import PersonDialog from '#pwa/kit/table/PersonDialog.vue';
import UiButton from '#pwa/ui/UiButton.vue';
import UiCard from '#pwa/ui/UiCard.vue';
import UiConfirmButton from '#pwa/ui/UiConfirmButton.vue';
import { vSteady } from '#pwa/ui/vSteady.ts';
import { t } from './messages.ts';
import { useOwner, type Owner } from './useOwner.ts';

const props = defineProps<{ putAway?: boolean }>();

const PAGE = 12;
const REFRESH_MS = 4000;

const owner = useOwner();
const wanted = ref(PAGE);
const tables = shallowRef<(OwnedTable & { people: Person[] })[]>();
const edited = ref<Person & { table: string }>();

async function refresh(): Promise<void> {
  const listed = await owner.read({ action: props.putAway ? 'putAway' : 'tables' }, wanted.value);
  if (!listed) return;
  const rows = [];
  for (const row of listed.tables) {
    // Asking for its people would bring a table back into memory.
    const read = props.putAway ? undefined : await owner.read({ action: 'people', table: row.table });
    rows.push({ ...row, people: read?.people ?? [] });
  }
  tables.value = rows;
}
useTimeoutPoll(refresh, REFRESH_MS, { immediateCallback: true });
watch(wanted, refresh);

async function order(what: Parameters<Owner['order']>[0]): Promise<void> {
  edited.value = undefined;
  await owner.order(what);
  await refresh();
}

function detailOf({ table, phase, private: unlisted }: OwnedTable): string {
  const stage = phase === 'LOBBY' ? phase : isUnderWay(phase) ? 'running' : 'ended';
  return [table, t(`phase.${stage}`), ...(unlisted ? [t('private')] : [])].join(' · ');
}
</script>

<template>
  <UiCard :title="t(putAway ? 'putAway' : 'tables')">
    <ul v-steady="tables?.map(({ table, people }) => table + people.length).join()" class="stack">
      <li v-for="row in tables" :key="row.table" class="stack gap-1">
        <div class="beside gap-2">
          <p class="words">
            <strong>{{ titleOf(row.game) }}</strong><br /><span class="hint">{{ detailOf(row) }}</span>
          </p>
          <UiConfirmButton
            :title="t('close.title', { code: row.table })"
            :question="t('close.body')"
            :yes="t('close.action')"
            @confirm="order({ action: 'close', table: row.table })"
          >
            {{ t('close.action') }}
          </UiConfirmButton>
        </div>
        <div class="row">
          <UiButton
            v-for="person in row.people"
            :key="person.member"
            class="person anywhere"
            variant="quiet"
            :icon="person.role === 'SPECTATOR' ? 'eye' : person.connected ? 'person' : 'offline'"
            @click="edited = { ...person, table: row.table }"
          >
            <span translate="no">{{ person.name }}</span>
            <span v-if="person.role === 'SPECTATOR' || !person.connected" class="visually-hidden">
              {{ t(person.connected ? 'watching' : 'offline') }}
            </span>
          </UiButton>
        </div>
      </li>
    </ul>
    <p v-if="tables?.length === 0" class="hint">{{ t('none') }}</p>
    <UiButton v-if="tables && tables.length >= wanted" variant="quiet" @click="wanted += PAGE">{{
      t('more')
    }}</UiButton>
    <PersonDialog
      v-if="edited"
      :name="edited.name"
      :removal="t('removeBody')"
      @rename="order({ action: 'rename', table: edited.table, member: edited.member, name: $event })"
      @remove="order({ action: 'remove', table: edited.table, member: edited.member })"
      @close="edited = undefined"
    />
  </UiCard>
</template>

<style scoped>
li + li {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}

.words {
  flex: 1;
}

.row > .person {
  flex: 0 1 auto;
  padding-inline: var(--space-2);
}
</style>
