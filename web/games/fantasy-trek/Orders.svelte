<!-- The box that holds one side's controls. Command gives orders for both sides, and so is told whose these are. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDE_NAMES, type Side } from '../../../server/games/fantasy-trek/public/ships.ts';
  import { colourOf } from '../../stage/looks.ts';
  import type { Duel } from './duel.ts';

  const { table, side, children }: { table: Duel; side: Side; children: Snippet } = $props();
</script>

<section class="panel stack" style:--seat={colourOf(side)} aria-label="{SIDE_NAMES[side]} orders">
  {#if table.seat !== side}<h2>{SIDE_NAMES[side]} orders</h2>{/if}
  {@render children()}
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.5rem 0.6rem;
    border-radius: var(--radius);
  }
  /* What the orders come to. It keeps room for its `--lines`, so that the buttons below stay still as it changes. */
  section > :global(.summary) {
    min-height: calc(var(--lines, 2) * 1.25em);
    font-size: 0.9rem;
    line-height: 1.25;
  }
  /* It stays in reach while the orders below it are changed. */
  section > :global(.send) {
    position: sticky;
    z-index: 1;
    top: 0.3rem;
    bottom: 0.3rem;
  }
</style>
