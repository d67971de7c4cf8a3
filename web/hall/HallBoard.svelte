<script lang="ts">
  import type { HallReport, StaffAction, TableReport } from '../../server/hall/public/report.ts';
  import { api } from '../shell/api.ts';
  import Later from '../shell/Later.svelte';
  import Paged from '../shell/Paged.svelte';
  import { Polled } from '../shell/polled.svelte.ts';
  import ConsoleList from './ConsoleList.svelte';
  import { STAGE_NEWS } from './day.ts';
  import Needs from './Needs.svelte';
  import Relays from './Relays.svelte';
  import ScoresPanel from './ScoresPanel.svelte';
  import TableCard from './TableCard.svelte';
  import WaitingList from './WaitingList.svelte';

  const { isHost }: { isHost: boolean } = $props();

  const TABLES_A_PAGE = 12;
  const wordsOf = ({ name, seats, needs }: TableReport): string =>
    [name, ...needs, ...seats.map(({ guest }) => guest)].join(' ');

  const hall = new Polled(() => api<HallReport>('hall'), 1000);

  const act = (body: StaffAction, bridge?: string): Promise<boolean> =>
    hall.after(api(`hall/actions${bridge ? `?bridge=${encodeURIComponent(bridge)}` : ''}`, { body }));
</script>

<div class="row spread">
  <h1>Hall</h1>
  <div class="row links">
    {#if isHost}<a class="button" href="/stations">Set up stations</a>{/if}
    <a class="button" href="/signs">Signs and displays</a>
    <a class="button" href="/checklist">Before the doors</a>
    <a class="button" href="/scores" target="_blank">Public scoreboard</a>
    {#if isHost}<a class="button" href="/closing">Close the day</a>{/if}
  </div>
</div>

{#if hall.value && hall.value.stage !== 'open'}
  <p class="notice">
    {STAGE_NEWS[hall.value.stage]}
    {#if isHost}<a href="/checklist">Go to the doors</a>{/if}
  </p>
{/if}

<Needs report={hall.value} problem={hall.problem?.message} />

{#if hall.value}
  {#each hall.value.bridges as bridge, index (index)}
    {#if bridge.name}<h2>On the bridge “<bdi>{bridge.name}</bdi>”</h2>{/if}
    <Paged items={bridge.tables} size={TABLES_A_PAGE} label="Find a table or guest" textOf={wordsOf}>
      {#snippet children(shown)}
        <div class="tables tiles">
          {#each shown as table (table.station ?? table.table)}
            <TableCard {table} consoles={bridge.consoles} onact={(action) => act(action, bridge.name)} />
          {:else}
            <p class="muted">
              {bridge.name
                ? 'It reports no tables.'
                : 'There are no tables yet. The host adds them under “Set up stations”.'}
            </p>
          {/each}
        </div>
      {/snippet}
    </Paged>
    <Later>
      {#if bridge.consoles.length > 0}<ConsoleList {bridge} onact={(action) => act(action, bridge.name)} />{/if}
    </Later>
  {/each}

  <Later>
    <Relays {isHost} />

    <div class="columns">
      <WaitingList
        groups={hall.value.waiting}
        calls={hall.value.bridges[0]?.calls}
        onchange={(change) => hall.after(change)}
      />
      <ScoresPanel ranking={hall.value} onremove={(name) => act({ action: 'remove-name', name })} />
    </div>
  </Later>
{/if}

<style>
  /* What needs a person must stay on a phone's first screen. */
  @media (max-width: 40rem) {
    .links {
      gap: 0.3rem;
      font-size: 0.85rem;
    }
    .links a {
      flex: 1 1 5rem;
      padding-inline: 0.3em;
      text-align: center;
    }
  }
</style>
