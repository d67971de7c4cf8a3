<script lang="ts">
  import { EXHIBITION_LINE } from '../../server/engine/public/exhibition.ts';
  import type { StationEntry } from '../../server/hall/public/report.ts';
  import { api } from '../shell/api.ts';
  import Paged from '../shell/Paged.svelte';
  import { Polled } from '../shell/polled.svelte.ts';
  import { ShelfList } from '../shell/shelf.svelte.ts';
  import StationForm from './StationForm.svelte';

  const stations = new Polled(() => api<StationEntry[]>('stations'), 5000);
  const decks = new ShelfList('deck');

  // A new station copies another's game, but an exhibition is never the default.
  const lastOrdinary = $derived(
    stations.value?.findLast(({ record }) => !record.toLowerCase().includes(EXHIBITION_LINE)),
  );

  function remove({ id, name }: StationEntry): void {
    if (confirm(`Remove ${name}? Its sign will stop working.`))
      void stations.after(api(`stations/${id}`, { method: 'DELETE' }));
  }
</script>

{#if stations.value && decks.items[0]}
  <Paged items={stations.value} size={10} label="Find a station" textOf={({ name }) => name}>
    {#snippet children(shown)}
      {#each shown as station (station.id)}
        <StationForm
          saved={station}
          decks={decks.items}
          onsave={(body) => stations.after(api(`stations/${station.id}`, { method: 'PUT', body }))}
          onremove={() => remove(station)}
        />
      {/each}
    {/snippet}
  </Paged>
  <StationForm
    saved={{ name: `Table ${stations.value.length + 1}`, record: lastOrdinary?.record }}
    decks={decks.items}
    onsave={(body) => stations.after(api('stations', { body, repeatable: true }))}
  />
{/if}
