<script lang="ts">
  import type { LiveTable } from './live-table.svelte.ts';
  import { minutesAndSeconds, tickingNow } from './time.ts';

  /** The time left on the deadline whose key begins with `clock`; nothing when there is none. */
  const { table, clock, label }: { table: LiveTable; clock: string; label: string } = $props();

  const key = $derived(Object.keys(table.dueAt).find((name) => name.startsWith(clock)));
</script>

{#if key}
  {const sent = $derived(table.status.clocks[key] ?? 0)}
  {const left = $derived(table.status.paused ? sent : Math.min(sent, table.dueAt[key]! - tickingNow()))}
  <span class={['badge', { problem: left < 10_000 }]} role="timer">{label} {minutesAndSeconds(left)}</span>
{/if}
