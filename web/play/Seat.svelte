<script lang="ts">
  import { ApiError } from '../shell/api.ts';
  import PlayAgain from '../start/PlayAgain.svelte';
  import NoSeat from './NoSeat.svelte';
  import SeatAtTable from './SeatAtTable.svelte';
  import { seatToken } from './token.ts';

  const { id }: { id: string } = $props();

  let asking = $derived(seatToken(id));
  const isTaken = (error: unknown): boolean => error instanceof ApiError && [401, 403, 409].includes(error.status);
</script>

{#await asking}
  <main class="page narrow"><h1 class="caption">Joining the table…</h1></main>
{:then token}
  <SeatAtTable {id} {token}>
    {#snippet banner(table)}<PlayAgain {table} />{/snippet}
  </SeatAtTable>
{:catch error}
  {#if isTaken(error)}
    <NoSeat why="Somebody has taken this seat. Ask the host for a new link." />
  {:else}
    <NoSeat why={error.message}>
      <button class="primary big" onclick={() => (asking = seatToken(id))}>Try again</button>
    </NoSeat>
  {/if}
{/await}
