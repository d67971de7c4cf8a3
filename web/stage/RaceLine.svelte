<!-- The lanes in one line, for a phone. -->
<script lang="ts">
  import type { SeatId } from '../../server/engine/public/seat.ts';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import { leadersOf, type Lane } from './lanes.ts';
  import { colourOf } from './looks.ts';
  import Ship from './Ship.svelte';

  const { table, lanes, moving }: { table: LiveTable; lanes: Lane[]; moving: SeatId[] } = $props();

  const leaders = $derived(leadersOf(lanes));
</script>

<ol class="unmarked" aria-label="Who is winning">
  {#each lanes as { seat, status, progress, troubles } (seat)}
    <li class={{ moving: moving.includes(seat) }} style:--seat={colourOf(seat)} style:--progress="{progress * 100}%">
      <Ship {seat} thrust={0} damage={troubles?.length} />
      <span>
        <b class="truncate">
          {#if leaders.includes(seat)}<span role="img" aria-label="Leader">★</span>{/if}
          <bdi>{seat === table.seat ? 'You' : table.name(seat)}</bdi>
        </b>
        <small class="truncate">{status}</small>
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.2rem;
    font-size: 0.78rem;
    line-height: 1.1;
  }
  li {
    --ship: 1.35rem;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.25rem;
    min-width: 0;
    padding: 0.15rem 0.25rem 0.3rem;
    border-radius: 0.35rem;
    background:
      linear-gradient(90deg, var(--seat) var(--progress), var(--line) 0) bottom / 100% 3px no-repeat,
      var(--surface);
  }
  .moving {
    box-shadow: 0 0 0 1px var(--seat);
  }
  li > span {
    display: grid;
  }
  b {
    color: var(--seat);
  }
</style>
