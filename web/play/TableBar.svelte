<script lang="ts">
  import type { Snippet } from 'svelte';
  import { COMMAND, TABLE, type SeatId } from '../../server/engine/public/seat.ts';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import SeatMark from '../stage/SeatMark.svelte';
  import TableMenu from './TableMenu.svelte';

  interface Props {
    table: LiveTable;
    onseat: (seat: SeatId) => void;
    children: Snippet;
  }
  const { table, onseat, children }: Props = $props();

  const { result, paused, computers } = $derived(table.status);
  const mayUndo = $derived(
    !result && !table.hello.undoBarred && (table.seat === COMMAND || (table.seat !== TABLE && COMMAND in computers)),
  );
  const isOnShow = $derived(table.hello.exhibition && !result);
  let menuOpen = $state(false);
</script>

<header class="no-print" data-seat={table.seat}>
  <h1 class="truncate">
    {#if table.seat !== TABLE && table.seat !== COMMAND}<SeatMark seat={table.seat} />{/if}
    {table.name(table.seat)} <span class="muted">{table.hello.title}</span>
  </h1>
  <span role="status">
    {#if paused}<span class="badge">Paused</span>{/if}
  </span>
  {#if isOnShow && table.seat === TABLE}<span class="badge">Exhibition</span>{/if}
  {@render children()}
  {#if mayUndo}<button class="quiet" onclick={() => table.send('undo')}>Undo</button>{/if}
  <button class="quiet" aria-haspopup="dialog" onclick={() => (menuOpen = true)}>Menu</button>
  {#if menuOpen}<TableMenu {table} {onseat} onclose={() => (menuOpen = false)} />{/if}
</header>
{#if isOnShow && table.seat !== TABLE}<aside>Exhibition: spectators see the map. It is not scored.</aside>{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.15rem 0.5rem 0.15rem 0.75rem;
    border-bottom: 2px solid var(--seat, var(--accent));
  }
  h1 {
    flex: 1;
    margin: 0;
    color: var(--seat, var(--accent));
    font-size: 1.1rem;
  }
  aside {
    padding: 0.1rem 0.5rem;
    background: var(--raised);
    font-size: 0.75rem;
    text-align: center;
  }
  h1 span {
    margin-left: 0.5rem;
    font-weight: 400;
  }
  @media (max-width: 40rem) {
    h1 span {
      display: none;
    }
  }
</style>
