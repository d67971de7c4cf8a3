<script lang="ts">
  import type { SeatedTable, WorkshopView } from '../../server/workshop/public/workshop.ts';
  import { distinctNames, type ConsoleSummary, type Placing } from '../../server/console/public/views.ts';
  import Health from '../consoles/Health.svelte';
  import SeatSelect from '../consoles/SeatSelect.svelte';
  import Paged from '../shell/Paged.svelte';
  import { dayAndTime } from '../shell/time.ts';
  import type { LiveWorkshop } from './live-workshop.svelte.ts';

  const { workshop, view }: { workshop: LiveWorkshop; view: WorkshopView } = $props();

  const { compare } = new Intl.Collator('en', { numeric: true });
  const nameOf = ({ station, title, createdAt }: SeatedTable): string =>
    station ?? `${title}, ${dayAndTime(createdAt)}`;
  const names = $derived(distinctNames(new Map(view.tables.map((table) => [table.id, nameOf(table)]))));
  /** Games from the Play page come first, and then the stations in order. */
  const tables = $derived(view.tables.toSorted((a, b) => compare(a.station ?? '', b.station ?? '')));
  const placingOf = ({ place, spare, standingIn }: ConsoleSummary): Placing =>
    spare ? 'spare' : place && !standingIn ? place : 'automatic';
  const seatOf = ({ place }: ConsoleSummary): string | undefined =>
    view.tables.find(({ id }) => id === place?.table)?.players.find(({ id }) => id === place?.seat)?.label;

  async function move(id: string, select: HTMLSelectElement): Promise<void> {
    await workshop.perform({ do: 'place', id, place: JSON.parse(select.value) as Placing });
    // The bridge may have refused, or given an automatic console the seat that it already had.
    const summary = view.consoles.find((console) => console.id === id);
    if (summary) select.value = JSON.stringify(placingOf(summary));
  }
</script>

{#if view.consoles.length > 0}
  <section class="panel stack">
    <h2>Consoles</h2>
    <Paged items={view.consoles} size={6} label="Find a console" textOf={({ name, via }) => `${name} ${via ?? ''}`}>
      {#snippet children(shown)}
        {#each shown as console (console.id)}
          {const { id, name, connected } = $derived(console)}
          <div class="entry" role="group" aria-label={name}>
            <div class="row spread">
              <button aria-pressed={id === view.detail?.id} disabled={!connected} onclick={() => workshop.focus(id)}>
                {name}
              </button>
              {#if connected}<button class="quiet" onclick={() => workshop.perform({ do: 'blink', id })}>
                  Blink
                </button>{/if}
            </div>
            <Health health={console.health} />
            {#if console.standingIn}<p>Standing in as {seatOf(console)} until that console is back.</p>{/if}
            {#if console.twin}
              <button class="primary" onclick={() => workshop.perform({ do: 'new-identity', id })}>
                Give it a new identity
              </button>
            {:else}
              <label>
                Seat
                <SeatSelect
                  value={JSON.stringify(placingOf(console))}
                  onchange={(select) => move(id, select)}
                  {tables}
                  idOf={({ id }) => id}
                  at={console.place?.table}
                >
                  <option value={JSON.stringify('automatic')}>Automatic</option>
                  <option value={JSON.stringify('spare')}>Spare: no seat</option>
                  {#snippet seats(table)}
                    <optgroup label={names.get(table.id)}>
                      {#each table.players as { id: seat, label } (seat)}
                        <option value={JSON.stringify({ table: table.id, seat })}>
                          {label}{view.tables.length > 1 ? ` (${names.get(table.id)})` : ''}
                        </option>
                      {/each}
                    </optgroup>
                  {/snippet}
                </SeatSelect>
              </label>
            {/if}
          </div>
        {/each}
      {/snippet}
    </Paged>
  </section>
{/if}

<style>
  label {
    white-space: nowrap;
  }
</style>
