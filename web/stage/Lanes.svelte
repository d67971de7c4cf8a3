<!-- Who is winning: a lane for each player, with their ship as far along it as they have got. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SeatId } from '../../server/engine/public/seat.ts';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import { leadersOf, type Lane } from './lanes.ts';
  import { colourOf } from './looks.ts';
  import Ship from './Ship.svelte';

  interface Props {
    table: LiveTable;
    lanes: Lane[];
    /** The seats whose move it is. */
    moving: SeatId[];
    /** Draws what lies along a lane. Place each thing with `left`, as a share of the lane. */
    marks?: Snippet<[Lane]>;
  }
  const { table, lanes, moving, marks }: Props = $props();

  const leaders = $derived(leadersOf(lanes));
</script>

<ol class={['unmarked lettered', { four: lanes.length === 4, many: lanes.length > 4 }]} aria-label="Who is winning">
  {#each lanes as lane (lane.seat)}
    {const { seat, status, progress, troubles = [] } = $derived(lane)}
    <li class={{ moving: moving.includes(seat) }} style:--seat={colourOf(seat)} style:--progress={progress}>
      <span class="who">
        <bdi class="truncate">{table.name(seat)}</bdi>
        {#if table.status.computers[seat]}<small>Computer</small>{/if}
      </span>
      <span class="track">
        <span class="trail"></span>
        {@render marks?.(lane)}
        <span class="runner"><Ship {seat} damage={troubles.length} thrust={moving.includes(seat) ? 0.6 : 0.1} /></span>
      </span>
      <span class="status">
        <span class="truncate">{status}</span>
        {#if troubles.length > 0}<small class="truncate">{troubles.join(', ')} down</small>{/if}
      </span>
      <span class="lead">
        {#if leaders.includes(seat)}<b>{leaders.length > 1 ? 'Joint lead' : 'Leader'}</b>{/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.2em;
  }
  .four {
    font-size: 0.78em;
  }
  .many {
    grid-template-columns: 1fr 1fr;
    font-size: 0.62em;
  }
  li {
    display: grid;
    grid-template-columns: 11em minmax(0, 1fr) 11em 6.6em;
    align-items: center;
    height: 2.3em;
    border-radius: 0.35em;
    background: #0e1630;
    color: var(--seat);
    white-space: nowrap;
  }
  .who {
    display: flex;
    align-items: center;
    align-self: stretch;
    gap: 0.4em;
    padding: 0.15em 1.2em 0 0.6em;
    border-left: 0.3em solid var(--seat);
    border-radius: 0.35em 0 0 0.35em;
    clip-path: polygon(0 0, calc(100% - 0.9em) 0, 100% 50%, calc(100% - 0.9em) 100%, 0 100%);
    background: #16203c;
  }
  .moving .who {
    background: var(--seat);
    color: var(--on-accent);
  }
  bdi {
    font-size: 1.5em;
  }
  small {
    font-size: 0.62em;
  }
  .track {
    position: relative;
    height: 0.14em;
    margin-inline: 2.2em;
    background: var(--line);
  }
  .trail,
  .runner {
    position: absolute;
    transition: transform 1.2s ease-in-out;
  }
  .trail {
    inset: -0.1em 0;
    background: var(--seat);
    transform: scaleX(var(--progress));
    transform-origin: 0;
  }
  .runner {
    --ship: 2.7em;
    top: -1.28em;
    left: -1.35em;
    width: 100%;
    transform: translateX(calc(var(--progress) * 100%));
  }
  .status {
    display: grid;
    padding-top: 0.15em;
    color: var(--text);
    line-height: 1;
  }
  .status span {
    font-size: 1.25em;
  }
  .status small {
    color: var(--danger);
    font-size: 0.72em;
  }
  b {
    display: block;
    margin-right: 0.4em;
    padding: 0.4em 0 0.25em;
    border-radius: 0.3em;
    background: #fff;
    color: var(--on-accent);
    font-size: 0.9em;
    text-align: center;
    text-transform: uppercase;
    animation: stage-pop 0.5s;
  }
  @media (max-width: 44rem) {
    .many {
      grid-template-columns: 1fr;
    }
    li {
      grid-template-columns: 7em minmax(0, 1fr) 8.5em;
    }
    .track {
      margin-inline: 1.2em;
    }
    .lead,
    .who small {
      display: none;
    }
    bdi,
    .status span {
      font-size: 1.1em;
    }
  }
</style>
