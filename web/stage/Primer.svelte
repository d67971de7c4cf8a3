<!-- The goal line of a player's own page, with the how-to under it. That is open until the game gets going. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import './styles.ts';

  const { goal, fresh, guide }: { goal: string; fresh: boolean; guide: Snippet } = $props();

  let teaching = $derived(fresh);
</script>

<div class="row">
  <p><b class="lettered lead-in">Goal</b> {goal}</p>
  <button class="quiet" aria-expanded={teaching} onclick={() => (teaching = !teaching)}>How to play</button>
</div>
{#if teaching}<div class="guide">{@render guide()}</div>{/if}

<style>
  .row {
    flex-wrap: nowrap;
    margin-block: -0.4rem;
  }
  p {
    flex: 1;
    font-weight: 600;
    line-height: 1.25;
  }
  b {
    margin-right: 0.2em;
  }
  button {
    flex: none;
    padding-inline: 0.3em;
    font-size: 0.85rem;
  }
  .guide {
    font-size: 0.9rem;
  }
  /* Three upright cards would push the controls off a phone. */
  @media (max-width: 34rem) {
    .guide :global(ol) {
      grid-template-columns: 1fr;
      gap: 0.3em;
    }
    .guide :global(li) {
      grid-template-columns: auto 1fr;
      justify-items: start;
      gap: 0 0.7em;
      padding: 0.4em 0.6em;
      text-align: left;
    }
    .guide :global(li > :first-child) {
      grid-row: span 2;
      align-self: center;
      font-size: 0.55em;
    }
    .guide :global(li > b) {
      font-size: 1.15em;
    }
  }
</style>
