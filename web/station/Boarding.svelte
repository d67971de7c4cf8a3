<!-- What a guest's phone shows in place of the game, until somebody starts it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StationNews } from '../../server/hall/public/report.ts';
  import { gamePages } from '../games/list.ts';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import { dismiss } from '../shell/toasts.svelte.ts';
  import Crew from './Crew.svelte';
  import { tellStation } from './guest.ts';
  import Starfield from './Starfield.svelte';

  const { table, news, accessibility }: { table: LiveTable; news?: StationNews; accessibility: Snippet } = $props();

  const demos = $derived(gamePages[table.hello.game]?.demos);

  // The start of the game is the end of a pause to the table, but "Play goes on" would puzzle a newcomer.
  $effect(() => dismiss);
</script>

<div class="page narrow stack boarding">
  <Starfield />
  {#if news}
    <h2 class="lettered">You’re in!</h2>
    <Crew seats={news.seats} />
    <p>Is everybody seated? <span class="muted">The computer flies the free ships.</span></p>
    <button class="primary big" onclick={() => tellStation(table, 'start')}>Start the game</button>
    <div class="row centred">{@render accessibility()}</div>
    <button class="quiet" onclick={() => confirm('Give up your seat?') && tellStation(table, 'leave')}>
      Give up my seat
    </button>
    {#if demos}{#await demos.howTo() then { default: HowTo }}<HowTo />{/await}{/if}
  {/if}
</div>

<style>
  /* To the table a game that has not started is paused, but the guest is not told so. */
  :global(body):has(.boarding) :global(header [role='status']),
  :global(main):has(> .boarding) > :global(:not(.boarding)) {
    display: none;
  }
  .boarding {
    text-align: center;
  }
  .boarding :global(ol) {
    grid-template-columns: repeat(3, 1fr);
    font-size: min(3vw, 0.85rem);
  }
  h2 {
    font-size: 2rem;
  }
</style>
