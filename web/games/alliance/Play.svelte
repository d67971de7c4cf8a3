<script lang="ts">
  import type { Moment } from '../../../server/engine/public/moment.ts';
  import { COMMAND, TABLE } from '../../../server/engine/public/seat.ts';
  import { nextLabel, reportsFor } from '../../../server/games/alliance/public/reports.ts';
  import { PHASE_NAMES } from '../../../server/games/alliance/public/round.ts';
  import type { Ship } from '../../../server/games/alliance/public/view.ts';
  import Consoles from '../../consoles/Consoles.svelte';
  import ChoiceButton from '../../shell/ChoiceButton.svelte';
  import Later from '../../shell/Later.svelte';
  import Log from '../../shell/Log.svelte';
  import StepBar from '../../shell/StepBar.svelte';
  import PhoneMoments from '../../stage/PhoneMoments.svelte';
  import Primer from '../../stage/Primer.svelte';
  import { Show } from '../../stage/show.svelte.ts';
  import SoundButton from '../../stage/SoundButton.svelte';
  import DiceTray from './DiceTray.svelte';
  import DueReports from './DueReports.svelte';
  import Mat from './Mat.svelte';
  import Objective from './Objective.svelte';
  import { sendReport, type MissionTable } from './reporter.ts';
  import ShipCard from './ShipCard.svelte';
  import { goalOf } from './standing.ts';
  import { WORDS } from './words.ts';

  const { table }: { table: MissionTable } = $props();

  // svelte-ignore state_referenced_locally (another table gets another page)
  const show = new Show(table);
  const view = $derived(table.view);
  const { round, rounds, phase, owed, board } = $derived(view);
  const words = $derived(WORDS[board.mission]);
  const isDisplay = $derived(table.seat === TABLE);
  const result = $derived(table.status.result);
  const reports = $derived(reportsFor(view, isDisplay || result ? [] : table.hello.held));
  const settingUp = $derived(round === 1 && phase === 'planning' && !result);
  const rank = (ship: Ship): number => (ship.id === table.seat ? 0 : ship.status !== 'flying' ? 3 : ship.enemy ? 1 : 2);
  const present = $derived(view.ships.filter(({ status }) => status !== 'waiting'));
  // Cards stay where they are on a device that serves every captain, so that hands learn the way to them.
  const ships = $derived(
    present.some(({ id }) => id === table.seat) ? present.toSorted((a, b) => rank(a) - rank(b)) : present,
  );
  /** This device reports for it, so its card comes before the objective. */
  const isInHand = ({ id }: Ship): boolean =>
    id === table.seat || table.seat === COMMAND || table.hello.held.length > 1;
</script>

{#snippet art({ art, seat }: Moment)}
  {#await import('./MissionArt.svelte') then { default: MissionArt }}
    <MissionArt {art} {seat} faces={show.playing?.entry.faces} />
  {/await}
{/snippet}

{#snippet guide()}
  {#await import('./Guide.svelte') then { default: Guide }}<Guide mission={board.mission} />{/await}
{/snippet}

<!-- The display sees the last moments out before it shows the ending. -->
{#if result && !(isDisplay && show.playing)}
  {#await import('./Debrief.svelte') then { default: Debrief }}<Debrief {table} />{/await}
{:else if isDisplay}
  {#await import('./MissionDisplay.svelte') then { default: MissionDisplay }}
    <MissionDisplay {table} {show} fresh={settingUp} {art} {guide} />
  {/await}
{:else}
  <PhoneMoments {show} {art} myTurn={reports.some(({ about, weight }) => about === table.seat && weight === 'owed')} />
{/if}

{#if !isDisplay}
  <div class="page wide stack">
    {#if !result}
      <StepBar count="Round {round} of {rounds}" step={words.steps[phase]} log={table.log}>
        <button
          class="primary"
          disabled={owed.length > 0}
          onclick={() => sendReport(table, { type: 'next', ends: phase })}
        >
          {nextLabel(view)}
        </button>
      </StepBar>
      <p>
        <b>{PHASE_NAMES[phase]} Phase.</b>
        {words.checklist[phase]}
        {#if owed.length > 0}<span class="muted">Waiting for {owed.join('; ')}.</span>{/if}
      </p>
      <Primer goal={goalOf(view)} fresh={settingUp} {guide} />
    {/if}
    {#if settingUp}
      <div class="columns">
        <Mat {view} />
        <section class="panel">
          <h2>Briefing</h2>
          {#each words.briefing as paragraph (paragraph)}<p>{paragraph}</p>{/each}
        </section>
      </div>
    {/if}
    <div class="with-aside">
      <div class="stack">
        <DueReports {table} {reports} />
        {@render cards(ships.filter(isInHand))}
        <div class="panel"><Objective {table} /></div>
        {@render cards(ships.filter((ship) => !isInHand(ship)))}
      </div>
      <div class="stack">
        {#if !settingUp}<Mat {view} />{/if}
        {#if !result}
          <DiceTray {table} />
          <ChoiceButton
            class="quiet"
            label="Abandon the mission"
            note="It counts as a failure, and cannot be undone."
            choices={[{ label: 'Abandon it', line: 'abandon' }]}
            send={(line) => table.send(line)}
          />
        {/if}
      </div>
    </div>
    <Later><Log entries={table.log} /></Later>
    <Consoles {table} only={table.seat === COMMAND ? undefined : table.seat} />
    <div><SoundButton speaker={show.speaker} /></div>
  </div>
{/if}

{#snippet cards(list: Ship[])}
  {#if list.length > 0}
    <div class="columns" style:--column="17rem">
      {#each list as ship (ship.id)}
        <ShipCard {table} {ship} reports={reports.filter(({ about }) => about === ship.id)} />
      {/each}
    </div>
  {/if}
{/snippet}

<style>
  /* A name can be one word of 40 letters. */
  .page {
    overflow-wrap: anywhere;
  }
  .page :global(:is(td, thead)) {
    overflow-wrap: normal;
  }
</style>
