<!-- What a station has to say to a guest, above their game. -->
<script lang="ts">
  import type { GuestNews } from '../../server/hall/public/report.ts';
  import { api } from '../shell/api.ts';
  import LargeText from '../shell/LargeText.svelte';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import { Polled } from '../shell/polled.svelte.ts';
  import Boarding from './Boarding.svelte';
  import { lastRequest, nameGuests, tellStation } from './guest.ts';
  import MoreTime from './MoreTime.svelte';

  const { table, onrematch }: { table: LiveTable; onrematch: () => void } = $props();

  const { status, seat } = $derived(table);
  const over = $derived(status.result !== null);
  // In play the news changes only when a seat changes hands, so it is asked for then, and seldom otherwise.
  const station = new Polled(() => api<GuestNews>(`tables/${table.id}/guest`, { key: table.token }), 30_000);
  const changes = $derived(JSON.stringify([status.computers, status.paused, over]));
  const news = $derived(station.value);
  const rank = $derived(news?.ranks?.[seat]);

  $effect(() => void (changes && station.refresh()));
  $effect(() => news && nameGuests(table, news));
</script>

{#snippet accessibility()}
  {#if news}<MoreTime {table} {news} onchange={() => station.refresh()} />{/if}
  <LargeText />
{/snippet}

{#if over}
  <p class="notice row spread">
    <span>
      {#if rank}You are <strong>number {rank.place}</strong> of {rank.of} today.{:else}Thank you for playing.{/if}
      <a href="/scores">See the scoreboard</a>
    </span>
    {#if lastRequest.read()?.table === table.id && !news?.closed}<button class="primary" onclick={onrematch}>
        Rematch
      </button>{/if}
  </p>
{:else if status.computers[seat]}
  <p class="notice row spread">
    The computer is playing for you.
    <button class="primary" onclick={() => tellStation(table, 'return')}>Take my seat back</button>
  </p>
{:else if status.paused && (!news || news.phase === 'gathering')}
  <Boarding {table} {news} {accessibility} />
{:else if status.paused}
  <p class="notice">The staff have paused the game, and its clocks. Tell them when you are ready.</p>
{:else}
  <p class="leave row centred">
    {@render accessibility()}
    <button class="quiet" onclick={() => tellStation(table, 'leave')}>Leave my seat to the computer</button>
  </p>
{/if}

<style>
  :global(main):has(> .leave) {
    display: flex;
    flex-direction: column;
  }
  .leave {
    order: 1;
    margin-inline: 0.5rem;
    text-align: center;
  }
  .notice {
    flex-wrap: nowrap;
    margin: 0.4rem;
  }
  .notice button {
    flex: none;
  }
</style>
