<!-- The end of the day, in the order that the host goes through it. -->
<script lang="ts">
  import { counted, listed } from '../../server/common/public/words.ts';
  import type { Profile } from '../../server/store/profiles.ts';
  import { api } from '../shell/api.ts';
  import { downloadFrom } from '../shell/files.ts';
  import Paged from '../shell/Paged.svelte';
  import { Polled } from '../shell/polled.svelte.ts';
  import { attempt } from '../shell/toasts.svelte.ts';
  import { dateOf, dayInWords, downloadFigures, followDay, moveTo, STAGE_NEWS } from './day.ts';
  import ScoreTable from './ScoreTable.svelte';

  const TABLES_NAMED = 6;
  const LAST_GAMES = 'Call last games? Empty tables take nobody after this, and the waiting list is emptied.';
  const ERASE =
    'Erase guests’ names for good? The scoreboard and the winners go blank, profiles that are not ticked are deleted, and the bridge’s older backups are replaced.';

  const day = followDay();
  const profiles = new Polled(() => api<Profile[]>('players'), 30_000);
  let keep = $state<string[]>([]);
  let working = $state<'erasing' | 'saving'>();
  let erased = $state(false);
  let savedAs = $state<string>();

  async function erase(): Promise<void> {
    if (!confirm(ERASE)) return;
    working = 'erasing';
    erased = await profiles.after(api('hall/erase-names', { body: { keep }, slow: true }));
    working = undefined;
  }

  async function save(date: string): Promise<void> {
    const name = `pegbridge-${date}.sqlite`;
    working = 'saving';
    savedAs = await attempt(downloadFrom('backup', name, { slow: true }).then(() => name));
    working = undefined;
  }

  const setKept = (name: string, kept: boolean): unknown =>
    (keep = kept ? [...keep, name] : keep.filter((other) => other !== name));
</script>

<div class="row spread">
  <h1>Close the day</h1>
  <a class="button" href="/hall">Back to the hall</a>
</div>
{#if day.problem}<p class="problem">{day.problem.message}</p>{/if}

{#if day.value}
  {const { stage, inUse, summary } = $derived(day.value)}
  <section class="panel stack">
    <h2>1. Last games</h2>
    <p role="status" class={{ good: stage === 'closed' }}>
      {STAGE_NEWS[stage]}
      {#if inUse.length > 0}
        Still in use: <bdi>{inUse.length > TABLES_NAMED ? counted(inUse.length, 'table') : listed(inUse)}</bdi>.
      {/if}
    </p>
    <div class="row">
      {#if stage === 'rehearsal'}
        <a class="button" href="/checklist">End the rehearsal first</a>
      {:else if stage === 'open'}
        <button class="primary big" onclick={() => confirm(LAST_GAMES) && day.after(moveTo('last-games'))}>
          Call last games
        </button>
      {:else}
        {#if stage === 'last-games'}
          <button
            class="danger"
            onclick={() => confirm('End every game, with no winner?') && day.after(moveTo('closed'))}
          >
            End them now
          </button>
        {/if}
        <button class="quiet" onclick={() => day.after(moveTo('open'))}>Open the doors again</button>
      {/if}
    </div>
  </section>

  <section class="panel stack">
    <h2>2. Winners</h2>
    <p>{dayInWords(summary)}</p>
    {#if summary.winners.length > 0}<ScoreTable scores={summary.winners} />{/if}
    <div class="row">
      <a class="button" href="/scores" target="_blank">Show it on a big screen</a>
      <button onclick={() => attempt(downloadFigures(dateOf(summary.from)))}>Download the day's figures</button>
    </div>
  </section>

  <section class="panel stack">
    <h2>3. Guests’ names, if you wish</h2>
    <p>
      This erases the names of every day from the scores, the saved games and the bridge’s own backups. The games and
      their figures stay. Do it after the prize-giving, and only on your event’s last day.
    </p>
    {#if profiles.value?.length}
      <fieldset class="stack">
        <legend>Tick the profiles to keep</legend>
        <Paged items={profiles.value} size={24} label="Find a player" textOf={({ name }) => name}>
          {#snippet children(shown)}
            <div class="choices">
              {#each shown as { name }, index (index)}
                <label>
                  <input type="checkbox" bind:checked={() => keep.includes(name), (kept) => setKept(name, kept)} />
                  <bdi>{name}</bdi>
                </label>
              {/each}
            </div>
          {/snippet}
        </Paged>
      </fieldset>
    {/if}
    <div class="row">
      <button class="danger" disabled={stage !== 'closed' || !!working} onclick={erase}>Erase guests’ names</button>
      <span role="status">
        {#if working === 'erasing'}Erasing…
        {:else if stage !== 'closed'}<span class="muted">The last games must be over first.</span>
        {:else if erased}<span class="good">
            The names are erased. Files that you downloaded earlier still have them.
          </span>{/if}
      </span>
    </div>
  </section>

  <section class="panel stack">
    <h2>4. Backup</h2>
    <p>One file holds every game, deck, score and key. Keep it private, and away from the bridge’s computer.</p>
    <div class="row">
      <button class={{ primary: stage === 'closed' }} disabled={!!working} onclick={() => save(dateOf(summary.from))}>
        Download a backup
      </button>
      <span role="status">
        {#if working === 'saving'}Making it…{:else if savedAs}<span class="good">
            Look for {savedAs} in your downloads.
          </span>{/if}
      </span>
    </div>
  </section>
{/if}

<style>
  bdi {
    overflow-wrap: anywhere;
  }
</style>
