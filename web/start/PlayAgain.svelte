<!-- At the end of a game that this browser set up: the same again, or the other doors. -->
<script lang="ts">
  import { TABLE } from '../../server/engine/public/seat.ts';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import { attempt } from '../shell/toasts.svelte.ts';
  import { lastSetUp, play } from './quick-start.ts';

  const { table }: { table: LiveTable } = $props();

  const last = lastSetUp.read();
</script>

{#if table.status.result && last?.table === table.id && table.seat !== TABLE}
  <p class="row centred">
    <button class="primary" onclick={() => attempt(play(last.setUp))}>Play again</button>
    <a class="button" href="/">Start page</a>
  </p>
{/if}

<style>
  p {
    margin: 0.4rem;
  }
</style>
