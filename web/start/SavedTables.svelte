<script lang="ts">
  import type { TableSummary } from '../../server/store/journals.ts';
  import { counted } from '../../server/common/public/words.ts';
  import { api } from '../shell/api.ts';
  import Paged from '../shell/Paged.svelte';
  import { dayAndTime } from '../shell/time.ts';
  import { attempt } from '../shell/toasts.svelte.ts';

  interface Props {
    games: { id: string; title: string }[];
    saved: TableSummary[];
    finished: boolean;
    onchange: () => unknown;
  }
  const { games, saved, finished, onchange }: Props = $props();

  const SHOWN_OPEN = 3;
  const tables = $derived(saved.filter((table) => (table.result !== null) === finished));
  const titleOf = ({ game, number }: TableSummary): string =>
    `Game ${number}: ${games.find(({ id }) => id === game)?.title ?? game}`;

  function detailOf({ createdAt, minutes, result, players, names }: TableSummary): string {
    const who = players.map(({ id, label }) => (names[id] ? `${label}: ${names[id]}` : label)).join(', ');
    return [who, dayAndTime(createdAt), `${counted(minutes, 'minute')} played`, result?.text]
      .filter(Boolean)
      .join(' · ');
  }

  async function end(table: TableSummary): Promise<void> {
    if (!confirm(`End “${titleOf(table)}” for everybody, with no winner?`)) return;
    await attempt(api('hall/actions', { body: { action: 'end', table: table.id } }).then(onchange));
  }
</script>

{#if tables.length > 0}
  <details open={!finished && tables.length <= SHOWN_OPEN}>
    <summary>{finished ? 'Finished games' : `Games in progress (${tables.length})`}</summary>
    <Paged items={tables} size={10} label="Find a game" textOf={(table) => `${titleOf(table)} ${detailOf(table)}`}>
      {#snippet children(shown)}
        {#each shown as table (table.id)}
          <div class="saved row">
            <p class="grow"><strong>{titleOf(table)}</strong> <span class="muted">{detailOf(table)}</span></p>
            <a class="button" href="/table/{table.id}">{finished ? 'Open' : 'Resume'}</a>
            {#if !finished}<button class="quiet" onclick={() => end(table)}>End</button>{/if}
          </div>
        {/each}
      {/snippet}
    </Paged>
  </details>
{/if}

<style>
  .saved {
    flex-wrap: nowrap;
    padding: 0.25rem 0;
  }
</style>
