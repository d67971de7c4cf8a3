<!-- The scoreboard as staff have it: any name can be found and removed, and a day's figures downloaded. -->
<script lang="ts">
  import type { Ranking } from '../../server/hall/public/report.ts';
  import { api } from '../shell/api.ts';
  import { attempt } from '../shell/toasts.svelte.ts';
  import { dateOf, downloadFigures } from './day.ts';
  import ScoreTable from './ScoreTable.svelte';

  const { ranking, onremove }: { ranking: Ranking; onremove: (name: string) => Promise<unknown> } = $props();

  let day = $state(dateOf(Date.now()));
  let words = $state('');
  let found = $state.raw<string[]>();

  async function find(): Promise<void> {
    found = await attempt(api<string[]>(`hall/names?find=${encodeURIComponent(words)}`));
  }

  async function remove(name: string): Promise<void> {
    if (!confirm(`Remove “${name}” for good?`)) return;
    await onremove(name);
    if (found) await find();
  }
</script>

<section class="panel stack">
  <h2>Scoreboard</h2>
  <ScoreTable scores={ranking.scores} tied={ranking.tied} onremove={remove} />
  <form class="row" onsubmit={find}>
    <input type="search" bind:value={words} aria-label="Find a name" placeholder="Any player’s name" required />
    <button>Find</button>
  </form>
  {#if found}
    {#each found as name, index (index)}
      <p class="row spread">
        <bdi class="grow">{name}</bdi>
        <button class="quiet" aria-label="Remove the name {name}" onclick={() => remove(name)}>✕</button>
      </p>
    {:else}
      <p class="muted" role="status">No player’s name has those words.</p>
    {/each}
  {/if}
  <form class="row" onsubmit={() => attempt(downloadFigures(day))}>
    <input type="date" bind:value={day} aria-label="Day" required />
    <button>Download the day's figures</button>
  </form>
</section>
